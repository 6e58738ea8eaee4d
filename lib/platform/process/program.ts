// Finds programs, and works out how to run them on this system.
import { basename, DELIMITER, dirname, join } from "@std/path";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { extensionOf, headOf, statOf } from "../files.ts";
import { WINDOWS } from "../system.ts";

/** Something that can be launched. */
export interface Program {
  /** The program and its arguments, which no shell splits. */
  command: readonly string[];
  /** Where it runs, if not in this program's working directory. */
  cwd?: string;
  /** Variables to add to its environment. */
  env?: Record<string, string>;
  /** Whether its environment has only the variables in `env`. */
  clearEnv?: boolean;
  /** On Windows, whether the arguments are already quoted as the program wants them. */
  rawArguments?: boolean;
  /**
   * The path of a file that the program creates when a person starts to debug it at the terminal.
   */
  debuggerFlag?: string;
  /** If it is isolated, the limits that whoever launches it must enforce. */
  isolation?: Isolation;
}

/** The languages that Gallows runs by itself. */
export type BuiltinLanguage = "Python" | "JavaScript";

/** The limits that a program's own process cannot be trusted with. */
export interface Isolation {
  /** The language, if it runs in a built-in runtime. */
  builtin?: BuiltinLanguage;
  /** Checked while it runs. Says which limit the process has passed, if any. */
  findExcess(pid: number): Promise<string | undefined>;
}

/** Whether a person has started to debug the program, so that no time limit should apply. */
export function isBeingDebugged({ debuggerFlag }: Program): boolean {
  return debuggerFlag !== undefined && statOf(debuggerFlag) !== undefined;
}

/** A line for the system's shell, as a program. */
export function shellProgram(line: string, windows: boolean = WINDOWS): Program {
  if (!windows) return { command: ["sh", "-c", line] };
  // With /s, cmd drops the outer quotation marks and leaves the others as they were typed.
  return { command: ["cmd", "/d", "/s", "/c", `"${line}"`], rawArguments: true };
}

/** Only cmd runs a batch file. It gets the path in a variable, so that it is never read as code. */
export function batchProgram(path: string): Program {
  const command = ["cmd", "/d", "/q", "/v:off", "/s", "/c", '""%GALLOWS_SCRIPT%""'];
  return { command, env: { GALLOWS_SCRIPT: path }, rawArguments: true };
}

const WINDOWS_EXTENSIONS = [".com", ".exe"];

/**
 * Whether this is one of Windows' app execution aliases, as `py` and `python` often are. Such a
 * file is listed and can be run, but `stat` fails on it.
 */
export function isAppAlias(path: string): boolean {
  const folder = dirname(path);
  if (basename(folder).toLowerCase() !== "windowsapps") return false;
  const name = basename(path).toLowerCase();
  try {
    return [...Deno.readDirSync(folder)].some((entry) => entry.name.toLowerCase() === name);
  } catch {
    return false; // PATH names a folder that is gone, or is another user's.
  }
}

/**
 * Until Python is installed, Windows and macOS have one that only offers to install it. If `path`
 * may be such a placeholder, this is a command that fails if it is.
 */
export function installerCheckFor(path: string): string[] | undefined {
  if (isAppAlias(path)) return [path, "--version"];
  const isApples = Deno.build.os === "darwin" && path === "/usr/bin/python3";
  return isApples ? ["/usr/bin/xcode-select", "--print-path"] : undefined;
}

function isExecutable(path: string): boolean {
  const info = statOf(path);
  if (!WINDOWS) return !!info?.isFile && (info.mode! & 0o111) !== 0;
  return WINDOWS_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension)) &&
    (info?.isFile ?? isAppAlias(path));
}

/** Whether a program's name includes a folder, so that PATH is not searched. */
export function hasFolder(name: string): boolean {
  return (WINDOWS ? /[/\\:]/ : /\//).test(name);
}

/** The path at which the system would find the program `name`, if any. */
export function findProgram(name: string): string | undefined {
  const names = ["", ...WINDOWS ? WINDOWS_EXTENSIONS : []].map((extension) => name + extension);
  if (hasFolder(name)) return names.find(isExecutable);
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

/** Why a solver cannot be launched. */
export interface LaunchObstacle {
  /**
   * `noProgram` if there is no solver at all. `computer` if this computer cannot run it, which is
   * never the solver's fault: a compiler, a package or a sandbox for its language is missing, or a
   * built-in runtime has failed. A missing package shows only in play, so playing may throw it too.
   */
  kind: "noProgram" | "computer" | "other";
  /** The cause, followed by the fix. */
  cause: string;
}

/** The error for a solver that cannot be launched. */
export class LaunchError extends UserError {
  /** `program` is null if the obstacle showed only after the launch. */
  constructor(program: string | null, readonly obstacle: LaunchObstacle) {
    const action = program === null
      ? "run the solver here"
      : `launch the solver ${quote(program, 200)}`;
    super(`cannot ${action}: ${obstacle.cause}.`);
  }
}

/** A {@link LaunchError} of the kind `other`. `cause` ends with the fix. */
export function launchError(program: string, cause: string): UserError {
  return new LaunchError(program, { kind: "other", cause });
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

/** Whether a word names an interpreter, such as `python3`, rather than one of the user's files. */
export function isInterpreter(word: string): boolean {
  return /^(?:python[\d.]*|pypy3?|node|deno|bun|java|ruby|perl)$/.test(word) && !statOf(word);
}

/** A line for the system's shell, in the form that a run record stores. */
export function shellCommand(line: string): string[] {
  return [...WINDOWS ? ["cmd", "/d", "/c"] : ["sh", "-c"], line];
}

/** Whether the system runs a script by its #! line. A USB stick makes every file look executable. */
export function runsByShebang(path: string): boolean {
  if (WINDOWS || !findProgram(path)) return false;
  const shebang = /^#![ \t]*(\S+)[^\r\n]*\n/.exec(headOf(path));
  return shebang !== null && findProgram(shebang[1]) !== undefined;
}

const SHELL_EXTENSIONS = ["", "sh", "bash", "ksh", "zsh", "command"];

/** Whether a file is an executable script without a #! line, which a shell would run itself. */
export function isBareScript(path: string): boolean {
  if (WINDOWS || !SHELL_EXTENSIONS.includes(extensionOf(path)) || !findProgram(path)) return false;
  return !/^#!|[\0\r]/.test(headOf(path));
}

/** The command that runs a file as a shell would, or undefined if the file is not a program. */
export function commandForFile(path: string): string[] | undefined {
  if (WINDOWS) return findProgram(path) ? [path] : undefined;
  const [head, extension] = [headOf(path), extensionOf(path)];
  const isBinary = head.includes("\0");
  // A binary without execute permission is let through, so that launching it reports that cause.
  if (!findProgram(path) && (!isBinary || extension !== "")) return undefined;
  return isBareScript(path) ? ["sh", path] : [path];
}
