import { basename } from "@std/path";
import { HandInError } from "./program.ts";
import { extensionOf, type Source, stemOf } from "./sources.ts";

const TEST = /^(?:tests?|conftest|setup)$|^test[_-]|[._-](?:tests?|spec|config|d)$|[a-z]Tests?$/;
const READS_INPUT = /stdin|\binput\s*\(|System\.in\b|\bcin\b|\b(?:scanf|getchar|readline)\b/i;

/** Whether a file's name says that it tests or configures a program. */
export function isTest(path: string): boolean {
  return TEST.test(stemOf(path));
}

function isNamed(pattern: RegExp): (source: Source) => boolean {
  return ({ path }) => pattern.test(stemOf(path));
}

/**
 * Which of a hand-in's programs is the solver. Each clue in turn narrows them down, unless it would
 * leave none. `declared` is the file that the hand-in itself names, as in a `package.json`.
 */
export function chooseMain(programs: readonly Source[], declared?: string): Source {
  const depthOf = ({ path }: Source): number => path.replace("/src/", "/").split("/").length;
  const clues: ((source: Source, left: readonly Source[]) => boolean)[] = [
    ({ path }) => path === declared,
    (source, left) => left.every((other) => depthOf(other) >= depthOf(source)),
    isNamed(/^(?:main|__main__|index|run)$/i),
    ({ text }) => READS_INPUT.test(text),
    isNamed(/^solver$/i),
    isNamed(/solver|hangman/i),
    // JavaScript of the same name was compiled from it.
    ({ path }, left) =>
      extensionOf(path) === "ts" && left.every((other) => stemOf(other.path) === stemOf(path)),
  ];
  let left = programs;
  for (const clue of clues) {
    const fitting = left.filter((source) => clue(source, left));
    if (fitting.length > 0) left = fitting;
  }
  if (left.length === 1) return left[0];
  const names = left.slice(0, 5).map(({ path }) => path.slice(2)).join(", ");
  throw new HandInError(
    "setup",
    `it holds several programs (${names}${left.length > 5 ? ", …" : ""}). Call the solver's ` +
      'file "main", add a script called "run", or name the file',
  );
}

/** The solver among programs of which only the names can be read. */
export function chooseByName(paths: readonly string[]): string {
  const names = paths.map((path) => ({ path: `./${basename(path)}`, text: "" }));
  return paths[names.indexOf(chooseMain(names))];
}
