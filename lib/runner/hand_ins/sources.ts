import { join } from "@std/path";
import { statOf, stemOf } from "../../platform/files.ts";
import { grouped } from "../../text/text.ts";
import { HandInError } from "./tools.ts";

/** A source file of a hand-in. */
export interface SourceFile {
  /**
   * Relative to the hand-in's folder. It starts with `./`, so that no tool takes it for an option.
   */
  path: string;
  text: string;
}

/** Names that are never the solver's own source: tools, libraries, build and archiver output. */
const NOT_SOURCE =
  /^(?:\..*|__MACOSX|__pycache__|node_modules|site-packages|target|build|cmake-build-.*|CMakeFiles)$/;
const MAX_FILES = 20_000;
const MAX_SOURCE_BYTES = 4_000_000;

function isPythonEnvironment(path: string): boolean {
  return /env\d*$/.test(path) &&
    ["pyvenv.cfg", "conda-meta"].some((name) => statOf(join(path, name)));
}

/** The names in a folder that could be a part of a solver, in order. */
export function sourceNamesIn(folder: string): string[] {
  return Array.from(Deno.readDirSync(folder), ({ name }) => name)
    .filter((name) => !NOT_SOURCE.test(name) && !isPythonEnvironment(join(folder, name))).sort();
}

/** The paths of the files under `folder`, in the form of {@link SourceFile.path}. */
export function filesUnder(folder: string, start = "."): string[] {
  const [files, folders]: string[][] = [[], [start]];
  for (const below of folders) {
    for (const name of sourceNamesIn(join(folder, below))) {
      const path = `${below}/${name}`;
      if (Deno.lstatSync(join(folder, path)).isDirectory) folders.push(path);
      else if (statOf(join(folder, path))?.isFile) files.push(path);
    }
    if (files.length + folders.length > MAX_FILES) {
      throw new HandInError(
        "setup",
        `it holds over ${grouped(MAX_FILES)} files. Name the solver's own file or folder`,
      );
    }
  }
  return files;
}

/** Reads a source file. One that is huge is data, so its text is left out. */
export function readSource(folder: string, path: string): SourceFile {
  const file = join(folder, path);
  const isHuge = Deno.statSync(file).size > MAX_SOURCE_BYTES;
  return { path, text: isHuge ? "" : new TextDecoder().decode(Deno.readFileSync(file)) };
}

/** The text of a source file without its C-style comments. */
export function codeOf({ text }: SourceFile): string {
  return text.replace(/("(?:\\.|[^"\\\n])*")|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, "$1");
}

/** The names and other words in a source file. */
export function wordsOf({ text }: Pick<SourceFile, "text">): Set<string> {
  return new Set(text.split(/[^\p{L}\p{N}_]+/u));
}

/** Python's import statements, and JavaScript's relative imports. */
const IMPORT =
  /^[ \t]*(?:from|import)[ \t][^"'#\n]*|(?<=(?:from|import|require)[ (]*["'])\.[^"']*/gm;

/** The names in the sources' imports. A file's own name does not count. */
export function importedNames(sources: readonly SourceFile[]): Set<string> {
  return new Set(sources.flatMap(({ path, text }) => {
    const names = text.match(IMPORT)?.join(" ").split(/[^\p{L}\p{N}_-]+/u) ?? [];
    return names.filter((name) => name !== stemOf(path));
  }));
}

/** A solver's source, in one language. */
export interface Project {
  folder: string;
  main: SourceFile;
  /** The files that are not programs themselves. */
  helpers: readonly SourceFile[];
  /** The folders that hold headers. */
  includes: readonly string[];
}
