import { basename, resolve } from "@std/path";
import type { Fault } from "../../core/run/run.ts";
import { extensionOf, fileError, headOf, statOf } from "../../platform/files.ts";
import {
  findProgram,
  LaunchError,
  launchError,
  type Program,
  runsByShebang,
} from "../../platform/process/program.ts";
import type { Sandbox } from "../../platform/sandbox.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { impliedFunction, isCallable, PYTHON_EXTENSIONS } from "../functions/find_functions.ts";
import { functionIn, splitFunction } from "../functions/reference.ts";
import { Build, type BuildLimits } from "./build.ts";
import { isBuildFile, prepareFile, prepareFolder } from "./hand_in.ts";
import { languageOf } from "./languages.ts";
import { type IsolatedHandIn, isolateHandIn } from "./own_folder.ts";
import { isScript } from "./scripts.ts";
import { HandInError, type Tool, TOOLS } from "./tools.ts";

/** A solver that is ready to launch, or the fault of its build. */
export type PreparedSolver =
  & ({ program: Program; fault: null } | { program: null; fault: Fault })
  & {
    /** Removes what was built. That also happens when this program ends. */
    remove(): void;
  };

const OBSTACLES = { empty: "noProgram", computer: "computer", setup: "other" } as const;

function isSource(path: string): boolean {
  const hasSourceName = !!languageOf(path) || isBuildFile(path) || extensionOf(path) === "sh";
  // A program may well be called "run".
  return hasSourceName && (extensionOf(path) !== "" || !headOf(path).includes("\0"));
}

function isHandInFile(path: string): boolean {
  return isSource(path) ? !runsByShebang(path) : isScript(path) && !findProgram(path);
}

/** Whether a command is just a function, a folder, or a file that needs a tool to run. */
export function isHandIn(command: readonly string[]): boolean {
  if (command.length !== 1) return false;
  const [name] = command;
  if (functionIn(name)) return true;
  const info = statOf(name);
  const isOnPath = !/[/\\]/.test(name) && findProgram(name) !== undefined;
  if (!info || isOnPath) return false;
  return info.isDirectory || (info.isFile && isHandInFile(resolve(name)));
}

/** The fault of a solver that never started. */
export function makeStartFault(message: string): Fault {
  return { kind: "exited", phase: "name", word: null, message };
}

/**
 * Throws a specific error for a bad `FILE:FUNCTION`, where the system would say only "not found".
 */
function checkFunctionCommand([first, ...rest]: readonly string[]): void {
  const reference = splitFunction(first ?? "");
  if (reference && !findProgram(first)) {
    const cause = statOf(reference.path)
      ? `a function takes no arguments. Leave out ${quote(rest[0])}`
      : `there is no file ${quote(reference.path, 200)}. Check the path`;
    throw launchError(first, cause);
  }
}

/** The interpreter that a source file needs, if Gallows has one built in. */
function interpreterOf(path: string): Tool | undefined {
  if (!isCallable(path) || !statOf(path)?.isFile) return undefined;
  return PYTHON_EXTENSIONS.includes(extensionOf(path)) ? TOOLS.python : TOOLS.javascript;
}

/** Whether a command is like `python3 FILE` or `node FILE`, perhaps with more arguments. */
function isInterpreted([first, file]: readonly string[]): boolean {
  if (!file || !interpreterOf(file)) return false;
  return /^(?:py|python[\d.]*|node)(?:\.exe)?$/.test(basename(first));
}

/** The file or the folder that a command runs. */
function ownPathOf(command: readonly string[]): string {
  const [first = "", second] = command;
  return isInterpreted(command) ? second : functionIn(first)?.path ?? first;
}

/** Copies a solver to a folder of its own, and returns the command for the copy. */
function isolate(
  command: readonly string[],
  { hidden }: Sandbox,
): IsolatedHandIn & { command: string[] } {
  const own = ownPathOf(command);
  const copy = own ? isolateHandIn(own, { others: [], hidden }) : undefined;
  if (!copy) {
    checkFunctionCommand(command);
    const typed = quote(command.join(" "));
    throw new UserError(`--sandbox cannot run the command ${typed}. Name its file or folder.`);
  }
  const at = isInterpreted(command) ? 1 : 0;
  return { ...copy, command: command.with(at, copy.path + command[at].slice(own.length)) };
}

async function programFor(command: readonly string[], build: Build): Promise<Program> {
  if (build.start) return await prepareFolder(resolve(command[0]), build);
  const isNamed = isHandIn(command);
  const reference = impliedFunction(command) ?? (isNamed ? functionIn(command[0]) : undefined);
  if (reference) {
    const { functionProgram } = await import("../functions/function_program.ts");
    return functionProgram(reference, build);
  }
  const tool = interpreterOf(ownPathOf(command));
  if (tool && isInterpreted(command)) {
    return { command: command.with(0, build.interpreter(tool, command[0])) };
  }
  // A built-in runtime also takes the place of the interpreter in a #! line.
  if (isNamed || tool && command.length === 1 && build.usesBuiltin(tool)) {
    const path = resolve(command[0]);
    return await (statOf(path)?.isDirectory ? prepareFolder : prepareFile)(path, build);
  }
  checkFunctionCommand(command);
  return { command };
}

/**
 * Makes a solver's command launchable. A hand-in is run the way its author would run it, after a
 * build in a temporary folder if it needs one. Any other command is returned unchanged. A failed or
 * interrupted build is a fault. A missing compiler, or a folder without a solver, is a `LaunchError`.
 */
export async function prepareSolver(
  command: readonly string[],
  limits: BuildLimits,
): Promise<PreparedSolver> {
  const { sandbox, home } = limits;
  const copy = sandbox && !home ? isolate(command, sandbox) : undefined;
  if (copy) sandbox!.removeEscapingLinks([copy.folder]);
  const build = new Build({ ...limits, home: home ?? copy?.folder });
  const remove = (): void => {
    build.remove();
    copy?.remove();
  };
  try {
    const program = await programFor(copy?.command ?? command, build);
    return { program: await build.confine(program, ownPathOf(command)), fault: null, remove };
  } catch (error) {
    remove();
    if (error instanceof HandInError) {
      const { kind, message: cause } = error;
      if (kind !== "build") throw new LaunchError(command[0], { kind: OBSTACLES[kind], cause });
      const fault = makeStartFault(`The solver did not build: ${error.message}`);
      return { program: null, fault, remove };
    }
    const isSystemError = error instanceof Error && /\(os error \d+\)/.test(error.message);
    throw isSystemError ? fileError("prepare the solver", command[0], error) : error;
  }
}
