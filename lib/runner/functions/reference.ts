import { extensionOf, statOf } from "../../platform/files.ts";

/** A solver that is a function, or a notebook's class, in a file or a folder. */
export interface FunctionReference {
  path: string;
  name: string;
}

/** What the Trexquant challenge's notebook calls its class. */
export const NOTEBOOK_CLASS = "HangmanAPI";

/** Whether Python or JavaScript could have a function of this name. */
export function isFunctionName(name: string): boolean {
  return /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name);
}

/**
 * The two parts of `PATH:NAME`. Undefined if the whole text is an existing path, or is like
 * `C:name`.
 */
export function splitFunction(typed: string): FunctionReference | undefined {
  const [, path, name] = /^(.+):([^:]+)$/s.exec(typed) ?? [];
  if (path === undefined || /^(?:[a-z]|builtin)$/i.test(path)) return undefined;
  return isFunctionName(name) && !statOf(typed) ? { path, name } : undefined;
}

/** The function that a word of a command names, if it is in a file or a folder that exists. */
export function functionIn(typed: string): FunctionReference | undefined {
  if (extensionOf(typed) === "ipynb" && statOf(typed)?.isFile) {
    return { path: typed, name: NOTEBOOK_CLASS };
  }
  const reference = splitFunction(typed);
  return reference && statOf(reference.path) ? reference : undefined;
}

/** The files that a solver's command may name, which no export may replace. */
export function filesInCommand(command: readonly string[]): string[] {
  return command.map((word) => functionIn(word)?.path ?? word);
}
