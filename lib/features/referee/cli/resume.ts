import { relative, resolve, SEPARATOR } from "@std/path";
import { pathsOf } from "../../../cli/exports.ts";
import type { SavedRun } from "../../../core/run/planning.ts";
import { checkResumable } from "../../../core/run/resuming.ts";
import type { Fingerprints, Run } from "../../../core/run/run.ts";
import { sha256 } from "../../../platform/crypto.ts";
import { statOf } from "../../../platform/files.ts";
import { SHELL } from "../../../platform/system.ts";
import { warn } from "../../../platform/terminal/terminal.ts";
import { filesInCommand } from "../../../runner/functions/reference.ts";
import { HandInError } from "../../../runner/hand_ins/tools.ts";
import { loadSavedRun, splitReference } from "../../../runner/records.ts";
import { solverFilesOf } from "../../../runner/solver_files.ts";
import { commandLine } from "../../../text/shell.ts";
import { printable, quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import type { LocalOptions } from "./options.ts";

/** Hashing a larger file, such as a model, would delay the run, so its size and time stand in. */
const MAX_HASHED_BYTES = 32 * 2 ** 20;
const FILES_SHOWN = 3;

/** Undefined if the file cannot be read. */
async function fingerprintOf(path: string): Promise<string | undefined> {
  const info = statOf(path);
  if (!info?.isFile) return undefined;
  if (info.size > MAX_HASHED_BYTES) return `${info.size} bytes, ${info.mtime?.toISOString()}`;
  return await Deno.readFile(path).then(sha256, () => undefined);
}

/** The files that a command names, and those that they refer to. */
function filesOfCommand(command: readonly string[]): string[] {
  try {
    // Only a solver that is a folder is made of all its files. An argument may be any folder.
    return filesInCommand(command).filter((path) => command.length === 1 || statOf(path)?.isFile)
      .flatMap(solverFilesOf);
  } catch (error) {
    // Starting the solver will report these.
    if (error instanceof HandInError || error instanceof Deno.errors.PermissionDenied) return [];
    throw error;
  }
}

/** The solver's files as they are now. The run's own reports may lie among them, and are left out. */
export async function fingerprintSolver(options: LocalOptions): Promise<Fingerprints> {
  const { command, exportFiles, resume } = options;
  const reports = [...pathsOf(exportFiles), ...resume ? [resume] : []].map((path) => resolve(path));
  const found: [string, string][] = [];
  for (const path of filesOfCommand(command).filter((path) => !reports.includes(path))) {
    const fingerprint = await fingerprintOf(path);
    if (fingerprint) found.push([relative(".", path).replaceAll(SEPARATOR, "/"), fingerprint]);
  }
  return Object.fromEntries(found);
}

function describeCommand(command: readonly string[]): string {
  return printable(commandLine(command, SHELL));
}

/** How the solver differs from the one that began a run, if it does. New files do not count. */
function describeChange(
  run: Run,
  command: readonly string[],
  now: Fingerprints,
): string | undefined {
  const before = describeCommand(run.command);
  if (describeCommand(command) !== before) return `was begun by another command: ${before}`;
  const changed = Object.entries(run.solverFiles ?? {})
    .flatMap(([path, fingerprint]) => now[path] === fingerprint ? [] : [quote(path, 200)]);
  if (changed.length === 0) return undefined;
  const more = changed.length > FILES_SHOWN ? ", …" : "";
  return `was begun before a change to ${changed.slice(0, FILES_SHOWN).join(", ")}${more}`;
}

/** Reads the run that `--resume` names, if any, and refuses one that this solver cannot finish. */
export async function loadResumed(
  { resume: path, command, allowChanges }: LocalOptions,
  solverFiles: Fingerprints,
): Promise<SavedRun | undefined> {
  if (path === undefined) return undefined;
  if (splitReference(path).length > 1) {
    throw new UserError(`--resume cannot finish ${path}, a part of a comparison. Compare again.`);
  }
  const saved = await loadSavedRun(path);
  checkResumable(saved);
  // A record is data, perhaps someone else's, so its command is never run unasked.
  if (command.length === 0) {
    throw new UserError(
      `--resume needs the solver after the word list. ${path} was played by: ` +
        describeCommand(saved.run.command),
    );
  }
  const change = describeChange(saved.run, command, solverFiles);
  if (change && !allowChanges) {
    throw new UserError(
      `${path} ${change}\nIts score would mix two solvers' games. Leave out --resume to play ` +
        "every word again, or add --allow-changes to go on.",
    );
  }
  if (change) warn(`${path} ${change}`);
  return saved;
}
