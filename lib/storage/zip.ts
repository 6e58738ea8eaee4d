// Reads and writes zips. What one says of its own size is checked before anything is unpacked.
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate/browser";
import { decodeAs } from "../text/decode.ts";
import { grouped } from "../text/text.ts";

/** A file or a folder in a zip. */
export interface ZipEntry {
  /** With `/` between its parts, and after a folder's name. */
  path: string;
  size: number;
  isExecutable: boolean;
}

/** A zip that cannot be read. The message completes "it …". */
export class ZipError extends Error {
  override name = "ZipError";
}

const FILE_TYPE = 0o170000;
const LINK = 0o120000;

/** Many zips do not say that their names are UTF-8. Windows writes them in its DOS code page. */
function decodeName(bytes: Uint8Array): string {
  const readings = ["utf8", "cp850", "cp1252"].map((encoding) => decodeAs(bytes, encoding)!);
  if (!readings[0].includes("\ufffd")) return readings[0];
  return readings.find((name) => /^[ -~\p{L}]*$/u.test(name)) ?? readings[1];
}

function pathOf(name: string): string {
  return name.replaceAll("\\", "/").replace(/(?<=^|\/)\.\//g, "").replace(/\/+/g, "/");
}

function leadsOut(path: string): boolean {
  return /^\/|^[a-z]:|(?:^|\/)\.\.(?:\/|$)|\0/i.test(path);
}

function unzip(
  bytes: Uint8Array,
  filter: (file: UnzipFileInfo) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter, filenameDecoder: decodeName });
  } catch (error) {
    if (error instanceof ZipError) throw error;
    throw new ZipError("is damaged, has a password, or is no ordinary zip");
  }
}

/** A zip in memory. */
export class Zip {
  readonly entries: ZipEntry[] = [];
  /** The links in it, and the paths that would lead out of its folder. They are never unpacked. */
  readonly refused: string[] = [];
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array, maxEntries: number) {
    this.#bytes = bytes;
    unzip(bytes, ({ name, size, originalSize, compression, attrs }) => {
      const [path, mode] = [pathOf(name), attrs >>> 16];
      if (leadsOut(path) || (mode & FILE_TYPE) === LINK) this.refused.push(path);
      else if (path) {
        const isExecutable = (mode & 0o111) !== 0;
        this.entries.push({ path, size: compression ? originalSize : size, isExecutable });
      }
      if (this.entries.length + this.refused.length <= maxEntries) return false;
      throw new ZipError(`holds over ${grouped(maxEntries)} files`);
    });
  }

  /** The contents of these entries, by path. None is longer than it said. */
  read(entries: readonly ZipEntry[]): Map<string, Uint8Array> {
    const sizes = new Map(entries.map(({ path, size }) => [path, size]));
    // A zip may have one name twice, and only one of them has been counted.
    const isWanted = ({ name, size, originalSize, compression }: UnzipFileInfo): boolean =>
      sizes.get(pathOf(name)) === (compression ? originalSize : size) && sizes.delete(pathOf(name));
    const files = Object.entries(unzip(this.#bytes, isWanted));
    return new Map(files.map(([name, bytes]) => [pathOf(name), bytes]));
  }
}

/** The number of a field that no other program reads, and that tells this zip from a user's own. */
const LABEL_FIELD = 0x6147;

/** Pages, by their paths, as a zip. */
export function makeFeedbackZip(pages: ReadonlyMap<string, string>): Uint8Array {
  const encoder = new TextEncoder();
  const files = Array.from(pages, ([path, page]) => [path, encoder.encode(page)]);
  const extra = { [LABEL_FIELD]: encoder.encode("Gallows feedback") };
  return zipSync(Object.fromEntries(files), { extra, level: 3 });
}
