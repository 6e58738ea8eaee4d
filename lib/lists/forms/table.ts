// Lists with columns: a word beside its count, its rank, its clue or its topic.
import { filled, findSeparator, type Line, most, type Row, splitCells } from "../../text/table.ts";
import { sampleOf } from "../../text/text.ts";
import { hasHtml, withoutMarkup } from "../asides.ts";
import {
  hasArticle,
  isEnding,
  isNumber,
  isPhrase,
  isText,
  isWordHeading,
  roleOf,
  sameHeading,
} from "../cells.ts";
import { judgeHeader } from "../headings.ts";
import type { ListWarning } from "../notices.ts";
import type { ListSource, Sheet, SheetRow } from "./form.ts";
import { readLines } from "./lines.ts";
import { type Sections, sectionsOf } from "./sections.ts";

/** How far down a header is looked for in a table without numbers. */
const TITLE_ROWS = 5;
/** A title, a header or a total may lack a number, even in a table of very few rows. */
const UNNUMBERED_ROWS = 3;
/** No page has room for more side by side. */
const MAX_BLOCKS = 10;

/** Spaces part columns only in rows like `talo 12`. Elsewhere they make a phrase or a title. */
function hasSpacedColumns(lines: readonly Line[]): boolean {
  let balance = 0;
  let inBody = false;
  for (const { text } of lines) {
    const cells = /\s/.test(text) ? splitCells(text, " ") : [text];
    const words = cells.filter(isText);
    if (cells.length > 1 && words.length === 1 && !/[,|]/.test(words[0])) {
      inBody = true;
      balance++;
    } else if (cells.length === 1 || inBody && words.length === cells.length) balance--;
  }
  return balance > 0;
}

/** Spaces come before commas, which can be part of the numbers beside the words. */
function separatorOf(lines: readonly Line[]): string | undefined {
  const mark = findSeparator(lines);
  return (mark ?? ",") === "," && hasSpacedColumns(sampleOf(lines)) ? " " : mark;
}

/** What parts the cells of at least half of the lines. Titles do not outvote a short list. */
export function findMark(lines: readonly Line[]): string | undefined {
  const firstRow = lines.slice(0, TITLE_ROWS + 1)
    .findIndex(({ text }) => !/^[^\t;|, ]+ [^\t;|,]+$/.test(text));
  return separatorOf(lines) ?? (firstRow > 0 ? separatorOf(lines.slice(firstRow)) : undefined);
}

/** The first row with a number, if at least half of the rows have one. Else −1. */
function firstNumbered(rows: readonly Row[], separator: string): number {
  const hasNumber = ({ cells }: Row): boolean =>
    cells.some(isNumber) && filled(cells).length > 1 &&
    (separator !== " " || cells.filter(isText).length === 1 || /^\d+[.)]$/.test(cells[0]));
  // Among flashcards, a number is just one card's answer.
  const isCard = (row: Row): boolean => !hasNumber(row) && filled(row.cells).length > 1;
  const sample = sampleOf(rows);
  if (separator === "\t" && most(sample, isCard)) return -1;
  const isNumbered = 2 * sample.filter(hasNumber).length >= sample.length - UNNUMBERED_ROWS;
  return isNumbered ? rows.findIndex(hasNumber) : -1;
}

/** Which of the rows at the top is the header, or −1. */
function headerPosition(top: readonly Row[], column: string | undefined): number {
  const isFull = ({ cells }: Row): boolean => filled(cells).length > 1;
  const first = top.findIndex(isFull);
  const isHeader = (row: Row, at: number): boolean => {
    const cells = filled(row.cells);
    if (!isFull(row)) return false;
    // "la palabra" beside "word" is a card, wherever it stands.
    if (cells.length === 2 && hasArticle(cells[0])) return sameHeading(cells[0], column);
    // A vocabulary may well have "Wort" beside "word", or "Thema" beside "topic", further down.
    const isCard = at > first && cells.length === 2 && cells.every(isWordHeading);
    if (cells.some(isWordHeading)) return !isCard;
    if (cells.some((cell) => isText(cell) && sameHeading(cell, column))) return true;
    const headsClues = cells.map(roleOf).indexOf("clue") > 0 && !cells.some(isNumber);
    if (at === first) return headsClues || judgeHeader(cells) !== undefined;
    // Below "Fach: Englisch;Klasse: 6b".
    const isBelowTitles = top.slice(0, at).every((row) => !isFull(row) || row.text.includes(":"));
    return isBelowTitles && judgeHeader(cells) === "sure";
  };
  // Of two, the upper one is a title.
  return top.findLastIndex(isHeader);
}

/** "Tier, Hinweis" is a header, but "Rücken, back" is a card. The user is told of such a guess. */
function isSureHeader({ cells }: Row, column: string | undefined): boolean {
  return filled(cells).every(roleOf) ||
    cells.some((cell) => isWordHeading(cell) || sameHeading(cell, column)) ||
    judgeHeader(filled(cells)) === "sure";
}

/** A first row that alone has capitals may be a header that is not known. It is played all the same. */
function findUnknownHeader([top, ...rest]: readonly Row[]): ListWarning[] {
  const hasCapital = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  const cells = filled(top?.cells ?? []);
  const standsOut = cells.length > 1 && cells.every(hasCapital) && rest.length > 1 &&
    !most(sampleOf(rest), (row) => row.cells.some(hasCapital));
  return standsOut ? [{ kind: "label", line: top.number, text: cells[0] }] : [];
}

/** The rows without the header's repeats, and with their topics. `above` is the line above them all. */
function sectionsBelow(body: readonly Row[], header?: Row, above?: Row): Sections {
  const repeats = new Set(body.filter(({ text }) => text === header?.text));
  const rows = repeats.size > 0 ? body.filter((row) => !repeats.has(row)) : body;
  const titled = sectionsOf(above ? [above, ...rows] : rows);
  // Above a header, it is the title of the whole list, unless more such lines follow.
  const isTopic = !above || titled.headings[0] === above && (!header || titled.headings.length > 1);
  const sections = isTopic ? titled : sectionsOf(rows);
  return { ...sections, headings: [...sections.headings, ...repeats] };
}

/** Between spaces, several words in a row are one phrase, and go where the single words are. */
function joinPhrases(rows: readonly Row[]): Row[] {
  const wordsOf = ({ cells }: Row): string[] => cells.filter(isText);
  const before = rows.find((row) => wordsOf(row).length === 1)?.cells.findIndex(isText) ?? 0;
  return rows.map((row) => {
    const words = wordsOf(row);
    return words.length < 2 ? row : { ...row, cells: [...Array(before).fill(""), words.join(" ")] };
  });
}

/**
 * Whether the commas are punctuation, as in "Easy come, easy go". Each then has a space after it,
 * and a third of the lines are phrases without one, which are not all titles at the top.
 */
function areWholePhrases(rows: readonly Row[]): boolean {
  const isWhole = ({ cells }: Row): boolean => cells.length === 1 && isPhrase(cells[0]);
  return rows.every(({ text }) => !/,\S/.test(text)) &&
    3 * rows.filter(isWhole).length >= rows.length &&
    rows.findLastIndex(isWhole) > rows.findIndex((row) => !isWhole(row));
}

/** Whether the commas part nouns from their endings, as in "die Katze, -n". */
function areNounsWithEndings(rows: readonly Row[]): boolean {
  const cut = rows.filter(({ cells }) => cells.length > 1);
  return cut.every(({ cells: [noun, ...rest] }) => isPhrase(noun) && rest.every(isEnding));
}

/** In a word processor, people press Tab as often as it takes to line the second column up. */
function areLinedUp(lines: readonly Line[]): boolean {
  const gaps = new Set<string>();
  for (const { text } of lines) {
    const [gap, another] = text.trimEnd().match(/\t+/g) ?? [];
    if (another || text.startsWith("\t")) return false;
    if (gap) gaps.add(gap);
  }
  return gaps.size > 1;
}

/** Blocks that stand side by side under the same headings, one below the other. */
function stacked(rows: SheetRow[], { cells: header }: Row): SheetRow[] {
  const width = header.indexOf(header[0], 1);
  if (width < 2 || header[0] === "" || header[width + 1] !== header[1]) return rows;
  const starts = [...header.keys()].filter((at) => at % width === 0 && header[at] === header[0]);
  if (starts.length > MAX_BLOCKS) return rows;
  return starts.flatMap((start) =>
    rows.map((row) => ({ ...row, cells: row.cells.slice(start, start + width) }))
  ).filter(({ cells }) => filled(cells).length > 0);
}

/** Columns parted by tabs, semicolons, `|`, spaces or commas, unless the separator is `stated`. */
export function readTable(
  { column, ...source }: ListSource,
  stated?: string,
): Sheet | undefined {
  const { lines } = source;
  // Quizlet writes the tab even after a word that has no clue.
  const hasTabs = most(sampleOf(lines), ({ text }) => /\S\t/.test(text)) &&
    lines.some(({ text }) => /\S\t\S/.test(text));
  const mark = stated ?? findMark(lines) ?? (hasTabs ? "\t" : undefined);
  // Whoever asks for a column says that there are some.
  const isAsked = column !== undefined && lines.every(({ text }) => /\S\s+\S/.test(text));
  if (!mark && !isAsked) return undefined;
  const separator = mark ?? " ";
  const hasPadding = separator === "\t" && !stated && column === undefined && areLinedUp(lines);
  const rows = lines.map(({ number, text }) => ({
    number,
    text,
    cells: splitCells(hasPadding ? text.replace(/\t+/, "\t") : text, separator).map(withoutMarkup),
  }));
  // Empty columns after the first make no table.
  if (mark && rows.every(({ cells }) => cells[0] !== "" && filled(cells).length === 1)) {
    const alone = rows.map(({ number, cells }) => ({ number, text: cells[0] }));
    return readLines({ ...source, column, lines: alone });
  }

  // Above the first row with a number there can be only titles and a header.
  const numberedAt = firstNumbered(rows, separator);
  const headerAt = headerPosition(rows.slice(0, numberedAt < 0 ? TITLE_ROWS : numberedAt), column);
  const isTitle = ({ cells }: Row): boolean => filled(cells).length === 1 && / /.test(cells[0]);
  const hasNoColumns = headerAt < 0 && numberedAt < 0 && column === undefined;
  const mayBePunctuation = hasNoColumns && separator === ",";
  const sample = sampleOf(rows);
  if (mayBePunctuation && (areWholePhrases(sample) || areNounsWithEndings(sample))) {
    return undefined;
  }
  const untitled = Math.max(0, rows.slice(0, TITLE_ROWS).findIndex((row) => !isTitle(row)));
  const start = headerAt >= 0 ? headerAt + 1 : numberedAt >= 0 ? numberedAt : untitled;
  const header = rows[headerAt];
  const above = rows[(header ? headerAt : start) - 1];
  const { rows: body, headings } = sectionsBelow(rows.slice(start), header, above);
  const ignored = header && isSureHeader(header, column) ? [...headings, header] : headings;
  const hasPhrases = mark === " " && column === undefined;
  // Flashcard programs export two columns, the word first, between tabs or with HTML in them.
  const areCards = separator === "\t" && !stated ||
    sampleOf(lines).some(({ text }) => hasHtml(text));
  const isIgnored = new Set<Line>(ignored);
  // A column's number means that one alone.
  const mayStack = header && !isNumber(column ?? "");
  return {
    rows: hasPhrases ? joinPhrases(body) : mayStack ? stacked(body, header) : body,
    // Headings that are parted by spaces need not line up with the columns.
    header: hasPhrases ? undefined : header?.cells,
    titles: rows.slice(0, start).filter((row) => !isIgnored.has(row)),
    ignored,
    warnings: header ? [] : findUnknownHeader(body),
    wordFirst: areCards && !most(sampleOf(body), ({ cells }) => cells.filter(isText).length > 2),
  };
}
