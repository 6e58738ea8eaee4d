// Makes a copy of a hand-in behave as it did on the student's computer. Each repair returns a note.
import { basename, dirname, join, resolve } from "@std/path";
import { statOf } from "../../../platform/files.ts";
import { isWithin } from "../../../platform/folders.ts";
import { unwrap } from "../../../runner/hand_ins/hand_in.ts";
import { languageOf } from "../../../runner/hand_ins/languages.ts";
import { filesUnder, readSource } from "../../../runner/hand_ins/sources.ts";
import { quote } from "../../../text/text.ts";

/** What Notepad and browsers add to a source file's name. */
const ADDED_EXTENSION = /(?<=\.\w+)\.txt$|(?<=\.ipynb)\.json$/i;
const TEXT_SOURCE = /\.(?:py|ipynb|[cm]?[jt]s|c|cc|cpp|cxx|h|hh|hpp|java|rs|go)$/i;
/** Python reads a file in the encoding that such a comment names. */
const DECLARED_ENCODING = /^(?:.*\n)?#.*coding[:=](?!\s*utf)/i;
/** A string that ends like a file's name. */
const QUOTED_PATH = /["']([^"'\n]{1,200}\.\w{1,8})["']/g;

function restoreName(folder: string, path: string): string[] {
  const restored = path.replace(ADDED_EXTENSION, "");
  if (restored === path || !TEXT_SOURCE.test(restored) || statOf(join(folder, restored))) return [];
  Deno.renameSync(join(folder, path), join(folder, restored));
  return [`${quote(path.slice(2))} was read as ${quote(basename(restored))}.`];
}

async function convertToUtf8(folder: string, path: string): Promise<string[]> {
  const { text } = readSource(folder, path);
  if (!/[\0\ufffd]/.test(text) || DECLARED_ENCODING.test(text)) return [];
  const { decodeText } = await import("../../../text/decode.ts");
  const decoded = decodeText(Deno.readFileSync(join(folder, path)));
  if (!decoded || decoded.text === text) return [];
  Deno.writeTextFileSync(join(folder, path), decoded.text);
  return [
    `${quote(path.slice(2))} was converted from ${decoded.guessedEncoding ?? "UTF-16"} to UTF-8.`,
  ];
}

/** Gives source files their proper names, and converts them to UTF-8. */
export async function repairSources(folder: string): Promise<string[]> {
  const notes = filesUnder(folder).flatMap((path) => restoreName(folder, path));
  for (const path of filesUnder(folder).filter((path) => TEXT_SOURCE.test(path))) {
    notes.push(...await convertToUtf8(folder, path));
  }
  return notes;
}

/** Copies a file to a place in `root` that is free. Returns whether it did. */
function copyToFreePlace(file: string, place: string, root: string): boolean {
  if (!isWithin(place, root) || statOf(place)) return false;
  try {
    Deno.mkdirSync(dirname(place), { recursive: true });
    Deno.copyFileSync(file, place);
    return true;
  } catch {
    return false; // This system does not allow the name. The solver's error then names the file.
  }
}

/**
 * Puts each data file where the code looks for it, if the code spells its name in another case,
 * with backslashes, or from another working directory. `played` is the file that is to be played.
 */
export function placeDataFiles(root: string, played: string): string[] {
  const home = dirname(join(root, played));
  const workingFolders = [...new Set([unwrap(root), home])];
  const isFar = (path: string): number => Number(!isWithin(join(root, path), home));
  const paths = filesUnder(root).sort((a, b) => isFar(a) - isFar(b));
  const data = paths.filter((path) => !languageOf(path));
  const named = paths.filter((path) => TEXT_SOURCE.test(path)).flatMap((path) =>
    Array.from(
      readSource(root, path).text.matchAll(QUOTED_PATH),
      ([, text]) => text.replaceAll("\\\\", "\\"),
    )
  );
  return [...new Set(named)].flatMap((spelt) => {
    const name = spelt.split(/[/\\]/).at(-1)!.toLowerCase();
    const file = data.find((path) => basename(path).toLowerCase() === name);
    // The compiler is told where the headers are, and would read a copy as a second header.
    if (!file || TEXT_SOURCE.test(file) && file.endsWith(`/${spelt}`)) return [];
    const placed = workingFolders.map((cwd) =>
      copyToFreePlace(join(root, file), resolve(cwd, spelt), root)
    );
    return placed.every(Boolean)
      ? [`${quote(spelt)} was taken to mean ${quote(file.slice(2))}.`]
      : [];
  });
}
