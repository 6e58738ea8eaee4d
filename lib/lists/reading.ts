// Turns a file's text into entries, and records everything that is skipped.
import { type Casing, casingOf } from "../text/casing.ts";
import { hasTooManyItems, MAX_ITEMS } from "../text/limits.ts";
import { contentLines, filled, type Line } from "../text/table.ts";
import { printable } from "../text/text.ts";
import { withBracketsAsClues, withoutNotes } from "./asides.ts";
import { isText, sameHeading } from "./cells.ts";
import { chooseColumns, type Columns, previewColumns } from "./columns.ts";
import {
  checkEntries,
  fewSkips,
  findLabel,
  findSymbols,
  isGuessable,
  type WordEntry,
} from "./entry.ts";
import { type ReadOptions, type Sheet, type SheetRow, wordRow } from "./forms/form.ts";
import { recognise } from "./forms/forms.ts";
import { labelQuestion, namedLabel } from "./labels.ts";
import type { ListText } from "./list_file.ts";
import {
  type ColumnPreview,
  ListError,
  type ListWarning,
  type Place,
  placeOf,
  type SkipReason,
} from "./notices.ts";

/** A piece of the file that should have been an entry, or may have been. */
export type Skip = { kind: "skipped"; reason: SkipReason } & Place;

/** Everything that was found in a file. */
export interface Reading {
  /** Completes "read as …". */
  form: string;
  header?: readonly string[];
  /** Undefined if the list has only one column. */
  columns?: Columns;
  /** The columns that there are to choose from. Empty if there is only one. */
  previews: ColumnPreview[];
  /** They may still be too long, or have no letter. */
  entries: WordEntry[];
  /** The cells of each entry's row, whichever of them it is made of. */
  cells: (readonly string[])[];
  casing: Casing;
  skipped: Skip[];
  /** Lines that are certainly not entries, such as a header. */
  ignored: readonly Line[];
  warnings: ListWarning[];
}

function tidy(cell: string): string {
  return (/\s/.test(cell) ? cell.replace(/\s+/g, " ").trim() : cell).normalize("NFC");
}

function whyDamaged(text: string): SkipReason | undefined {
  if (text === "") return "noWord";
  if (printable(text) !== text) return "control";
  return text.includes("\ufffd") ? "lostLetter" : undefined;
}

function entryOf(row: SheetRow, text: string, { clues, topic: topicAt }: Columns): WordEntry {
  const entry: WordEntry = { text, line: row.number };
  const cells = row.cells.length > 1 ? row.cells : [];
  const clue = clues.map((at) => cells[at]).find(Boolean);
  const topic = cells[topicAt ?? -1] || row.topic;
  if (clue) entry.clue = printable(tidy(clue));
  if (topic) entry.topic = printable(tidy(topic));
  return entry;
}

/** Copies each topic to the rows below it, for merged cells and topics that were typed only once. */
function withTopicsFilledIn(
  rows: readonly SheetRow[],
  at: number | undefined,
): readonly SheetRow[] {
  if (at === undefined || !rows[0]?.cells[at]) return rows;
  const named = filled(rows.map(({ cells }) => cells[at] ?? ""));
  if (2 * named.length > rows.length || new Set(named).size < named.length) return rows;
  let topic = "";
  return rows.map((row) => ({ ...row, topic: topic = row.cells[at] || topic }));
}

/** Makes a row of each cell that has text in it, for `--column all`. */
function flatten(sheet: Sheet): Sheet {
  const rows = sheet.rows.flatMap((row) =>
    row.cells.filter(isText).map((cell) => wordRow(row, cell, row.topic))
  );
  return { ...sheet, rows, header: undefined };
}

/** Splits `--column WORD,CLUE,TOPIC`. A comma followed by a space and a letter is part of a heading. */
function withSeparateColumns(options: ReadOptions): ReadOptions {
  const [column, clue, topic] =
    options.column?.split(/,(?! \p{L})/u).map((part) => part.trim() || undefined) ?? [];
  return { clueColumn: clue, topicColumn: topic, ...options, column };
}

/** Reads a list in any form. Throws a `ListError` if it is not a list, or is ambiguous. */
export function readList(text: string, name: string, given: ReadOptions = {}): Reading {
  const named = withSeparateColumns(given);
  // Such an answer only says that the label is no entry, so the list is read as it was when asked.
  const label = namedLabel(text, named);
  const options = label ? { ...named, column: undefined } : named;
  if (hasTooManyItems(options.worksheets?.map(({ text }) => text).join("\n") ?? text)) {
    throw new ListError({ kind: "tooLarge", what: "items", max: MAX_ITEMS }, name);
  }
  const { form, sheet: found } = recognise({ ...options, name, text, lines: contentLines(text) });
  const sheet = options.column === "all" ? flatten(found) : found;
  const isSettled = sheet.usedColumn || options.column === "all" || options.column === "line";
  const asked = isSettled || sheet.rows.length === 0 ? undefined : options.column;
  const columns = chooseColumns(sheet, { ...options, column: asked }, name);
  const isTable = sheet.rows.some(({ cells }) => cells.length > 1);

  const skipped = (sheet.titles ?? [])
    .map((line): Skip => ({ kind: "skipped", reason: "title", ...placeOf(line) }));
  const written: WordEntry[] = [];
  const labels: Line[] = [];
  const cells: Reading["cells"] = [];
  for (const row of sheet.isLiteral ? sheet.rows : withTopicsFilledIn(sheet.rows, columns.topic)) {
    // A row of one cell is a word without a clue, unless the user chose another column.
    const isBareWord = row.cells.length === 1 && (asked === undefined || columns.word === 0);
    const cell = isBareWord ? row.cells[0] : row.cells[columns.word] ?? "";
    const text = isTable && isBareWord && !isText(cell) ? "" : tidy(cell);
    const reason = whyDamaged(text);
    const isAtTop = !sheet.header && (written.length === 0 || written.at(-1)!.topic !== row.topic);
    const isInPlace = label === "first"
      ? isAtTop
      : label && row.number === sheet.rows.at(-1)!.number;
    if (isInPlace && sameHeading(text, named.column)) {
      labels.push(row);
    } else if (reason) {
      skipped.push({ kind: "skipped", reason, line: row.number, text: text || row.text.trim() });
    } else {
      written.push(entryOf(row, text, columns));
      cells.push(row.cells);
    }
  }
  const entries = options.column === "line" || sheet.isLiteral
    ? written
    : withBracketsAsClues(written);
  // Only a list that someone typed, as text or in a workbook, has labels among its entries.
  if (named.column === undefined && (sheet.mayBeLines || options.worksheets)) {
    const hasHeader = sheet.header !== undefined;
    const question = labelQuestion(entries, { wordColumn: columns.word, isTable, hasHeader });
    if (question) throw new ListError(question, name);
  }

  return {
    form,
    header: sheet.header,
    columns: isTable ? columns : undefined,
    previews: isTable ? previewColumns(sheet) : [],
    entries,
    cells,
    casing: casingOf(entries.map(({ text }) => text)),
    skipped,
    ignored: [...sheet.ignored ?? [], ...labels],
    warnings: [...sheet.warnings ?? []],
  };
}

/** Reads a list as `decodeList` gives it. A guess at its encoding is the first of the warnings. */
export function readingOf(file: ListText, name: string, options: ReadOptions = {}): Reading {
  const { text, affixes, worksheets, guessedEncoding: encoding } = file;
  const reading = readList(text, name, { ...options, affixes, worksheets });
  if (encoding) reading.warnings.unshift({ kind: "encoding", encoding });
  return reading;
}

/** The entries that people can play. Throws a `ListError` if there are none, or the clues are unclear. */
export function entryListOf(reading: Reading, name: string): EntryList {
  if (reading.columns?.unclearClues) throw new ListError(reading.columns.unclearClues, name);
  const entries = reading.entries.filter(({ text }) => isGuessable(text));
  const letterless = reading.entries.filter(({ text }) => !isGuessable(text))
    .map(({ line, text }): Skip => ({ kind: "skipped", reason: "noWord", line, text }));
  const skips = fewSkips([...reading.skipped, ...letterless]);
  checkEntries(entries, skips, name);
  const warnings = [
    ...skips,
    ...reading.warnings,
    ...findLabel(entries),
    ...findSymbols(entries, withoutNotes),
  ];
  return { entries, casing: reading.casing, warnings };
}

/** A list for people to play. The protocol's limits do not apply, and duplicates are kept. */
export interface EntryList {
  /** At least one, in the file's order. */
  entries: WordEntry[];
  casing: Casing;
  warnings: ListWarning[];
}
