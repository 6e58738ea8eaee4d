// Checks the files that a command is to write. An output replaces only an empty file, or one of its
// own kind, unless the user gives --force.
import {
  canonicalPath,
  checkWritable,
  createFile,
  extensionOf,
  statOf,
} from "../platform/files.ts";
import { isInterpreter } from "../platform/process/program.ts";
import { HAS_STRICT_FILE_NAMES } from "../platform/system.ts";
import { printable, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { Arguments, Option } from "./arguments.ts";
import { type FileKind, fileKindOf, isEmptyFile, isStoredResult } from "./file_kinds.ts";

/** For every command that writes a file that the user names. */
export const FORCE_OPTION: Option = {
  name: "force",
  help: "replace a file that is not an earlier such output",
};

/** A file that a command is to write. */
export interface OutputFile {
  /** What the user knows it as, such as `--csv`. */
  role: string;
  path: string;
  /** The kind of file that is written. Without one, it replaces only an empty file. */
  kind?: FileKind;
  /** Whether it may replace any file that is not protected. Unset if --force does not apply. */
  force?: boolean;
  /** A sentence on what else to do if the file may not be replaced. */
  advice?: string;
}

/** The output that the option `name` asks for, if it is given. */
export function outputOf(args: Arguments, name: string, kind?: FileKind): OutputFile | undefined {
  const path = args.text(name);
  if (path === undefined) return undefined;
  return { role: `--${name}`, path, kind, force: args.has("force") };
}

/** Whether the output is added to the end of its file, in place of replacing it. */
export function isAppended({ kind }: OutputFile): boolean {
  return kind === "Markdown summary";
}

/** Whether a file is declared to be Markdown, by its name or by GitHub Actions. */
function isMarkdown(path: string): boolean {
  return extensionOf(path) === "md" || path === Deno.env.get("GITHUB_STEP_SUMMARY");
}

/** Why the file may not be written even with --force, if that is so. */
function whyProtected({ path, kind }: OutputFile): string | undefined {
  // `--csv python3 solver.py`, with the file's name forgotten.
  if (isInterpreter(path)) return "is a program";
  if (isEmptyFile(path)) return undefined;
  if (isStoredResult(path)) return "is one of a results folder's stored results";
  const found = fileKindOf(path);
  const hasTokens = found === "roster" || (found === "page of slips" && kind !== found);
  return hasTokens ? "holds players' tokens" : undefined;
}

/** Why the file may be written only with --force, if that is so. */
function whyForceIsNeeded(output: OutputFile): string | undefined {
  const { path, kind, force } = output;
  if (force || isEmptyFile(path) || (isAppended(output) && isMarkdown(path))) return undefined;
  const found = fileKindOf(path);
  if (kind === undefined) return "exists already";
  if (found === kind) return undefined;
  return found ? `is a ${found}, not a ${kind}` : `exists, and is not a ${kind} that Gallows wrote`;
}

/**
 * Refuses, before any work is done, an output that cannot be written or that would overwrite one of
 * the command's `inputs`, another of its outputs, or a file of another kind.
 */
export function checkOutputs(outputs: readonly OutputFile[], inputs: readonly string[]): void {
  const read = inputs.filter((path) => statOf(path)?.isFile).map(canonicalPath);
  const taken = new Map(read.map((path) => [path, "is also this command's input"]));
  for (const output of outputs) {
    const { role, path, advice = "Name another file." } = output;
    checkWritable(path, isAppended(output) ? "append" : "replace");
    const named = `${role} ${quote(path, 200)}`;
    const problem = taken.get(canonicalPath(path)) ?? whyProtected(output);
    if (problem) throw new UserError(`${named} ${problem}. ${advice}`);
    const doubt = whyForceIsNeeded(output);
    if (doubt) {
      const action = isAppended(output) ? "add to it" : "replace it";
      const forcing = output.force === undefined ? "" : `\nTo ${action}, add --force.`;
      throw new UserError(`${named} ${doubt}. ${advice}${forcing}`);
    }
    taken.set(canonicalPath(path), `is also the target of ${role}`);
  }
}

/**
 * Like {@link checkOutputs}, for one more output. The command's `otherFiles` need not exist yet.
 */
export function checkExtraOutput(output: OutputFile, otherFiles: readonly string[]): void {
  const { role, path } = output;
  if (otherFiles.some((other) => canonicalPath(other) === canonicalPath(path))) {
    throw new UserError(
      `${role} ${quote(path, 200)} is also this command's input or another of its outputs. ` +
        "Name another file.",
    );
  }
  checkOutputs([output], []);
}

const MAX_STEM_BYTES = 200;

/** Makes a player's name a safe file name stem: not a hidden file, and with no path separators. */
export function fileStem(name: string, windows = HAS_STRICT_FILE_NAMES): string {
  const forbidden = windows ? /[/\\\t:*?"<>|]/ : /[/\\\t]/;
  const safe = Array.from(name, (c) => forbidden.test(c) || printable(c) !== c ? "_" : c).join("")
    .replace(/^[.-]+/, "_");
  const { read } = new TextEncoder().encodeInto(safe, new Uint8Array(MAX_STEM_BYTES));
  const stem = safe.slice(0, read) || "player";
  return windows && /^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)/i.test(stem) ? `_${stem}` : stem;
}

/** Finds out now whether {@link saveScoreData} could write in the working directory later. */
export function checkScoreDataFolder(): void {
  checkWritable(`gallows-${Deno.pid}.data`, "replace");
}

/** Writes `<name>.<first free number>.data` in the working directory, and returns that name. */
export function saveScoreData(player: string, text: string): string {
  const stem = fileStem(player);
  for (let number = 0;; number++) {
    const path = `${stem}.${number}.data`;
    if (createFile(path, text)) return path;
  }
}
