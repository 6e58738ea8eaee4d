// Checks the output files that a user asks for, and decides which existing files they may replace.
import { basename } from "@std/path";
import { areHeadings } from "../lists/cells.ts";
import { canonicalPath, checkWritable, createFile, headOf, statOf } from "../platform/files.ts";
import { isInterpreter } from "../platform/process/program.ts";
import { HAS_STRICT_FILE_NAMES } from "../platform/system.ts";
import { printable, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";

/** The kind of content in a file, judged by its first bytes. */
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
  /** The output's name in messages, such as `--csv`. */
  role: string;
  path: string;
  /**
   * Whether output is appended. Notes of any kind may be appended to, but not a word list, a roster
   * or a program.
   */
  appends?: boolean;
  /**
   * The kinds of file that it may replace. By default: an empty file, an earlier export or a
   * review.
   */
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
/** The path of an attempt's record or a contest's own file. By content, both look like exports. */
const RESULT_PATH = /[/\\](?:\d{8}T\d{9}Z-[^/\\]*\.json|contest-[\da-f]{12}[/\\][^/\\]+)$/;
const TEMPORARY_NAME = /^tmp\.?\w{6,}$|\.te?mp$/i;
const TOKEN_HEADING = /(?:^|[,;\t])"?token"?(?:[,;\t]|$)/im;

/** How each kind of export starts. Add every new kind here, or it cannot overwrite its own file. */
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

/** Whether a JSON, XML or HTML file has only placeholder content, such as `{}` or a single word. */
function isPlaceholder(path: string, head: string): boolean {
  return /\.(?:json|xml|html)$/i.test(path) && /^\s*(?:\{\s*\}|\[\s*\]|\w+)\s*$/.test(head);
}

/** Classifies the file at `path`, to tell what would be lost if it were replaced. */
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

/** Whether the first table in a Markdown text has the headings of a vocabulary list. */
function hasVocabulary(text: string): boolean {
  const headings = MARKDOWN_HEADER.exec(text)?.[1].split("|").map((cell) => cell.trim()) ?? [];
  return areHeadings(headings.filter(Boolean));
}

function mayBeNotes(path: string): boolean {
  const head = headOf(path, HEAD_BYTES);
  if (head.includes("\0")) return false;
  // The file has only headings so far, or already contains one of our summaries.
  if (!/^[^#\r\n]/m.test(head) || /^### Gallows/m.test(head)) return true;
  return !LIST_NAME.test(path) && !BARE_WORDS.test(head) && !hasVocabulary(head);
}

function whyProtected(output: OutputFile): string | undefined {
  const { path, appends, mayReplace = ["nothing", "export", "review"] } = output;
  const holding = holdingOf(path);
  const mayAppend = appends && holding === "other" && mayBeNotes(path);
  return mayAppend || mayReplace.includes(holding) ? undefined : HOLDING_NAMES[holding];
}

/**
 * Refuses, before any work is done, an output that cannot be written or that would overwrite one of
 * the command's `inputs`, another of its outputs, a roster, a word list or a program.
 */
export function checkOutputs(outputs: readonly OutputFile[], inputs: readonly string[]): void {
  const read = inputs.filter((path) => statOf(path)?.isFile).map(canonicalPath);
  const taken = new Map(read.map((path) => [path, "is also this command's input"]));
  for (const output of outputs) {
    const { role, path, appends, advice = "Name another file." } = output;
    checkWritable(path, appends ? "append" : "replace");
    const problem = taken.get(canonicalPath(path)) ?? whyProtected(output);
    if (problem) throw new UserError(`${role} ${quote(path, 200)} ${problem}. ${advice}`);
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
