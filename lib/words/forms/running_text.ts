// Lists with several words on a line, which are no table.
import { filled, type Line, most, type Separator, splitCells } from "../../text/table.ts";
import { isPhrase, isText } from "../cells.ts";
import { placeOf } from "../notices.ts";
import { type Sheet, type SheetRow, type Source, wordRow } from "./form.ts";
import { findMark } from "./table.ts";

/** "Animals: otter, heron" or "Animals:" */
const LABEL = /^\s*(\p{L}[^:,;|\t]*):(?:\s+|$)/u;
/** Rows of two are far more often a word and its translation. */
const MIN_WRAPPED_CELLS = 3;
/** A line of fewer words than this is far more often a phrase: "great white shark". */
const MIN_WRAPPED_WORDS = 4;
/** Sentences are full of "a", "is" and "in": about a quarter of their words. Lists have few. */
const MAX_SHORT_SHARE = 0.1;
/** More phrases than this above a line are entries themselves. */
const MAX_TITLES = 3;

function wordsOf(lines: readonly Line[], separator: Separator): SheetRow[] {
  const isBracketed = /^\s*[[{][^\]}]*(?:[\]}]\s*)?$/.test(lines[0]?.text ?? "");
  let topic: string | undefined;
  return lines.flatMap((line) => {
    topic = LABEL.exec(line.text)?.[1] ?? topic;
    const inner = isBracketed ? line.text.replace(/^\s*[[{]|[\]}]\s*$/g, "") : line.text;
    const text = inner.replace(LABEL, "");
    return splitCells(text, separator).filter(isText).map((word) => wordRow(line, word, topic));
  });
}

function isTitle({ text }: Line, separator: Separator): boolean {
  const cells = splitCells(text, separator);
  return filled(cells).length === 1 && / |:$/.test(cells[0]);
}

/** What `--column all` asks for. */
export function readEveryWord({ lines, column }: Source): Sheet | undefined {
  if (column !== "all") return undefined;
  const marks = ["\t", ";", "|", ","] as const;
  const mark = findMark(lines) ??
    marks.find((mark) => lines.some(({ text }) => text.includes(mark)));
  return { rows: wordsOf(lines, mark ?? " ") };
}

/** Quizlet can put all its cards on one line: `otter,swims;heron,wades`. */
export function splitCards({ lines }: Source): Line[] | undefined {
  if (lines.length !== 1 || lines[0].text.includes('"')) return undefined;
  const cards = filled(lines[0].text.split(";").map((card) => card.trim()));
  const isCard = (card: string): boolean => /\t|,\S|:| [-–] /.test(card);
  return cards.length > 1 && cards.every(isCard)
    ? cards.map((text) => ({ ...lines[0], text }))
    : undefined;
}

/** `otter, heron, maple`, perhaps under a title. */
export function readOneLine({ lines, column }: Source): Sheet | undefined {
  const [last, titles] = [lines.slice(-1), lines.slice(0, -1)];
  const mark = findMark(last);
  if (column !== undefined || !mark || !titles.every((line) => isTitle(line, mark))) {
    return undefined;
  }
  const rows = wordsOf(last, mark);
  const isOneCard = mark === "\t" && rows.length === 2 && isPhrase(rows[1].text);
  if (isOneCard || titles.length > Math.max(MAX_TITLES, rows.length)) return undefined;
  return { rows, titles };
}

/** A table's rows are equally long. Wrapped lines end in the separator, or differ in length. */
function readWrappedAt(lines: readonly Line[], mark: Separator): Sheet | undefined {
  const start = lines.findIndex((line) => !isTitle(line, mark));
  const body = lines.slice(start);
  const table = body.map(({ text }) => splitCells(text.replace(LABEL, ""), mark));
  const full = table.slice(0, -1);
  const isEven = table.every((cells) => cells.length === table[0].length);
  const hasNumbers = table.some((cells) => !filled(cells).every(isText));
  const hasGaps = table.some((cells) => cells.slice(0, -1).includes(""));
  if (hasNumbers || hasGaps || most(filled(table.flat()), isPhrase)) return undefined;

  const sheet = { rows: wordsOf(body, mark), titles: lines.slice(0, start) };
  const isWide = most(full, (cells) => filled(cells).length > 1);
  const [isLastOpen, areAllOpen] = [
    table.at(-1)!.at(-1) === "",
    full.every((cells) => !cells.at(-1)),
  ];
  // A spreadsheet also ends rows in a separator, but it makes them even, and puts no space after it.
  const isTyped = !isEven && !isLastOpen || body[0].text.includes(`${mark} `);
  if (isWide && areAllOpen && isTyped) return sheet;

  const width = table[0].length;
  const isShortAtEnd = full.every((cells) => cells.length === width) &&
    table.at(-1)!.length < width;
  const isRagged = isShortAtEnd || !most(full, (cells) => cells.length === width) ||
    full.length === 1 && !isEven;
  if (!isRagged || !full.every((cells) => cells.length >= MIN_WRAPPED_CELLS)) return undefined;
  return { ...sheet, warnings: [{ kind: "splitLine", ...placeOf(body[0]) }] };
}

/** Words between spaces could be a phrase, so they must look like no sentence. */
function readSpaced(lines: readonly Line[]): Sheet | undefined {
  const lengthOf = ({ text }: Line): number => splitCells(text.replace(LABEL, ""), " ").length;
  const least = lines.length === 1 ? MIN_WRAPPED_CELLS : MIN_WRAPPED_WORDS;
  const start = lines.slice(0, MAX_TITLES).findIndex((line) => lengthOf(line) >= least);
  const [titles, body] = [lines.slice(0, start), lines.slice(start)];
  if (start < 0 || !titles.every((line) => isTitle(line, "\t"))) return undefined;
  if (!body.slice(0, -1).every((line) => lengthOf(line) >= least)) return undefined;
  if (body.some(({ text }) => /[.,;|?!\d]/.test(text.replace(LABEL, "")))) return undefined;

  const rows = wordsOf(body, " ");
  const short = rows.filter(({ text }) => text.length <= 2 || /^(?:the|der|die|das)$/i.test(text));
  // Wrapping fills each line, so that the next word would not have fitted. So does a grid.
  const width = body.reduce((widest, { text }) => Math.max(widest, text.trim().length), 0);
  const isFilled = body.slice(1).every(({ text }, at) =>
    body[at].text.trim().length + 1 + splitCells(text, " ")[0].length > width
  );
  const isGrid = body.slice(0, -1).every((line) => lengthOf(line) === lengthOf(body[0]));
  // No phrase that anyone would play has this many words.
  const isLong = lengthOf(body[0]) > 4 * MIN_WRAPPED_WORDS;
  if (isLong) return { rows, titles };
  if (short.length > MAX_SHORT_SHARE * rows.length && body.length > 1) return undefined;
  if (!isFilled && !isGrid || titles.length > 0 && short.length > 0) return undefined;
  const isSure = body.length === 1 && rows.length > MIN_WRAPPED_WORDS && short.length === 0;
  return { rows, titles, warnings: isSure ? [] : [{ kind: "splitLine", ...placeOf(body[0]) }] };
}

/** Words between commas or spaces, over as many lines as they take. */
export function readWrapped({ lines, column }: Source): Sheet | undefined {
  if (column !== undefined || lines.length === 0) return undefined;
  const mark = findMark(lines);
  if (!mark) return readSpaced(lines);
  return mark === "," || mark === ";" ? readWrappedAt(lines, mark) : undefined;
}
