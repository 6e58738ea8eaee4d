// What passes between the page and the worker that runs a student's code.
import type { Script } from "../../../core/protocol/dialogue.ts";
import type { Rules } from "../../../core/rules.ts";
import type { GameRecord } from "../../../core/run/run.ts";
import type { CodeErrorKind } from "../texts/en.ts";

/** The languages that a solver can be written in. */
export const CODE_LANGUAGES = ["python", "javascript"] as const;
export type CodeLanguage = typeof CODE_LANGUAGES[number];

/** What each language's file is called, in messages and when it is downloaded. */
export const FILE_NAMES: Record<CodeLanguage, string> = {
  python: "solver.py",
  javascript: "solver.js",
};

/** A student's solver. */
export interface SolverCode {
  language: CodeLanguage;
  code: string;
}

/** An error in a student's code. */
export interface CodeProblem {
  /** The kind of error. `host.py` sends it under this name. */
  mishap: CodeErrorKind;
  line?: number;
  /** The language's own error message, in one line. */
  message: string;
  /** The traceback. */
  details?: string;
}

/** Ends a run because of the student's code. */
export class CodeError extends Error {
  constructor(readonly problem: CodeProblem) {
    super(problem.message);
  }
}

/** Each argument's name, and its value as the language would show it. */
export type ShownArguments = [name: string, value: string][];

/** What the page asks for, one thing at a time. */
export type SandboxRequest =
  /** Answered as soon as the worker is running. */
  | { kind: "greet" }
  | { kind: "startPython"; interpreter: ArrayBuffer; library: ArrayBuffer }
  | { kind: "load"; solver: SolverCode; rules: Rules; isTraced: boolean }
  /** Plays the script against the referee inside the worker. */
  | { kind: "play"; script: Script }
  /** Forwards a reply from the contest's server to the solver. */
  | { kind: "hear"; reply: string };

/** The progress that the worker reports during a request. */
export type SandboxEvent =
  /** The solver is about to get this board. */
  | { kind: "turn"; word: string; pattern: string }
  | { kind: "arguments"; shown: ShownArguments }
  | { kind: "printed"; text: string; isCut: boolean }
  | { kind: "game"; game: GameRecord };

/** All that the worker sends. Each request ends with one of the last three. */
export type SandboxMessage =
  | SandboxEvent
  | { kind: "done"; guess?: string }
  | { kind: "failed"; problem: CodeProblem }
  /** The worker or its Python cannot go on. */
  | { kind: "broken"; message: string };
