import type { SavedRun } from "../../../core/run/planning.ts";
import { checkResumable } from "../../../core/run/resuming.ts";
import { SHELL } from "../../../platform/system.ts";
import { warn } from "../../../platform/terminal/terminal.ts";
import { loadSavedRun, splitReference } from "../../../runner/records.ts";
import { commandLine } from "../../../text/shell.ts";
import { printable } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import type { LocalOptions } from "./options.ts";

/** Reads the run that `--resume` names, and refuses one that this command could not finish. */
export async function loadResumed(path: string, { command }: LocalOptions): Promise<SavedRun> {
  if (splitReference(path).length > 1) {
    throw new UserError(`--resume cannot finish ${path}, a part of a comparison. Compare again.`);
  }
  const saved = await loadSavedRun(path);
  checkResumable(saved);
  const before = printable(commandLine(saved.run.command, SHELL));
  // A record is data, perhaps someone else's, so its command is never run unasked.
  if (command.length === 0) {
    throw new UserError(
      `--resume needs the solver after the word list. ${path} was played by: ${before}`,
    );
  }
  if (printable(commandLine(command, SHELL)) !== before) {
    warn(`${path} was begun by another command: ${before}`);
  }
  return saved;
}
