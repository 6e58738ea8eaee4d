import { WINDOWS } from "../platform/system.ts";
import { shellLine } from "../text/shell.ts";

/** cmd knows only double quotation marks. Backslashes are doubled only before one of those. */
function quoteForWindows(arg: string): string {
  if (/^[\p{L}\p{N}_+=:./\\-]+$/u.test(arg)) return arg;
  return `"${arg.replace(/(\\*)("|$)/g, (_, slashes, mark) => slashes + slashes + mark + mark)}"`;
}

/** A command for the user to paste, quoted for their system's shell. */
export function commandLine(args: readonly string[], windows: boolean = WINDOWS): string {
  return windows ? args.map(quoteForWindows).join(" ") : shellLine(args);
}
