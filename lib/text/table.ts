// The one reader of tables, for word lists, class lists and gradebooks. It reads CSV with any
// separator and Markdown's rows. A workbook's sheets arrive here as tab-separated text.
import { sampleOf } from "./text.ts";

/** A non-blank line of a file. A quoted cell that contains a line break does not end it. */
export interface Line {
  /** Counted from 1, as an editor does. */
  number: number;
  text: string;
}

/** A line, split into cells. */
export interface Row extends Line {
  /** Trimmed and unquoted. {@link rawCells} gives them as the file spells them. */
  cells: string[];
}

/** A table, and the lines above its header. */
export interface Table {
  separator: string;
  titles: Line[];
  header?: Row;
  /** The rows below the header, or all of them if there is none. */
  rows: Row[];
}

/** A sheet of a workbook. */
export interface Worksheet {
  name: string;
  /** A line for each row, with tabs between its cells. */
  text: string;
}

/** The separators to try, in order. A comma can be part of a name or a number, so it is last. */
export const SEPARATORS: readonly string[] = ["\t", ";", "|", ","];

/** How many lines from the top are searched for a header. */
const HEADER_LINES = 30;
/** In a typed list, a quotation mark that stays open for more lines than this is a stray one. */
const MAX_CELL_LINES = 20;

/** Invisible characters that get into a file when text is pasted or files are joined. */
const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u2060\u00ad\cZ]/g;
const LINE_BREAKS = /\r\n?|\n/g;
/** Blank lines, and a spreadsheet's empty rows. */
const BLANK = /^[\s,;]*$/;
/** A row of empty quoted cells, a spreadsheet's `sep=` line, and Markdown's fences and rules. */
const FILLER = /^(?:[\s,;"]*|"?sep=.?"?\s*|```\w*\s*|[\s:-]*\|[\s|:-]*)$/;

/**
 * The end of the quoted cell that starts at `start`, including any spaces after it. Returns -1
 * unless the closing quotation mark is followed by one of `ends` or by the end of the text.
 */
function endOfQuotedCell(text: string, start: number, ends: string): number {
  if (text[start] !== '"') return -1;
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  if (at < 0) return -1;
  do at++; while (text[at] === " ");
  return at === text.length || ends.includes(text[at]) ? at : -1;
}

/** The non-blank lines, exactly as they are written. */
export function allLines(
  text: string,
  separators: readonly string[] = SEPARATORS,
  maxCellLines = Infinity,
): Line[] {
  const cellEnds = `${separators.join("")}\r\n`;
  const lines: Line[] = [];
  let [start, number, breaksInCells, startsCell] = [0, 1, 0, true];
  for (let at = 0; at <= text.length; at++) {
    const character = text[at] ?? "\n";
    if (character === "\n" || character === "\r") {
      const line = text.slice(start, at);
      if (line !== "" && !BLANK.test(line)) lines.push({ number, text: line });
      if (character === "\r" && text[at + 1] === "\n") at++;
      number += 1 + breaksInCells;
      breaksInCells = 0;
      start = at + 1;
    } else if (character === '"' && startsCell) {
      const end = endOfQuotedCell(text, at, cellEnds);
      const breaks = end < 0 ? Infinity : text.slice(at, end).match(LINE_BREAKS)?.length ?? 0;
      if (breaks < maxCellLines) [at, breaksInCells] = [end - 1, breaksInCells + breaks];
    }
    if (character !== " ") startsCell = cellEnds.includes(character);
  }
  return lines;
}

/** The non-blank lines of a list, without invisible characters or line breaks within cells. */
export function cleanLines(text: string): Line[] {
  const visible = text.replace(INVISIBLE, "").replace(/[\f\u0085\u2028\u2029]/g, "\n");
  const lines = allLines(visible, SEPARATORS, MAX_CELL_LINES);
  if (!lines.some(({ text }) => /[\r\n]/.test(text))) return lines;
  // Only the table's own separator can start a quoted cell.
  const separator = findSeparator(lines.filter(({ text }) => !text.startsWith("#")));
  return allLines(visible, separator ? [separator] : [], MAX_CELL_LINES)
    .map(({ number, text }) => ({ number, text: text.replace(LINE_BREAKS, " ") }));
}

/** Separates a list's lines from its comments, which start with `#`. Table decoration is dropped. */
export function separateComments(text: string): { lines: Line[]; comments: Line[] } {
  const all = cleanLines(text).filter((line) => !FILLER.test(line.text));
  const lines: Line[] = [];
  const comments: Line[] = [];
  // A table's first row is no comment if its first column is called "#".
  const isHeader = (at: number): boolean => {
    const separator = /^[\s|]*"?#"? *([\t;|,])/.exec(all[at].text)?.[1];
    return !!separator && at < HEADER_LINES && !!all[at + 1]?.text.includes(separator) &&
      !lines.some(({ text }) => filled(splitCells(text, separator)).length > 1);
  };
  all.forEach((line, at) =>
    (/^\s*"?#/.test(line.text) && !isHeader(at) ? comments : lines).push(line)
  );
  return { lines, comments };
}

/** The lines of a list, without blank lines, comments and table decoration. */
export function contentLines(text: string): Line[] {
  return separateComments(text).lines;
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
  const isQuoted = cell.length > 1 && endOfQuotedCell(cell, 0, "") > 0;
  return isQuoted ? cell.trim().slice(1, -1).replaceAll('""', '"').trim() : cell;
}

/** A row's cells as the file spells them. Joined with `separator`, they give the row back. */
export function rawCells(row: string, separator: string): string[] {
  if (!row.includes('"') && !row.includes("\\|")) return row.split(separator);
  const cells: string[] = [];
  for (let start = 0; start <= row.length;) {
    let first = start;
    while (row[first] === " ") first++;
    let end = row.indexOf(separator, Math.max(start, endOfQuotedCell(row, first, separator)));
    // Markdown writes a | within a cell as \|.
    while (separator === "|" && row[end - 1] === "\\") end = row.indexOf(separator, end + 1);
    if (end < 0) end = row.length;
    cells.push(row.slice(start, end));
    start = end + separator.length;
  }
  return cells;
}

/** A row's trimmed and unquoted cells. A space as the separator means any run of white space. */
export function splitCells(row: string, separator: string): string[] {
  const cells = separator === " "
    ? row.match(/"[^"]*"(?!\S)|\S+/g) ?? []
    : rawCells(row, separator);
  return cells.map((cell) =>
    unquote((separator === "|" ? cell.replaceAll("\\|", "|") : cell).trim())
  );
}

/** The first of `separators` that at least half of the lines have, outside quotation marks. */
export function findSeparator(
  lines: readonly Line[],
  separators: readonly string[] = SEPARATORS,
): string | undefined {
  const bare = sampleOf(lines).map(({ text }) => text.replace(/"[^"]*"/g, "x").trim());
  return separators.find((separator) => {
    const count = bare.filter((text) => text.includes(separator)).length;
    return count > 0 && 2 * count >= bare.length;
  });
}

function rowOf({ number, text }: Line, separator: string): Row {
  return { number, text, cells: splitCells(text, separator) };
}

/**
 * Finds a table's header and separator, and splits its rows. `rateHeader` scores the cells of one
 * of the top lines, and returns 0 if they are not a header. The best line is the header, or the
 * earliest in a tie, and its separator is the table's. Without a header, most lines decide.
 */
export function readTable(
  lines: readonly Line[],
  rateHeader: (cells: readonly string[], at: number) => number,
  separators: readonly string[] = SEPARATORS,
): Table {
  let best = { score: 0, at: -1, separator: findSeparator(lines, separators) ?? separators[0] };
  for (const [at, { text }] of lines.slice(0, HEADER_LINES).entries()) {
    const present = separators.filter((separator) => text.includes(separator));
    for (const separator of present.length > 0 ? present : separators.slice(0, 1)) {
      const score = rateHeader(splitCells(text, separator), at);
      if (score > best.score) best = { score, at, separator };
    }
  }
  const { at, separator } = best;
  return {
    separator,
    titles: lines.slice(0, Math.max(0, at)),
    header: at < 0 ? undefined : rowOf(lines[at], separator),
    rows: lines.slice(at + 1).map((line) => rowOf(line, separator)),
  };
}
