import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { Arguments, Option, Syntax } from "./arguments.ts";

/** The exit codes, which are the same for every command. */
export const EXIT = { ok: 0, gateFailed: 1, usage: 2, fault: 3, interrupted: 130 } as const;

/** A subcommand of `gallows`. */
export interface Command extends Syntax {
  name: string;
  /** What follows the name, such as `WORDS [options]`. */
  usage: string;
  /** The top of its own help, wrapped at 80 columns. */
  description: string;
  /** Whole command lines. */
  examples: readonly string[];
  /** The help to show for these arguments, if that is not simply the command's own. */
  helpFor?(args: Arguments): Help;
  /** Does the work and returns the exit code. A user's mistake is thrown as a `UserError`. */
  run(args: Arguments): number | Promise<number>;
}

/** What a help text is made of. */
export type Help = Pick<Command, "name" | "usage" | "description" | "examples" | "options">;

/** Every command has this option. */
export const HELP_OPTION: Option = {
  name: "help",
  short: "h",
  help: "show this help",
};

/** Every command takes this option too, but only the overview mentions it. */
export const VERSION_OPTION: Option = { name: "version", help: "show the version" };

/** Puts these options under their own heading in the help. */
export function inGroup(group: string, options: readonly Option[]): Option[] {
  return options.map((option) => ({ ...option, group }));
}

/** The positional arguments: one for each of the `required` names, and at most `optional` more. */
export function positionalsOf(
  command: Command,
  { positionals }: Arguments,
  required: readonly string[],
  optional = 0,
): readonly string[] {
  const extra = positionals[required.length + optional];
  const problem = positionals.length < required.length
    ? `${required[positionals.length]} is missing`
    : extra !== undefined && `${quote(extra)} is one argument too many`;
  if (problem) throw new UserError(`${problem}. Usage: ${usageOf(command)}`);
  return positionals;
}

/** Lines of two columns, as help texts have them. */
export function helpColumns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, text]) => `  ${term.padEnd(width)}  ${text}`).join("\n");
}

function usageOf({ name, usage }: Help): string {
  return `gallows ${name} ${usage}`.trim();
}

function helpRow({ name, short, value, help }: Option): [string, string] {
  return [`${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`, help];
}

/** The text of a command's `--help`. */
export function makeHelp(command: Help): string {
  const groups = Map.groupBy(command.options, ({ group }) => group ?? "Options");
  return [
    `Usage: ${usageOf(command)}`,
    command.description,
    ...[...groups].map(([title, options]) => `${title}:\n${helpColumns(options.map(helpRow))}`),
    `Examples:\n${command.examples.map((example) => `  ${example}`).join("\n")}`,
  ].join("\n\n");
}
