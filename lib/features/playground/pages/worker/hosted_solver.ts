// What the worker needs of each language.
import type { Rules } from "../../../../core/rules.ts";
import type { ShownArguments } from "../messages.ts";

/** A student's function, behind the adapter that the executable uses too. */
export interface HostedSolver {
  /** Takes the lines of a reply, and gives the guess that the last of them asks for. */
  hear(reply: string): string | undefined | Promise<string | undefined>;
}

/** How a student's code is to run. Whatever it throws comes out as a `CodeError`. */
export interface Hosting {
  code: string;
  rules: Rules;
  /** Given if the function's arguments are wanted. */
  onArguments?(shown: ShownArguments): void;
}
