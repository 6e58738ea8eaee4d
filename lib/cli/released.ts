// What earlier releases accepted. Scripts rely on it, so these lists never change.

const HIRSIPUUTIN_OPTIONS = "count seed skip-dictionary save-score-data server help";

/** By command. Each also had `--help` and `--version`. */
const OPTIONS_OF_1_0 = new Map<string | undefined, string>([
  ["play", "lang attempts seed"],
  ["init", ""],
  [
    "referee",
    "count seed shuffle verbose skip-dictionary save-score-data timeout startup-timeout word " +
    "review jobs json csv junit markdown min-score max-lost baseline server host port results " +
    "players attempts max-connections",
  ],
  ["review", "word"],
  ["compare", "count seed timeout startup-timeout json csv markdown"],
  ["par", "time json"],
  ["solve", ""],
  ["connect", "token timeout startup-timeout"],
  ["credits", ""],
]);

const OPTIONS_OF_1_1 = new Map<string | undefined, string>([
  ["play", "lang topic level attempts hide-clues seed column html server host port picture"],
  ["init", "rules lives letters-only scoring"],
  [
    "referee",
    "count seed shuffle verbose skip-dictionary save-score-data timeout startup-timeout " +
    "column rules lives letters-only scoring dictionary holdout word jobs build-timeout " +
    "review json csv excel junit markdown min-score max-lost baseline tolerance gate " +
    "max-slowdown update-baseline server players attempts rank round deadline organiser " +
    "host port results max-connections",
  ],
  ["review", "word top json html column dictionary holdout rules lives letters-only scoring"],
  [
    "compare",
    "count seed rank param skip-dictionary column timeout startup-timeout build-timeout " +
    "json csv excel markdown feedback rules lives letters-only scoring dictionary holdout",
  ],
  ["par", "time json column rules lives letters-only scoring dictionary holdout"],
  ["split", "holdout column"],
  ["solve", ""],
  ["connect", "token name json review verbose timeout startup-timeout build-timeout"],
  ["roster", "csv slips address"],
  ["results", "round contest csv excel html feedback rank players words dictionary column"],
  ["inspect", "column all"],
  ["credits", ""],
]);

/** The names of the options that a command had in each release, oldest first. */
export function releasedOptions(command: string | undefined): string[][] {
  const [of1_0, of1_1] = [OPTIONS_OF_1_0, OPTIONS_OF_1_1]
    .map((release) => `${release.get(command) ?? ""} help version`.split(" "));
  return [HIRSIPUUTIN_OPTIONS.split(" ").filter((name) => of1_0.includes(name)), of1_0, of1_1];
}

/** Whether 1.0 had this command. It took any other first argument for a word list. */
export function isCommandOf1_0(name: string): boolean {
  return OPTIONS_OF_1_0.has(name);
}
