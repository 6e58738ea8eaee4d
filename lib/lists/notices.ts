// Warnings and errors about a list. They are data, so that the game can translate them.
import type { EncodingSample } from "../text/decode.ts";
import { MAX_ITEMS } from "../text/limits.ts";
import { quoteArgument } from "../text/shell.ts";
import type { Line } from "../text/table.ts";
import { counted, grouped, printable, quote, shorten } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { sameHeading } from "./cells.ts";

/** A piece of the file. The text is raw: `quote` it. */
export interface Place {
  line: number;
  text: string;
}

/** Why a piece of the file is not an entry. */
export type SkipReason = "title" | "noWord" | "control" | "lostLetter";

/** Something odd in a list that could be read. */
export type ListWarning =
  | { kind: "encoding"; encoding: string }
  | { kind: "skipped"; reason: SkipReason } & Place
  | { kind: "moreSkipped"; count: number }
  | { kind: "label" } & Place
  | { kind: "symbols"; count: number; total: number } & Place
  | { kind: "otherTable" } & Place
  | { kind: "noClue" } & Place;

/** What only matters when solvers play the list. */
export type ProtocolWarning =
  | { kind: "unsendable"; character: "space" | "dot" } & Place
  | { kind: "joined" } & Place
  | { kind: "duplicate"; count: number } & Place;

/** A column with text in it, as it is shown to someone who is to choose one. */
export interface ColumnPreview {
  /** Counted from 1, as `--column` takes it. */
  number: number;
  /** Empty if no header was recognised. */
  heading: string;
  /** The first few filled cells. Like the heading, they are not escaped. */
  cells: string[];
}

/** It is unclear which column holds the words, or the clues. */
export interface UnclearColumns extends Place {
  kind: "ambiguous";
  columns: ColumnPreview[];
  /** Whether each line could also be one entry. */
  mayBeLines: boolean;
  /** Whether the first row shown could be a label. Choosing a column by its first cell skips it. */
  mayHaveHeader: boolean;
  /** Whether that row is the list's last, and so would be a total instead of a header. */
  mayBeTotal?: boolean;
  /** The column of words, as `--column` takes it, if only the clues are unclear. */
  wordColumn?: string;
}

/** The file's bytes make sense in more than one encoding. */
export interface UnclearEncoding {
  kind: "unclearEncoding";
  readings: readonly EncodingSample[];
}

/** A problem that the user can solve by choosing one of several answers. */
export type ListQuestion = UnclearColumns | UnclearEncoding;

/** Which limit is exceeded: words and cells, a line's length, nesting, or a workbook's size. */
export type Excess = "items" | "line" | "nesting" | "workbook";

/** Why a list cannot be read. */
export type ListProblem =
  | { kind: "notText" }
  | { kind: "damagedZip" }
  | { kind: "sparse" }
  | { kind: "tooLarge"; what: Excess; max: number }
  | { kind: "runRecord" }
  | { kind: "markup" }
  | { kind: "broken"; line: number }
  | ListQuestion
  | { kind: "severalLists"; names: readonly string[] }
  | { kind: "noWordColumn" } & Place
  | { kind: "noSeparator" } & Place
  | { kind: "noSuchColumn"; column: string; choices: readonly string[] }
  | { kind: "tooLong"; max: number } & Place
  | { kind: "empty" };

/** A list that cannot be read. `message` is English, and `problem` says the same as data. */
export class ListError extends UserError {
  readonly problem: ListProblem;

  constructor(problem: ListProblem, file: string, detail = "") {
    super(describeProblem(problem, file) + detail);
    this.problem = problem;
  }
}

/** Each completes "skipped, as …". */
export const SKIP_REASONS: Record<SkipReason | "space" | "dot", string> = {
  title: "it looks like a title or a header",
  noWord: "it has no word to play",
  control: "it has a control character",
  lostLetter: "it has a letter that was lost in a conversion",
  space: "the protocol cannot carry a space",
  dot: "the protocol cannot carry a dot",
};

/** A line as a message names it. */
export function placeOf({ number, text }: Line): Place {
  return { line: number, text: text.trim() };
}

/** A line for each column: its number, its heading and its first cells. */
export function listColumns(columns: readonly ColumnPreview[]): string {
  const cut = (cell: string): string => printable(shorten(cell, 20));
  return columns.map(({ number, heading, cells }) =>
    `  ${number}  ${heading ? `${cut(heading)}: ` : ""}${cells.map(cut).join(" | ")}`
  ).join("\n");
}

/** A line for each reading: its number, its encoding and a few words. */
export function listReadings({ readings }: UnclearEncoding): string {
  return readings.map(({ encoding, sample }, at) =>
    `  ${at + 1}  ${encoding}: ${printable(sample)}`
  ).join("\n");
}

/** The `--column` values that a message offers as examples. */
export function exampleAnswers(
  { columns, wordColumn }: UnclearColumns,
): { word: string; withClue: string; heading: string } {
  const word = wordColumn ?? String(columns[0].number);
  const clue = columns.find(({ number, heading }) =>
    String(number) !== word && !sameHeading(heading, word)
  );
  return {
    word: quoteArgument(word, "any"),
    withClue: quoteArgument(`${word},${clue?.number ?? 0}`, "any"),
    heading: quoteArgument(printable(columns[0].cells[0]), "any"),
  };
}

function describeUnclearColumns(problem: UnclearColumns, file: string): string {
  const { word, withClue, heading } = exampleAnswers(problem);
  const shown = listColumns(problem.columns);
  if (problem.wordColumn) {
    return `${file} is ambiguous: more than one column could hold the clues.\n${shown}\n` +
      `Choose with --column WORD,CLUE or WORD,CLUE,TOPIC, as in --column ${withClue}. 0 means none.`;
  }
  if (problem.mayBeTotal) {
    return `${file} is ambiguous: line ${problem.line} could be a total.\n${shown}\n` +
      `If it is, --column ${heading} skips it. If it is a word, add --column ${word}.`;
  }
  if (problem.mayHaveHeader) {
    return `${file} is ambiguous: its first row could be a header.\n${shown}\n` +
      `If it is, name the words' column by its heading, as in --column ${heading}. ` +
      `If it is not, use the number, as in --column ${word}.`;
  }
  return `${file} is ambiguous: more than one column could hold the words.\n${shown}\n` +
    `Choose one by its number or heading, as in --column ${word}, or use WORD,CLUE,TOPIC. ` +
    `--column all takes every word${problem.mayBeLines ? ", and --column line whole lines" : ""}.`;
}

/** How to get a table out of a file that cannot be read. */
export const COPY_OUT: string =
  "Open it, copy the table, paste that into a spreadsheet, and save it " +
  "as .xlsx or CSV.";

const EXCESSES: Record<Excess, string> = {
  items: "words and cells",
  line: "characters on one line",
  nesting: "levels of nested brackets or tags",
  workbook: `MiB when unpacked, or ${grouped(MAX_ITEMS)} cells`,
};

/** A warning in English. `file` is what the user called the list. */
export function describeWarning(warning: ListWarning | ProtocolWarning, file: string): string {
  if (warning.kind === "encoding") {
    return `${file} is not UTF-8, so it was read as ${warning.encoding}. ` +
      "--encoding chooses another.";
  }
  if (warning.kind === "moreSkipped") {
    return `${file}: skipped ${counted(warning.count, "more line")}.`;
  }
  const [at, text] = [`${file}, line ${warning.line}:`, quote(warning.text)];
  switch (warning.kind) {
    case "skipped":
      return `${at} skipped ${text}, as ${SKIP_REASONS[warning.reason]}.`;
    case "unsendable":
      return `${at} skipped ${text}, as ${SKIP_REASONS[warning.character]}.`;
    case "label":
      return `${at} ${text} is played as a word. If it is a label, start it with #.`;
    case "symbols":
      return `${at} ${text} has digits or punctuation (${grouped(warning.count)} of ` +
        `${counted(warning.total, "entry", "entries")}). gallows inspect shows how it was read.`;
    case "otherTable":
      return `${at} the table ${text} is left out, as it has other columns. ` +
        "--column with its name reads it alone.";
    case "noClue":
      return `${at} all of ${text} is taken as the word. If it has a clue, separate it as on the ` +
        "other lines.";
    case "joined":
      return `${at} ${text} is played as one word, punctuation included.`;
    case "duplicate":
      return `${at} ${text} is a duplicate. Duplicates are kept (${warning.count} in all), ` +
        "so a word can come twice in a run.";
  }
}

function describeProblem(problem: ListProblem, file: string): string {
  const example = ({ line, text }: Place): string => `(line ${line}: ${quote(text)})`;
  const listed = (names: readonly string[]): string => names.map((name) => quote(name)).join(", ");
  switch (problem.kind) {
    case "notText":
      return `${file} is a Word file, a PDF or other binary, not text or an .xlsx workbook. ` +
        COPY_OUT;
    case "damagedZip":
      return `${file} is a damaged workbook or zip file. Open it, and save it again as .xlsx or CSV.`;
    case "sparse":
      return `${file} has cells far outside its table. Copy just the table into a new workbook.`;
    case "tooLarge":
      return `${file} is over the limit of ${grouped(problem.max)} ${EXCESSES[problem.what]}. ` +
        "Save just the list, or a part of it, in a new file.";
    case "runRecord":
      return `${file} is a run record, not a word list. The word list comes first.`;
    case "markup":
      return `${file} looks like HTML, RTF or other markup. ${COPY_OUT}`;
    case "broken":
      return `${file}, line ${problem.line}: a bracket, a tag or a quotation mark is not closed, ` +
        "or is out of place. Correct it, or put one word on each line.";
    case "ambiguous":
      return describeUnclearColumns(problem, file);
    case "unclearEncoding":
      return `${file} is not UTF-8, and its encoding is ambiguous.\n${listReadings(problem)}\n` +
        "Add --encoding with the name of the right one, or save the file as UTF-8.";
    case "severalLists":
      return `${file} is ambiguous: it holds several lists (${listed(problem.names)}). ` +
        "Choose one with --column NAME, or take them all with --column all.";
    case "noWordColumn":
      return `${file} is ambiguous: no column holds words ${example(problem)}. ` +
        'Put one word on each line, or give the right column the heading "word".';
    case "noSeparator":
      return `${file}, line ${problem.line}: ${quote(problem.text)} lacks the separator of the ` +
        "other lines. Correct it, or add --column 1 if all of it is the word.";
    case "noSuchColumn":
      return `${file} has no column ${quote(problem.column)} with words in it. ` +
        `Give --column one of these: ${listed(problem.choices)}.`;
    case "tooLong":
      return `${file}, line ${problem.line}: ${quote(problem.text, 20)} is longer than ` +
        `${problem.max} letters. Put one word on each line.`;
    case "empty":
      return `${file} has no words. Put one word on each line.`;
  }
}
