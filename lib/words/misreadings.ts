// Records name a list by the hash of its words. To tell why one from 1.0 no longer matches, this
// repeats the few ways in which 1.0 misread a file.
import { contentLines, splitCells, unquote } from "../text/table.ts";
import { printable } from "../text/text.ts";
import { isText } from "./cells.ts";
import { ONE_ON_EACH_LINE, TABLE } from "./forms/forms.ts";
import { findMark } from "./forms/table.ts";
import type { Reading } from "./reading.ts";

function asIn1_0(cells: readonly (string | undefined)[]): string[] {
  return cells.map((cell = "") => cell.toLowerCase().normalize("NFC"))
    .filter((word) => /^[^\s.\ufffd]+$/.test(word) && printable(word) === word);
}

/** The lists of words that 1.0 may have made of `text`. Some may be right, or never have been. */
export function misreadingsOf(text: string, reading: Reading): string[][] {
  const { form, entries, casing, columns, ignored } = reading;
  // It knew no Turkish.
  const isCased = casing === "turkish" || /İ|[iI]\u0307/.test(text);
  const lists = isCased ? [entries.map(({ text }) => text)] : [];
  // It found the same entries in plain lists with no header, and in tables with no clues.
  const isPlain = (form === ONE_ON_EACH_LINE || form === TABLE) && !columns && ignored.length === 0;
  const isSame = isPlain || form === TABLE && columns?.clues.length === 0;
  // And it refused JSON and XML.
  if (isSame || /^\s*(?:[[{]\s*["'[{]|<[?!a-z])/i.test(text)) return lists.map(asIn1_0);

  const lines = contentLines(text);
  const mark = findMark(lines);
  // It took each line for a word, with its count, its flags or its clue.
  if (!mark) return [...lists, lines.map(({ text }) => unquote(text.trim()))].map(asIn1_0);
  // Or it cut the lines into cells, and took those of the last line, or one from each.
  const rows = lines.map(({ text }) => splitCells(text, mark).filter(isText));
  const column = rows.map((cells) => mark === " " ? cells.join(" ") : cells[0]);
  return [...lists, rows.at(-1)!, column, column.slice(1)].map(asIn1_0);
}
