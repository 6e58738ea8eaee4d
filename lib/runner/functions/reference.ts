import { extensionOf, statOf } from "../../platform/files.ts";

/** A solver that is a function, or a notebook's class, in a file or a folder. */
export interface FunctionReference {
  path: string;
  /** A function or a class, `Class.method`, or a whole call such as `Bot(words).pick(mask)`. */
  name: string;
}

/** What the Trexquant challenge's notebook calls its class. */
export const NOTEBOOK_CLASS = "HangmanAPI";

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
/** Only the start of a call is checked here. Its own language parses the rest. */
const CALL = String.raw`(?:new +)?(${NAME})(?:\.${NAME})*(?: *[(\[].*)?`;

/** The function, class or object that a call starts with. Undefined if the text is not a call. */
export function firstNameIn(call: string): string | undefined {
  return new RegExp(`^${CALL}$`, "u").exec(call)?.[1];
}

/**
 * The two parts of `PATH:CALL`. Undefined if the whole text is an existing path, or is like
 * `C:name`.
 */
export function splitFunction(typed: string): FunctionReference | undefined {
  if (!typed.includes(":")) return undefined;
  const [, path, name] = new RegExp(`^([^]+?):(${CALL})$`, "u").exec(typed) ?? [];
  if (path === undefined || /^(?:[a-z]|builtin)$/i.test(path)) return undefined;
  return statOf(typed) ? undefined : { path, name };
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
