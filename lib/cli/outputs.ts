// The files that a user asks for. One rule decides which files they may take the place of.
import { basename } from "@std/path";
import { areHeadings } from "../lists/cells.ts";
import { canonicalPath, checkWritable, createFile, headOf, statOf } from "../platform/files.ts";
import { isInterpreter } from "../platform/process/program.ts";
import { HAS_STRICT_FILE_NAMES } from "../platform/system.ts";
import { printable, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";

/** What a file holds, as far as its start shows. */
export type Holding =
  | "nothing"
  | "export"
  | "review"
  | "slips"
  | "roster"
  | "result"
  | "program"
  | "other";

/** A file that a command is to write. */
export interface OutputFile {
  /** What the user knows it as, such as `--csv`. */
  role: string;
  path: string;
  /** Whether it is added to. Notes of any kind may be, but still no list, roster or program. */
  appends?: boolean;
  /** By default: nothing, or an earlier export. */
  mayReplace?: readonly Holding[];
  /** What to do if the file holds something else, as a sentence. */
  advice?: string;
}

/** Enough for the header of a gradebook with many columns. */
const HEAD_BYTES = 4096;
const SOURCE_ENDINGS = "py ipynb [cm]?[jt]sx? c cc cpp h hpp cs rs go java kt scala swift dart " +
  "rb pl php r lua jl hs ml exs? clj lisp pas zig nim sh ps1 bat cmd";
const SOURCE_NAME = new RegExp(`\\.(?:${SOURCE_ENDINGS.replaceAll(" ", "|")})$|^makefile$`, "i");
const LIST_NAME = /\.(?:txt|[ct]sv|jsonl?|dic|kvtml|xml)$/i;
/** Two lines or more, of one word each. */
const BARE_WORDS = /^(?:\p{L}\S*\r?\n)+\p{L}\S*\s*$/u;
const MARKDOWN_HEADER = /^(.*\|.*)\r?\n[ |:]*-[ |:-]*$/m;
/** An attempt's record, or a contest's own file. By its content, either would pass for an export. */
const RESULT_PATH = /[/\\](?:\d{8}T\d{9}Z-[^/\\]*\.json|contest-[\da-f]{12}[/\\][^/\\]+)$/;
const TEMPORARY_NAME = /^tmp\.?\w{6,}$|\.te?mp$/i;
const TOKEN_HEADING = /(?:^|[,;\t])"?token"?(?:[,;\t]|$)/im;

/** How each kind of export starts. A new kind needs a line here, or it cannot be written twice. */
const EXPORT_STARTS: readonly RegExp[] = [
  /^\s*<(?:!doctype )?html/i,
  /^(?:<\?xml[^>]*>\s*)?<testsuite/,
  // The referee's own output, which a shell has put in a file.
  /^Won: \d+; Lost: \d+; Score: /,
  /^\s*### Gallows/,
  // A run, a review, par and a comparison, also after a formatter has sorted their fields.
  /^\s*\{[^]*?"(?:sha256": ?"[\da-f]{64}"|complete": ?(?:true|false))/,
  /^\{"entries": \[\s*\]/,
  /^player[,;]word[,;]won[,;]/,
  /^rank[,;](?:name[,;])?entry[,;]player[,;]/,
  /^name[,;](?:.*[,;])?state[,;]rank[,;]score[,;]/,
  /^pupil[,;]word[,;]/,
  /^name[,;]id[,;]mark[,;]score[,;]score_low[,;]/,
  /^\{\n {2}"score": [^]*"generator": "Gallows"/,
  // A filled-in gradebook has all headings but the first in quotation marks, needed or not.
  /^(?:Student|LastName[,;]"FirstName")[,;]"ID"[,;]"/,
  /^(?=.*,"[^\s",\\]+",)[^",\n]+(?:,"[^"]*"){4,}\r?\n"?[^\d",\n]+\d+"?,/,
];

/** A SCORM package starts with its manifest, and each page in a zip of feedback is labelled. */
const EXPORTED_ZIP = /^PK[^]{0,28}(?:imsmanifest\.xml|[^]{0,400}Gallows feedback)/;

const HOLDING_NAMES: Record<Holding, string> = {
  nothing: "is empty",
  export: "is an earlier export",
  review: "is an earlier review",
  slips: "holds players' tokens",
  roster: "holds players' tokens",
  result: "is one of a contest's stored results",
  program: "is a program",
  other: "is a word list or another file of yours",
};

/** A file that is named like an export, and holds no data that a list of that name could be. */
function isPlaceholder(path: string, head: string): boolean {
  return /\.(?:json|xml|html)$/i.test(path) && /^\s*(?:\{\s*\}|\[\s*\]|\w+)\s*$/.test(head);
}

/** What would be lost if `path` were replaced. */
export function holdingOf(path: string): Holding {
  // `--csv python3 solver.py`, with the file's name forgotten.
  if (isInterpreter(path)) return "program";
  const head = headOf(path, HEAD_BYTES);
  if (head.trim() === "" && head.length < HEAD_BYTES) return "nothing";
  if (RESULT_PATH.test(canonicalPath(path))) return "result";
  const generator = /^<!DOCTYPE[^]*?<meta name="generator" content="Gallows (review|slips)"/i.exec(
    head,
  );
  if (generator) return generator[1] as Holding;
  if (head.startsWith("PK\x03\x04")) return EXPORTED_ZIP.test(head) ? "export" : "other";
  const isSource = SOURCE_NAME.test(basename(path)) || head.startsWith("#!");
  if (isSource || head.includes("\0\0")) return "program";
  if (EXPORT_STARTS.some((start) => start.test(head))) return "export";
  if (TOKEN_HEADING.test(head)) return "roster";
  return TEMPORARY_NAME.test(basename(path)) || isPlaceholder(path, head) ? "nothing" : "other";
}

/** Whether Markdown's first table is headed as a vocabulary is. */
function hasVocabulary(text: string): boolean {
  const headings = MARKDOWN_HEADER.exec(text)?.[1].split("|").map((cell) => cell.trim()) ?? [];
  return areHeadings(headings.filter(Boolean));
}

function mayBeNotes(path: string): boolean {
  const head = headOf(path, HEAD_BYTES);
  if (head.includes("\0")) return false;
  // Nothing but headings so far, or a summary of ours among the rest.
  if (!/^[^#\r\n]/m.test(head) || /^### Gallows/m.test(head)) return true;
  return !LIST_NAME.test(path) && !BARE_WORDS.test(head) && !hasVocabulary(head);
}

function whyKept(output: OutputFile): string | undefined {
  const { path, appends, mayReplace = ["nothing", "export", "review"] } = output;
  const holding = holdingOf(path);
  const mayAppend = appends && holding === "other" && mayBeNotes(path);
  return mayAppend || mayReplace.includes(holding) ? undefined : HOLDING_NAMES[holding];
}

/**
 * Refuses, before any work is done, an output that could not be written or would cost the user a
 * file: one of the command's `inputs`, another of its outputs, a roster, a word list or a program.
 */
export function checkOutputs(outputs: readonly OutputFile[], inputs: readonly string[]): void {
  const read = inputs.filter((path) => statOf(path)?.isFile).map(canonicalPath);
  const taken = new Map(read.map((path) => [path, "is also this command's input"]));
  for (const output of outputs) {
    const { role, path, appends, advice = "Name another file." } = output;
    checkWritable(path, appends ? "append" : "replace");
    const problem = taken.get(canonicalPath(path)) ?? whyKept(output);
    if (problem) throw new UserError(`${role} ${quote(path, 200)} ${problem}. ${advice}`);
    taken.set(canonicalPath(path), `is also the target of ${role}`);
  }
}

/** The same for one more output, where the command's `otherFiles` need not exist yet. */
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

/** A player's name as the start of a file name that is visible, and stays in its folder. */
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
