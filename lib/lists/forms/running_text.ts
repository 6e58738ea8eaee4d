// Lists with several words on a line, which are no table.
import { filled, type Line, most, SEPARATORS, splitCells } from "../../text/table.ts";
import { sampleOf } from "../../text/text.ts";
import { areHeadings, isPhrase, isText, isWordHeading } from "../cells.ts";
import { judgeHeader } from "../headings.ts";
import { placeOf } from "../notices.ts";
import { type ListSource, type Sheet, type SheetRow, wordRow } from "./form.ts";
import { findMark } from "./table.ts";

/** "Animals: otter, heron" or "Animals:" */
const LABEL = /^\s*(\p{L}[^:,;|\t]*):(?:\s+|$)/u;
/** More phrases than this above a line are entries themselves. */
export const MAX_TITLES = 3;

/** The cells of a line, after any label. */
export function unlabelledCells({ text }: Line, separator: string): string[] {
  return splitCells(text.replace(LABEL, ""), separator);
}

/** A row for each word of the lines. A label is the topic of the words after it. */
export function wordsOf(lines: readonly Line[], separator: string): SheetRow[] {
  const isBracketed = /^\s*[[{][^\]}]*(?:[\]}]\s*)?$/.test(lines[0]?.text ?? "");
  let topic: string | undefined;
  return lines.flatMap((line) => {
    topic = LABEL.exec(line.text)?.[1] ?? topic;
    const inner = isBracketed ? line.text.replace(/^\s*[[{]|[\]}]\s*$/g, "") : line.text;
    return unlabelledCells({ ...line, text: inner }, separator).filter(isText).map((word) =>
      wordRow(line, word, topic)
    );
  });
}

/** Whether a line is one phrase or label, and has no separator. */
export function isTitle({ text }: Line, separator: string): boolean {
  const cells = splitCells(text, separator);
  return filled(cells).length === 1 && / |:$/.test(cells[0]);
}

/** What `--column all` asks for. */
export function readEveryWord({ lines, column }: ListSource): Sheet | undefined {
  if (column !== "all") return undefined;

  const mark = findMark(lines) ??
    SEPARATORS.find((mark) => lines.some(({ text }) => text.includes(mark)));
  return { rows: wordsOf(lines, mark ?? " ") };
}

/** Quizlet can put all its cards on one line: `otter,swims;heron,wades`. */
export function splitCards({ lines }: ListSource): Line[] | undefined {
  if (lines.length !== 1 || lines[0].text.includes('"')) return undefined;
  const cards = filled(lines[0].text.split(";").map((card) => card.trim()));
  const isCard = (card: string): boolean => /\t|,\S|:| [-–] /.test(card);
  return cards.length > 1 && cards.every(isCard)
    ? cards.map((text) => ({ ...lines[0], text }))
    : undefined;
}

/** `otter, heron, maple`, perhaps under a title. */
export function readOneLine({ lines, column }: ListSource): Sheet | undefined {
  const [last, titles] = [lines.slice(-1), lines.slice(0, -1)];
  const mark = findMark(last);
  if (column !== undefined || !mark || !titles.every((line) => isTitle(line, mark))) {
    return undefined;
  }
  const rows = wordsOf(last, mark);
  const isOneCard = mark === "\t" && rows.length === 2 && isPhrase(rows[1].text);
  const isOnlyHeader = areHeadings(rows.map(({ text }) => text));
  if (isOneCard || isOnlyHeader || titles.length > Math.max(MAX_TITLES, rows.length)) {
    return undefined;
  }
  return { rows, titles };
}

// Tells words that are wrapped over lines from a table, and from phrases.

/** Two on a line are far more often a word and its translation, or one term. */
const MIN_CELLS = 3;
/** Several lines of three words are far more often phrases: "great white shark". */
const MIN_SPACED_WORDS = 4;
/** No phrase that anyone would play has more words than this. */
const MAX_PHRASE_WORDS = 16;
/** About a quarter of the words of sentences are like "a", "is" and "the". Lists have few. */
const MAX_SMALL_SHARE = 0.1;
const SMALL_WORD = /^(?:..?|the|der|die|das)$/iu;
/** Prose has a comma or a full stop every dozen words, but a long list only a rare "3D". */
const MAX_PUNCTUATED_SHARE = 0.02;

function sheetOf(
  lines: readonly Line[],
  start: number,
  separator: string,
  isSure: boolean,
): Sheet {
  return {
    rows: wordsOf(lines.slice(start), separator),
    titles: lines.slice(0, start),
    warnings: isSure ? [] : [{ kind: "splitLine", ...placeOf(lines[start]) }],
  };
}

/** Only a table has a header, numbers, gaps, or mostly phrases. */
function isTable(table: readonly string[][]): boolean {
  const cells = filled(table.flat());
  return table[0].some(isWordHeading) || !cells.every(isText) ||
    table.some((row) => row.slice(0, -1).includes("")) || most(cells, isPhrase);
}

/** A table's rows are equally long. Wrapped lines end in the separator, or differ in length. */
function readWrappedAt(lines: readonly Line[], mark: string): Sheet | undefined {
  const start = lines.findIndex((line) => !isTitle(line, mark));
  const cut = (part: readonly Line[]): string[][] =>
    part.map((line) => unlabelledCells(line, mark));
  if (isTable(cut(sampleOf(lines.slice(start))))) return undefined;
  const table = cut(lines.slice(start));
  const [full, last, width] = [table.slice(0, -1), table.at(-1)!, table[0].length];
  const isEven = table.every((cells) => cells.length === width);
  const runsOn = (cells: string[]): boolean => cells.at(-1) === "";

  // A spreadsheet may also end rows in a separator, but it makes them even, and adds no spaces.
  const isTyped = !isEven && !runsOn(last) || lines[start].text.includes(`${mark} `);
  if (isTyped && full.every(runsOn) && most(full, (cells) => filled(cells).length > 1)) {
    return sheetOf(lines, start, mark, true);
  }
  if (judgeHeader(filled(table[0])) === "sure") return undefined;
  // One odd row among many is still a table, unless it is the last and is short.
  const sameWidth = full.filter((cells) => cells.length === width).length;
  const isRagged = sameWidth === full.length
    ? last.length < width || full.length === 1 && !isEven
    : 2 * sameWidth <= full.length;
  const isWide = full.every((cells) => cells.length >= MIN_CELLS);
  return isRagged && isWide ? sheetOf(lines, start, mark, false) : undefined;
}

/** Wrapping fills each line, so that the next word would not have fitted, or makes a grid. */
function isWrapped(table: readonly string[][]): boolean {
  const lengths = table.map((words) => words.join(" ").length);
  const width = lengths.reduce((a, b) => Math.max(a, b));
  const full = table.slice(0, -1);
  return full.every((_, at) => lengths[at] + 1 + (table[at + 1][0]?.length ?? 0) > width) ||
    full.every((words) => words.length === table[0].length);
}

/** Words between spaces could be phrases, so they must look like no sentences. */
function readSpaced(lines: readonly Line[]): Sheet | undefined {
  const least = lines.length === 1 ? MIN_CELLS : MIN_SPACED_WORDS;
  const isFull = (line: Line): boolean => unlabelledCells(line, " ").length >= least;
  const start = lines.slice(0, MAX_TITLES).findIndex(isFull);
  if (start < 0 || !lines.slice(0, start).every((line) => isTitle(line, "\t"))) return undefined;
  if (!lines.slice(start, -1).every(isFull)) return undefined;

  const table = lines.slice(start).map((line) => unlabelledCells(line, " "));
  const words = table.flat();
  const shareOf = (pattern: RegExp): number =>
    words.filter((word) => pattern.test(word)).length / words.length;
  if (shareOf(/[.,;|?!\d]/) > MAX_PUNCTUATED_SHARE) return undefined;
  if (table[0].length > MAX_PHRASE_WORDS) return sheetOf(lines, start, " ", true);

  const startsWithCapitals = table.every(([first]) => /^\p{Lu}/u.test(first)) &&
    shareOf(/^\p{Ll}/u) > 0;
  const isProse = startsWithCapitals || shareOf(SMALL_WORD) > MAX_SMALL_SHARE;
  // A list of one phrase is rarer than a list on one line, however much that looks like prose.
  if (lines.length > 1 && (isProse || !isWrapped(table))) return undefined;
  return sheetOf(
    lines,
    start,
    " ",
    table.length === 1 && words.length > MIN_SPACED_WORDS && !isProse,
  );
}

/** Words between commas, semicolons or spaces, over as many lines as they take. */
export function readWrapped({ lines, column }: ListSource): Sheet | undefined {
  if (column !== undefined || lines.length === 0) return undefined;
  const mark = findMark(lines);
  if (!mark) return readSpaced(lines);
  return mark === "," || mark === ";" ? readWrappedAt(lines, mark) : undefined;
}
