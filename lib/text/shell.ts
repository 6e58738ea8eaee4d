// Quotes the commands that Gallows tells people to type.

/** Where a command will be typed. `any` is for readers whose system is not known. */
export type Shell = "posix" | "cmd" | "any";

/** Matches the arguments that need no quoting. */
const PLAIN: Record<Shell, RegExp> = {
  posix: /^[\p{L}\p{N}_@%+=:,./-]+$/u,
  cmd: /^[\p{L}\p{N}_+=:./\\-]+$/u,
  any: /^[\p{L}\p{N}_=:./-]+$/u,
};

/**
 * cmd expands %NAME% even inside quotes, unless an empty expansion separates the name from its %.
 * The program then reads "" as one quote, and halves any backslashes that come before a quote.
 */
function quoteForCmd(argument: string): string {
  const safe = /%.*%/.test(argument) ? argument.replaceAll("%", "%%cd:~,%") : argument;
  return `"${safe.replace(/(\\*)("|$)/g, "$1$1$2$2")}"`;
}

/** Quotes one argument for `shell`, if it needs quoting. */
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
