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
import { roleOfHeading, writtenRoleOf } from "./headings.ts";
import { type ColumnPreview, ListError, placeOf } from "./notices.ts";

/** Columns, counted from 0. */
export interface Columns {
  word: number;
  /** An entry's clue is in the first of these that is filled in its row. */
  clues: number[];
  topic?: number;
  /** Whether looks alone put the words before an earlier column, or one with its own heading. */
  isGuess: boolean;
}

/** A column that has text in it. */
interface FilledColumn {
  at: number;
  heading: string;
  texts: string[];
  /** Whether at least half of the rows have text in it, as they must have words. */
  isFull: boolean;
  /** Whether it repeats a few values, as topics and parts of speech do. */
  isCategory: boolean;
}

/** Words hardly repeat, so a column in which a third are repeats holds something else. */
const CATEGORY_DISTINCT_SHARE = 2 / 3;
/** With fewer rows than this, a repeated value may be chance. */
const MIN_CATEGORY_ROWS = 3;
/** Columns further right than this are not looked at, so that a long line costs little. */
const MAX_COLUMNS = 100;
const PREVIEW_CELLS = 3;

function textColumns({ header = [], ...sheet }: Sheet): FilledColumn[] {
  const rows = sampleOf(sheet.rows);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => {
    const cells = filled(rows.map(({ cells }) => cells[at] ?? ""));
    const texts = cells.filter(isText);
    const isFull = 2 * texts.length >= rows.length;
    const isCategory = texts.length >= MIN_CATEGORY_ROWS &&
      new Set(texts).size / texts.length <= CATEGORY_DISTINCT_SHARE;
    // "n/a" among counts makes no column of text.
    const isNumeric = !isFull && 2 * texts.length <= cells.length;
    return isNumeric ? [] : [{ at, heading: header[at] ?? "", texts, isFull, isCategory }];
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

/** The error for a sheet in which several columns could hold the words. */
export function unclearColumns(sheet: Sheet, name: string): ListError {
  const { rows: [first], mayBeLines = false } = sheet;
  const columns = previewColumns(sheet);
  return new ListError({ kind: "ambiguous", ...placeOf(first), columns, mayBeLines }, name);
}

function askedColumn(
  sheet: Sheet,
  columns: readonly FilledColumn[],
  asked: string,
  name: string,
): number {
  const column = columns.find(({ heading }) => sameHeading(heading, asked)) ??
    columns.find(({ at }) => String(at + 1) === asked);
  if (column) return column.at;
  const choices = columns.flatMap(({ at, heading }) => filled([String(at + 1), heading]));
  if (choices.length === 0) {
    throw new ListError({ kind: "noWordColumn", ...placeOf(sheet.rows[0]) }, name);
  }
  throw new ListError({ kind: "noSuchColumn", column: asked, choices }, name);
}

/** The column of words where no heading names it. */
function guessedColumn(sheet: Sheet, columns: readonly FilledColumn[], name: string): FilledColumn {
  const full = columns.filter(({ isFull }) => isFull);
  if (full.length === 1) return full[0];
  const [first, ...others] = full.filter(({ heading, isCategory }) =>
    !isCategory && roleOf(heading) !== "clue" && roleOf(heading) !== "topic"
  );
  const mostAre = ({ texts }: FilledColumn, test: (text: string) => boolean): boolean =>
    most(texts, test);
  const isQuestion = (text: string): boolean => isSentence(headwordOf(text));
  if (first && others.length === 0) return first;
  // A question on the front of a card, and one word as its answer.
  if (others.length === 1 && mostAre(first, isQuestion) && !mostAre(others[0], isPhrase)) {
    return others[0];
  }
  if (full.length > 0 && sheet.wordFirst) return first ?? full[0];
  if (first && !mostAre(first, isSentence)) {
    const isClue = mostAre(first, isPhrase) ? isSentence : isPhrase;
    if (others.every((other) => mostAre(other, isClue))) return first;
  }
  if (full.length > 0) throw unclearColumns(sheet, name);
  throw new ListError({ kind: "noWordColumn", ...placeOf(sheet.rows[0]) }, name);
}

/** The column that is headed as the words or else, of those that name a language, the first. */
function headedColumn(
  header: readonly string[],
  columns: readonly FilledColumn[],
): number | undefined {
  const usual = header.findIndex(isWordHeading);
  const at = usual >= 0 ? usual : header.findIndex((heading) => roleOf(heading) === "word");
  if (at >= 0) return at;
  const full = columns.filter(({ isFull }) => isFull);
  const headedAs = (role: Role): FilledColumn[] =>
    full.length > 1 ? full.filter(({ heading }) => roleOfHeading(heading) === role) : [];
  const [words, languages] = [headedAs("word"), headedAs("language")];
  if (words.length > 0 || languages.length !== 1) return (words[0] ?? languages[0])?.at;
  // In "Kanji, English", the one language is that of the clues.
  const first = full.find(({ heading, isCategory }) =>
    !isCategory && roleOfHeading(heading) !== "topic"
  );
  return first === languages[0] ? first.at : undefined;
}

/** The "-n" after "Katze" is neither a word, a clue nor a topic. */
function holdsEndings({ at, heading, texts }: FilledColumn): boolean {
  return at > 0 && heading === "" && most(texts, (text) => text !== "-" && isEnding(text));
}

/** Chooses the columns of a sheet that the user has not. */
export function chooseColumns(sheet: Sheet, options: ReadOptions, name: string): Columns {
  const { column: asked, clueColumn, topicColumn } = options;
  const { rows, header = [], wordFirst } = sheet;
  const isPlain = rows.every(({ cells }) => cells.length === 1);
  if (isPlain && asked === undefined) return { word: 0, clues: [], isGuess: false };
  const columns = textColumns(sheet)
    .filter((column) => !holdsEndings(column) || String(column.at + 1) === asked);
  const named = asked === undefined
    ? headedColumn(header, columns)
    : askedColumn(sheet, columns, asked, name);
  const word = named ?? guessedColumn(sheet, columns, name).at;

  const isFree = (at: number): boolean =>
    at !== word && at + 1 !== clueColumn && at + 1 !== topicColumn;
  const chosen = (number: number): number[] => number > 0 ? [number - 1] : [];
  // Under a heading, a number will do: lessons are numbered.
  const headedAs = (role: Role): number[] =>
    [...header.slice(0, MAX_COLUMNS).keys()].filter((at) =>
      isFree(at) && writtenRoleOf(header[at]) === role && rows.some(({ cells }) => cells[at])
    );
  const rest = columns.filter(({ at }) => isFree(at));
  const topic = topicColumn !== undefined ? chosen(topicColumn)[0] : headedAs("topic")[0] ??
    rest.find(({ heading, isCategory }) => isCategory && !heading)?.at;
  const spare = rest.filter(({ at, isCategory }) => at !== topic && !isCategory);
  // Of several columns under unknown headings, one may be a plural that gives the word away.
  const clue = spare.find(({ heading }) =>
    wordFirst || spare.length === 1 || !heading || roleOfHeading(heading)
  );
  const isPassedOver = ({ at, isFull, heading }: FilledColumn): boolean =>
    isFull && !roleOf(heading) && (at < word || heading !== "" && !wordFirst);
  return {
    word,
    clues: clueColumn !== undefined
      ? chosen(clueColumn)
      : [...new Set([...headedAs("clue"), ...clue ? [clue.at] : []])],
    topic,
    isGuess: named === undefined && rest.some(isPassedOver),
  };
}
