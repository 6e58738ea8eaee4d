// What `gallows inspect` prints.
import type { ListIdentity } from "../../core/word_list.ts";
import { isGuessable, type WordEntry } from "../../lists/entry.ts";
import { placeOf, SKIP_REASONS } from "../../lists/notices.ts";
import type { Reading } from "../../lists/reading.ts";
import { sendable } from "../../lists/solver_words.ts";
import { normalise } from "../../text/casing.ts";
import { makeTextTable } from "../../text/columns.ts";
import { counted, grouped, printable, shorten } from "../../text/text.ts";

/** How many rows of each table are shown, unless all are asked for. */
const [FIRST_ROWS, LAST_ROWS] = [15, 5];
const CELL_LETTERS = 46;

/** A table by line number, without its empty columns. A long table shows only its start and end. */
function makeTable(titles: string[], rows: readonly string[][], showAll: boolean): string {
  const isCut = !showAll && rows.length > FIRST_ROWS + LAST_ROWS;
  const gap = titles.map((_, at) => at === 0 ? "…" : "");
  const shown = isCut ? [...rows.slice(0, FIRST_ROWS), gap, ...rows.slice(-LAST_ROWS)] : rows;
  const used = [...titles.keys()].filter((at) => rows.some((cells) => cells[at] !== ""));
  const cellOf = (text: string): string =>
    printable(showAll ? text : shorten(text, CELL_LETTERS)).replaceAll("\t", "→");
  const table = makeTextTable(
    used.map((at) => ({ title: titles[at], align: at === 0 ? "right" : "left" })),
    shown.map((cells) => used.map((at) => cellOf(cells[at]))),
  );
  return isCut
    ? `${table}\n(${grouped(rows.length - FIRST_ROWS - LAST_ROWS)} more; --all shows them)`
    : table;
}

function describeColumns({ columns, header }: Reading): string[] {
  if (!columns) return [];
  const name = (at: number): string =>
    `${at + 1}${header?.[at] ? ` (${shorten(header[at], 20)})` : ""}`;
  const parts = [
    `words in column ${name(columns.word)}`,
    ...columns.clues.length > 0 ? [`clues in ${columns.clues.map(name).join(" or ")}`] : [],
    ...columns.topic === undefined ? [] : [`topics in ${name(columns.topic)}`],
  ];
  return [`Columns:  ${parts.join(", ")}`];
}

function makeEntryTable(reading: Reading, showAll: boolean): string {
  const isTurkish = reading.casing === "turkish";
  const rowOf = (
    { line, text, clue = "", topic = "" }: WordEntry,
  ): string[] => [String(line), text, isTurkish ? normalise(text, "turkish") : "", clue, topic];
  return makeTable(
    ["line", "entry", "lower case", "clue", "topic"],
    reading.entries.map(rowOf),
    showAll,
  );
}

function skippedRows(reading: Reading): string[][] {
  return [
    ...reading.ignored.map((line) => ({
      ...placeOf(line),
      why: "it is a header, a count or the like",
    })),
    ...reading.skipped.map((skip) => ({ ...skip, why: SKIP_REASONS[skip.reason] })),
    ...sendable(reading).others
      .map((skip) => ({ ...skip, why: `solvers skip it: it has a ${skip.character}` })),
    ...reading.entries.filter(({ text }) => !isGuessable(text))
      .map((entry) => ({ ...entry, why: "the game skips it: it has no letter" })),
  ].sort((a, b) => a.line - b.line).map(({ line, text, why }) => [String(line), text, why]);
}

/** How a list was read. `forSolvers` is undefined if none of its entries can be sent to one. */
export function makeInspection(
  reading: Reading,
  forSolvers: ListIdentity | undefined,
  showAll: boolean,
): string {
  const playable = reading.entries.filter(({ text }) => isGuessable(text)).length;
  const skipped = skippedRows(reading);
  const summary = [
    `Read as:  ${reading.form}`,
    ...describeColumns(reading),
    ...reading.casing === "turkish" ? ["Casing:   Turkish, where I is ı and İ is i"] : [],
    `Game:     ${counted(playable, "entry", "entries")}`,
    `Solvers:  ${counted(forSolvers?.size ?? 0, "word")}` +
    (forSolvers ? `, SHA-256 ${forSolvers.sha256.slice(0, showAll ? undefined : 8)}` : ""),
  ];
  return [
    summary.join("\n"),
    ...reading.entries.length > 0 ? [makeEntryTable(reading, showAll)] : [],
    skipped.length > 0
      ? makeTable(["line", "skipped", "why"], skipped, showAll)
      : "Nothing was skipped.",
  ].join("\n\n");
}
