// Wraps a function in a program that speaks the protocol.
import { basename, dirname, join, resolve } from "@std/path";
import javascriptSolver from "../../core/functions/function_solver.js" with { type: "text" };
import pythonSolver from "../../core/functions/function_solver.py" with { type: "text" };
import { extensionOf, statOf, stemOf } from "../../platform/files.ts";
import type { Program } from "../../platform/process/program.ts";
import type { Build } from "../hand_ins/build.ts";
import { chooseMain, isTest, mayReadInput } from "../hand_ins/find_project.ts";
import { languageOf } from "../hand_ins/languages.ts";
import { PYTHON_SETTINGS, scriptRuntime } from "../hand_ins/scripts.ts";
import { filesUnder, importedNames, readSource, type SourceFile } from "../hand_ins/sources.ts";
import { HandInError, needTool, TOOLS } from "../hand_ins/tools.ts";
import notebookCells from "./notebook_cells.py" with { type: "text" };
import notebookHost from "./notebook_host.py" with { type: "text" };
import notebookService from "./notebook_service.py" with { type: "text" };
import { type FunctionReference, NOTEBOOK_CLASS } from "./reference.ts";
import javascriptRunner from "./run_function.js" with { type: "text" };
import pythonRunner from "./run_function.py" with { type: "text" };
import notebookRunner from "./run_notebook.py" with { type: "text" };

const PYTHON_EXTENSIONS = ["py", "ipynb"];
const TYPESCRIPT_EXTENSIONS = ["ts", "mts", "cts"];
const EXTENSIONS = [...PYTHON_EXTENSIONS, "js", "mjs", "cjs", ...TYPESCRIPT_EXTENSIONS];

/** What the starters call their function. */
const USUAL_NAME = "guess";

function defines({ path, text }: SourceFile, name: string): boolean {
  const isCells = extensionOf(path) === "ipynb";
  // Images can make a notebook too large to read here. Running it will show if it has the name.
  if (isCells && text === "") return true;
  const word = `${name.replaceAll("$", "\\$")}(?![\\p{L}\\p{N}_$])`;
  const start = "^(?:export +)?(?:default +)?(?:async +)?";
  const keyword = "(?:def|class|function|const|let|var) +";
  return new RegExp(`${start}(?:${keyword}${word}|(?:[\\w.]*exports\\.)?${word} *=)`, "mu")
    // A notebook's code is in strings, and Colab saves them all on one line.
    .test(isCells ? text.replace(/"|\\n/g, "\n") : text);
}

function isCallable(path: string): boolean {
  return EXTENSIONS.includes(extensionOf(path));
}

/** The folder's sources, or none if it has too many files. Playing the folder then reports that. */
function sourcesIn(folder: string): SourceFile[] {
  try {
    return filesUnder(folder).filter((path) => isCallable(path) || languageOf(path))
      .map((path) => readSource(folder, path));
  } catch (error) {
    if (error instanceof HandInError) return [];
    throw error;
  }
}

/**
 * The ways to play a student's folder, the likeliest first. Each is a function's name, or undefined
 * for "as a program": one class may hand in both kinds. `asked` is the name given with `--call`.
 */
export function waysToPlay(folder: string, asked: string | undefined): (string | undefined)[] {
  const sources = sourcesIn(folder);
  const isDefined = (name: string): boolean =>
    sources.some((source) => isCallable(source.path) && defines(source, name));
  const couldBeProgram = sources.length === 0 ||
    sources.some((source) =>
      languageOf(source.path) && (!isCallable(source.path) || mayReadInput(source))
    );
  const call = (asked ? [asked] : [NOTEBOOK_CLASS, USUAL_NAME]).find(isDefined);
  if (!couldBeProgram) return [asked ?? call];
  if (!call) return [undefined];
  return asked ? [call, undefined] : [undefined, call];
}

/** The files in a student's folder that could each be its solver, as a program or as a function. */
export function possibleSolvers(folder: string, asked: string | undefined): string[] {
  const sources = sourcesIn(folder).filter(({ path }) => !isTest(path));
  const imported = importedNames(sources);
  const names = asked ? [asked] : [NOTEBOOK_CLASS, USUAL_NAME];
  const isFunction = (source: SourceFile): boolean =>
    isCallable(source.path) && names.some((name) => defines(source, name));
  const isProgram = (source: SourceFile): boolean =>
    !!languageOf(source.path)?.isProgram(source, imported) && mayReadInput(source);
  return sources.filter((source) =>
    !imported.has(stemOf(source.path)) && (isFunction(source) || isProgram(source))
  ).map(({ path }) => path);
}

/** The file under a folder that has the function. */
export function findDefinition(folder: string, name: string): SourceFile {
  const found = filesUnder(folder).filter(isCallable)
    .map((path) => readSource(folder, path)).filter((source) => defines(source, name));
  if (found.length === 0) {
    throw new HandInError(
      "empty",
      `none of its Python, JavaScript or TypeScript files defines ${name}. Check the name`,
    );
  }
  const solvers = found.filter(({ path }) => !isTest(path));
  return chooseMain(solvers.length > 0 ? solvers : found);
}

/** Writes the wrapper's files, and returns the path of the first. */
function writeWrapper(build: Build, files: Record<string, string>): string {
  for (const [name, text] of Object.entries(files)) {
    Deno.writeTextFileSync(join(build.folder, name), text);
  }
  return join(build.folder, Object.keys(files)[0]);
}

/**
 * Whether a file is a notebook, or was exported from one. An export still plays games at its top
 * level, so it cannot simply be imported.
 */
function isNotebook({ path, text }: SourceFile, name: string): boolean {
  return extensionOf(path) === "ipynb" || name === NOTEBOOK_CLASS ||
    /\bdef determine_hangman_url\b|^# In\[[ \d]*\]:|trexsim\.com/m.test(text);
}

function wrapPython(main: SourceFile, name: string, build: Build): Program {
  const python = needTool(TOOLS.python);
  const runner = writeWrapper(build, {
    ...isNotebook(main, name) && {
      "run_notebook.py": notebookRunner,
      "notebook_cells.py": notebookCells,
      "notebook_host.py": notebookHost,
      "notebook_service.py": notebookService,
    },
    "run_function.py": pythonRunner,
    "function_solver.py": pythonSolver,
  });
  const debuggerFlag = join(build.folder, "debugging");
  const env = { ...PYTHON_SETTINGS, GALLOWS_DEBUGGER_FLAG: debuggerFlag };
  return { command: [python, runner, main.path, name], env, debuggerFlag };
}

function wrapJavaScript(main: SourceFile, name: string, build: Build): Program {
  const hasTypes = TYPESCRIPT_EXTENSIONS.includes(extensionOf(main.path));
  const { command, env } = scriptRuntime(hasTypes ? TOOLS.typescript : TOOLS.javascript, [main]);
  const runner = writeWrapper(build, {
    "run_function.mjs": javascriptRunner,
    "function_solver.mjs": javascriptSolver,
  });
  return { command: [...command, runner, main.path, name], env };
}

/** The program that plays a function. It runs in the function's folder, as a hand-in does. */
export function functionProgram(reference: FunctionReference, build: Build): Program {
  const { name } = reference;
  const named: string = resolve(reference.path);
  const path = statOf(named)?.isDirectory ? join(named, findDefinition(named, name).path) : named;
  if (!isCallable(path)) {
    throw new HandInError(
      "setup",
      "only a Python, JavaScript or TypeScript solver can be a function. Name just the file",
    );
  }
  const cwd = dirname(path);
  const wrap = PYTHON_EXTENSIONS.includes(extensionOf(path)) ? wrapPython : wrapJavaScript;
  return { ...wrap(readSource(cwd, `./${basename(path)}`), name, build), cwd };
}
