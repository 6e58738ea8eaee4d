// Opens the download of a class's hand-ins, and gives each student a folder of their own.
import { dirname, join, resolve } from "@std/path";
import { fileStem } from "../../cli/outputs.ts";
import {
  extensionOf,
  fileError,
  headOf,
  makeFolder,
  readBytes,
  statOf,
} from "../../platform/files.ts";
import { hasNonUtf8Names, isWithin, linkStatOf, listFolder } from "../../platform/folders.ts";
import { scratchPath } from "../../platform/scratch.ts";
import { HAS_STRICT_FILE_NAMES } from "../../platform/system.ts";
import { Zip, type ZipEntry, ZipError } from "../../platform/zip.ts";
import { grouped, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { isJunk, sortDownload, type SortedDownload, type Submission } from "./submissions.ts";

const MIB = 1024 * 1024;

/** How much may be unpacked. */
interface UnpackLimits {
  mib: number;
  files: number;
}

const FOR_CLASS: UnpackLimits = { mib: 2048, files: 100_000 };
const FOR_STUDENT: UnpackLimits = { mib: 256, files: 10_000 };
const MAX_ZIP_MIB = 1024;
/** A student's zip may hold a zip that holds a zip. */
const MAX_NESTING = 3;
const MAX_FOLDER_DEPTH = 40;
const MAX_RECEIPT_BYTES = 100_000;

/**
 * The errors that a bad name in a zip can cause. Any other error is a problem with this computer.
 */
const BAD_NAME = /^(?:ENOTDIR|EEXIST|EISDIR|ENAMETOOLONG|EINVAL|EILSEQ)$/;
const PACKAGES = /(?:^|\/)node_modules\//;
const OTHER_ARCHIVE = /\.(?:tar|tgz|tar\.[gx]z|7z|rar)$/i;

/** The files of a zip or a folder. */
interface FileSource {
  entries: readonly ZipEntry[];
  refused: readonly string[];
  read(entries: readonly ZipEntry[]): Map<string, Uint8Array>;
}

/** A student's files, in a temporary folder. */
export interface UnpackedHandIn {
  folder: string;
  /** The paths in it. */
  files: string[];
  /** What had to be left out, each as a sentence without its full stop. */
  losses: string[];
  /** One of the losses that may hide a solver: an archive that could not be unpacked. */
  unopened?: string;
}

/** Follows links only at the top level, where only the teacher can have put them. */
function sourceOfFolder(root: string): FileSource {
  const [entries, refused]: [ZipEntry[], string[]] = [[], []];
  const paths = new Map<string, string>();
  const folders = [{ shown: "", path: root }];
  const mayHaveNonUtf8 = hasNonUtf8Names(root);
  for (const folder of folders) {
    for (const { shown: name, path } of listFolder(folder.path, mayHaveNonUtf8)) {
      const shown = folder.shown + name;
      if (isJunk(shown)) continue;
      const isLink = folder.shown !== "" && linkStatOf(join(folder.path, name))?.isSymlink;
      const info = isLink || shown.split("/").length > MAX_FOLDER_DEPTH ? undefined : statOf(path);
      if (info?.isDirectory) {
        folders.push({ shown: `${shown}/`, path });
        entries.push({ path: `${shown}/`, size: 0, isExecutable: false });
      } else if (info?.isFile) {
        paths.set(shown, path);
        entries.push({ path: shown, size: info.size, isExecutable: !!((info.mode ?? 0) & 0o111) });
      } else refused.push(shown);
    }
    if (entries.length > FOR_CLASS.files) {
      throw new ZipError(`holds over ${grouped(FOR_CLASS.files)} files`);
    }
  }
  const read = (wanted: readonly ZipEntry[]): Map<string, Uint8Array> =>
    new Map(
      wanted.map(({ path }) => [path, readBytes(paths.get(path)!, "the hand-in", FOR_STUDENT.mib)]),
    );
  return { entries, refused, read };
}

/** Tracks how much of the unpacking limits has been used. */
class Allowance {
  readonly #limits: UnpackLimits;
  #bytes = 0;
  #files = 0;

  constructor(limits: UnpackLimits) {
    this.#limits = limits;
  }

  /** Counts the entries against the limits. If they do not fit, it returns the reason instead. */
  take(entries: readonly ZipEntry[]): string | undefined {
    const { mib, files } = this.#limits;
    const bytes = entries.reduce((sum, { size }) => sum + size, this.#bytes);
    if (bytes > mib * MIB) return `is over the limit of ${grouped(mib)} MiB, unpacked`;
    if (this.#files + entries.length > files) return `holds over ${grouped(files)} files`;
    this.#bytes = bytes;
    this.#files += entries.length;
  }
}

/** One student's folder, as it is filled. */
class Unpacking implements UnpackedHandIn {
  readonly folder = scratchPath();
  readonly files: string[] = [];
  readonly losses: string[] = [];
  unopened?: string;
  readonly #allowance = new Allowance(FOR_STUDENT);
  readonly #count: (entries: readonly ZipEntry[]) => void;

  /** `count` is called with the entries that are about to be unpacked. */
  constructor(count: (entries: readonly ZipEntry[]) => void) {
    this.#count = count;
    makeFolder(this.folder, "unpack the hand-ins in");
  }

  /** Writes each entry at its place, and then unpacks the zips among them. */
  add(source: FileSource, places: readonly [ZipEntry, string][], depth: number): void {
    const entries = places.map(([entry]) => entry);
    const excess = this.#allowance.take(entries);
    if (excess) {
      const own = places.filter(([, place]) => !PACKAGES.test(place));
      if (own.length === places.length) throw new ZipError(excess);
      this.losses.push(`node_modules was left out: with it, the hand-in ${excess}`);
      return this.add(source, own, depth);
    }
    this.#count(entries);
    const contents = source.read(entries);
    const written = places.filter(([entry, place]) =>
      this.#write(place, contents.get(entry.path)!, entry)
    );
    for (const [{ path }, place] of written) {
      this.files.push(place);
      if (OTHER_ARCHIVE.test(place)) {
        this.leavePacked(`${quote(place)} is not a zip, so it stays packed`);
      }
      if (extensionOf(place) === "zip") this.#open(contents.get(path)!, place, depth + 1);
    }
  }

  leavePacked(loss: string): void {
    this.losses.push(this.unopened = loss);
  }

  /** Unpacks a zip in place or, if that would replace a file, in a subfolder named after it. */
  #open(bytes: Uint8Array, place: string, depth: number): void {
    try {
      if (depth > MAX_NESTING) throw new ZipError(`is inside over ${MAX_NESTING} zips`);
      const zip = new Zip(bytes, FOR_CLASS.files);
      const files = zip.entries.filter(({ path }) => !path.endsWith("/") && !isJunk(path));
      const here = place.replace(/[^/]*$/, "");
      const clashes = files.some(({ path }) => statOf(join(this.folder, here, path)));
      const start = clashes ? `${place.slice(0, -".zip".length)}/` : here;
      this.losses.push(
        ...zip.refused.filter((path) => !isJunk(path)).slice(0, 3).map(describeRefusal),
      );
      this.add(zip, files.map((entry) => [entry, start + entry.path]), depth);
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
      this.leavePacked(`${quote(place)} was not unpacked: it ${error.message}`);
    }
  }

  #write(place: string, bytes: Uint8Array, { isExecutable }: ZipEntry): boolean {
    const parts = place.split("/").map((part) => HAS_STRICT_FILE_NAMES ? fileStem(part) : part);
    const path = join(this.folder, ...parts);
    try {
      if (place.split("/").includes("..") || parts.length > MAX_FOLDER_DEPTH) {
        throw Object.assign(new Error("Bad name"), { code: "EINVAL" });
      }
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(path, bytes, { createNew: true, mode: isExecutable ? 0o755 : 0o644 });
      return true;
    } catch (error) {
      const { code = "", message } = error as Error & { code?: string };
      const isName = BAD_NAME.test(code) || /name too long/i.test(message);
      if (!isName) throw fileError("unpack the hand-ins in", dirname(this.folder), error);
      this.losses.push(`${quote(place)} was left out: its name is taken, or cannot be used`);
      return false;
    }
  }
}

function describeRefusal(path: string): string {
  return `${quote(path)} was left out: it is a link, or lies outside its folder`;
}

/** A zip or a folder with a class's hand-ins. */
export class Download {
  readonly isFolder: boolean;
  readonly sorted: SortedDownload;
  /** What was left out before anyone's files were looked at. */
  readonly losses: readonly string[];
  readonly #path: string;
  readonly #source: FileSource;
  readonly #entries: Map<string, ZipEntry>;
  readonly #allowance = new Allowance(FOR_CLASS);

  /**
   * `isSource` says whether a file's name is that of a program. The paths in `outputs` are skipped.
   */
  constructor(path: string, isSource: (name: string) => boolean, outputs: readonly string[] = []) {
    this.#path = path;
    this.isFolder = !!statOf(path)?.isDirectory;
    this.#source = this.#open();
    this.#entries = new Map(this.#source.entries.map((entry) => [entry.path, entry]));
    this.losses = this.#source.refused.filter((path) => !isJunk(path)).map(describeRefusal);
    const own = this.isFolder ? outputs.map((output) => resolve(output)) : [];
    const paths = [...this.#entries.keys()]
      .filter((entry) => !own.some((output) => isWithin(resolve(path, entry), output)));
    const isProgram = (name: string): boolean =>
      isSource(name) || extensionOf(name) === "zip" || OTHER_ARCHIVE.test(name) ||
      extensionOf(name) === "" && this.#entries.get(name)!.isExecutable;
    const readText = (name: string): string => this.#readText(this.#entries.get(name)!);
    this.sorted = sortDownload(paths, { isProgram, readText }, !this.isFolder);
  }

  /** Copies a student's files to a new folder, under their own names, and unpacks their zips. */
  unpack({ files }: Submission): UnpackedHandIn {
    const unpacking = new Unpacking((entries) => {
      const excess = this.#allowance.take(entries);
      if (excess) throw this.#refusal(excess);
    });
    try {
      unpacking.add(
        this.#source,
        files.map(({ path, restored }) => [this.#entries.get(path)!, restored]),
        0,
      );
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
      unpacking.leavePacked(`the hand-in was not unpacked: it ${error.message}`);
    }
    return unpacking;
  }

  #readText(entry: ZipEntry): string {
    if (entry.size > MAX_RECEIPT_BYTES) return "";
    try {
      return new TextDecoder().decode(this.#source.read([entry]).get(entry.path));
    } catch (error) {
      if (error instanceof ZipError) return "";
      throw error;
    }
  }

  #open(): FileSource {
    try {
      if (this.isFolder) return sourceOfFolder(this.#path);
      const bytes = readBytes(this.#path, "the hand-ins", MAX_ZIP_MIB);
      if (headOf(this.#path).startsWith("PK")) return new Zip(bytes, FOR_CLASS.files);
      throw new UserError(
        `${quote(this.#path, 200)} is neither a zip nor a folder. Name the class's download, or ` +
          "a folder with a file or a folder for each student.",
      );
    } catch (error) {
      if (error instanceof ZipError) throw this.#refusal(error.message);
      throw fileError("read the hand-ins in", this.#path, error);
    }
  }

  #refusal(cause: string): UserError {
    const fix = "Download it again or, if it is too large, download part of the class at a time";
    return new UserError(`${quote(this.#path, 200)} ${cause}. ${fix}.`);
  }
}
