import { join } from "@std/path";
import { lockUntilExit } from "../../platform/files/file_lock.ts";
import { checkWritable } from "../../platform/files/files.ts";
import { makeFolder } from "../../platform/files/make_folder.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { RoundFolder } from "./round_folder.ts";

/** It is empty, and stays when the server ends: only the system's lock on it means anything. */
const LOCK_FILE = "server.lock";

/** Makes a round's folder if need be, and keeps every other server out of the results folder. */
export async function claimFolder(
  results: string,
  round: string | null,
  warn: (message: string) => void,
): Promise<RoundFolder> {
  const folder = new RoundFolder(results, round);
  // A round's own folder is locked too, since another server could be given it as its --results.
  for (const path of new Set([results, folder.path])) {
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
  }
  checkWritable(join(folder.path, folder.newRecord("probe")), "replace");
  return folder;
}
