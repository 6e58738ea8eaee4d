// Decides which column of a sheet holds the words, which the clues, and which the topics.
import { filled, most } from "../text/table.ts";
import { sampleOf } from "../text/text.ts";
import { headwordOf } from "./asides.ts";
import {
  isEnding,
  isPhrase,
  isSentence,
  isText,
  isWordHeading,
  type Role,
  roleOf,
  sameHeading,
} from "./cells.ts";
import type { ReadOptions, Sheet } from "./forms/form.ts";
import { roleOfHeading } from "./headings.ts";
import { type ColumnPreview, ListError, placeOf, type UnclearColumns } from "./notices.ts";

/** Columns, counted from 0. */
export interface Columns {
  word: number;
  /** An entry's clue is in the first of these that is filled in its row. */
  clues: number[];
  topic?: number;
  /** Set if several columns could hold the clues. Solvers get no clues, so only games must ask. */
  unclearClues?: UnclearColumns;
}

/** A column that has text in it. */
interface FilledColumn {
  at: number;
  heading: string;
  texts: string[];
  /** Whether at least half of the rows have text in it. The column of words must be full. */
  isFull: boolean;
}

/** A column in which a third of the cells are repeats may hold topics instead of words. */
const MAX_TOPIC_VARIETY = 2 / 3;
/** Columns further right than this are ignored, so that a long line is cheap to read. */
export const MAX_COLUMNS = 100;
const PREVIEW_CELLS = 3;

function textColumns({ header = [], ...sheet }: Sheet): FilledColumn[] {
  const rows = sampleOf(sheet.rows);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => {
    const cells = filled(rows.map(({ cells }) => cells[at] ?? ""));
    const texts = cells.filter(isText);
    const isFull = 2 * texts.length >= rows.length;
    // A column of counts may contain an occasional "n/a".
    const isNumeric = !isFull && 2 * texts.length <= cells.length;
    return isNumeric ? [] : [{ at, heading: header[at] ?? "", texts, isFull }];
  }).flat();
}

/** Each column that has text in it, with its heading and its first cells. */
export function previewColumns(sheet: Sheet): ColumnPreview[] {
  const top = sheet.rows.slice(0, MAX_COLUMNS);
  return textColumns(sheet).map(({ at, heading, texts }) => {
    const first = filled(top.map(({ cells }) => cells[at] ?? ""));
    return {
      number: at + 1,
      heading,
      cells: (first.length > 0 ? first : texts).slice(0, PREVIEW_CELLS),
    };
  });
}

/** The column that has this heading, or else this number. */
export function findColumn<T extends Pick<ColumnPreview, "number" | "heading">>(
  columns: readonly T[],
  asked: string,
): T | undefined {
  return columns.find(({ heading }) => sameHeading(heading, asked)) ??
    columns.find(({ number }) => String(number) === asked);
}

function questionAbout(sheet: Sheet): UnclearColumns {
  const { rows: [first], mayBeLines = false, mayHaveHeader = false } = sheet;
  const columns = previewColumns(sheet);
  return { kind: "ambiguous", ...placeOf(first), columns, mayBeLines, mayHaveHeader };
}

/** The error for a sheet in which it is unclear where the words are. */
export function unclearColumns(sheet: Sheet, name: string): ListError {
  return new ListError(questionAbout(sheet), name);
}

/** The column that the user named by its heading or its number. */
function askedColumn(
  columns: readonly Pick<FilledColumn, "at" | "heading">[],
  asked: string,
  name: string,
): number {
  const column = findColumn(columns.map(({ at, heading }) => ({ number: at + 1, heading })), asked);
  if (column) return column.number - 1;
  const choices = columns.flatMap(({ at, heading }) => filled([String(at + 1), heading]));
  throw new ListError({ kind: "noSuchColumn", column: asked, choices }, name);
}

/** The user's column of clues or topics, if it is not 0 for none. It may hold numbers. */
function askedExtra({ rows, header = [] }: Sheet, asked: string | number, name: string): number[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.length);
  const all = Array.from(
    { length: Math.min(width, MAX_COLUMNS) },
    (_, at) => ({ at, heading: header[at] ?? "" }),
  );
  return String(asked) === "0" ? [] : [askedColumn(all, String(asked), name)];
}

/** Whether the first of two columns could instead hold topics, or questions for the second. */
function isDoubtfulPair(first: FilledColumn, second: FilledColumn): boolean {
  const repeats = first.texts.length > 2 &&
    new Set(first.texts).size <= MAX_TOPIC_VARIETY * first.texts.length;
  return repeats ||
    most(first.texts, (text) => isSentence(headwordOf(text))) && !most(second.texts, isPhrase);
}

/** The column of words, if the user has not chosen it. */
function findWordColumn(sheet: Sheet, columns: readonly FilledColumn[], name: string): number {
  const { header = [], rows, wordFirst, mayHaveHeader } = sheet;
  const usual = header.findIndex(isWordHeading);
  const headed = usual >= 0 ? usual : header.findIndex((heading) => roleOf(heading) === "word");
  if (headed >= 0) return headed;
  const full = columns.filter(({ isFull }) => isFull);
  if (full.length === 0) throw new ListError({ kind: "noWordColumn", ...placeOf(rows[0]) }, name);
  if (full.length === 1 && !mayHaveHeader) return full[0].at;

  const headedAs = (...roles: (Role | undefined)[]): FilledColumn[] =>
    full.filter(({ heading }) => roles.includes(roleOfHeading(heading)));
  const [languages, open] = [headedAs("language"), headedAs("language", undefined)];
  // In "Kanji, English", the only language is that of the clues.
  const language = languages.length > 1 || languages[0] === open[0] ? languages[0] : undefined;
  const named = headedAs("word")[0] ?? language;
  if (named) return named.at;
  const [first, second] = open;
  const isPair = open.length > 1 &&
    (wordFirst || open.length === 2 && headedAs("clue").length === 0);
  if (!mayHaveHeader && (open.length === 1 || isPair && !isDoubtfulPair(first, second))) {
    return first.at;
  }
  throw unclearColumns(sheet, name);
}

/** The "-n" after "Katze" is neither a word, a clue nor a topic. */
function holdsEndings({ at, heading, texts }: FilledColumn): boolean {
  return at > 0 && heading === "" && most(texts, (text) => text !== "-" && isEnding(text));
}

/** Takes the columns from the options, or else from the header. Throws if the words' is unclear. */
export function chooseColumns(sheet: Sheet, options: ReadOptions, name: string): Columns {
  const { column: asked, clueColumn, topicColumn } = options;
  const { rows, header = [], wordFirst } = sheet;
  const isPlain = rows.every(({ cells }) => cells.length === 1);
  if (isPlain && asked === undefined) return { word: 0, clues: [] };
  const all = textColumns(sheet);
  if (asked !== undefined && all.length === 0) {
    throw new ListError({ kind: "noWordColumn", ...placeOf(rows[0]) }, name);
  }
  const [askedClue, askedTopic] = [clueColumn, topicColumn]
    .map((extra) => extra === undefined ? undefined : askedExtra(sheet, extra, name));
  const taken = [...askedClue ?? [], ...askedTopic ?? []];
  const columns = all.filter((column) => !holdsEndings(column) && !taken.includes(column.at));
  const word = asked === undefined
    ? findWordColumn(sheet, columns, name)
    : askedColumn(all, asked, name);

  // A column with such a heading may hold numbers, since lessons are numbered.
  const headedAs = (role: Role): number[] =>
    [...header.slice(0, MAX_COLUMNS).keys()].filter((at) =>
      at !== word && !taken.includes(at) && roleOfHeading(header[at]) === role &&
      rows.some(({ cells }) => cells[at])
    );
  const [topic] = askedTopic ?? headedAs("topic");
  if (askedClue) return { word, clues: askedClue, topic };
  const rest = columns.filter(({ at, heading }) =>
    at !== word && !["clue", "topic"].includes(roleOfHeading(heading) ?? "")
  );
  const translation = headedAs("language")[0] ?? (wordFirst ? rest[0]?.at : undefined);
  const clues = [...headedAs("clue"), ...translation === undefined ? [] : [translation]];
  if (clues.length > 0 || rest.length === 0) return { word, clues, topic };

  // A few cells to the right of a full column are stray notes.
  const [next, ...others] = rest;
  const isOnly = next.isFull
    ? !others.some(({ isFull }) => isFull)
    : others.length === 0 && next.at > word;
  if (isOnly) return { word, clues: [next.at], topic };
  const question = { ...questionAbout(sheet), wordColumn: asked ?? String(word + 1) };
  return { word, clues: [], topic, unclearClues: question };
}
