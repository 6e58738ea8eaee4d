import { parse as parseCsv } from "@std/csv/parse";
import { isLineEnd } from "./limits.ts";
import { sampleOf } from "./text.ts";

/** A non-blank line of a file. */
export interface Line {
  /** Counted from 1, as an editor does. */
  number: number;
  text: string;
}

/** A line, split into cells. */
export interface Row extends Line {
  cells: string[];
}

/** A sheet of a workbook. */
export interface Worksheet {
  name: string;
  /** A line for each row, with tabs between its cells. */
  text: string;
}

/** A cell separator. A space stands for any run of white space. */
export type Separator = "\t" | ";" | "," | "|" | ":" | " ";

/** Invisible characters that get into a file when text is pasted or files are joined. */
const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u2060\u00ad\cZ]/g;

/** Blank lines, a spreadsheet's empty rows and its `sep=` line, and Markdown's fences and rules. */
const FILLER = /^(?:[\s,;"]*|"?sep=.?"?\s*|```\w*\s*|[\s:-]*\|[\s|:-]*)$/;

/** A comment, but not a header whose first column is called `#`. */
const COMMENT = /^\s*"?#(?!"?[\t,;]"?(?:word|sana|wort|name)"?(?:[\t,;]|\s*$))/i;

/** Blank lines, and a spreadsheet's empty rows. */
const BLANK = /^[\s,;]*$/;

/** A quoted cell that is still open where its line ends, and the line that closes it. */
const OPENS_CELL = /(?:^|[\t;,|])"[^"]*$/;
const CLOSES_CELL = /^[^"]*"(?:[\t;,|]|$)/;
/** A cell has a few lines at most. A quotation mark that stays open for longer is a stray one. */
const MAX_CELL_LINES = 20;

/** The non-blank lines, with invisible characters removed. Any kind of line break ends a line. */
export function allLines(text: string): Line[] {
  const visible = text.replace(INVISIBLE, "");
  const lines: Line[] = [];
  for (let start = 0, number = 1; start < visible.length; number++) {
    let end = start;
    while (end < visible.length && !isLineEnd(visible.charCodeAt(end))) end++;
    const line = visible.slice(start, end);
    if (line !== "" && !BLANK.test(line)) lines.push({ number, text: line });
    start = end + (visible[end] === "\r" && visible[end + 1] === "\n" ? 2 : 1);
  }
  return lines;
}

/** Whether a line starts with `#`. */
export function isComment({ text }: Line): boolean {
  return COMMENT.test(text);
}

/** The lines of `text`, without blank lines, comments and table decoration. */
export function contentLines(text: string): Line[] {
  return allLines(text).filter((line) => !FILLER.test(line.text) && !isComment(line));
}

function hasOddQuotes(text: string): boolean {
  let isOdd = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) isOdd = !isOdd;
  return isOdd;
}

/** Rejoins each row that spans several lines because a quoted cell contains a line break. */
export function joinBrokenRows(lines: readonly Line[]): Line[] {
  const rows: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const start = at;
    let last = lines[at].text;
    while (hasOddQuotes(last) && OPENS_CELL.test(last.replaceAll('""', ""))) {
      const next = lines.slice(at + 1, at + MAX_CELL_LINES).map(({ text }) =>
        text.replaceAll('""', "")
      );
      const closing = next.findIndex((line) => line.includes('"'));
      if (closing < 0 || !CLOSES_CELL.test(next[closing])) break;
      last = next[closing].replace(/^[^"]*"/, "");
      at += closing + 1;
    }
    const text = at === start ? last : lines.slice(start, at + 1).map(({ text }) => text).join(" ");
    rows.push({ number: lines[start].number, text });
  }
  return rows;
}

/** The cells that are not empty. */
export function filled(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== "");
}

/** Whether over half of the items pass the test. */
export function most<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return 2 * items.filter(test).length > items.length;
}

/** Removes the quotation marks around a quoted cell. */
export function unquote(cell: string): string {
  return /^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
}

/** The trimmed cells of a row, which may be quoted as in CSV. */
export function splitCells(row: string, separator: Separator): string[] {
  if (separator === " ") return (row.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map(unquote);
  if (!row.includes('"')) return row.split(separator).map((cell) => cell.trim());
  // The CSV parser would treat a space after a closing quotation mark as part of the cell.
  const tight = row.replace(/("[^"]*")(?: +(?=[\t;,|]|$))?/g, "$1");
  const rows: string[][] = parseCsv(tight, {
    separator,
    lazyQuotes: true,
    trimLeadingSpace: separator !== "\t",
  });
  return rows[0].map((cell) => unquote(cell.trim()));
}

/** The separators to try, in order. A comma can be part of a name or a number, so it is last. */
export const SEPARATORS: readonly Separator[] = ["\t", ";", "|", ","];

/** The first of `separators` that at least half of the lines have, outside quotation marks. */
export function findSeparator(
  lines: readonly Line[],
  separators: readonly Separator[] = SEPARATORS,
): Separator | undefined {
  const bare = sampleOf(lines).map(({ text }) => text.replace(/"[^"]*"/g, "x").trim());
  return separators.find((separator) => {
    const count = bare.filter((text) => text.includes(separator)).length;
    return count > 0 && 2 * count >= bare.length;
  });
}

/**
 * The row that looks most like a header, if any does. `score` rates a row against the headings of
 * one kind of table, and returns 0 if it is not a header. In a tie, the earlier row wins.
 */
export function findHeader<T extends Row>(
  rows: readonly T[],
  score: (row: T, at: number) => number,
): T | undefined {
  const scores = rows.map(score);
  const best = Math.max(0, ...scores);
  return best > 0 ? rows[scores.indexOf(best)] : undefined;
}
