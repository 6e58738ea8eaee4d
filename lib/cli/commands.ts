import { statOf } from "../platform/files.ts";
import { warn } from "../platform/terminal.ts";
import { BUILT_IN_LISTS } from "../storage/load_word_list.ts";
import { nearest } from "../text/nearest.ts";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { type Command, helpColumns } from "./command.ts";
import { compare } from "./commands/compare.ts";
import { connect } from "./commands/connect.ts";
import { credits } from "./commands/credits.ts";
import { init } from "./commands/init.ts";
import { inspect } from "./commands/inspect.ts";
import { par } from "./commands/par.ts";
import { play } from "./commands/play.ts";
import { referee } from "./commands/referee.ts";
import { results } from "./commands/results.ts";
import { review } from "./commands/review.ts";
import { roster } from "./commands/roster.ts";
import { solve } from "./commands/solve.ts";
import { split } from "./commands/split.ts";
import { isCommandOf1_0 } from "./released.ts";

/** The release. */
export const VERSION = "1.1.0";

/** Every command, in the order of the overview. */
export const COMMANDS: readonly Command[] = [
  play,
  init,
  referee,
  review,
  compare,
  par,
  split,
  solve,
  connect,
  roster,
  results,
  inspect,
  credits,
];

/** The text of `gallows --help`, which fits a screen of 80 by 24. */
export function makeOverview(): string {
  return `Gallows: hangman for solver authors, teachers and players.
Usage: gallows ${referee.usage}, or gallows COMMAND ...

Commands:
${helpColumns(COMMANDS.map(({ name, summary }) => [name, summary]))}

Examples (WORDS is a file or a built-in list: ${BUILT_IN_LISTS.join(", ")}):
  gallows en --count 1000 --seed 1 python3 solver.py
  gallows en --count 1000 --server

Each command has its own help, such as gallows referee --help. Also: --version`;
}

/** The command that the first argument names. A file wins over a command that 1.0 lacked. */
export function findCommand(first: string): Command | undefined {
  const command = COMMANDS.find(({ name }) => name === first);
  if (!command || isCommandOf1_0(first) || !statOf(first)?.isFile) return command;
  warn(`${quote(first)} is a file here, so it is the word list. To run that command, rename it.`);
  return undefined;
}

/** Refuses a first word that is no list but nearly a command or a built-in list's name. */
export function checkForTypo(first: string): void {
  if (!/^\w+$/.test(first) || BUILT_IN_LISTS.includes(first) || statOf(first)) return;
  const close = nearest(first.toLowerCase(), [...COMMANDS.map(({ name }) => name), "help"]);
  const advice = first === "serve" || first === "server"
    ? "Did you mean gallows WORDS --server?"
    : close
    ? `Did you mean gallows ${close}?`
    : `The built-in lists are ${BUILT_IN_LISTS.join(", ")}; gallows --help has the commands.`;
  throw new UserError(`${quote(first)} is not a command, and no such word list exists. ${advice}`);
}
