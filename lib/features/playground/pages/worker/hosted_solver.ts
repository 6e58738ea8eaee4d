// What the worker needs of each language.
import type { Rules } from "../../../../core/rules.ts";
import type { ShownArguments } from "../messages.ts";

/** A student's function, behind the adapter that the executable uses too. */
export interface HostedSolver {
  /** Takes the lines of a reply, and returns the guess that the last line asks for. */
  hear(reply: string): string | undefined | Promise<string | undefined>;
}

/** How to run a student's code. Anything that it throws is wrapped in a `CodeError`. */
export interface HostOptions {
  code: string;
  rules: Rules;
  /** Given if the function's arguments are wanted. */
  onArguments?(shown: ShownArguments): void;
}
