// The teacher's edits. Each belongs to a row and a cell of the list, whichever columns are played.
import { type Columns } from "../../../../lists/columns.ts";
import type { GameEntry } from "../../logic/setup.ts";

const FIELDS = ["text", "clue", "topic"] as const;
type EntryField = typeof FIELDS[number];

/** A list as it was read, before any edits. */
export interface UneditedList {
  /** Each has the cells of the row that it was read from. */
  entries: readonly (GameEntry & { cells: readonly string[] })[];
  columns?: Columns;
}

/** What 1.2 stored in place of edits: whole entries by their numbered words. Null removes one. */
export type StoredCorrections = Record<string, GameEntry | null | undefined>;

/** What the teacher has done to one row. */
export interface RowEdit {
  /** The corrected texts by column number, or by field name if that field has no column. */
  cells?: Record<string, string>;
  isRemoved?: boolean;
}

/** Edits by row key. A key is made of the row's cells, so it survives changes to other rows. */
export type RowEdits = Record<string, RowEdit | undefined>;

/** An entry as it stands in the page's table. */
export interface DraftRow {
  key: string;
  entry: GameEntry;
  /** Each field's key in {@link RowEdit.cells}. */
  cellKeys: Record<EntryField, string>;
}

/** Makes each text unique by putting the number of its occurrence before it. */
function numbered(texts: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return texts.map((text) => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return `${seen.get(text)} ${text}`;
  });
}

function keysOf({ entries }: UneditedList): string[] {
  return numbered(entries.map(({ cells }) => cells.join("\t")));
}

/** The list's rows as they were read, and then the added ones, which are empty. */
function uneditedRows(reading: UneditedList, added: number): DraftRow[] {
  const { word = 0, clues = [], topic = "topic" } = reading.columns ?? {};
  const rowOf = (key: string, entry: GameEntry, cells: readonly string[]): DraftRow => {
    const clue = clues.find((at) => cells[at]) ?? clues[0] ?? "clue";
    return { key, entry, cellKeys: { text: `${word}`, clue: `${clue}`, topic: `${topic}` } };
  };
  const keys = keysOf(reading);
  return [
    ...reading.entries.map(({ cells, ...entry }, at) => rowOf(keys[at], entry, cells)),
    ...Array.from({ length: added }, (_, at) => rowOf(`+${at}`, { text: "" }, [])),
  ];
}

export function isAdded({ key }: DraftRow): boolean {
  return key.startsWith("+");
}

/** The rows as they have been corrected, and the list's own rows that were removed. */
export function rowsOf(
  reading: UneditedList,
  edits: RowEdits,
  added: number,
): { rows: DraftRow[]; removed: DraftRow[] } {
  const rows = uneditedRows(reading, added).map((row) => {
    const entry = { ...row.entry };
    for (const field of FIELDS) {
      const corrected = edits[row.key]?.cells?.[row.cellKeys[field]];
      if (corrected !== undefined) entry[field] = corrected;
    }
    return { ...row, entry };
  });
  return {
    rows: rows.filter(({ key }) => !edits[key]?.isRemoved),
    removed: rows.filter((row) => edits[row.key]?.isRemoved && !isAdded(row)),
  };
}

export function withCorrection(
  edits: RowEdits,
  { key, cellKeys }: DraftRow,
  field: EntryField,
  text: string,
): RowEdits {
  return { ...edits, [key]: { cells: { ...edits[key]?.cells, [cellKeys[field]]: text } } };
}

/** Removes rows, or restores them with their corrections. */
export function withRemoval(
  edits: RowEdits,
  rows: readonly DraftRow[],
  isRemoved: boolean,
): RowEdits {
  const changed = rows.map(({ key }) => [key, { ...edits[key], isRemoved }]);
  return { ...edits, ...Object.fromEntries(changed) };
}

/** When one cell of the list itself is retyped, its row keeps the edits to its other cells. */
export function editsAfterTyping(
  edits: RowEdits,
  before: UneditedList,
  after: UneditedList,
): RowEdits {
  const [oldKeys, newKeys] = [keysOf(before), keysOf(after)];
  const at = oldKeys.findIndex((key, at) => key !== newKeys[at]);
  const edit = edits[oldKeys[at]];
  if (!edit || oldKeys.length !== newKeys.length) return edits;
  const [oldCells, newCells] = [before.entries[at].cells, after.entries[at].cells];
  const changed = [...oldCells.keys()].filter((column) => oldCells[column] !== newCells[column]);
  const isSameRow = changed.length <= 1 && changed.length < oldCells.length;
  if (!isSameRow || oldKeys.includes(newKeys[at])) return edits;
  const cells = { ...edit.cells };
  delete cells[changed[0]];
  return { ...edits, [oldKeys[at]]: undefined, [newKeys[at]]: { ...edit, cells } };
}

export function editsFromCorrections(
  reading: UneditedList,
  corrections: StoredCorrections,
  added: number,
): RowEdits {
  const words = numbered(reading.entries.map(({ text }) => text));
  let edits: RowEdits = {};
  for (const [at, row] of uneditedRows(reading, added).entries()) {
    const corrected = corrections[words[at] ?? row.key];
    if (corrected === null) edits = withRemoval(edits, [row], true);
    for (const field of FIELDS) {
      if (!corrected || corrected[field] === row.entry[field]) continue;
      edits = withCorrection(edits, row, field, corrected[field] ?? "");
    }
  }
  return edits;
}
