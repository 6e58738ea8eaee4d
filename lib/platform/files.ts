import { basename, dirname, join, resolve } from "@std/path";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { within } from "./waiting.ts";

const MIB = 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  EACCES: "permission is denied. Check its permissions",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "a part of the path is not a folder. Check the path",
  EMFILE: "too many files are open. Raise the limit with ulimit -n",
  ENOSPC: "the disk is full. Free some space",
  EROFS: "the file system is read-only. Choose another place",
};

/** This computer has run out of something, which is never a solver's fault. */
export class ShortageError extends UserError {}

/** The disk is full. This is the only failure whose cause a server reports to its players. */
export class DiskFullError extends ShortageError {}

/** Whether the system ran out of file descriptors, memory, processes or disk quota. */
export function isShortage({ message }: Error): boolean {
  return /too many open files|cannot allocate memory|temporarily unavailable|quota exceeded/i.test(
    message,
  );
}

/** Turns a failed file operation into a message. `action` completes "cannot …". */
export function fileError(action: string, path: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  const { code = "", message } = error as Error & { code?: string };
  const cause = CAUSES[code] ?? message.replace(/ \(os error.*/s, "").toLowerCase();
  const kind = code === "ENOSPC"
    ? DiskFullError
    : isShortage(error as Error)
    ? ShortageError
    : UserError;
  return new kind(`cannot ${action} ${quote(path, 200)}: ${cause}.`);
}

/** Like `stat`, but returns undefined if the path is missing or inaccessible. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Windows opens a folder as if it were a file, and fails only later. */
function refuseFolder(path: string): void {
  if (statOf(path)?.isDirectory) throw Object.assign(new Error("Is a folder"), { code: "EISDIR" });
}

/** The first bytes of a file, as text. Empty if it is not a regular file, or cannot be read. */
export function headOf(path: string, bytes = 256): string {
  const head = new Uint8Array(bytes);
  try {
    if (!Deno.statSync(path).isFile) return "";
    const file = Deno.openSync(path);
    const length = file.readSync(head) ?? 0;
    file.close();
    return new TextDecoder().decode(head.subarray(0, length));
  } catch {
    return "";
  }
}

/** Reads a file, or a pipe or device whose size is not known, up to a limit. */
function readUpTo(path: string, maxMib: number): Uint8Array {
  refuseFolder(path);
  const file = path === "/dev/stdin" ? undefined : Deno.openSync(path);
  try {
    const size = file?.statSync().size ?? 0;
    let bytes = new Uint8Array(Math.min(size, maxMib * MIB) + 1024);
    let length = 0;
    while (Math.max(size, length) <= maxMib * MIB) {
      const read = (file ?? Deno.stdin).readSync(bytes.subarray(length));
      if (read === null) return bytes.subarray(0, length);
      length += read;
      if (length < bytes.length) continue;
      const grown = new Uint8Array(Math.min(4 * length, maxMib * MIB + 1024));
      grown.set(bytes);
      bytes = grown;
    }
    throw new UserError(
      `${quote(path, 200)} is over the limit of ${maxMib} MiB. Use a smaller file.`,
    );
  } finally {
    file?.close();
  }
}

/** Reads a user's file. `what` names it in messages. */
export function readBytes(path: string, what: string, maxMib = 64): Uint8Array {
  try {
    return readUpTo(path, maxMib);
  } catch (error) {
    throw fileError(`read ${what}`, path, error);
  }
}

function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

/** Writes to an open file and closes it. If the write fails, `undo` removes what was written. */
function writeAndClose(file: Deno.FsFile, text: string | Uint8Array, undo: () => void): void {
  try {
    writeAllSync(file, bytesOf(text));
  } catch (error) {
    file.close();
    undo();
    throw error;
  }
  file.close();
}

/** Writes a file that must not exist yet. Returns false, and writes nothing, if it does. */
export function createFile(path: string, text: string): boolean {
  try {
    const file = Deno.openSync(path, { write: true, createNew: true });
    writeAndClose(file, text, () => Deno.removeSync(path));
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) return false;
    throw fileError("write", path, error);
  }
}

/** Adds to the end of a file, which is created if need be. A failure leaves it as it was. */
export function appendToFile(path: string, text: string | Uint8Array): void {
  const before = statOf(path);
  try {
    writeAndClose(Deno.openSync(path, { append: true, create: true }), text, () => {
      if (!before) Deno.removeSync(path);
      else if (before.isFile) Deno.truncateSync(path, before.size);
    });
  } catch (error) {
    throw fileError("write", path, error);
  }
}

function draftFor(path: string): string {
  return join(dirname(path), `.${crypto.randomUUID()}.gallows-draft`);
}

async function syncToDisk(path: string, options: Deno.OpenOptions): Promise<void> {
  const file = await Deno.open(path, options);
  try {
    await file.sync();
  } finally {
    file.close();
  }
}

/**
 * Replaces a file atomically: even after a crash, it has either all of `text` or its old content.
 */
export async function replaceFile(path: string, text: string | Uint8Array): Promise<void> {
  const existing = statOf(path);
  // Renaming over a device or a pipe would destroy it. Renaming over a link would replace the link.
  if (existing && !existing.isFile) return appendToFile(path, text);
  const target = existing ? Deno.realPathSync(path) : path;
  const draft = draftFor(target);
  try {
    await Deno.writeFile(draft, bytesOf(text), {
      createNew: true,
      mode: existing?.mode ?? undefined,
    });
    await syncToDisk(draft, { write: true });
    await Deno.rename(draft, target);
  } catch (error) {
    await Deno.remove(draft).catch(() => {});
    throw fileError("write", path, error);
  }
  // This makes the rename durable. Windows and some network drives cannot sync a folder.
  await syncToDisk(dirname(target), { read: true }).catch(() => {});
}

/** Throws now if `path` could not be written later. It does not change the file. */
export function checkWritable(path: string, how: "replace" | "append"): void {
  try {
    const existing = statOf(path);
    refuseFolder(path);
    if (existing && !existing.isFile) return;
    if (existing) Deno.openSync(path, { append: true }).close();
    if (existing && how === "append") return;
    if (path === "" || !path.endsWith(basename(path))) {
      throw new UserError(`cannot write ${quote(path, 200)}: it is not a file name. Name a file.`);
    }
    const probe = existing ? draftFor(Deno.realPathSync(path)) : path;
    Deno.openSync(probe, { write: true, create: true }).close();
    Deno.removeSync(Deno.realPathSync(probe));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Makes a folder and its parents, unless they exist. `action` completes "cannot …". */
export function makeFolder(path: string, action: string): void {
  try {
    Deno.mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError(action, path, error);
  }
}

/**
 * Writes all of `bytes`: one `writeSync` may take only a part, even to a file. (The npm bridge
 * lacks `@std/io`.)
 */
export function writeAllSync(
  file: { writeSync(bytes: Uint8Array): number },
  bytes: Uint8Array,
): void {
  let written = file.writeSync(bytes);
  while (written < bytes.length) written += file.writeSync(bytes.subarray(written));
}

/**
 * How long to wait for a lock. Deno 1 has no non-blocking way to take one, and the wait also lets a
 * process that is exiting release it.
 */
const WAIT_MS = 2000;

/** The files that are locked. They stay open for as long as the program runs. */
const held: Deno.FsFile[] = [];

/**
 * Locks a file until this program ends, creating it if need be. The system releases the lock
 * however the program ends, so a lock is never stale. Some network drives do not support locks.
 */
export async function lockUntilExit(path: string): Promise<"locked" | "taken" | "unsupported"> {
  let file: Deno.FsFile;
  try {
    file = Deno.openSync(path, { write: true, create: true });
  } catch (error) {
    throw fileError("write", path, error);
  }
  held.push(file);
  const locking = file.lock(true).then(() => "locked" as const, () => "unsupported" as const);
  return await within(WAIT_MS, locking) ?? "taken";
}

/** A path that is equal for any two paths to one file, whether or not the file exists yet. */
export function canonicalPath(path: string): string {
  if (statOf(path)?.isFile) return Deno.realPathSync(path);
  const folder = dirname(path);
  return statOf(folder) ? join(Deno.realPathSync(folder), basename(path)) : resolve(path);
}

/** Whether the shell has sent standard output to this file. */
export function isStandardOutput(path: string): boolean {
  const [file, output] = [statOf(path), statOf("/dev/stdout")];
  return !!file?.isFile && file.ino === output?.ino && file.dev === output?.dev;
}

/** A file's name without its folder and its extension. */
export function stemOf(path: string): string {
  return basename(path).replace(/(?<=.)\.[^.]*$/, "");
}

/** A file's extension in lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/** The limit for a file that Gallows wrote. The engine's longest string is a little over this. */
export const MAX_STORED_MIB = 500;

/** Reads a file that Gallows wrote, and so is UTF-8. `what` names it in messages. */
export function readStored(path: string, what: string): string {
  return new TextDecoder().decode(readBytes(path, what, MAX_STORED_MIB));
}
