import type { Line, Row, Worksheet } from "../../text/table.ts";
import type { ListWarning } from "../notices.ts";

/** How to read a list. */
export interface ReadOptions {
  /** What `--column` was given: a number, a heading, `all` or `line`. */
  column?: string;
  /** The text of the `.aff` file beside a Hunspell dictionary. */
  affixes?: string;
  /** Those of a workbook, which are read in place of the text. */
  worksheets?: readonly Worksheet[];
  /** The column of clues, counted from 1, or 0 for none. By default, it is found. */
  clueColumn?: number;
  /** The same for topics. */
  topicColumn?: number;
}

/** A file that is to be read. */
export interface ListSource extends ReadOptions {
  /** Its path, for messages and for its extension. */
  name: string;
  text: string;
  /** Those that hold something. */
  lines: readonly Line[];
}

/** A row, and the topic of the part of the file that it stands in. */
export interface SheetRow extends Row {
  topic?: string;
}

/** What every form turns a file into. Which column holds the words is decided afterwards. */
export interface Sheet {
  rows: readonly SheetRow[];
  header?: readonly string[];
  /** Whether the form puts a word before its clue, so that two columns of text are no riddle. */
  wordFirst?: boolean;
  /** Whether it was cut from lines that could also be whole entries. */
  mayBeLines?: boolean;
  /** Whether the form has already done what `column` asks. */
  usedColumn?: boolean;
  /** Lines that are left out on a guess, which the user is warned of. */
  titles?: readonly Line[];
  /** Lines that the form says are no entries, such as a header or a count. */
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
