import type { Arguments } from "../cli/arguments.ts";
import type { Command } from "../cli/command.ts";
import { BUILT_IN_LISTS, fileAnswers } from "../lists/store.ts";
import { statOf } from "../platform/files.ts";
import { quote } from "../text/text.ts";
import { nearest, UserError } from "../text/user_error.ts";

/** The release. */
export const VERSION = "2.0.0";

/** The command whose name may be left out. */
export const DEFAULT_COMMAND = "referee";

/**
 * Every command. Only the one that is used gets loaded, since loading them all would nearly double
 * the time of a short run. A feature that adds options to another's command wraps that command.
 */
const LOADERS = new Map<string, () => Promise<Command>>([
  ["play", async () => (await import("./lesson/command.ts")).playWithClass],
  ["init", async () => (await import("./referee/init_command.ts")).init],
  ["referee", async () => (await import("./contest/command.ts")).refereeWithServer],
  ["review", async () => (await import("./review/command.ts")).review],
  ["compare", async () => (await import("./compare/command.ts")).compare],
  ["par", async () => (await import("./review/par_command.ts")).par],
  ["split", async () => (await import("./list_tools/split_command.ts")).split],
  ["solve", async () => (await import("./referee/solve_command.ts")).solve],
  ["connect", async () => (await import("./contest/connect_command.ts")).connect],
  ["playground", async () => (await import("./playground/command.ts")).playground],
  ["roster", async () => (await import("./contest/roster_command.ts")).roster],
  ["mark", async () => (await import("./marking/command.ts")).mark],
  ["results", async () => (await import("./lesson/results_command.ts")).resultsWithLessons],
  ["inspect", async () => (await import("./list_tools/inspect_command.ts")).inspect],
  ["credits", async () => (await import("./credits/command.ts")).credits],
]);

/**
 * Sets how ambiguous files are resolved: by `--encoding`, and by asking at a terminal. A command with
 * `--lang` asks in that language.
 */
function setFileAnswers({ options }: Command, args: Arguments): void {
  const has = (option: string): boolean => options.some(({ name }) => name === option);
  if (has("encoding")) fileAnswers.encoding = args.text("encoding");
  fileAnswers.ask = async (question, file) => {
    const { askAboutList, playerLanguageOf } = await import("../cli/questions.ts");
    return askAboutList(question, file, has("lang") ? playerLanguageOf(args) : "en");
  };
}

/** Loads a command. `name` must pass {@link isCommand}. */
export async function loadCommand(name: string): Promise<Command> {
  const command = await LOADERS.get(name)!();
  return {
    ...command,
    run(args: Arguments): number | Promise<number> {
      setFileAnswers(command, args);
      return command.run(args);
    },
  };
}

/** Loads every command. */
export function loadCommands(): Promise<Command[]> {
  return Promise.all(Array.from(LOADERS.keys(), loadCommand));
}

/** The text of `gallows --help`. It fits a screen of 80 by 24, with the commonest jobs first. */
export const OVERVIEW = `Gallows is hangman. Usage: gallows [COMMAND] ... (each has its own --help)
For solver authors:
  WORDS SOLVER     score a solver, as in: gallows en --count 1000 solver.py
  init             write a starter solver
  review           show where a saved run lost its points
  compare          rank several of your solvers on the same words
  playground       write a solver in a browser
  connect          enter a solver in a contest
  par              find the best possible score on a word list
  split            split a word list into a dictionary and unseen words
  solve            run a built-in solver on standard input and output
For teachers and organisers:
  mark             mark a class's hand-ins
  play --class     host a vocabulary lesson (with --server)
  WORDS --server   host a contest, with a live leaderboard
  roster           add tokens to a class list, and print slips to hand out
  results          show and export the results of a contest or a lesson
  inspect          show how a word list is read
For players:
  play             play in the terminal or a browser (so does plain gallows)

WORDS is a file, or a built-in list: ${BUILT_IN_LISTS.join(", ")}.
Also: gallows referee --help (for WORDS SOLVER), gallows credits, --version`;

/** Whether the first argument names a command. A word list of that name is given as `./NAME`. */
export function isCommand(first: string): boolean {
  return LOADERS.has(first);
}

/** Refuses a bare first word that is not a file or a built-in list, and suggests what was meant. */
export function checkForTypo(first: string): void {
  if (!/^\w+$/.test(first) || BUILT_IN_LISTS.includes(first) || statOf(first)) return;
  const close = nearest(first.toLowerCase(), [...LOADERS.keys(), "help"]);
  const advice = first === "serve" || first === "server"
    ? "Did you mean gallows WORDS --server?"
    : close
    ? `Did you mean gallows ${close}?`
    : `The built-in lists are ${BUILT_IN_LISTS.join(", ")}; gallows --help lists the commands.`;
  throw new UserError(`${quote(first)} is not a command, and no such word list exists. ${advice}`);
}
