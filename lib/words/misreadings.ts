// Records name a list by the hash of its words. To tell why one from 1.0 no longer matches, this
// repeats the few ways in which 1.0 misread a file.
import { contentLines, splitCells, unquote } from "../text/table.ts";
import { printable } from "../text/text.ts";
import { isText } from "./cells.ts";
import { isPlainForm } from "./forms/forms.ts";
import { findMark } from "./forms/table.ts";
import type { Reading } from "./reading.ts";

function asIn1_0(cells: readonly (string | undefined)[]): string[] {
  return cells.map((cell = "") => cell.toLowerCase().normalize("NFC"))
    .filter((word) => /^[^\s.\ufffd]+$/.test(word) && printable(word) === word);
}

/** The lists of words that 1.0 may have made of `text`. Some may be right, or never have been. */
export function misreadingsOf(
  text: string,
  { form, entries, casing, ...reading }: Reading,
): string[][] {
  const isCased = casing === "turkish" || /İ|i\u0307/i.test(text);
  const isWhole = isPlainForm(form) && reading.ignored.length === 0;
  // It knew no Turkish.
  const lists = isCased ? [entries.map(({ text }) => text)] : [];
  if (isWhole) return lists.map(asIn1_0);

  const lines = contentLines(text);
  const mark = findMark(lines);
  // It took each line for a word, with its count, its flags or its clue.
  if (!mark) return [...lists, lines.map(({ text }) => unquote(text.trim()))].map(asIn1_0);
  // Or it cut the lines into cells, and took those of the last line, or one from each.
  const rows = lines.map(({ text }) => splitCells(text, mark).filter(isText));
  const column = rows.map((cells) => mark === " " ? cells.join(" ") : cells[0]);
  return [...lists, rows.at(-1)!, column, column.slice(1)].map(asIn1_0);
}
