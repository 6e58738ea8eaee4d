// Wraps a function in a program that speaks the protocol.
import { basename, dirname, join, resolve } from "@std/path";
import javascriptSolver from "../../core/functions/function_solver.js" with { type: "text" };
import pythonSolver from "../../core/functions/function_solver.py" with { type: "text" };
import { extensionOf, statOf } from "../../platform/files.ts";
import type { Program } from "../../platform/process/program.ts";
import type { Build } from "../hand_ins/build.ts";
import { chooseByName } from "../hand_ins/find_project.ts";
import { PYTHON_SETTINGS, scriptRuntime } from "../hand_ins/scripts.ts";
import { readSource, type SourceFile } from "../hand_ins/sources.ts";
import { HandInError, TOOLS } from "../hand_ins/tools.ts";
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

/** The file under a folder that has the function. */
function findDefinition(folder: string, call: string): string {
  const found = functionsIn(folder, call).map(({ path }) => path);
  if (found.length > 0) return chooseByName(found);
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
  const python = build.interpreter(TOOLS.python, interpreter);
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
  const { command, env } = scriptRuntime(
    hasTypes ? TOOLS.typescript : TOOLS.javascript,
    [main],
    build,
  );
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
  const path = statOf(named)?.isDirectory ? join(named, findDefinition(named, name)) : named;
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
