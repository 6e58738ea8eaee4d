import javascriptFunction from "../../core/functions/starter.js" with { type: "text" };
import pythonFunction from "../../core/functions/starter.py" with { type: "text" };
import { type Tool, TOOLS } from "../hand_ins/tools.ts";
import java from "./Solver.java" with { type: "text" };
import classic from "./classic.py" with { type: "text" };
import c from "./solver.c" with { type: "text" };
import cpp from "./solver.cpp" with { type: "text" };
import javascript from "./solver.js" with { type: "text" };
import python from "./solver.py" with { type: "text" };
import rust from "./solver.rs" with { type: "text" };
import typescript from "./solver.ts" with { type: "text" };

/** A solver to start from. */
export interface Starter {
  file: string;
  source: string;
  /** The function to improve. */
  improve: string;
  /** What builds or runs it. */
  tool: Tool;
  /**
   * For each interpreter, the command to put before the file's name. By default Gallows runs the
   * file.
   */
  commands?: Record<string, string[] | undefined>;
}

const PYTHON: Starter = {
  file: "solver.py",
  source: python,
  improve: "choose_guess",
  tool: TOOLS.python,
  commands: { python3: ["python3"], python: ["python"], py: ["py"] },
};

/** The starters, by language. */
export const STARTERS: ReadonlyMap<string, Starter> = new Map([
  ["python", PYTHON],
  ["javascript", {
    file: "solver.js",
    source: javascript,
    improve: "chooseGuess",
    tool: TOOLS.javascript,
    commands: { node: ["node"], deno: ["deno", "run"], bun: ["bun"] },
  }],
  ["typescript", {
    file: "solver.ts",
    source: typescript,
    improve: "chooseGuess",
    tool: TOOLS.typescript,
    commands: { deno: ["deno", "run"], bun: ["bun"] },
  }],
  ["c", { file: "solver.c", source: c, improve: "choose_guess", tool: TOOLS.c }],
  ["cpp", { file: "solver.cpp", source: cpp, improve: "choose_guess", tool: TOOLS.cpp }],
  ["java", { file: "Solver.java", source: java, improve: "chooseGuess", tool: TOOLS.javac }],
  ["rust", { file: "solver.rs", source: rust, improve: "choose_guess", tool: TOOLS.rust }],
]);

/**
 * The starters that differ under `--rules classic`, to match how such solvers are usually written.
 */
export const CLASSIC_STARTERS: ReadonlyMap<string, Starter> = new Map([
  ["python", { ...PYTHON, source: classic, improve: "guess" }],
]);

/** The starters that are one function, which Gallows calls. */
export const FUNCTION_STARTERS: ReadonlyMap<string, Starter> = new Map([
  ["python", { file: "solver.py", source: pythonFunction, improve: "guess", tool: TOOLS.python }],
  ["javascript", {
    file: "solver.js",
    source: javascriptFunction,
    improve: "guess",
    tool: TOOLS.javascript,
  }],
]);

/** Whether `text` is one of the starters, unchanged but for white space. */
export function isStarter(text: string): boolean {
  const compact = (code: string): string => code.replace(/\s+/g, "");
  return [STARTERS, CLASSIC_STARTERS, FUNCTION_STARTERS].flatMap((
    starters,
  ) => [...starters.values()])
    .some(({ source }) => compact(source) === compact(text));
}
