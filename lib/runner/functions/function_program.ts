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
import javascriptCalls from "./calls.js" with { type: "text" };
import pythonCalls from "./calls.py" with { type: "text" };
import {
  type ChosenFunction,
  functionsIn,
  isCallable,
  PYTHON_EXTENSIONS,
  TYPESCRIPT_EXTENSIONS,
} from "./find_functions.ts";
import notebookCells from "./notebook_cells.py" with { type: "text" };
import notebookHost from "./notebook_host.py" with { type: "text" };
import notebookService from "./notebook_service.py" with { type: "text" };
import { firstNameIn, NOTEBOOK_CLASS } from "./reference.ts";
import javascriptRunner from "./run_function.js" with { type: "text" };
import pythonRunner from "./run_function.py" with { type: "text" };
import notebookRunner from "./run_notebook.py" with { type: "text" };
import pythonStatements from "./statements.py" with { type: "text" };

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
  const couldBeProgram = sources.length === 0 ||
    sources.some((source) =>
      languageOf(source.path) && (!isCallable(source.path) || mayReadInput(source))
    );
  const call = sources.length > 0 ? functionsIn(folder, asked)[0]?.name : undefined;
  if (!couldBeProgram) return [asked ?? call];
  if (!call) return [undefined];
  return asked ? [call, undefined] : [undefined, call];
}

/** The files in a student's folder that could each be its solver, as a program or as a function. */
export function possibleSolvers(folder: string, asked: string | undefined): string[] {
  const sources = sourcesIn(folder).filter(({ path }) => !isTest(path));
  const imported = importedNames(sources);
  const functions = sources.length > 0 ? functionsIn(folder, asked) : [];
  const isFunction = (source: SourceFile): boolean =>
    functions.some(({ path }) => path === source.path);
  const isProgram = (source: SourceFile): boolean =>
    !!languageOf(source.path)?.isProgram(source, imported) && mayReadInput(source);
  return sources.filter((source) =>
    !imported.has(stemOf(source.path)) && (isFunction(source) || isProgram(source))
  ).map(({ path }) => path);
}

/** The file under a folder that has the function. */
export function findDefinition(folder: string, call: string): SourceFile {
  const found = functionsIn(folder, call).map(({ path }) => readSource(folder, path));
  if (found.length > 0) return chooseMain(found);
  throw new HandInError(
    "empty",
    `none of its Python, JavaScript or TypeScript files defines ${
      firstNameIn(call)
    }. Check the name`,
  );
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

function wrapPython(
  main: SourceFile,
  { name, interpreter }: ChosenFunction,
  build: Build,
): Program {
  const python = interpreter ?? needTool(TOOLS.python);
  const runner = writeWrapper(build, {
    ...isNotebook(main, name) && {
      "run_notebook.py": notebookRunner,
      "notebook_cells.py": notebookCells,
      "notebook_host.py": notebookHost,
      "notebook_service.py": notebookService,
    },
    "run_function.py": pythonRunner,
    "calls.py": pythonCalls,
    "statements.py": pythonStatements,
    "function_solver.py": pythonSolver,
  });
  const debuggerFlag = join(build.folder, "debugging");
  const env = { ...PYTHON_SETTINGS, GALLOWS_DEBUGGER_FLAG: debuggerFlag };
  return { command: [python, runner, main.path, name], env, debuggerFlag };
}

function wrapJavaScript(main: SourceFile, { name }: ChosenFunction, build: Build): Program {
  const hasTypes = TYPESCRIPT_EXTENSIONS.includes(extensionOf(main.path));
  const { command, env } = scriptRuntime(hasTypes ? TOOLS.typescript : TOOLS.javascript, [main]);
  const runner = writeWrapper(build, {
    "run_function.mjs": javascriptRunner,
    "calls.mjs": javascriptCalls,
    "function_solver.mjs": javascriptSolver,
  });
  return { command: [...command, runner, main.path, name], env };
}

/** The program that plays a function. It runs in the function's folder, as a hand-in does. */
export function functionProgram(reference: ChosenFunction, build: Build): Program {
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
  return { ...wrap(readSource(cwd, `./${basename(path)}`), reference, build), cwd };
}
