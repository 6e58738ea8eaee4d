// Finds the programs in a folder, and the files that each is made of.
import { basename, dirname, join } from "@std/path";
import { extensionOf, statOf, stemOf } from "../../platform/files.ts";
import { languageOf } from "./languages.ts";
import {
  codeOf,
  filesUnder,
  importedNames,
  type Project,
  readSource,
  type SourceFile,
  wordsOf,
} from "./sources.ts";
import { HandInError } from "./tools.ts";

/** What browsers and file managers add to a second file of one name: `util (1).c`, `util copy.c`. */
const COPY_MARK = / (?:\(\d+\)|- \p{L}+|copy(?: \d+)?)(?=\.[^./]+$)/u;
const TEST = /^(?:tests?|conftest|setup)$|^test[_-]|[._-](?:tests?|spec|config|d)$|[a-z]Tests?$/;
const SCRIPT = /\.(?:py|[cm]?[jt]s)$/i;
/** Comments and docstrings. Other strings are matched too, so that a # in one is kept. */
const PYTHON_PROSE = /"""[^]*?"""|'''[^]*?'''|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*/g;
const READS_INPUT = /stdin|input|readline|prompt|of console|(?:open|read\w*)\(0|fd: *0/i;
/** Signs that a script runs code that it does not import by name. */
const RUNS_OTHER_CODE =
  /__import__|importlib|runpy|subprocess|child_process|os\.system|(?<!\.)\bexec\(/;
/** The names that mark a folder's entry point, in order. */
const ENTRY_NAMES = ["main", "__main__", "index", "run", "solver"];

/** Whether a path in a hand-in says that the file tests or configures a program. */
export function isTest(path: string): boolean {
  return TEST.test(stemOf(path)) || /\/tests?\//.test(path);
}

/** The files among `sources` in which a program could start. */
export function programsAmong(sources: readonly SourceFile[]): SourceFile[] {
  const imported = importedNames(sources);
  return sources.filter((source) => languageOf(source.path)?.isProgram(source, imported));
}

/** Whether the code of a Python or JavaScript file shows any sign of reading its input. */
export function readsInput(source: SourceFile): boolean {
  const isPython = extensionOf(source.path) === "py";
  return READS_INPUT.test(isPython ? source.text.replace(PYTHON_PROSE, "$1") : codeOf(source));
}

/** False for a script that cannot play, as neither it nor its imports read any input. */
export function mayReadInput(program: SourceFile, sources: readonly SourceFile[]): boolean {
  if (!SCRIPT.test(program.path)) return true;
  const reached = new Set([program]);
  for (const source of reached) {
    if (readsInput(source) || RUNS_OTHER_CODE.test(source.text)) return true;
    const imported = importedNames([source]);
    const isImported = ({ path }: SourceFile): boolean =>
      imported.has(stemOf(path)) || imported.has(basename(dirname(path)));
    for (const other of sources.filter(isImported)) reached.add(other);
  }
  return false;
}

/** The file that `npm start` would run. */
function declaredMain(folder: string): string | undefined {
  if (!statOf(join(folder, "package.json"))?.isFile) return undefined;
  const { text } = readSource(folder, "package.json");
  const [, path] = /"start"\s*:\s*"[^"]*?([^"\s]+\.[cm]?[jt]s)\b/.exec(text) ??
    /"main"\s*:\s*"([^"]+)"/.exec(text) ?? [];
  return path?.replace(/^(?:\.\/)?/, "./");
}

/** The only one of `paths`, or the one with an entry point's name. If there is neither, it asks. */
export function chooseByName(paths: readonly string[]): string {
  // JavaScript beside TypeScript of the same name was compiled from it.
  const originals = paths.filter((path) =>
    !/\.js$/.test(path) || !paths.includes(path.replace(/js$/, "ts"))
  );
  const named = ENTRY_NAMES.map((name) =>
    originals.filter((path) => stemOf(path).toLowerCase() === name)
  );
  const left = [...named, originals].find(({ length }) => length > 0)!;
  if (left.length === 1) return left[0];
  const names = left.slice(0, 5).map((path) =>
    path.startsWith("./") ? path.slice(2) : basename(path)
  );
  throw new HandInError(
    "setup",
    `it holds several programs (${names.join(", ")}${left.length > 5 ? ", …" : ""}). Call the ` +
      'solver\'s file "main", add a script called "run", or name the file',
  );
}

function entryPointOf(folder: string, sources: readonly SourceFile[]): string {
  const declared = declaredMain(folder);
  if (sources.some(({ path }) => path === declared)) return declared!;
  const programs = programsAmong(sources);
  const players = programs.filter((program) => mayReadInput(program, sources));
  const possible = [players, programs, sources].find(({ length }) => length > 0)!;
  return chooseByName(possible.map(({ path }) => path));
}

/** The program under a folder that starts in the file `start`, or else at its entry point. */
export function projectInFolder(folder: string, start?: string): Project {
  const paths = filesUnder(folder);
  const all = paths.filter((path) => languageOf(path)).map((path) => readSource(folder, path));
  // A student's program may well be called test.py.
  const isAllTests = start ? isTest(start) : all.every(({ path }) => isTest(path));
  const sources = all.filter(({ path }) => isAllTests || !isTest(path));
  if (sources.length === 0) {
    throw new HandInError(
      "empty",
      'it holds no source in a language that Gallows knows. Add a Makefile or a script called "run"',
    );
  }
  const mainPath = start ?? entryPointOf(folder, sources);
  const main = sources.find(({ path }) => path === mainPath)!;
  const home = dirname(mainPath);
  const isOtherVersion = (path: string): boolean =>
    [path.replace(COPY_MARK, ""), `${home}/${basename(path)}`]
      .some((preferred) => preferred !== path && paths.includes(preferred));
  // In Java any class may have a main of its own, and two packages may use one name.
  const isJava = extensionOf(mainPath) === "java";
  const programs = programsAmong(sources);
  const helpers = sources.filter((source) =>
    source !== main && languageOf(source.path) === languageOf(mainPath) &&
    (isJava || !programs.includes(source) && !isOtherVersion(source.path))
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
  for (const reached of sources) {
    const words = wordsOf(reached);
    for (const name of [...unread].filter((name) => words.has(stemOf(name)))) {
      unread.delete(name);
      const source = readSource(folder, `./${name}`);
      if (!language.isProgram(source, importedNames(sources))) sources.push(source);
    }
  }
  const [main, ...helpers] = sources;
  return { folder, main, helpers, includes: [] };
}
