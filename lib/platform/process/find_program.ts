import { DELIMITER, join } from "@std/path";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { headOf, statOf } from "../files/files.ts";
import { WINDOWS } from "../system.ts";

const WINDOWS_EXTENSIONS = [".com", ".exe"];

function isExecutable(path: string): boolean {
  const info = statOf(path);
  if (!info?.isFile) return false;
  if (WINDOWS) {
    return WINDOWS_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
  }
  return (info.mode! & 0o111) !== 0;
}

/** The path at which the system would find the program `name`, if any. */
export function findProgram(name: string): string | undefined {
  const names = ["", ...WINDOWS ? WINDOWS_EXTENSIONS : []].map((extension) => name + extension);
  if ((WINDOWS ? /[/\\]/ : /\//).test(name)) return names.find(isExecutable);
  const folders = (Deno.env.get("PATH") ?? "/usr/bin:/bin").split(DELIMITER);
  return folders.flatMap((folder) => names.map((name) => join(folder || ".", name)))
    .find(isExecutable);
}

function whyMissing(name: string): string {
  const info = statOf(name);
  if (!info && /\s/.test(name)) {
    return "no program has that name. Leave out the quotation marks, so that the program and " +
      "each argument are separate words";
  }
  if (!info) return "there is no such program. Check its name, its path and PATH";
  if (info.isDirectory) return "it is a folder. Name a program";
  return isExecutable(name)
    ? `it is not on PATH. Write ./${name}`
    : "it is not executable. Put its interpreter before it (such as python3), or chmod +x it";
}

function whyNotRunnable(path: string): string | undefined {
  const head = headOf(path);
  const shebang = /^#![ \t]*(\S+)[ \t]*([^\s=]*)[^\n]*/.exec(head);
  if (!shebang) {
    const isText = head !== "" && !head.includes("\0");
    return isText
      ? "it does not start with a #! line. Add one, or put its interpreter before it"
      : undefined;
  }
  const [line, interpreter, argument] = shebang;
  if (line.endsWith("\r")) {
    return "its #! line ends in a carriage return (CRLF). Save it with Unix line endings";
  }
  const viaEnv = line.trimEnd().endsWith(`/env ${argument}`);
  const wanted = viaEnv ? argument : interpreter;
  if (findProgram(wanted)) return undefined;
  return `its #! line names ${quote(wanted)}, which does not exist. Correct that line`;
}

/** The error for a solver that cannot be launched. `cause` ends with the fix. */
export function launchError(program: string, cause: string): UserError {
  return new UserError(`cannot launch the solver ${quote(program, 200)}: ${cause}.`);
}

/**
 * Refuses a program that Unix could not run. The system's own error would say "not found" for most
 * of these causes, and would come from a wrapper, where it looks like the solver's crash.
 */
export function checkLaunchable(program: string): void {
  if (WINDOWS) return;
  const path = findProgram(program);
  const cause = path === undefined ? whyMissing(program) : whyNotRunnable(path);
  if (cause) throw launchError(program, cause);
}

/** Whether a word is the name of a program that only runs others, and so not a file of the user's. */
export function isInterpreter(word: string): boolean {
  return /^(?:python[\d.]*|pypy3?|node|deno|bun|java|ruby|perl)$/.test(word) && !statOf(word);
}
