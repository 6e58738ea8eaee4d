import type { Line, Row, Worksheet } from "../../text/table.ts";
import { isText, sameHeading } from "../cells.ts";
import type { ListWarning } from "../notices.ts";

/** How to read a list. */
export interface ReadOptions {
  /** As `--column` takes it: `all`, `line`, or the numbers or headings of `WORD[,CLUE[,TOPIC]]`. */
  column?: string;
  /** The text of the `.aff` file beside a Hunspell dictionary. */
  affixes?: string;
  /** A workbook's sheets, which are read instead of the text. */
  worksheets?: readonly Worksheet[];
  /** The heading or number of the column of clues, or 0 for none. */
  clueColumn?: string | number;
  /** The same for topics. */
  topicColumn?: string | number;
}

/** A file that is to be read. Its `column` names only the column of words. */
export interface ListSource extends ReadOptions {
  /** Its path, for messages and for its extension. */
  name: string;
  text: string;
  /** Without blank lines and comments. */
  lines: readonly Line[];
}

/** A row, and the topic of the section that it is in. */
export interface SheetRow extends Row {
  topic?: string;
}

/** What every form turns a file into. Which column holds the words is decided afterwards. */
export interface Sheet {
  rows: readonly SheetRow[];
  header?: readonly string[];
  /** Whether the form puts the word first and its clue second, however many columns follow. */
  wordFirst?: boolean;
  /** Whether the file declares that its cells are exactly the entries. */
  isLiteral?: boolean;
  /** Whether the rows were split from lines that could also be whole entries. */
  mayBeLines?: boolean;
  /** Whether the first row looks like a header, but has no known heading. */
  mayHaveHeader?: boolean;
  /** Whether the form has already done what `column` asks. */
  usedColumn?: boolean;
  /** Lines that are skipped because they look like titles. The user gets a warning for each. */
  titles?: readonly Line[];
  /** Lines that are certainly not entries, such as a header or a count. */
  ignored?: readonly Line[];
  warnings?: readonly ListWarning[];
}

/** One way in which people write a list. */
export interface Form {
  /** Completes "read as …". */
  name: string;
  /** The file as a sheet, or undefined if it does not have this form. */
  read(source: ListSource): Sheet | undefined;
}

/** Whether the user named a column by this heading, which makes its row the header. */
export function isAskedHeading(
  cell: string,
  { column, clueColumn, topicColumn }: ReadOptions,
): boolean {
  return isText(cell) &&
    [column, clueColumn, topicColumn].some((asked) => sameHeading(cell, asked?.toString()));
}

/** A row of one cell. */
export function wordRow({ number }: Line, text: string, topic?: string): SheetRow {
  return { number, text, cells: [text], topic };
}

/** A function that gives the line of an offset in `text`. The offsets must not decrease. */
export function lineCounter(text: string): (offset: number) => number {
  let [line, at] = [1, 0];
  return (offset) => {
    for (; at < offset; at++) {
      if (text[at] === "\r" || text[at] === "\n" && text[at - 1] !== "\r") line++;
    }
    return line;
  };
}
