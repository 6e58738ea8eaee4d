import { inGroup } from "../command.ts";
import { COLUMN_OPTION } from "../inputs/word_list.ts";
import type { Option } from "../options/arguments.ts";
import { BUILD_OPTION } from "../options/build_option.ts";
import { EXCEL_OPTION } from "../options/excel_option.ts";
import { SEED_OPTION, TIMEOUT_OPTIONS } from "../options/shared_options.ts";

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
  COLUMN_OPTION,
];

/** The options of a run on this machine. */
export const LOCAL_OPTIONS: readonly Option[] = [
  { name: "word", value: "W", help: "play just this word; may be repeated" },
  { name: "jobs", short: "j", value: "N", help: "share the words among N solver processes" },
  BUILD_OPTION,
  ...inGroup("Reports (any FILE may be -, for stdout)", [
    { name: "review", help: "afterwards, show the skill, and where points were lost" },
    { name: "json", value: "FILE", help: "write the run record" },
    { name: "csv", value: "FILE", help: "write a row for each game" },
    EXCEL_OPTION,
    { name: "junit", value: "FILE", help: "write the gates and any fault as test cases" },
    { name: "markdown", value: "FILE", help: "append a summary, as for a CI job" },
  ]),
  ...inGroup("Gates (exit 1 if…)", [
    { name: "min-score", value: "N", help: "the score is below N" },
    { name: "max-lost", value: "N", help: "more than N games are lost" },
    { name: "baseline", value: "RUN.json", help: "on that run's words, it is worse beyond chance" },
    { name: "tolerance", value: "N", help: "it is over N below the baseline, chance or not" },
    { name: "gate", value: "skill", help: "the same, but on skill instead of the score" },
    { name: "max-slowdown", value: "X", help: "answers take over X times the baseline's" },
    { name: "update-baseline", help: "if none fails, save this run as the baseline" },
  ]),
];
