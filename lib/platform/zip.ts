// Reads and writes zips. The sizes that a zip declares are checked before anything is unpacked.
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate/browser";
import { decodeAs } from "../text/decode.ts";
import { grouped, zipLabel } from "../text/text.ts";

/** A file or a folder in a zip. */
export interface ZipEntry {
  /** Separated by `/`. A folder's path also ends in `/`. */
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

/**
 * The prefix of a name that lacks the UTF-8 flag. Its bytes follow, for {@link pathOf} to decode.
 */
const UNFLAGGED = "\0bytes:";

/**
 * A name without the flag is in the encoding of the system that packed it: UTF-8 on those that
 * store a file's mode, as macOS and Linux do, and the DOS code page on Windows.
 */
function pathOf({ name, attrs }: UnzipFileInfo): string {
  if (name.startsWith(UNFLAGGED)) {
    const bytes = Uint8Array.from(name.match(/\d+/g) ?? [], Number);
    name = decodeAs(bytes, attrs >>> 16 ? "utf-8" : "cp850")!;
  }
  return name.replaceAll("\\", "/").replace(/(?<=^|\/)\.\//g, "").replace(/\/+/g, "/");
}

function sizeOf({ size, originalSize, compression }: UnzipFileInfo): number {
  return compression ? originalSize : size;
}

function escapesFolder(path: string): boolean {
  return /^\/|^[a-z]:|(?:^|\/)\.\.(?:\/|$)|\0/i.test(path);
}

function unzip(
  bytes: Uint8Array,
  filter: (file: UnzipFileInfo) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter, filenameDecoder: (name) => UNFLAGGED + name.join() });
  } catch (error) {
    if (error instanceof ZipError) throw error;
    throw new ZipError("is damaged, has a password, or is not an ordinary zip");
  }
}

/** A zip in memory. */
export class Zip {
  readonly entries: ZipEntry[] = [];
  /** Symbolic links, and paths that would escape the target folder. They are never unpacked. */
  readonly refused: string[] = [];
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array, maxEntries: number) {
    this.#bytes = bytes;
    unzip(bytes, (file) => {
      const [path, mode] = [pathOf(file), file.attrs >>> 16];
      if (escapesFolder(path) || (mode & FILE_TYPE) === LINK) this.refused.push(path);
      else if (path) {
        const isExecutable = (mode & 0o111) !== 0;
        this.entries.push({ path, size: sizeOf(file), isExecutable });
      }
      if (this.entries.length + this.refused.length <= maxEntries) return false;
      throw new ZipError(`holds over ${grouped(maxEntries)} files`);
    });
  }

  /** The contents of these entries, by path. None is longer than its declared size. */
  read(entries: readonly ZipEntry[]): Map<string, Uint8Array> {
    const sizes = new Map(entries.map(({ path, size }) => [path, size]));
    const paths = new Map<string, string>();
    const files = unzip(this.#bytes, (file) => {
      const path = pathOf(file);
      // A zip may have one name twice, but only one of the two was counted against the size limits.
      const isWanted = sizes.get(path) === sizeOf(file) && sizes.delete(path);
      if (isWanted) paths.set(file.name, path);
      return isWanted;
    });
    return new Map(Array.from(paths, ([name, path]) => [path, files[name]]));
  }
}

/** Pages, by their paths, as a zip. */
export function makeFeedbackZip(pages: ReadonlyMap<string, string>): Uint8Array {
  const encoder = new TextEncoder();
  const files = Array.from(pages, ([path, page]) => [path, encoder.encode(page)]);
  return zipSync(Object.fromEntries(files), { extra: zipLabel("feedback"), level: 3 });
}
