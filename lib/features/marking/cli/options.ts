// The options for marking, each beside the function that reads it.
import type { Arguments, Option } from "../../../cli/arguments.ts";
import { findBuiltin } from "../../../solver/strategies/builtins.ts";
import { type MarkPoint, parseMarkPoints } from "../marks.ts";

/** For the commands that give marks. */
export const MARKS_OPTION: Option = {
  name: "marks",
  value: "POINTS",
  help: "the mark scale: 11000=50,builtin:optimal=100",
};

/** The points that {@link MARKS_OPTION} gives. */
export function markPointsOf(args: Arguments): MarkPoint[] | undefined {
  if (!args.has("marks")) return undefined;
  const points = parseMarkPoints(args.text("marks")!);
  for (const { at } of points) if (typeof at === "string") findBuiltin(at);
  return points;
}

/** For the commands that mark a class. */
export const GRADEBOOK_OPTIONS: readonly Option[] = [
  { name: "gradebook", value: "FILE", help: "fill in this Moodle or Canvas export, into --csv" },
  { name: "assignment", value: "NAME", help: "the column of Canvas's gradebook to fill in" },
  { name: "replace-marks", help: "also replace the marks that the gradebook has" },
];

/** The export that is to be filled in. */
export interface GradebookRequest {
  path: string;
  assignment?: string;
  /** Where the filled-in copy goes. */
  upload: string;
  /** Whether a row that has another mark gets the new one. */
  replacesMarks: boolean;
}

/** What {@link GRADEBOOK_OPTIONS} ask for. */
export function gradebookRequestOf(args: Arguments): GradebookRequest | undefined {
  args.require(["assignment", "replace-marks"], "gradebook", "Add --gradebook EXPORT.csv.");
  args.require(["gradebook"], "csv", "Add --csv FILE, which gets the filled-in copy.");
  args.require(["gradebook"], "marks", "Add the scale, as in --marks 11000=50,13500=100.");
  args.exclude(
    "gradebook",
    ["excel", "separator"],
    "the file is written as the school's system reads it",
  );
  const path = args.text("gradebook");
  return path === undefined ? undefined : {
    path,
    assignment: args.text("assignment"),
    upload: args.text("csv")!,
    replacesMarks: args.has("replace-marks"),
  };
}
