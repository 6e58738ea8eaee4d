// Lists folders, including the names that Deno cannot handle: on Unix, those that are not UTF-8.
import { join, resolve, SEPARATOR } from "@std/path";
import { statOf } from "./files.ts";
import { scratchPath } from "./scratch.ts";
import { WINDOWS } from "./system.ts";

/** A file's name for display, and a path by which this program can open it. */
export interface FoundPath {
  shown: string;
  /** If the name is not UTF-8, this is the path of a temporary link to the file. */
  path: string;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/**
 * Links to a path that is not UTF-8, which only a shell can pass to `ln`. The dot keeps the shell
 * from dropping a trailing newline.
 */
function linkTo(target: readonly number[], name: string): string {
  const folder = scratchPath();
  const link = join(folder, name);
  Deno.mkdirSync(folder);
  const escaped = target.map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const script = 'target=$(printf "$1."); ln -s "${target%.}" "$2"';
  new Deno.Command("/bin/sh", { args: ["-c", script, "sh", escaped, link] }).outputSync();
  return link;
}

/** The files and folders whose names are not UTF-8, read as Latin-1. Deno 1 does not list them. */
function nonUtf8NamesIn(folder: string): [name: string, path: string][] {
  if (WINDOWS) return [];
  const script = 'for name in *[!\\ -~]*; do printf "%s/" "$name"; done';
  const options = { args: ["-c", script], cwd: folder, env: { LC_ALL: "C" } };
  const { stdout } = new Deno.Command("/bin/sh", options).outputSync();
  const start = new TextEncoder().encode(`${resolve(folder)}/`);
  return Array.from(stdout, (byte) => String.fromCharCode(byte)).join("").split("/")
    .flatMap((name): [string, string][] => {
      const bytes = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
      return isUtf8(bytes) ? [] : [[name, linkTo([...start, ...bytes], name)]];
    });
}

/** Like `lstat`, but returns undefined if the path is missing. A broken link is not missing. */
export function linkStatOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.lstatSync(path);
  } catch {
    return undefined;
  }
}

/** Whether any name under a folder is not UTF-8. This is quicker than checking each subfolder. */
export function hasNonUtf8Names(folder: string): boolean {
  if (WINDOWS) return false;
  // With -p, the shell finds the system's own programs, whatever is on PATH.
  const script = "command -p find . -name '*[! -~]*'";
  const options = { args: ["-c", script], cwd: folder, env: { LC_ALL: "C" } };
  return !isUtf8(new Deno.Command("/bin/sh", options).outputSync().stdout);
}

/** A folder's entries, sorted by name. Throws the system's error if it cannot be read. */
export function listFolder(folder: string, mayHaveNonUtf8 = true): FoundPath[] {
  const named = Array.from(Deno.readDirSync(folder), ({ name }) => [name, join(folder, name)])
    .filter(([name, path]) => !name.includes("\ufffd") || linkStatOf(path));
  return [...named, ...mayHaveNonUtf8 ? nonUtf8NamesIn(folder) : []].map(([shown, path]) => ({
    shown,
    path,
  }))
    .sort((a, b) => a.shown < b.shown ? -1 : 1);
}

/** Those of the paths that exist, with their links resolved. */
export function realPaths(paths: readonly string[]): string[] {
  return paths.filter(statOf).map((path) => Deno.realPathSync(path));
}

/** Whether `path` is `folder`, or is under it. Both must be absolute, with their links resolved. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder ||
    path.startsWith(folder.endsWith(SEPARATOR) ? folder : folder + SEPARATOR);
}
