// Lists that have several words on a line, but are not tables.
import { filled, type Line, most, SEPARATORS, splitCells } from "../../text/table.ts";
import { sampleOf } from "../../text/text.ts";
import { isPhrase, isText, isWordHeading, roleOf } from "../cells.ts";
import { unclearColumns } from "../columns.ts";
import { type ListSource, type Sheet, type SheetRow, wordRow } from "./form.ts";
import { findListSeparator } from "./table.ts";

/** The topic in "Animals: otter, heron" or "Animals:". */
const LABEL = /^\s*(\p{L}[^:,;|\t]*):(?:\s+|$)/u;
/** If there are more phrases than this above a line, they are entries and not titles. */
const MAX_TITLES = 3;
/** Lines of fewer words are taken as phrases: "great white shark". */
const MIN_SPACED_WORDS = 4;
/** No phrase that anyone would play has more words than this. */
const MAX_PHRASE_WORDS = 16;
/** About a quarter of the words in sentences are like "a", "is" and "the". Lists have few. */
const MAX_SMALL_SHARE = 0.1;
const SMALL_WORD = /^(?:..?|the|der|die|das)$/iu;
/** Prose has a comma or a full stop every dozen words, but a long list has only a rare "3D". */
const MAX_PUNCTUATED_SHARE = 0.02;

function unlabelledCells({ text }: Line, separator: string): string[] {
  return splitCells(text.replace(LABEL, ""), separator);
}

/** A row for each word of the lines. A label is the topic of the words after it. */
function wordsOf(lines: readonly Line[], separator: string): SheetRow[] {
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
function isTitle({ text }: Line, separator: string): boolean {
  const cells = splitCells(text, separator);
  return filled(cells).length === 1 && / |:$/.test(cells[0]);
}

/** Reads every word, for `--column all`. */
export function readEveryWord({ lines, column }: ListSource): Sheet | undefined {
  if (column !== "all") return undefined;
  const separator = findListSeparator(lines) ??
    SEPARATORS.find((mark) => lines.some(({ text }) => text.includes(mark)));
  return { rows: wordsOf(lines, separator ?? " ") };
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

/** Reads `otter, heron, maple`, perhaps under a title. */
export function readOneLine({ lines, column }: ListSource): Sheet | undefined {
  const [last, titles] = [lines.slice(-1), lines.slice(0, -1)];
  const separator = findListSeparator(last);
  if (column !== undefined || !separator || !titles.every((line) => isTitle(line, separator))) {
    return undefined;
  }
  const rows = wordsOf(last, separator);
  const isOneCard = separator === "\t" && rows.length === 2 && isPhrase(rows[1].text);
  const isOnlyHeader = rows.length > 1 && rows.every(({ text }) => roleOf(text));
  if (isOneCard || isOnlyHeader || titles.length > Math.max(MAX_TITLES, rows.length)) {
    return undefined;
  }
  return { rows, titles };
}

/** Reads lines that end in the separator because the list continues on the next line. */
function readContinued(lines: readonly Line[], separator: string): Sheet | undefined {
  const start = lines.findIndex((line) => !isTitle(line, separator));
  const body = lines.slice(start);
  const table = sampleOf(body).map((line) => unlabelledCells(line, separator));
  const cells = filled(table.flat());
  // Only a table has a header, numbers, gaps, or mostly phrases.
  const isTable = table[0].some(isWordHeading) || !cells.every(isText) ||
    table.some((row) => row.slice(0, -1).includes("")) || most(cells, isPhrase);
  const continues = (row: string[]): boolean => row.at(-1) === "";
  const [full, last] = [table.slice(0, -1), unlabelledCells(body.at(-1)!, separator)];
  // A spreadsheet may also end rows in a separator, but its rows are equally long, without spaces.
  const isEven = [...table, last].every((row) => row.length === table[0].length);
  const isTyped = !isEven && !continues(last) || body[0].text.includes(`${separator} `);
  const fits = !isTable && isTyped && full.every(continues) &&
    most(full, (row) => filled(row).length > 1);
  return fits ? { rows: wordsOf(body, separator), titles: lines.slice(0, start) } : undefined;
}

/** Reads words that are separated by spaces. Throws if the lines could as well be phrases. */
function readSpaced({ lines, name }: ListSource): Sheet | undefined {
  const least = lines.length === 1 ? MIN_SPACED_WORDS - 1 : MIN_SPACED_WORDS;
  const isFull = (line: Line): boolean => unlabelledCells(line, " ").length >= least;
  const start = lines.slice(0, MAX_TITLES).findIndex(isFull);
  if (start < 0 || !lines.slice(0, start).every((line) => isTitle(line, "\t"))) return undefined;
  if (!lines.slice(start, -1).every(isFull)) return undefined;

  const rows = lines.slice(start).map((line) => ({ ...line, cells: unlabelledCells(line, " ") }));
  const words = rows.flatMap(({ cells }) => cells);
  const shareOf = (pattern: RegExp): number =>
    words.filter((word) => pattern.test(word)).length / words.length;
  if (shareOf(/[.,;|?!\d]/) > MAX_PUNCTUATED_SHARE) return undefined;
  const isProse = shareOf(SMALL_WORD) > MAX_SMALL_SHARE ||
    rows.every(({ cells }) => /^\p{Lu}/u.test(cells[0])) && shareOf(/^\p{Ll}/u) > 0;
  const isOneList = rows.length === 1 && words.length > MIN_SPACED_WORDS && !isProse;
  if (isOneList || rows[0].cells.length > MAX_PHRASE_WORDS) {
    return { rows: wordsOf(rows, " "), titles: lines.slice(0, start) };
  }
  if (isProse && lines.length > 1) return undefined;
  throw unclearColumns({ rows, mayBeLines: true }, name);
}

/** Reads words that are separated by commas, semicolons or spaces, and wrapped over several lines. */
export function readWrapped(source: ListSource): Sheet | undefined {
  const { lines, column } = source;
  if (column !== undefined || lines.length === 0) return undefined;
  const separator = findListSeparator(lines);
  if (!separator) return readSpaced(source);
  return separator === "," || separator === ";" ? readContinued(lines, separator) : undefined;
}
