// The options that several commands share, each beside the function that reads it.
import { MAX_LIVES, RULE_PRESETS, type Rules, SCORINGS } from "../core/rules.ts";
import type { WordChoice } from "../core/run/planning.ts";
import type { Timeouts } from "../core/run/terms.ts";
import { freshSeed } from "../platform/crypto.ts";
import type { Address } from "../platform/net/http_listener.ts";
import { stderr } from "../platform/terminal/terminal.ts";
import type { ChallengeRequest } from "../runner/load_challenge.ts";
import {
  CSV_SEPARATORS,
  type CsvForm,
  type CsvSeparator,
  excelCsv,
  PLAIN_CSV,
} from "../text/csv.ts";
import type { Arguments, Option } from "./arguments.ts";
import { inGroup } from "./command.ts";

const DEFAULT_TIMEOUTS: Timeouts = { answer: 10, startup: 60 };

/** For the commands that pick words at random. */
export const SEED_OPTION: Option = {
  name: "seed",
  short: "s",
  value: "X",
  help: "the same number picks the same words",
};

/** For the commands that wait for a solver. */
export const TIMEOUT_OPTIONS: readonly Option[] = [
  {
    name: "timeout",
    value: "S",
    help: `seconds for each answer (${DEFAULT_TIMEOUTS.answer}; 0: no limit)`,
  },
  {
    name: "startup-timeout",
    value: "S",
    help: `seconds until the first guess (${DEFAULT_TIMEOUTS.startup}; 0: no limit)`,
  },
];

/** For the commands that play whole runs on this machine. */
export function timeLimitOption(defaultSeconds?: number): Option {
  const limits = defaultSeconds ? `${defaultSeconds}; 0: no limit` : "no limit";
  return { name: "time-limit", value: "S", help: `seconds for a solver's whole run (${limits})` };
}

/** The limits that {@link TIMEOUT_OPTIONS} and {@link timeLimitOption} set. */
export function runTimeoutsOf(args: Arguments, defaultSeconds = 0): Timeouts {
  return { ...timeoutsOf(args), run: args.seconds("time-limit") ?? defaultSeconds };
}

/** The limits that {@link TIMEOUT_OPTIONS} set, or `defaults` for those that are not given. */
export function timeoutsOf(args: Arguments, defaults: Timeouts = DEFAULT_TIMEOUTS): Timeouts {
  return {
    answer: args.seconds("timeout") ?? defaults.answer,
    startup: args.seconds("startup-timeout") ?? defaults.startup,
  };
}

const PRESET_NAMES = [...RULE_PRESETS.keys()];

/** For the commands that play by, or optimise for, a set of rules. */
export const RULE_OPTIONS: readonly Option[] = inGroup("Rules", [
  { name: "rules", value: "NAME", help: "hirsipuutin, or classic: 6 lives, letters only, wins" },
  { name: "lives", value: "N", help: `misses until a game is lost, 1 to ${MAX_LIVES} (8)` },
  { name: "letters-only", help: "anything but one untried letter is a miss" },
  { name: "scoring", value: "HOW", help: "count points (the default), wins or misses" },
]);

/** The parts of the rules that {@link RULE_OPTIONS} choose. */
export function rulesOf(args: Arguments): Partial<Rules> {
  const maxMisses = args.integer("lives", 1, MAX_LIVES);
  const scoring = args.choice("scoring", SCORINGS);
  return {
    ...RULE_PRESETS.get(args.choice("rules", PRESET_NAMES) ?? ""),
    ...maxMisses && { maxMisses },
    ...args.has("letters-only") && { lettersOnly: true },
    ...scoring && { scoring },
  };
}

const BUILD_SECONDS = 120;

/** For the commands that build a solver which is given as a file or a folder. */
export const BUILD_OPTION: Option = {
  name: "build-timeout",
  value: "S",
  help: `seconds to build a file or folder (${BUILD_SECONDS}; 0: no limit)`,
};

/** The time that {@link BUILD_OPTION} gives a build. */
export function buildSecondsOf(args: Arguments): number {
  return args.seconds("build-timeout") ?? BUILD_SECONDS;
}

/** For the commands that write CSV for Excel, since its expected separator can only be guessed. */
export const SEPARATOR_OPTION: Option = {
  name: "separator",
  value: "S",
  help: "the CSV separator: comma, semicolon or tab",
};

/** For the commands whose `--csv` is plain by default, since scripts may read it. */
export const EXCEL_OPTION: Option = {
  name: "excel",
  help: "format the CSV for this computer's Excel",
};

function separatorOf(args: Arguments): CsvSeparator | undefined {
  const typed = Object.values(CSV_SEPARATORS).find((sign) => sign === args.text("separator"));
  if (typed) return typed;
  const name = args.choice("separator", ["comma", "semicolon", "tab"] as const);
  return name && CSV_SEPARATORS[name];
}

/** The locale that the user's numbers are written in. Windows sets no variable. */
function numberLocale(): string {
  const names = ["LC_ALL", "LC_NUMERIC", "LANGUAGE", "LC_MESSAGES", "LANG"];
  const [all, numeric, languages = "", messages, general = ""] = names.map((name) =>
    Deno.env.get(name)
  );
  const locale = messages || general;
  const [language] = languages.split(":");
  // LANGUAGE=de must not take the region from LANG=de_CH.
  return all || numeric || (locale.startsWith(language) ? locale : language) || navigator.language;
}

/** The CSV dialect of this computer's Excel. {@link SEPARATOR_OPTION} overrides the separator. */
export function excelFormOf(args: Arguments): CsvForm {
  return excelCsv(numberLocale(), separatorOf(args));
}

/** The form of CSV that {@link EXCEL_OPTION} and {@link SEPARATOR_OPTION} choose. */
export function csvFormOf(args: Arguments): CsvForm {
  args.require(["excel", "separator"], "csv", "Add --csv FILE.");
  if (args.has("excel")) return excelFormOf(args);
  return { ...PLAIN_CSV, separator: separatorOf(args) ?? PLAIN_CSV.separator };
}

/** For every command that reads a user's list or table. */
export const ENCODING_OPTION: Option = {
  name: "encoding",
  value: "NAME",
  help: "the encoding of files that are not Unicode",
};

/** For every command that reads a word list. */
export const LIST_OPTIONS: readonly Option[] = [
  { name: "column", value: "C", help: "the columns: WORD[,CLUE[,TOPIC]], all or line" },
  ENCODING_OPTION,
];

/** For the commands that can keep the secrets from the solver. */
export const UNSEEN_OPTIONS: readonly Option[] = inGroup("Unseen words", [
  { name: "dictionary", value: "FILE", help: "send this list, and keep WORDS secret" },
  {
    name: "holdout",
    value: "FRACTION",
    help: "keep this share of WORDS secret, and send the rest",
  },
]);

/** The lists and the rules that a command's options name, with `source` as its WORDS. */
export function challengeRequestOf(source: string, args: Arguments): ChallengeRequest {
  args.exclude("holdout", ["dictionary"], "the words that are not held out are the dictionary");
  args.exclude("dictionary", ["skip-dictionary"], "one sends a list, and the other sends none");
  return {
    source,
    column: args.text("column"),
    encoding: args.text("encoding"),
    dictionary: args.text("dictionary"),
    holdout: args.fraction("holdout"),
    rules: rulesOf(args),
    skipDictionary: args.has("skip-dictionary"),
  };
}

/** The files that a request names, which no output may replace. */
export function listFilesOf({ source, dictionary }: ChallengeRequest): string[] {
  return dictionary === undefined ? [source] : [source, dictionary];
}

function announceFreshSeed(): bigint {
  const seed = freshSeed();
  stderr.print(`Seed: ${seed} (--seed ${seed} plays these words again)`);
  return seed;
}

/** The words that `--count`, `--seed`, `--shuffle` and `--word` ask for. */
export function wordChoiceOf(args: Arguments): WordChoice {
  args.exclude("word", ["count"], "it plays just the words that it names");
  return {
    count: args.integer("count", 0),
    seed: args.bigInteger("seed"),
    shuffle: args.has("shuffle"),
    named: args.all("word"),
    newSeed: announceFreshSeed,
  };
}

/** Nothing is open to the network unless the user says so. */
const DEFAULT_HOST = "127.0.0.1";

/** For the commands that start a server. */
export function addressOptions(port: number): Option[] {
  return [
    { name: "host", value: "HOST", help: `where to listen (${DEFAULT_HOST}; 0.0.0.0: network)` },
    { name: "port", value: "N", help: `the port (${port}; 0: any free one)` },
  ];
}

/** Where {@link addressOptions} say to listen. */
export function addressOf(args: Arguments, port: number): Address {
  return {
    host: (args.text("host") ?? DEFAULT_HOST).replace(/^\[(.*)\]$/, "$1"),
    port: args.integer("port", 0, 65535) ?? port,
  };
}

/** Where runs are stored unless the user says otherwise. */
export const DEFAULT_RESULTS = "gallows-results";
