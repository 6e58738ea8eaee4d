// Quotes the commands that Gallows tells people to type.

/** Where a command will be typed. `any` is for readers whose system is not known. */
export type Shell = "posix" | "cmd" | "any";

/** What needs no quoting. */
const PLAIN: Record<Shell, RegExp> = {
  posix: /^[\p{L}\p{N}_@%+=:,./-]+$/u,
  cmd: /^[\p{L}\p{N}_+=:./\\-]+$/u,
  any: /^[\p{L}\p{N}_=:./-]+$/u,
};

/**
 * cmd expands %NAME% even between quotation marks, unless an empty expansion parts the name from
 * its %. The program then reads "" as one mark, and backslashes in pairs if a mark follows them.
 */
function quoteForCmd(argument: string): string {
  const safe = /%.*%/.test(argument) ? argument.replaceAll("%", "%%cd:~,%") : argument;
  return `"${safe.replace(/(\\*)("|$)/g, "$1$1$2$2")}"`;
}

/** One argument, as it must be typed. */
export function quoteArgument(argument: string, shell: Shell): string {
  if (PLAIN[shell].test(argument)) return argument;
  if (shell === "cmd") return quoteForCmd(argument);
  const suitsAll = shell === "any" && !/["$`\\!]|%.*%/.test(argument);
  return suitsAll ? `"${argument}"` : `'${argument.replaceAll("'", "'\\''")}'`;
}

/** A line that `shell` splits into these arguments. */
export function commandLine(args: readonly string[], shell: Shell): string {
  return args.map((argument) => quoteArgument(argument, shell)).join(" ");
}
