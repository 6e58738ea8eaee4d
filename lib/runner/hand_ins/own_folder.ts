// Gives a hand-in a folder of its own, where it cannot mistake a classmate's file for a library.
import { basename, dirname, join, resolve } from "@std/path";
import { extensionOf, fileError, statOf, stemOf } from "../../platform/files.ts";
import { isWithin, linkStatOf } from "../../platform/folders.ts";
import { removeQuietly, scratchPath } from "../../platform/scratch.ts";
import { HAS_LINKS } from "../../platform/system.ts";
import { isBuildFile } from "./hand_in.ts";
import { languageOf } from "./languages.ts";
import { isScript } from "./scripts.ts";
import { readSource, wordsOf } from "./sources.ts";
import { findTool, TOOLS } from "./tools.ts";

/** A larger file is symlinked instead of copied, where links are available. */
const MAX_COPIED_BYTES = 16 * 1024 * 1024;
/** The fixed end of a file name that code puts together: `*.txt`, `{n}_gram.json` or `+ ".csv"`. */
const NAME_ENDING = /(?<=[*}]|%[sd]|\+ ?\\?["'`])[\p{L}\p{N}_ -]{0,100}\.\w{1,8}(?=\\?["'`])/gu;

/** A hand-in in its temporary folder. */
export interface IsolatedHandIn {
  path: string;
  folder: string;
  /** The names in the folder that have been made or changed since it was filled. */
  written(): string[];
  remove(): void;
}

/** What a hand-in is isolated from. All paths are absolute, with their folders' links resolved. */
export interface Surroundings {
  /** The other hand-ins. */
  others: readonly string[];
  /** In a sandbox, the paths that it must not see. It then gets no links, and no other hand-in. */
  hidden?: readonly string[];
}

const installed = new Map<string, boolean>();

/** Whether `import name` means a library, such as `random`. */
function isPythonLibrary(name: string): boolean {
  if (!installed.has(name)) {
    const code =
      "import sys; del sys.path[0]; import importlib.util as u; sys.exit(not u.find_spec(sys.argv[1]))";
    const python = findTool(TOOLS.python);
    const options = { args: ["-c", code, name], cwd: dirname(scratchPath()) };
    installed.set(name, !!python && new Deno.Command(python, options).outputSync().success);
  }
  return installed.get(name)!;
}

/** Copies a file or a folder. Symbolic links in a folder are copied as links. */
export function copyTree(
  from: string,
  to: string,
  isLeftOut: (path: string) => boolean = () => false,
): void {
  if (!statOf(from)?.isDirectory) return Deno.copyFileSync(from, to);
  Deno.mkdirSync(to, { recursive: true });
  for (const { name, isDirectory, isFile, isSymlink } of [...Deno.readDirSync(from)]) {
    const [source, target] = [join(from, name), join(to, name)];
    if (name === ".git" || isLeftOut(source) || isWithin(to, source)) continue;
    if (isDirectory || isFile) copyTree(source, target, isLeftOut);
    else if (isSymlink && HAS_LINKS) Deno.symlinkSync(Deno.readLinkSync(source), target);
  }
}

/** The neighbours of a file that it mentions, directly or through other source files. */
export function namedBeside(
  path: string,
  names: readonly string[],
  mayTake: (name: string) => boolean,
): Set<string> {
  const folder = dirname(path);
  const named = new Set([basename(path)]);
  for (const source of named) {
    if (source !== basename(path) && !languageOf(source) && !/\.h(?:h|pp|xx)?$/.test(source)) {
      continue;
    }
    if (!statOf(join(folder, source))?.isFile) continue;
    const { text } = readSource(folder, source);
    const words = wordsOf({ text });
    const endings = [...new Set(text.match(NAME_ENDING))];
    const isNamed = (name: string): boolean =>
      !!languageOf(name) && words.has(stemOf(name)) ||
      endings.some((ending) => name.endsWith(ending)) ||
      (name.includes(".") ? text.includes(name) : words.has(name));
    for (const name of names) {
      if (!named.has(name) && isNamed(name) && mayTake(name)) named.add(name);
    }
  }
  return named;
}

/**
 * Copies a file and the neighbours that it mentions. A neighbour may be another entry, as when
 * `new.py` imports `old.py`, unless it would shadow a library. Without a sandbox, the remaining
 * neighbours that are not entries are symlinked.
 */
function copyWithNeighbours(path: string, folder: string, { others, hidden }: Surroundings): void {
  const beside = (name: string): string => join(dirname(path), name);
  const isEntry = (name: string): boolean => others.some((other) => isWithin(other, beside(name)));
  const isHidden = (path: string): boolean => !!hidden?.some((own) => isWithin(path, own));
  const isPython = ["py", "ipynb"].includes(extensionOf(path));
  const mayTake = (name: string): boolean =>
    hidden
      ? !isEntry(name) && !isHidden(beside(name)) && !linkStatOf(beside(name))?.isSymlink
      : !isEntry(name) || !isPython || !isPythonLibrary(stemOf(name));
  const names = Array.from(Deno.readDirSync(dirname(path)), ({ name }) => name);
  const named = namedBeside(path, names, mayTake);
  const canLink = HAS_LINKS && !hidden;
  Deno.mkdirSync(folder, { recursive: true });
  for (const name of new Set([...named, ...names])) {
    const info = named.has(name) ? statOf(beside(name)) : undefined;
    const isSmall = info?.isFile && info.size <= MAX_COPIED_BYTES;
    if (isSmall || !canLink && (info?.isFile || info?.isDirectory)) {
      copyTree(beside(name), join(folder, name), isHidden);
    } else if (canLink && (info || !isEntry(name))) {
      Deno.symlinkSync(beside(name), join(folder, name));
    }
  }
}

/** If a file names a path such as `../words.txt`, keeps that working from its copy under `root`. */
function linkNeighbours(path: string, root: string): void {
  const home = dirname(path);
  if (!/(?<!\.)\.\.[/"']|\.parent/.test(readSource(home, basename(path)).text)) return;
  for (const { name } of [...Deno.readDirSync(dirname(home))]) {
    if (name !== basename(home)) Deno.symlinkSync(join(dirname(home), name), join(root, name));
  }
}

/** Each name in a folder, with when it last changed. A solver may have removed the folder. */
function changeTimesIn(folder: string): [name: string, time: number | undefined][] {
  const entries = statOf(folder)?.isDirectory ? [...Deno.readDirSync(folder)] : [];
  return entries.map(({ name }) => [name, linkStatOf(join(folder, name))?.mtime?.getTime()]);
}

/**
 * Copies a hand-in to a folder of its own, unless it can safely run in place. Without a sandbox, a
 * folder, a built program, or a file with no other hand-in beside it runs in place.
 */
export function isolateHandIn(
  typed: string,
  surroundings: Surroundings,
): IsolatedHandIn | undefined {
  const { others, hidden } = surroundings;
  const path = canonicalHandInPath(typed);
  const isFolder = !!statOf(path)?.isDirectory;
  const home = isFolder ? path : dirname(path);
  const isWhole = isFolder || isBuildFile(path);
  const hasOtherHandIns = others.some((other) => dirname(other) === home);
  const isSource = !!languageOf(path) || extensionOf(path) === "ipynb" || isScript(path);
  if (!statOf(path) || !hidden && (isWhole || !hasOtherHandIns || !isSource)) return undefined;
  const root = scratchPath();
  // A Python package is known by its folder's name.
  const folder = join(root, basename(home));
  try {
    const isLeftOut = (path: string): boolean => [...others, ...hidden!].includes(path);
    if (isWhole) copyTree(home, folder, isLeftOut);
    else copyWithNeighbours(path, folder, surroundings);
    if (HAS_LINKS && !hidden) linkNeighbours(path, root);
  } catch (error) {
    removeQuietly(root);
    throw fileError("copy the hand-in", typed, error);
  }
  const before = new Map(changeTimesIn(folder));
  return {
    written: () =>
      changeTimesIn(folder).filter(([name, time]) => before.get(name) !== time).map(([name]) =>
        name
      ),
    path: isFolder ? folder : join(folder, basename(path)),
    folder,
    remove: () => removeQuietly(root),
  };
}

/**
 * A path that is equal for any two paths to one hand-in. If the hand-in is a link, it is not
 * followed.
 */
export function canonicalHandInPath(path: string): string {
  const whole: string = resolve(path);
  return statOf(dirname(whole)) ? join(Deno.realPathSync(dirname(whole)), basename(whole)) : whole;
}
