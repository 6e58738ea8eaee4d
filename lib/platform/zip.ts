// Reads and writes zips. The sizes that a zip declares are checked before anything is unpacked.
import { type UnzipFileInfo, unzipSync, ZipPassThrough, zipSync } from "fflate/browser";
import { decodeAs } from "../text/decode.ts";
import { grouped, quote, zipLabel } from "../text/text.ts";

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
const END_OF_DIRECTORY = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;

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

/** Whatever goes wrong in parsing a zip is the zip's fault. */
function parsing<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof ZipError) throw error;
    throw new ZipError("is damaged, has a password, or is not an ordinary zip");
  }
}

/** Calls `filter` with each entry and its place in the zip, and unpacks those that it accepts. */
function unzip(
  bytes: Uint8Array,
  filter: (file: UnzipFileInfo, at: number) => boolean,
): Record<string, Uint8Array> {
  let at = 0;
  return parsing(() =>
    unzipSync(bytes, {
      filter: (file) => filter(file, at++),
      filenameDecoder: (name) => UNFLAGGED + name.join(),
    })
  );
}

/**
 * The CRC-32 that the zip declares for each of its `count` entries, in order. fflate neither checks
 * nor reports them.
 */
function declaredChecksums(bytes: Uint8Array, count: number): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const read16 = (at: number): number => view.getUint16(at, true);
  const read32 = (at: number): number => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (read32(end) !== END_OF_DIRECTORY) end--;
  const isZip64 = end >= 20 && read32(end - 20) === ZIP64_LOCATOR;
  let at = isZip64 ? read32(read32(end - 12) + 48) : read32(end + 16);
  return Array.from({ length: count }, () => {
    const checksum = read32(at + 16);
    // The entry's fixed fields are followed by its name, its extra fields and its comment.
    at += 46 + read16(at + 28) + read16(at + 30) + read16(at + 32);
    return checksum;
  });
}

function checksumOf(bytes: Uint8Array): number {
  const stream = new ZipPassThrough("");
  stream.ondata = (): void => {};
  stream.push(bytes, true);
  return stream.crc >>> 0;
}

/** A zip in memory. */
export class Zip {
  readonly entries: ZipEntry[] = [];
  /** Symbolic links, and paths that would escape the target folder. They are never unpacked. */
  readonly refused: string[] = [];
  readonly #bytes: Uint8Array;
  readonly #checksums: readonly number[];

  constructor(bytes: Uint8Array, maxEntries: number) {
    this.#bytes = bytes;
    let count = 0;
    unzip(bytes, (file) => {
      count++;
      const [path, mode] = [pathOf(file), file.attrs >>> 16];
      if (escapesFolder(path) || (mode & FILE_TYPE) === LINK) this.refused.push(path);
      else if (path) {
        const isExecutable = (mode & 0o111) !== 0;
        this.entries.push({ path, size: sizeOf(file), isExecutable });
      }
      if (this.entries.length + this.refused.length <= maxEntries) return false;
      throw new ZipError(`holds over ${grouped(maxEntries)} files`);
    });
    this.#checksums = parsing(() => declaredChecksums(bytes, count));
  }

  /** The entries' contents by path, checked against their declared sizes and checksums. */
  read(entries: readonly ZipEntry[]): Map<string, Uint8Array> {
    const sizes = new Map(entries.map(({ path, size }) => [path, size]));
    const found: { name: string; path: string; checksum: number }[] = [];
    const files = unzip(this.#bytes, (file, at) => {
      const path = pathOf(file);
      // A zip may have one name twice, but only one of the two was counted against the size limits.
      const isWanted = sizes.get(path) === sizeOf(file) && sizes.delete(path);
      if (isWanted) found.push({ name: file.name, path, checksum: this.#checksums[at] });
      return isWanted;
    });
    const damaged = found.find(({ name, checksum }) => checksumOf(files[name]) !== checksum);
    if (damaged) {
      const file = quote(damaged.path.replace(/.*\//s, ""), 100);
      throw new ZipError(`is damaged or has a password: ${file} has the wrong checksum`);
    }
    return new Map(found.map(({ name, path }) => [path, files[name]]));
  }
}

/** Pages, by their paths, as a zip. */
export function makeFeedbackZip(pages: ReadonlyMap<string, string>): Uint8Array {
  const encoder = new TextEncoder();
  const files = Array.from(pages, ([path, page]) => [path, encoder.encode(page)]);
  return zipSync(Object.fromEntries(files), { extra: zipLabel("feedback"), level: 3 });
}
