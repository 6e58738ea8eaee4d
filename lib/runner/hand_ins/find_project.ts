import { basename, dirname, join } from "@std/path";
import { statOf } from "../../platform/files/files.ts";
import { chooseMain, isTest } from "./choose_main.ts";
import { languageOf, type Project } from "./languages/languages.ts";
import { HandInError } from "./program.ts";
import { extensionOf, filesUnder, importedNames, readSource, stemOf } from "./sources.ts";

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
      "setup",
      'it holds no source in a language that Gallows knows. Add a Makefile or a script called "run"',
    );
  }
  const imported = importedNames(sources);
  const programs = sources.filter((source) => languageOf(source.path)!.isProgram(source, imported));
  const main = chooseMain(programs.length > 0 ? programs : sources, declaredMain(folder));
  const helpers = sources.filter((source) =>
    source !== main && languageOf(source.path) === languageOf(main.path) &&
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
