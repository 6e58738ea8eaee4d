// The folder in which a server stores contests and lessons. Only one server may use it at a time.
import { join } from "@std/path";
import { fileError, lockUntilExit, makeFolder } from "../platform/files.ts";
import { within } from "../platform/waiting.ts";
import { quote } from "../text/text.ts";
import { UserError, type Warn } from "../text/user_error.ts";

/**
 * An empty file that is never deleted. A server locks it, and updates its modification time on
 * start.
 */
export const LOCK_FILE = "server.lock";

/**
 * How long to wait for a lock before taking it as held. Deno 1 has no non-blocking way to try one.
 */
const LOCK_WAIT_MS = 1000;

/** The names in a folder, sorted. */
export function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
  } catch (error) {
    throw fileError("read the results folder", folder, error);
  }
}

/** Whether a running server holds the lock file at `path`. */
export async function isLocked(path: string): Promise<boolean> {
  const file = await Deno.open(path).catch(() => undefined);
  if (!file) return false;
  // On a drive without locking the call fails, and the file is then treated as unlocked.
  const trying = file.lock(false).catch(() => {}).then(() => (file.close(), true));
  return !await within(LOCK_WAIT_MS, trying);
}

/** Makes the folder if necessary, and locks it until this program ends. */
export async function claimResultsFolder(path: string, warn: Warn): Promise<void> {
  makeFolder(path, "use the results folder");
  const outcome = await lockUntilExit(join(path, LOCK_FILE));
  if (outcome === "taken") {
    throw new UserError(
      `the results folder ${quote(path, 200)} is in use by another server. Stop that one, or ` +
        "choose another folder with --results.",
    );
  }
  if (outcome === "unsupported") {
    warn(`${quote(path, 200)} is on a drive that has no locks. Start no other server on it.`);
  }
  // Only a file's owner may set its time. If this fails, a crashed run can appear to be in
  // progress.
  await Deno.utime(join(path, LOCK_FILE), new Date(), new Date()).catch(() => {});
}
