// Finds the header and the rows of a class list or a players file.
import {
  allLines,
  contentLines,
  filled,
  joinBrokenRows,
  type Line,
  mostlyHave,
  type Row,
  type Separator,
  splitCells,
} from "../../text/table.ts";
import { isNameKind, isSecretKind, kindOfHeading } from "./headings.ts";
import { readOwnRows } from "./spreadsheet.ts";

/** A file of people, cut into cells. */
export interface ClassTable {
  /** The lines above the header, or above the first row. */
  titles: readonly Line[];
  header?: string[];
  rows: Row[];
  /** Whether only spaces part the cells, so that a name may take up several. */
  isSpaced: boolean;
}

/** A comma can be part of a name, so the others come first. */
const MARKS: readonly Separator[] = ["\t", ";", "|", ","];
/** How far down a header is looked for. */
const TITLE_LINES = 30;

/** How sure it is that these cells are a header: 0 if they are none. */
function headerScore(cells: readonly string[], isFirst: boolean): number {
  const kinds = filled(cells).map(kindOfHeading);
  const known = kinds.filter(Boolean).length;
  if (kinds.some(isNameKind) && kinds.some(isSecretKind)) return 100 + known;
  if (known > 1) return kinds.some(isNameKind) ? 10 + known : known;
  if (cells.some((cell) => /[@\d]/.test(cell))) return 0;
  // A player may be called "Team", and a weak token may be "secret".
  if (kinds.some(isNameKind)) {
    return kinds.length > 1 && /^(?:team|player)$/i.test(cells[0]) ? 0 : 1;
  }
  return isFirst && kinds.length > 1 && (kinds.includes("token") || kinds.includes("public"))
    ? 1
    : 0;
}

/** The likeliest header, and what parts its cells. The earlier of two equals wins. */
function findHeader(lines: readonly Line[]): { at: number; separator: Separator } | undefined {
  let best: { at: number; separator: Separator; score: number } | undefined;
  lines.slice(0, TITLE_LINES).forEach(({ text }, at) => {
    const marks = MARKS.filter((mark) => text.trim().includes(mark));
    const words = splitCells(text, " ");
    const isSpaced = words.some((word) => isSecretKind(kindOfHeading(word))) &&
      words.some((word) => isNameKind(kindOfHeading(word)));
    for (const separator of marks.length > 0 ? marks : [isSpaced ? " " : "\t"] as const) {
      const score = headerScore(splitCells(text, separator), at === 0);
      if (score > (best?.score ?? 0)) best = { at, separator, score };
    }
  });
  return best;
}

/** The lines that hold something. A header whose first column is called `#` is no comment. */
function linesOf(text: string): Line[] {
  const renamed = text.replace(
    /^(\ufeff?"?)#("?([\t,;]).*)/m,
    (line, start, rest, mark) =>
      headerScore(splitCells(line, mark), false) > 0 ? `${start}No.${rest}` : line,
  );
  return joinBrokenRows(contentLines(renamed));
}

/** Reads a table with any separator, with or without titles and a header. */
export function readClassTable(text: string): ClassTable {
  const lines = linesOf(text);
  const ownAt = lines.findIndex(({ text }) =>
    /^(?:"?name,token|name;token)(?:[,;"\t]|$)/.test(text)
  );
  if (ownAt >= 0) {
    const [{ cells }, ...rows] = readOwnRows(lines.slice(ownAt));
    return { titles: lines.slice(0, ownAt), header: cells, rows, isSpaced: false };
  }
  const header = findHeader(lines);
  // Titles can outnumber a few players, but the last line is never one.
  const separator = header?.separator ??
    MARKS.find((mark) => mostlyHave(lines, mark) || mostlyHave(lines.slice(-1), mark)) ?? " ";
  const rows = lines.map((line) => ({ ...line, cells: splitCells(line.text, separator) }));
  const first = header?.at ?? Math.max(0, rows.findIndex(({ cells }) => filled(cells).length > 1));
  return {
    titles: lines.slice(0, first),
    header: header && rows[first].cells,
    rows: rows.slice(header ? first + 1 : first),
    isSpaced: separator === " ",
  };
}

/** The name and the token of a row that has nothing else, though the name may be in parts. */
export function nameAndToken({ cells }: Row, header?: readonly string[]): [string, string] {
  const parts = filled(cells);
  const token = header && isSecretKind(kindOfHeading(header[0])) ? parts.shift() : parts.pop();
  return [parts.join(" "), token ?? ""];
}

/** A warning for each line like "#1 Team", which is read as a comment but may be a player. */
export function numberedComments(text: string, file: string): string[] {
  return allLines(text).filter(({ text }) => /^\s*"?#\d/.test(text))
    .map(({ number }) =>
      `${file}, line ${number}: read as a comment. If it is a player, drop the #.`
    );
}
