import { basename, dirname, join } from "@std/path";
import { extensionOf, statOf, stemOf } from "../../platform/files.ts";
import { languageOf } from "./languages.ts";
import { filesUnder, importedNames, type Project, readSource, type SourceFile } from "./sources.ts";
import { HandInError } from "./tools.ts";

/** What browsers and file managers add to a second file of one name: `util (1).c`, `util copy.c`. */
const COPY_MARK = / (?:\(\d+\)|- \p{L}+|copy(?: \d+)?)(?=\.[^./]+$)/u;

/** The file that `npm start` would run. */
function declaredMain(folder: string): string | undefined {
  if (!statOf(join(folder, "package.json"))?.isFile) return undefined;
  const { text } = readSource(folder, "package.json");
  const [, path] = /"start"\s*:\s*"[^"]*?([^"\s]+\.[cm]?[jt]s)\b/.exec(text) ??
    /"main"\s*:\s*"([^"]+)"/.exec(text) ?? [];
  return path?.replace(/^(?:\.\/)?/, "./");
}

/** The solver among the sources under a folder. */
export function projectInFolder(folder: string): Project {
  const paths = filesUnder(folder);
  const all = paths.filter((path) => languageOf(path)).map((path) => readSource(folder, path));
  // A student's only file may well be called test.py.
  const sources = all.length === 1 ? all : all.filter(({ path }) => !isTest(path));
  if (sources.length === 0) {
    throw new HandInError(
      "empty",
      'it holds no source in a language that Gallows knows. Add a Makefile or a script called "run"',
    );
  }
  const imported = importedNames(sources);
  const programs = sources.filter((source) => languageOf(source.path)!.isProgram(source, imported));
  const players = programs.filter((source) => !onlySaysHello(source));
  const likeliest = [players, programs, sources].find(({ length }) => length > 0)!;
  const main = chooseMain(likeliest, declaredMain(folder));
  const isCopy = ({ path }: SourceFile): boolean =>
    COPY_MARK.test(path) && paths.includes(path.replace(COPY_MARK, ""));
  const helpers = sources.filter((source) =>
    source !== main && !isCopy(source) && languageOf(source.path) === languageOf(main.path) &&
    // In Java, any class may have a main of its own.
    (!programs.includes(source) || extensionOf(source.path) === "java")
  );
  const headers = paths.filter((path) => /\.h(?:h|pp|xx)?$/i.test(path));
  return { folder, main, helpers, includes: [...new Set(headers.map((path) => dirname(path)))] };
}

/**
 * A source file, with the files beside it that it names: the source of a header, or of a class.
 * Programs are left out, since they are other people's hand-ins.
 */
export function projectOfFile(path: string): Project {
  const [folder, language] = [dirname(path), languageOf(path)!];
  const sources = [readSource(folder, `./${basename(path)}`)];
  const unread = new Set(
    Array.from(Deno.readDirSync(folder), ({ name }) => name).filter((name) =>
      name !== basename(path) && languageOf(name) === language && statOf(join(folder, name))?.isFile
    ),
  );
  for (const { text } of sources) {
    const words = new Set(text.split(/[^\p{L}\p{N}_]+/u));
    for (const name of [...unread].filter((name) => words.has(stemOf(name)))) {
      unread.delete(name);
      const source = readSource(folder, `./${name}`);
      if (!language.isProgram(source, importedNames(sources))) sources.push(source);
    }
  }
  const [main, ...helpers] = sources;
  return { folder, main, helpers, includes: [] };
}

const TEST = /^(?:tests?|conftest|setup)$|^test[_-]|[._-](?:tests?|spec|config|d)$|[a-z]Tests?$/;
const READS_INPUT = /stdin|\binput\s*\(|System\.in\b|\bcin\b|\b(?:scanf|getchar|readline)\b/i;

/** Whether a file shows any sign of reading its input. One that shows none cannot play by itself. */
export function mayReadInput({ text }: SourceFile): boolean {
  const rarerWays = /input|prompt|of console|(?:open|read\w*)\(0|fd: *0/i;
  return READS_INPUT.test(text) || rarerWays.test(text);
}

/** Whether a script reads nothing and loads nothing, like the main.py of an editor's new project. */
function onlySaysHello(source: SourceFile): boolean {
  const loads = /import|require|\b(?:exec|eval|open)\(/.test(source.text);
  return /^(?:py|[cm]?[jt]s)$/.test(extensionOf(source.path)) && !loads && !mayReadInput(source);
}

/** Whether a file's name says that it tests or configures a program. */
export function isTest(path: string): boolean {
  return TEST.test(stemOf(path));
}

function isNamed(pattern: RegExp): (source: SourceFile) => boolean {
  return ({ path }) => pattern.test(stemOf(path));
}

/**
 * Which of a hand-in's programs is the solver. Each clue in turn narrows them down, unless it would
 * leave none. `declared` is the file that the hand-in itself names, as in a `package.json`.
 */
export function chooseMain(programs: readonly SourceFile[], declared?: string): SourceFile {
  const depthOf = ({ path }: SourceFile): number => path.replace("/src/", "/").split("/").length;
  const clues: ((source: SourceFile, left: readonly SourceFile[]) => boolean)[] = [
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
