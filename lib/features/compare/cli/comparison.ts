// What `compare` and `mark` share: the options for playing many solvers, and showing the ranking.
import { basename } from "@std/path";
import type { Arguments, Option } from "../../../cli/arguments.ts";
import { type ExportFiles, exportFilesOf, pathsOf } from "../../../cli/exports.ts";
import { type FileKind } from "../../../cli/file_kinds.ts";
import {
  BUILD_OPTION,
  buildSecondsOf,
  challengeRequestOf,
  csvFormOf,
  LIST_OPTIONS,
  listFilesOf,
  runTimeoutsOf,
  SEED_OPTION,
  TIMEOUT_OPTIONS,
  wordChoiceOf,
} from "../../../cli/options.ts";
import { fileStem } from "../../../cli/outputs.ts";
import { describeReplay } from "../../../cli/replay_command.ts";
import {
  CALL_OPTION,
  callOf,
  openRuntimes,
  type RuntimeOptions,
  runtimeOptionsOf,
} from "../../../cli/solver_options.ts";
import { type Measure, MEASURES, type PlayedEntrant } from "../../../core/run/comparison.ts";
import { describeIncompleteRun } from "../../../core/run/summary.ts";
import type { Timeouts } from "../../../core/run/terms.ts";
import { warningsAbout } from "../../../core/run/warnings.ts";
import { stemOf } from "../../../platform/files.ts";
import { type Output, stderr, warn } from "../../../platform/terminal/terminal.ts";
import type { Runtimes } from "../../../runner/hand_ins/build.ts";
import type { ChallengeRequest } from "../../../runner/load_challenge.ts";
import type { CsvForm } from "../../../text/csv.ts";
import { counted, printable, quote } from "../../../text/text.ts";
import type { FeedbackEntry } from "../../review/cli/write_feedback.ts";
import { isZipName } from "../../review/store.ts";
import { notesAbout } from "../ranking/notes.ts";
import type { Ranking } from "../ranking/ranking.ts";
import { makePlots, makeRankingText } from "../ranking/table.ts";
import { type ComparisonRequest, DEFAULT_COUNT } from "../runner/plan.ts";

/** How the solvers are played and ranked. Each command adds its time limit and its sandbox. */
export const COMPARISON_OPTIONS: readonly Option[] = [
  {
    name: "count",
    short: "c",
    value: "N",
    help: `how many words to play (${DEFAULT_COUNT}; 0: all, shuffled)`,
  },
  SEED_OPTION,
  { name: "rank", value: "BY", help: "score, or skill: the score without its luck" },
  CALL_OPTION,
  { name: "skip-dictionary", help: "do not send the word list to the solvers" },
  ...LIST_OPTIONS,
  ...TIMEOUT_OPTIONS,
  BUILD_OPTION,
];

/** The values of {@link COMPARISON_OPTIONS} and of the output options. */
export interface ComparisonOptions extends ComparisonRequest {
  call?: string;
  timeouts: Timeouts;
  buildSeconds: number;
  runtimes: RuntimeOptions;
  exportFiles: ExportFiles<"json" | "csv" | "markdown">;
  csvForm: CsvForm;
  feedback?: string;
  force: boolean;
}

/** Reads the options. `source` is the WORDS argument, and `csv` is what `--csv` writes. */
export function comparisonOptionsOf(
  source: string,
  args: Arguments,
  csv: FileKind = "CSV ranking",
  isSandboxed?: boolean,
): ComparisonOptions {
  return {
    lists: challengeRequestOf(source, args),
    words: wordChoiceOf(args),
    measure: args.choice("rank", MEASURES) ?? "score",
    call: callOf(args),
    keepGoing: args.has("keep-going"),
    timeouts: runTimeoutsOf(args),
    buildSeconds: buildSecondsOf(args),
    runtimes: runtimeOptionsOf(args, isSandboxed),
    exportFiles: exportFilesOf(args, { json: "JSON ranking", csv, markdown: "Markdown summary" }),
    csvForm: csvFormOf(args),
    feedback: args.text("feedback"),
    force: args.has("force"),
  };
}

/** The files and folders that are to be written. */
export function outputsOf({ exportFiles, feedback }: ComparisonOptions): string[] {
  return [...pathsOf(exportFiles), ...feedback ? [feedback] : []];
}

/** What the solvers run in. A sandbox hides the lists, the outputs and these `inputs`. */
export function runtimesOf(options: ComparisonOptions, inputs: readonly string[]): Runtimes {
  const hidden = [...listFilesOf(options.lists), ...outputsOf(options), ...inputs];
  return openRuntimes(options.runtimes, hidden);
}

/** Prints an entry's warnings and its fault. */
export function reportProblems(
  { name, run, neverStarted, discarded = [] }: PlayedEntrant,
  lists: ChallengeRequest,
): void {
  for (const warning of warningsAbout(run)) warn(`${printable(name)}: ${warning}`);
  if (discarded.length > 0) {
    warn(
      `${printable(name)} ran in a copy of its folder, so what it wrote in ${
        quote(discarded[0])
      } ` +
        "is not kept. To keep it, give the entry as a command, or put it in a folder of its own.",
    );
  }
  const trouble = neverStarted ? run.fault!.message : run.fault && describeIncompleteRun(run);
  if (!trouble) return;
  const lines = [`gallows: ${printable(name)}: ${trouble}`, describeReplay(run, lists)];
  stderr.print(`${lines.filter(Boolean).join("\n")}\n`);
}

/** Prints the table under its `description`, and then the notes on it. */
export function printRanking(output: Output, description: string, ranking: Ranking): void {
  if (ranking.standings.length === 0) return;
  output.print([description, makeRankingText(ranking), ...makePlots(ranking)].join("\n\n"));
  const notes = notesAbout(ranking);
  if (notes.length > 0) stderr.print(`\n${notes.join("\n")}`);
}

/** What the page of an entry is made from. */
export function feedbackEntryOf(
  { name, run, skill }: PlayedEntrant,
  measure: Measure,
): FeedbackEntry {
  // If the ranking skipped the skill, it is left undefined so that the page computes it.
  return { name, run, skill: skill?.skill ? skill : undefined, bySkill: measure === "skill" };
}

/** Says how many pages were written, and which had to be given another file name. */
export function reportPages(
  target: string,
  paths: readonly string[],
  entries: readonly FeedbackEntry[],
): void {
  const of = paths.length < entries.length ? ` of ${entries.length}` : "";
  stderr.print(`Wrote ${counted(paths.length, "review page")}${of} in ${target}`);
  if (isZipName(target)) return;
  for (const [at, path] of paths.entries()) {
    const { name } = entries[at];
    if (stemOf(path) === fileStem(name.trim(), true)) continue;
    stderr.print(
      `The page of ${printable(name)} is ${basename(path)}, as another file has its name.`,
    );
  }
}
