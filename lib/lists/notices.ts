// What there is to say about a list, as data, so that the game can say it in its own languages.
import { MAX_ITEMS } from "../text/limits.ts";
import type { Line } from "../text/table.ts";
import { counted, grouped, printable, quote, shorten } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";

/** A piece of the file. The text is raw: `quote` it. */
export interface Place {
  line: number;
  text: string;
}

/** Why a piece of the file is no entry. */
export type SkipReason = "title" | "noWord" | "control" | "lostLetter";

/** Something odd in a list that could be read. */
export type ListWarning =
  | { kind: "encoding"; encoding: string }
  | { kind: "skipped"; reason: SkipReason } & Place
  | { kind: "moreSkipped"; count: number }
  | { kind: "label" } & Place
  | { kind: "symbols"; count: number; total: number } & Place
  | { kind: "guessedColumn"; column: number } & Place
  | { kind: "otherTable" } & Place
  | { kind: "noClue" } & Place
  | { kind: "splitLine" } & Place;

/** What only matters when solvers play the list. */
export type ProtocolWarning =
  | { kind: "unsendable"; character: "space" | "dot" } & Place
  | { kind: "joined" } & Place
  | { kind: "duplicate"; count: number } & Place;

/** A column with text in it, as it is shown to someone who is to choose one. */
export interface ColumnPreview {
  /** Counted from 1, as `--column` takes it. */
  number: number;
  /** Empty if the list has no header that is known as one. */
  heading: string;
  /** The first few that are filled. Raw, like the heading. */
  cells: string[];
}

/** Any of several columns could hold the words. */
export interface UnclearColumns extends Place {
  kind: "ambiguous";
  columns: ColumnPreview[];
  /** Whether each line could also be one entry. */
  mayBeLines: boolean;
}

/** What there is too much of: words and cells, a line's characters, levels, or unpacked MiB. */
export type Excess = "items" | "line" | "nesting" | "workbook";

/** Why a list cannot be read. */
export type ListProblem =
  | { kind: "notText" }
  | { kind: "damagedZip" }
  | { kind: "tooLarge"; what: Excess; max: number }
  | { kind: "runRecord" }
  | { kind: "markup" }
  | { kind: "broken"; line: number }
  | UnclearColumns
  | { kind: "severalLists"; names: readonly string[] }
  | { kind: "noWordColumn" } & Place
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

/** How to get a table out of a file that cannot be read. */
export const COPY_OUT: string =
  "Open it, copy the table, paste that into a spreadsheet, and save it " +
  "as .xlsx or CSV.";

const EXCESSES: Record<Excess, string> = {
  items: "words and cells",
  line: "characters on one line",
  nesting: "brackets or tags within each other",
  workbook: `MiB when unpacked, or ${grouped(MAX_ITEMS)} cells`,
};

/** A warning in English. `file` is what the user called the list. */
export function describeWarning(warning: ListWarning | ProtocolWarning, file: string): string {
  if (warning.kind === "encoding") {
    return `${file} is not UTF-8, so it was read as ${warning.encoding}.`;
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
    case "guessedColumn":
      return `${at} ${text} is taken as the word, from column ${warning.column}. ` +
        "--column chooses another.";
    case "otherTable":
      return `${at} the table ${text} is left out, as it has other columns. ` +
        "--column with its name reads it alone.";
    case "noClue":
      return `${at} all of ${text} is taken as the word. If it has a clue, part it as on the ` +
        "other lines.";
    case "splitLine":
      return `${at} ${text} is read as several words. If it is one phrase, give --column line; ` +
        "if it has columns, --column 1.";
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
      return `${file} is ambiguous: more than one column holds words.\n` +
        `${listColumns(problem.columns)}\n` +
        `Choose one, as with --column ${problem.columns[0].number}, or by its heading if the ` +
        "first row has those. --column all takes every word" +
        (problem.mayBeLines ? ", and --column line whole lines." : ".");
    case "severalLists":
      return `${file} is ambiguous: it holds several lists (${listed(problem.names)}). ` +
        "Choose one with --column NAME, or take them all with --column all.";
    case "noWordColumn":
      return `${file} is ambiguous: no column holds words ${example(problem)}. ` +
        'Put one word on each line, or head the right column "word".';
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
