import type { Arguments, Option } from "../../../cli/arguments.ts";
import { inGroup } from "../../../cli/command.ts";
import { type ExportFiles, exportFilesOf } from "../../../cli/exports.ts";
import {
  BUILD_OPTION,
  buildSecondsOf,
  challengeRequestOf,
  csvFormOf,
  EXCEL_OPTION,
  LIST_OPTIONS,
  runTimeoutsOf,
  SEED_OPTION,
  SEPARATOR_OPTION,
  timeLimitOption,
  TIMEOUT_OPTIONS,
  wordChoiceOf,
} from "../../../cli/options.ts";
import { FORCE_OPTION, outputOf } from "../../../cli/outputs.ts";
import {
  CALL_OPTION,
  callOf,
  KEEP_GOING_OPTION,
  type RuntimeOptions,
  runtimeOptionsOf,
  SANDBOX_OPTIONS,
} from "../../../cli/solver_options.ts";
import type { WordChoice } from "../../../core/run/planning.ts";
import type { Timeouts } from "../../../core/run/terms.ts";
import { splitFunction } from "../../../runner/functions/reference.ts";
import type { ChallengeRequest } from "../../../runner/load_challenge.ts";
import type { CsvForm } from "../../../text/csv.ts";
import { UserError } from "../../../text/user_error.ts";
import { markPointsOf, MARKS_OPTION } from "../../marking/cli/options.ts";
import type { Gates } from "../gates.ts";
import type { GradingOptions } from "./grading.ts";

/** The options that mean the same with and without `--server`. */
export const COMMON_OPTIONS: readonly Option[] = [
  {
    name: "count",
    short: "c",
    value: "N",
    help: "how many words to play (1; 0: all, in order)",
  },
  SEED_OPTION,
  { name: "shuffle", help: "play --count 0 or --word in a random order" },
  { name: "verbose", short: "v", help: "show the lines exchanged (-vv: the word list too)" },
  { name: "skip-dictionary", help: "do not send the word list to the solver" },
  { name: "save-score-data", help: "write the running score to NAME.N.data" },
  ...TIMEOUT_OPTIONS,
  ...LIST_OPTIONS,
];

/** The options of a run on this machine. */
export const LOCAL_OPTIONS: readonly Option[] = [
  { name: "word", value: "W", help: "play just this word; may be repeated" },
  { name: "jobs", short: "j", value: "N", help: "share the words among N solver processes" },
  CALL_OPTION,
  timeLimitOption(),
  BUILD_OPTION,
  ...SANDBOX_OPTIONS,
  KEEP_GOING_OPTION,
  { name: "resume", value: "RUN.json", help: "play that run's unfinished words, and update it" },
  { name: "allow-changes", help: "resume although the solver has changed" },
  ...inGroup("Reports (any FILE may be -, for stdout)", [
    { name: "review", help: "afterwards, show the skill, and where points were lost" },
    { name: "json", value: "FILE", help: "write the run record" },
    { name: "csv", value: "FILE", help: "write a row for each game" },
    EXCEL_OPTION,
    SEPARATOR_OPTION,
    { name: "junit", value: "FILE", help: "write the gates and any fault as test cases" },
    { name: "markdown", value: "FILE", help: "append a summary, as for a CI job" },
  ]),
  ...inGroup("Marking", [
    MARKS_OPTION,
    { name: "gradescope", value: "FILE", help: "write a Gradescope autograder's results" },
    FORCE_OPTION,
  ]),
  ...inGroup("Gates (by default on 1,000 words with seed 1; exit 1 if…)", [
    { name: "min-score", value: "N", help: "the score is below N" },
    { name: "max-lost", value: "N", help: "more than N games are lost" },
    {
      name: "baseline",
      value: "RUN.json",
      help: "it does significantly worse on that run's words",
    },
    { name: "tolerance", value: "N", help: "the score is more than N below the baseline's" },
    { name: "gate", value: "skill", help: "its skill, rather than its score, is worse" },
    { name: "max-slowdown", value: "X", help: "answers take over X times the baseline's" },
    { name: "update-baseline", help: "if none fails, save this run as the baseline" },
  ]),
];

const MAX_JOBS = 256;

/** What is to be done with the run that `--baseline` names. */
export interface BaselineOptions {
  path: string;
  /** Whether the gate is on skill, and not on the score. */
  onSkill: boolean;
  /** Whether a run that passes replaces it. */
  update: boolean;
}

/** The parsed options of a run on this machine. */
export interface LocalOptions {
  lists: ChallengeRequest;
  words: WordChoice;
  command: readonly string[];
  jobs: number;
  timeouts: Timeouts;
  buildSeconds: number;
  runtimes: RuntimeOptions;
  keepGoing: boolean;
  /** The record of the run to finish. */
  resume?: string;
  /** Whether that run may be finished by a changed solver. */
  allowChanges: boolean;
  verbosity: number;
  review: boolean;
  saveScoreData: boolean;
  exportFiles: ExportFiles<"json" | "csv" | "junit" | "markdown">;
  csvForm: CsvForm;
  limits: Omit<Gates, "baseline">;
  baseline?: BaselineOptions;
  grading?: GradingOptions;
}

function baselineOf(args: Arguments): BaselineOptions | undefined {
  const needIt = ["tolerance", "max-slowdown", "gate", "update-baseline"];
  args.require(needIt, "baseline", "Record one with --json, and name it.");
  args.exclude("baseline", ["word"], "the baseline decides the words");
  const path = args.text("baseline");
  const onSkill = args.choice("gate", ["score", "skill"]) === "skill";
  return path === undefined ? undefined : { path, onSkill, update: args.has("update-baseline") };
}

function gradingOf(args: Arguments): GradingOptions | undefined {
  const [points, gradescope] = [
    markPointsOf(args),
    outputOf(args, "gradescope", "Gradescope result"),
  ];
  if (gradescope?.path === "-") {
    throw new UserError("--gradescope needs a file, such as results.json.");
  }
  return points || gradescope ? { points, gradescope } : undefined;
}

/** The solver's command. With `--call`, that is `FILE:CALL`. */
function commandOf(args: Arguments): string[] {
  const [command, call] = [args.positionals.slice(1), callOf(args)];
  if (call === undefined) return command;
  if (command.length === 1 && !splitFunction(command[0])) return [`${command[0]}:${call}`];
  throw new UserError("--call needs one file or folder as the solver, with no function after it.");
}

/** Reads the options of a run on this machine. */
export function readLocalOptions(args: Arguments): LocalOptions {
  const [source] = args.positionals;
  const jobs = args.integer("jobs", 1, MAX_JOBS) ?? 1;
  if (jobs > 1) args.exclude("jobs", ["verbose"], "the solvers' lines would be mixed up");
  args.exclude("resume", ["word"], "the record decides the words");
  args.require(["allow-changes"], "resume", "Add --resume RUN.json.");
  const resume = args.text("resume");
  const exportFiles = exportFilesOf(args, {
    json: "run record",
    csv: "CSV of games",
    junit: "JUnit report",
    markdown: "Markdown summary",
  });
  return {
    lists: challengeRequestOf(source, args),
    words: wordChoiceOf(args),
    command: commandOf(args),
    jobs,
    timeouts: runTimeoutsOf(args),
    buildSeconds: buildSecondsOf(args),
    runtimes: runtimeOptionsOf(args),
    keepGoing: args.has("keep-going"),
    resume,
    allowChanges: args.has("allow-changes"),
    verbosity: args.all("verbose").length,
    review: args.has("review"),
    saveScoreData: args.has("save-score-data"),
    // Unless --json names another file, a resumed run is written where it was.
    exportFiles: resume
      ? new Map([["json", { role: "--resume", path: resume, force: true }], ...exportFiles])
      : exportFiles,
    csvForm: csvFormOf(args),
    limits: {
      minScore: args.integer("min-score", -Infinity),
      maxLost: args.integer("max-lost", 0),
      tolerance: args.integer("tolerance", 0),
      maxSlowdown: args.factor("max-slowdown"),
    },
    baseline: baselineOf(args),
    grading: gradingOf(args),
  };
}
