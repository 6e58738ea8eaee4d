// Lists with columns: a word beside its count, its rank, its clue or its topic.
import {
  filled,
  findSeparator,
  type Line,
  most,
  readTable,
  type Row,
  splitCells,
  unquote,
} from "../../text/table.ts";
import { sampleOf } from "../../text/text.ts";
import { withoutMarkup } from "../asides.ts";
import {
  hasArticle,
  isEnding,
  isNumber,
  isPhrase,
  isText,
  isWordHeading,
  roleOf,
} from "../cells.ts";
import { unclearColumns } from "../columns.ts";
import { countHeadings, mayStartWithHeader, namesLanguage } from "../headings.ts";
import { isAskedHeading, type ListSource, type Sheet, type SheetRow } from "./form.ts";
import { readLines, WIDE_GAP } from "./lines.ts";
import { type Sections, sectionsOf } from "./sections.ts";

/** How many rows at the top may be titles. */
const TITLE_ROWS = 5;
/** A title, a header or a total may lack a number, even in a table of very few rows. */
const UNNUMBERED_ROWS = 3;
/** No printed page has more blocks side by side. */
const MAX_BLOCKS = 10;

/** Spaces separate columns only in rows like `talo 12`. Elsewhere they are part of a phrase. */
function hasSpacedColumns(lines: readonly Line[]): boolean {
  let balance = 0;
  let inBody = false;
  for (const { text } of lines) {
    const cells = splitCells(text, " ");
    const words = cells.filter(isText);
    if (cells.length > 1 && words.length === 1 && !/[,|]/.test(words[0])) {
      inBody = true;
      balance++;
    } else if (cells.length === 1 || inBody && words.length === cells.length) balance--;
  }
  return balance > 0;
}

/** The separator of at least half of the lines, not counting the titles above a short list. */
export function findListSeparator(lines: readonly Line[]): string | undefined {
  const separatorOf = (rows: readonly Line[]): string | undefined => {
    const found = findSeparator(rows);
    // Spaces come before commas, which can be part of the numbers beside the words.
    return (found ?? ",") === "," && hasSpacedColumns(sampleOf(rows)) ? " " : found;
  };
  const firstRow = lines.slice(0, TITLE_ROWS + 1)
    .findIndex(({ text }) => !/^[^\t;|, ]+ [^\t;|,]+$/.test(text));
  return separatorOf(lines) ?? (firstRow > 0 ? separatorOf(lines.slice(firstRow)) : undefined);
}

/** The first row with a number, if at least half of the rows have one, or else -1. */
function firstNumbered(rows: readonly Row[], separator: string): number {
  const hasNumber = ({ cells }: Row): boolean =>
    cells.some(isNumber) && filled(cells).length > 1 &&
    (separator !== " " || cells.filter(isText).length === 1 || /^\d+[.)]$/.test(cells[0]));
  // Among flashcards, a number is just one card's answer.
  const isCard = (row: Row): boolean => !hasNumber(row) && filled(row.cells).length > 1;
  const sample = sampleOf(rows);
  if (separator !== " " && most(sample, isCard)) return -1;
  const isNumbered = 2 * sample.filter(hasNumber).length >= sample.length - UNNUMBERED_ROWS;
  return isNumbered ? rows.findIndex(hasNumber) : -1;
}

/** A header with this score has only one known heading, so the user is told that it was skipped. */
const LIKELY = 1;

/** Scores a row as a header. `above` has the filled cells of the rows above it. */
function rateHeader(
  cells: readonly string[],
  above: readonly string[][],
  source: ListSource,
): number {
  const fullAbove = above.filter((row) => row.length > 1);
  if (cells.length < 2 || fullAbove.length >= TITLE_ROWS) return 0;
  if (cells[0] === "#" || cells.some((cell) => isAskedHeading(cell, source))) return Infinity;
  const hasWordHeading = cells.some(isWordHeading);
  // A title may have several cells, as "Fach: Englisch;Klasse: 6b" does.
  if (!hasWordHeading && fullAbove.some((row) => !row.join().includes(":"))) return 0;
  const count = countHeadings(cells);
  if (count > 1) return count + Number(hasWordHeading);
  const isCard = cells.length === 2 && hasArticle(cells[0]);
  if (fullAbove.length > 0 || isCard || cells.some(isNumber)) return 0;
  if (hasWordHeading) return LIKELY + 1;
  const languages = cells.filter(namesLanguage);
  const isLikely = cells.map(roleOf).indexOf("clue") > 0 ||
    count > 0 && languages.length === 1 && !cells.some((cell) => /^\p{Ll}/u.test(cell));
  return isLikely ? LIKELY : 0;
}

/** Removes repeats of the header, and finds the sections. `above` is the line above the table. */
function sectionsBelow(body: readonly Row[], header?: Row, above?: Row): Sections {
  const repeats = new Set(body.filter(({ text }) => text === header?.text));
  const rows = repeats.size > 0 ? body.filter((row) => !repeats.has(row)) : body;
  const titled = sectionsOf(above ? [above, ...rows] : rows);
  // A line above a header is the title of the whole list, unless more such lines follow.
  const isTopic = !above || titled.headings[0] === above && (!header || titled.headings.length > 1);
  const sections = isTopic ? titled : sectionsOf(rows);
  return { ...sections, headings: [...sections.headings, ...repeats] };
}

/** In a table separated by spaces, a row's words are one phrase, in the column of single words. */
function joinPhrases(rows: readonly Row[]): Row[] {
  const wordsOf = ({ cells }: Row): string[] => cells.filter(isText);
  const before = rows.find((row) => wordsOf(row).length === 1)?.cells.findIndex(isText) ?? 0;
  return rows.map((row) => {
    const words = wordsOf(row);
    return words.length < 2 ? row : { ...row, cells: [...Array(before).fill(""), words.join(" ")] };
  });
}

/**
 * Whether the commas are part of the entries, as in "die Katze, -n" or "Easy come, easy go". Throws
 * if that is unclear: each comma is followed by a space, and a few lines have none.
 */
function hasCommasInEntries(rows: readonly Row[], name: string): boolean {
  const split = rows.filter(({ cells }) => cells.length > 1);
  if (split.every(({ cells: [noun, ...rest] }) => isPhrase(noun) && rest.every(isEnding))) {
    return true;
  }
  const whole = rows.slice(rows.indexOf(split[0])).filter(({ cells }) => cells.length === 1);
  if (whole.length === 0 || rows.some(({ text }) => /,\S/.test(text))) return false;
  const phrases = rows.filter(({ cells }) => cells.length === 1 && isPhrase(cells[0]));
  if (3 * phrases.length >= rows.length) return true;
  throw unclearColumns({ rows, mayBeLines: true }, name);
}

/** In a word processor, people press Tab or Space as often as it takes to align the second column. */
function withSingleTabs(lines: readonly Line[]): readonly Line[] {
  const gaps = new Set<string>();
  const gapIn = (text: string): RegExp => text.includes("\t") ? /\t+/ : WIDE_GAP;
  for (const { text } of lines) {
    const [gap, another] = text.trimEnd().match(/\t+/g) ?? text.match(WIDE_GAP) ?? [];
    if (another || text.startsWith("\t")) return lines;
    if (gap) gaps.add(gap);
  }
  if (gaps.size < 2) return lines;
  return lines.map(({ number, text }) => ({ number, text: text.replace(gapIn(text), "\t") }));
}

/** Moves blocks that are side by side, under the same headings, below each other. */
function stacked(rows: SheetRow[], { cells: header }: Row): SheetRow[] {
  const width = header.indexOf(header[0], 1);
  if (width < 2 || header[0] === "" || header[width + 1] !== header[1]) return rows;
  const starts = [...header.keys()].filter((at) => at % width === 0 && header[at] === header[0]);
  if (starts.length > MAX_BLOCKS) return rows;
  return starts.flatMap((start) =>
    rows.map((row) => ({ ...row, cells: row.cells.slice(start, start + width) }))
  ).filter(({ cells }) => filled(cells).length > 0);
}

function plainCell(cell: string): string {
  return withoutMarkup(unquote(cell));
}

/** Reads columns that are separated by `separator`. */
export function readColumns(source: ListSource, separator: string): Sheet | undefined {
  const { column, name } = source;
  const top: string[][] = [];
  const scores: number[] = [];
  const table = readTable(source.lines, (cells, at) => {
    top[at] = filled(cells.map(plainCell));
    return scores[at] = rateHeader(top[at], top.slice(0, at), source);
  }, [separator]);
  const { header, rows } = table;
  for (const row of header ? [header, ...rows] : rows) row.cells = row.cells.map(plainCell);
  // One filled column followed by empty ones is a plain list.
  if (!header && rows.every(({ cells }) => cells[0] !== "" && filled(cells).length === 1)) {
    const lines = rows.map(({ number, cells }) => ({ number, text: cells[0] }));
    return readLines({ ...source, lines });
  }

  // Without a header, the rows above the first number are titles. So are phrases on their own.
  const numberedAt = header ? 0 : firstNumbered(rows, separator);
  const mayBePunctuation = numberedAt < 0 && column === undefined && separator === ",";
  if (mayBePunctuation && hasCommasInEntries(sampleOf(rows), name)) return undefined;
  const isTitle = ({ cells }: Row): boolean => filled(cells).length === 1 && cells[0].includes(" ");
  const start = numberedAt >= 0
    ? numberedAt
    : Math.max(0, rows.slice(0, TITLE_ROWS).findIndex((row) => !isTitle(row)));
  const above = header
    ? table.titles.map((line) => ({
      ...line,
      cells: splitCells(line.text, separator).map(plainCell),
    }))
    : rows.slice(0, start);
  const { rows: body, headings } = sectionsBelow(rows.slice(start), header, above.at(-1));
  const [sure, likely] = !header
    ? [[], []]
    : scores[above.length] > LIKELY
    ? [[header], []]
    : [[], [header]];
  const hasPhrases = separator === " " && column === undefined;
  // A column's number means only that column, and not its repeats further right.
  const mayStack = header && !isNumber(column ?? "");
  return {
    rows: hasPhrases ? joinPhrases(body) : mayStack ? stacked(body, header) : body,
    // Headings that are separated by spaces need not match the columns.
    header: hasPhrases ? undefined : header?.cells,
    titles: [...above.filter((row) => row !== headings[0]), ...likely],
    ignored: [...headings, ...sure],
    mayHaveHeader: !header && !hasPhrases && mayStartWithHeader(body),
  };
}

/** Reads a table whose separator is a tab, a semicolon, `|`, a comma or spaces. */
export function readListTable(source: ListSource): Sheet | undefined {
  const { lines, column } = source;
  // Quizlet writes the tab even after a word that has no clue.
  const hasTabs = most(sampleOf(lines), ({ text }) => /\S\t/.test(text)) &&
    lines.some(({ text }) => /\S\t\S/.test(text));
  // Asking for a column implies that the list has columns.
  const isAsked = column !== undefined && lines.every(({ text }) => isPhrase(text));
  const separator = findListSeparator(lines) ?? (hasTabs ? "\t" : isAsked ? " " : undefined);
  if (!separator) return undefined;
  const asksForThird = [column, source.clueColumn, source.topicColumn].some((at) => Number(at) > 2);
  const mayBeAligned = separator === "\t" && !asksForThird;
  return readColumns({ ...source, lines: mayBeAligned ? withSingleTabs(lines) : lines }, separator);
}

/** Reads a table whose first line names the words and another column, whatever its cells contain. */
export function readHeadedTable(source: ListSource): Sheet | undefined {
  const separator = findSeparator(source.lines.slice(0, 1));
  const cells = separator ? filled(splitCells(source.lines[0].text, separator)) : [];
  const isHeaded = source.lines.length > 1 && cells.some(isWordHeading) && countHeadings(cells) > 1;
  return isHeaded ? readListTable(source) : undefined;
}
