import { within } from "../waiting.ts";
import { fileError } from "./files.ts";

/** Deno 1 can only wait for a lock. This is also time for a holder that is just ending. */
const WAIT_MS = 2000;

/** The files that are locked. They stay open for as long as the program runs. */
const held: Deno.FsFile[] = [];

/**
 * Locks a file, made if need be, until this program ends. The system frees the lock however it
 * ends, so none is ever stale. Some network drives have no locks.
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
