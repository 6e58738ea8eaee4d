import { basename, dirname, join } from "@std/path";
import { type DecodedText, decodeText } from "../../text/decode_text.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { writeAllSync } from "./write_all.ts";

const MIB = 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  EACCES: "permission is denied. Check who may use it",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "a part of the path is not a folder. Check the path",
  EMFILE: "too many files are open. Raise the limit with ulimit -n",
  ENOSPC: "the disk is full. Free some space",
  EROFS: "the file system is read-only. Choose another place",
};

/** The one failure that a server tells its players the cause of. */
export class DiskFullError extends UserError {}

/** Turns a failed file operation into a message. `action` completes "cannot …". */
export function fileError(action: string, path: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  const { code = "", message } = error as Error & { code?: string };
  const cause = CAUSES[code] ?? message.replace(/ \(os error.*/s, "").toLowerCase();
  const kind = code === "ENOSPC" ? DiskFullError : UserError;
  return new kind(`cannot ${action} ${quote(path, 200)}: ${cause}.`);
}

/** What is at `path`, following links, or undefined if nothing can be seen there. */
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

/** The first bytes of a regular file, as text. Empty if it is none, or cannot be read. */
export function headOf(path: string): string {
  const head = new Uint8Array(256);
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

/** Reads a user's text file in whichever encoding it was saved. */
export function readText(path: string, what: string, maxMib?: number): DecodedText {
  return decodeText(readBytes(path, what, maxMib), path);
}

/** Adds to an open file and closes it. If not all can be written, `undo` takes the part back. */
function writeAndClose(file: Deno.FsFile, text: string, undo: () => void): void {
  try {
    writeAllSync(file, new TextEncoder().encode(text));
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
export function appendToFile(path: string, text: string): void {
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

/** Replaces a file so that, even after a crash, it has either all of `text` or what it had. */
export async function replaceFile(path: string, text: string): Promise<void> {
  const existing = statOf(path);
  // Renaming over a device or a pipe would destroy it, and over a link would cut the link.
  if (existing && !existing.isFile) return appendToFile(path, text);
  const target = existing ? Deno.realPathSync(path) : path;
  const draft = draftFor(target);
  try {
    await Deno.writeTextFile(draft, text, { createNew: true, mode: existing?.mode ?? undefined });
    await syncToDisk(draft, { write: true });
    await Deno.rename(draft, target);
  } catch (error) {
    await Deno.remove(draft).catch(() => {});
    throw fileError("write", path, error);
  }
  // This makes the rename last. Windows and some network drives cannot sync a folder.
  await syncToDisk(dirname(target), { read: true }).catch(() => {});
}

/** Finds out now, and without changing it, whether `path` could be written later. */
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
