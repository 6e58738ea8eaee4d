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

/** The names of the options that a command had in each release, oldest first. */
export function releasedOptions(command: string | undefined): string[][] {
  const of1_0 = `${OPTIONS_OF_1_0.get(command) ?? ""} help version`.split(" ");
  return [HIRSIPUUTIN_OPTIONS.split(" ").filter((name) => of1_0.includes(name)), of1_0];
}

/** Whether 1.0 had this command. It took any other first argument for a word list. */
export function isCommandOf1_0(name: string): boolean {
  return OPTIONS_OF_1_0.has(name);
}
