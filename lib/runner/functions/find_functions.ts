// Finds the functions and notebooks that could be played, by reading their source.
import { basename, dirname, join, resolve } from "@std/path";
import { extensionOf, statOf } from "../../platform/files.ts";
import { findProgram, hasFolder } from "../../platform/process/program.ts";
import { isTest, readsInput } from "../hand_ins/find_project.ts";
import { BUILD_FILES } from "../hand_ins/hand_in.ts";
import { languageOf } from "../hand_ins/languages.ts";
import { filesUnder, readSource } from "../hand_ins/sources.ts";
import { solverFilesOf } from "../solver_files.ts";
import { firstNameIn, type FunctionReference, NOTEBOOK_CLASS } from "./reference.ts";

export const PYTHON_EXTENSIONS = ["py", "ipynb"];
export const TYPESCRIPT_EXTENSIONS = ["ts", "mts", "cts"];
const EXTENSIONS = [...PYTHON_EXTENSIONS, "js", "mjs", "cjs", ...TYPESCRIPT_EXTENSIONS];

/** What the starters call their function. */
export const USUAL_NAME = "guess";
/** Images make a notebook large, although its code is short. */
const MAX_NOTEBOOK_BYTES = 200_000_000;
const PYTHON = /^(?:python[\d.]*|py|pypy3?)(?:\.exe)?$/i;

/** Whether a file is in a language whose functions can be played. */
export function isCallable(path: string): boolean {
  return EXTENSIONS.includes(extensionOf(path));
}

/** A file's text, or the code of a notebook's cells. Undefined if a notebook cannot be read. */
function codeIn(path: string): string | undefined {
  if (extensionOf(path) !== "ipynb") return readSource(dirname(path), basename(path)).text;
  if (Deno.statSync(path).size > MAX_NOTEBOOK_BYTES) return undefined;
  const text = new TextDecoder().decode(Deno.readFileSync(path));
  try {
    const cells: { cell_type: string; source: string | string[] }[] = JSON.parse(text).cells;
    return cells.filter(({ cell_type }) => cell_type === "code")
      .map(({ source }) => [source].flat().join("").trimStart()).join("\n");
  } catch {
    return undefined;
  }
}

function defines(code: string, name: string): boolean {
  const word = `${name.replaceAll("$", "\\$")}(?![\\p{L}\\p{N}_$])`;
  const start = "(?:^|\\bexport +)(?:default +)?(?:async +)?";
  const keyword = "(?:def|class|function|const|let|var) +";
  const declared = `${start}(?:${keyword}${word}|(?:[\\w.]*exports\\.)?${word} *=)`;
  // JavaScript may also define it as a member of the object that it exports.
  const exported = /\b(?:module\.exports *=|export default) *(\{[^]*)/.exec(code)?.[1] ?? "";
  return new RegExp(declared, "mu").test(code) ||
    new RegExp(`(?:^|[{,]) *(?:async +)?${word} *[(:]`, "mu").test(exported);
}

/** The Python classes in a file that have a method `guess`, other than the challenge's. */
function solverClassesOf(path: string): string[] {
  if (!PYTHON_EXTENSIONS.includes(extensionOf(path))) return [];
  return (codeIn(path) ?? "").split(/^(?=class\s)/m).flatMap((block) => {
    const [, name] = /^class\s+(\w+)[^]*?^[ \t]+def guess\(\s*self\b/m.exec(block) ?? [];
    return name && name !== NOTEBOOK_CLASS ? [name] : [];
  });
}

/** What a file can be played by: `call` if that is given, or else one of the usual names. */
function callIn(path: string, call?: string): string | undefined {
  const isNotebook = extensionOf(path) === "ipynb";
  const code = codeIn(path);
  // Playing a damaged notebook reports what is wrong with it.
  if (code === undefined) return call ?? NOTEBOOK_CLASS;
  if (!call && isNotebook && code.includes(NOTEBOOK_CLASS)) return NOTEBOOK_CLASS;
  return (call ? [call] : [NOTEBOOK_CLASS, USUAL_NAME])
    .find((each) => defines(code, firstNameIn(each)!));
}

/**
 * The files and notebooks under a folder that define `call`, or by default `guess` or the
 * challenge's class. Paths are relative to the folder, as in `./solver.py`, and each result is
 * played as `PATH:NAME`. Tests are left out, unless there is nothing else.
 */
export function functionsIn(folder: string, call?: string): FunctionReference[] {
  const found = filesUnder(folder).filter(isCallable).flatMap((path) => {
    const name = callIn(join(folder, path), call);
    return name ? [{ path, name }] : [];
  });
  const solvers = found.filter(({ path }) => !isTest(path));
  return solvers.length > 0 ? solvers : found;
}

/** The classes under a folder that have a method `guess`, in the form of {@link functionsIn}. */
export function solverClassesIn(folder: string): FunctionReference[] {
  return filesUnder(folder).filter((path) => !isTest(path))
    .flatMap((path) => solverClassesOf(join(folder, path)).map((name) => ({ path, name })));
}

/** Whether any of these files could start a program, or give one its input. */
function couldBeProgram(paths: readonly string[]): boolean {
  return paths.some((path) => {
    if (BUILD_FILES.includes(basename(path)) && basename(path) !== "package.json") return true;
    if (!languageOf(path)) return false;
    if (!isCallable(path)) return true;
    return readsInput(readSource(dirname(path), basename(path)));
  });
}

/**
 * The function that a file or a folder is played by when none is named: a notebook's, or else
 * `guess` where nothing reads input, since such code could not play as a program.
 */
function functionOfPath(path: string): FunctionReference | undefined {
  if (statOf(path)?.isDirectory) {
    // A bare name is a program on PATH before it is a folder.
    if (!hasFolder(path) && findProgram(path)) return undefined;
    const [found] = functionsIn(path);
    return found && !couldBeProgram(solverFilesOf(path)) ? { path, name: found.name } : undefined;
  }
  if (!isCallable(path) || !statOf(path)?.isFile) return undefined;
  const classes = solverClassesOf(path);
  const name = callIn(path) ?? (classes.length === 1 ? classes[0] : undefined);
  if (extensionOf(path) === "ipynb") return { path, name: name ?? NOTEBOOK_CLASS };
  return name && !couldBeProgram(solverFilesOf(resolve(path))) ? { path, name } : undefined;
}

/** A function, and the Python that the user chose for it, if any. */
export interface ChosenFunction extends FunctionReference {
  interpreter?: string;
}

/** The function that `FILE`, `FOLDER` or `python3 FILE` stands for, if that is not a program. */
export function impliedFunction(command: readonly string[]): ChosenFunction | undefined {
  if (command.length === 1) return functionOfPath(command[0]);
  const [interpreter, path] = command;
  const isRun = command.length === 2 &&
    (PYTHON.test(basename(interpreter)) || interpreter === "node");
  const reference = isRun && isCallable(path) ? functionOfPath(path) : undefined;
  // The function runs in its file's folder, from where a relative path would not be found.
  return reference &&
    { ...reference, interpreter: hasFolder(interpreter) ? resolve(interpreter) : interpreter };
}
