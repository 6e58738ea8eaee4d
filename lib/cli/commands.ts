import { statOf } from "../platform/files.ts";
import { stderr, warn } from "../platform/terminal/terminal.ts";
import { askAboutColumns, BUILT_IN_LISTS } from "../storage/word_lists.ts";
import { quote } from "../text/text.ts";
import { nearest, UserError } from "../text/user_error.ts";
import type { Arguments } from "./arguments.ts";
import { type Command, helpColumns } from "./command.ts";
import { isCommandOf1_0 } from "./released.ts";

/** The release. */
export const VERSION = "1.2.0";

/** The command whose name may be left out. */
export const DEFAULT_COMMAND = "referee";

/**
 * Every command, in the order of the overview. Only the one that is used gets loaded, since loading
 * them all would nearly double the time of a short run.
 */
const LOADERS = new Map<string, () => Promise<Command>>([
  ["play", async () => (await import("./commands/play.ts")).play],
  ["init", async () => (await import("./commands/init.ts")).init],
  ["referee", async () => (await import("./commands/referee.ts")).referee],
  ["review", async () => (await import("./commands/review.ts")).review],
  ["compare", async () => (await import("./commands/compare.ts")).compare],
  ["par", async () => (await import("./commands/par.ts")).par],
  ["split", async () => (await import("./commands/split.ts")).split],
  ["solve", async () => (await import("./commands/solve.ts")).solve],
  ["connect", async () => (await import("./commands/connect.ts")).connect],
  ["playground", async () => (await import("./commands/playground.ts")).playground],
  ["roster", async () => (await import("./commands/roster.ts")).roster],
  ["mark", async () => (await import("./commands/mark.ts")).mark],
  ["results", async () => (await import("./commands/results.ts")).results],
  ["inspect", async () => (await import("./commands/inspect.ts")).inspect],
  ["credits", async () => (await import("./commands/credits.ts")).credits],
]);

/** At a terminal, unclear columns are asked about. A command with `--lang` asks in that language. */
function offerQuestions({ options }: Command, args: Arguments): void {
  if (!Deno.stdin.isTerminal() || !stderr.isTerminal) return;
  askAboutColumns(async (problem, file) => {
    const { askForColumn, playerLanguageOf } = await import("./column_question.ts");
    const hasLanguages = options.some(({ name }) => name === "lang");
    return askForColumn(problem, file, hasLanguages ? playerLanguageOf(args) : "en");
  });
}

/** Loads a command that exists. */
export async function loadCommand(name: string): Promise<Command> {
  const command = await LOADERS.get(name)!();
  return {
    ...command,
    run(args: Arguments): number | Promise<number> {
      offerQuestions(command, args);
      return command.run(args);
    },
  };
}

/** Loads every command. */
export function loadCommands(): Promise<Command[]> {
  return Promise.all(Array.from(LOADERS.keys(), loadCommand));
}

/** The text of `gallows --help`, which fits a screen of 80 by 24. */
export async function makeOverview(): Promise<string> {
  const [commands, referee] = [await loadCommands(), await loadCommand(DEFAULT_COMMAND)];
  return `Gallows: hangman for solver authors, teachers and players.
Usage: gallows ${referee.usage}, or gallows COMMAND ...

Commands:
${helpColumns(commands.map(({ name, summary }) => [name, summary]))}

WORDS is a file or a built-in list: ${BUILT_IN_LISTS.join(", ")}. For example:
  gallows en --count 1000 --seed 1 solver.py:guess
Each command has its own help, such as gallows referee --help. Also: --version`;
}

/** Whether the first argument names a command. A file wins over a command that 1.0 lacked. */
export function isCommand(first: string): boolean {
  if (!LOADERS.has(first)) return false;
  if (isCommandOf1_0(first) || !statOf(first)?.isFile) return true;
  warn(`${quote(first)} is a file here, so it is the word list. To run that command, rename it.`);
  return false;
}

/** Refuses a first word that is no list but nearly a command or a built-in list's name. */
export function checkForTypo(first: string): void {
  if (!/^\w+$/.test(first) || BUILT_IN_LISTS.includes(first) || statOf(first)) return;
  const close = nearest(first.toLowerCase(), [...LOADERS.keys(), "help"]);
  const advice = first === "serve" || first === "server"
    ? "Did you mean gallows WORDS --server?"
    : close
    ? `Did you mean gallows ${close}?`
    : `The built-in lists are ${BUILT_IN_LISTS.join(", ")}; gallows --help has the commands.`;
  throw new UserError(`${quote(first)} is not a command, and no such word list exists. ${advice}`);
}
