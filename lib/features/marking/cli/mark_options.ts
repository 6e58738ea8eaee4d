// The command line of `mark`.
import type { Arguments, Option } from "../../../cli/arguments.ts";
import { inGroup } from "../../../cli/command.ts";
import {
  DEFAULT_RESULTS,
  EXCEL_OPTION,
  RULE_OPTIONS,
  runTimeoutsOf,
  SEPARATOR_OPTION,
  timeLimitOption,
  UNSEEN_OPTIONS,
} from "../../../cli/options.ts";
import { FORCE_OPTION } from "../../../cli/outputs.ts";
import { KEEP_GOING_OPTION, MEMORY_OPTION, RUNTIME_OPTION } from "../../../cli/solver_options.ts";
import { quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import {
  COMPARISON_OPTIONS,
  type ComparisonOptions,
  comparisonOptionsOf,
} from "../../compare/cli/comparison.ts";
import { type MarkPoint, topMark } from "../marks.ts";
import {
  GRADEBOOK_OPTIONS,
  type GradebookRequest,
  gradebookRequestOf,
  markPointsOf,
  MARKS_OPTION,
} from "./options.ts";

const TIME_LIMIT_SECONDS = 300;

/** Every option of `mark`. */
export const MARK_OPTIONS: readonly Option[] = [
  ...COMPARISON_OPTIONS,
  timeLimitOption(TIME_LIMIT_SECONDS),
  RUNTIME_OPTION,
  { name: "sandbox", help: "isolate the hand-ins (the default)" },
  { name: "no-sandbox", help: "run the students' code with your rights" },
  MEMORY_OPTION,
  { ...KEEP_GOING_OPTION, help: "a fault loses one game (always on here)" },
  { name: "results", value: "DIR", help: `where finished runs are kept (${DEFAULT_RESULTS})` },
  ...inGroup("Output", [
    MARKS_OPTION,
    { name: "unplayable", value: "MARK", help: "the mark for a hand-in that never plays (none)" },
    { name: "csv", value: "FILE", help: "write a row for each student (- is stdout)" },
    EXCEL_OPTION,
    SEPARATOR_OPTION,
    ...GRADEBOOK_OPTIONS,
    { name: "feedback", value: "DIR", help: "write each student's page there, or in a .zip" },
    { name: "json", value: "FILE", help: "write the ranking with every run" },
    { name: "markdown", value: "FILE", help: "append the table" },
    FORCE_OPTION,
  ]),
  ...RULE_OPTIONS,
  ...UNSEEN_OPTIONS,
];

/** The values of {@link MARK_OPTIONS}. */
export interface MarkOptions extends ComparisonOptions {
  submissions: string;
  results: string;
  points?: readonly MarkPoint[];
  unplayable?: number;
  gradebook?: GradebookRequest;
}

function unplayableMarkOf(
  args: Arguments,
  points: readonly MarkPoint[] | undefined,
): number | undefined {
  const text = args.text("unplayable");
  if (text === undefined) return undefined;
  // Without a scale the mark is the score, which is negative where misses count.
  const [low, high] = points ? [0, topMark(points)] : [-Infinity, Infinity];
  const mark = /^-?\d{1,9}(?:\.\d+)?$/.test(text) ? Number(text) : NaN;
  if (mark >= low && mark <= high) return mark;
  const range = points ? `from 0 to ${high}` : "such as 0 or 2.5";
  throw new UserError(`--unplayable needs a mark ${range}, not ${quote(text)}.`);
}

/** Reads the options. `source` and `submissions` are the two arguments. */
export function markOptionsOf(source: string, submissions: string, args: Arguments): MarkOptions {
  args.exclude("no-sandbox", ["sandbox"], "they ask for opposite things");
  const csv = args.has("gradebook") ? "filled-in gradebook" : "table of marks";
  const points = markPointsOf(args);
  return {
    ...comparisonOptionsOf(source, args, csv, !args.has("no-sandbox")),
    timeouts: runTimeoutsOf(args, TIME_LIMIT_SECONDS),
    submissions,
    results: args.text("results") ?? DEFAULT_RESULTS,
    points,
    unplayable: unplayableMarkOf(args, points),
    gradebook: gradebookRequestOf(args),
  };
}
