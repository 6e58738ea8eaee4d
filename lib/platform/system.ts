// What differs between operating systems, so that other code need not check which one it runs on.
import type { Shell } from "../text/shell.ts";

/** Whether this is Windows. Every other system is taken to be a Unix. */
export const WINDOWS: boolean = Deno.build.os === "windows";

/** The shell that users of this system type into. */
export const SHELL: Shell = WINDOWS ? "cmd" : "posix";

/** Whether characters such as `:` and `?` are forbidden in file names. */
export const HAS_STRICT_FILE_NAMES: boolean = WINDOWS;

/** Whether an ordinary user may make a symbolic link. */
export const HAS_LINKS: boolean = !WINDOWS;

/** The file extension of a compiled program. */
export const PROGRAM_EXTENSION: string = WINDOWS ? ".exe" : "";

/** The extensions of the scripts that only this system's own shell runs. */
export const BATCH_EXTENSIONS: readonly string[] = WINDOWS ? ["bat", "cmd"] : [];

/** What Python is called, best first. On Windows, python3 is usually a link to the Store. */
export const PYTHON_NAMES: readonly string[] = WINDOWS ? ["py", "python"] : ["python3", "python"];

/** Whether this is an executable. Deno 1 lacks `standalone`, but only ever runs this as one. */
export const IS_COMPILED: boolean = Deno.build.standalone ?? true;

/** The command line that runs this program again with `args`, whether compiled or from source. */
export function selfCommand(...args: string[]): string[] {
  const source = ["run", "--quiet", "--allow-all", Deno.mainModule];
  return [Deno.execPath(), ...(IS_COMPILED ? [] : source), ...args];
}

/** The user's locales, by the precedence of POSIX and gettext. Windows sets no variable. */
export function userLocales(): string[] {
  const locale = ["LC_ALL", "LC_MESSAGES", "LANG"].map((name) => Deno.env.get(name)).find(Boolean);
  if (!locale) return [navigator.language];
  const preferred = /^(?:C|POSIX)$/.test(locale) ? "" : Deno.env.get("LANGUAGE") ?? "";
  return [...preferred.split(":"), locale];
}
