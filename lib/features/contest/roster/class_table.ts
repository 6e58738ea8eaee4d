// Finds the header and the rows of a class list or a players file.
import { sameHeading } from "../../../lists/cells.ts";
import { hasTooManyItems } from "../../../text/limits.ts";
import {
  cleanLines,
  contentLines,
  filled,
  findSeparator,
  type Line,
  readTable,
  type Row,
  separateComments,
  SEPARATORS,
  splitCells,
} from "../../../text/table.ts";
import { grouped } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { isNameKind, isSecretKind, kindOfHeading } from "./headings.ts";
import { isOwnToken } from "./tokens.ts";

/** A class list or a players file, split into cells. */
export interface ClassTable {
  /** The lines above the header, or above the first row. */
  titles: readonly Line[];
  header?: string[];
  rows: Row[];
  /** Whether the separator is a space, so that a name may span several cells. */
  isSpaced: boolean;
}

/** The limits of a class list or a players file. Empty cells count, since every column is kept. */
const MAX = { lines: 100_000, lineLength: 50_000, cells: 2_000_000 };

/** Scores these cells as a header. 0 means that they are not one. */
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

/**
 * The rows of an export whose identifiers all start with `#`, as Brightspace's do. In a file with
 * tokens, such rows are players who were removed.
 */
function hashedRows(text: string): Line[] {
  const lines = cleanLines(text);
  const headerAt = lines.findLastIndex(({ text }) => !/^"?#[^\s#]/.test(text));
  const [header, rows] = [lines[headerAt], lines.slice(headerAt + 1)];
  const mark = header && findSeparator([header]);
  if (!mark || rows.length === 0) return [];
  const kinds = splitCells(header.text, mark).map(kindOfHeading);
  const isExport = !isNameKind(kinds[0]) && kinds.some(isNameKind) && !kinds.some(isSecretKind);
  return isExport ? rows : [];
}

/** The lines that start with `#`, and are not rows. */
export function commentsIn(text: string): Line[] {
  return hashedRows(text).length > 0 ? [] : separateComments(text).comments;
}

function tooLarge(file: string): UserError {
  return new UserError(
    `${file} is over the limit of ${grouped(MAX.lines)} lines, ${grouped(MAX.lineLength)} ` +
      `characters on a line, or ${grouped(MAX.cells)} cells. Leave out what is not needed.`,
  );
}

/**
 * Reads a table with any separator, with or without titles and a header. `file` is for messages.
 * A row that has all of `headings` is the header.
 */
export function readClassTable(
  text: string,
  file = "the list",
  headings: readonly string[] = [],
): ClassTable {
  if (hasTooManyItems(text)) throw tooLarge(file);
  const lines = cleanLines(text);
  if (lines.length > MAX.lines || lines.some(({ text }) => text.length > MAX.lineLength)) {
    throw tooLarge(file);
  }
  const table = tableIn([...contentLines(text), ...hashedRows(text)], headings);
  const width = table.rows.reduce(
    (most, { cells }) => Math.max(most, cells.length),
    table.header?.length ?? 0,
  );
  if (width * table.rows.length > MAX.cells) throw tooLarge(file);
  return table;
}

function tableIn(lines: readonly Line[], headings: readonly string[]): ClassTable {
  const ownAt = lines.findIndex(({ text }) =>
    /^(?:"?name,token|name[;\t]token)(?:[,;"\t]|$)/.test(text)
  );
  if (ownAt >= 0) {
    const [{ cells }, ...rows] = readOwnRows(lines.slice(ownAt));
    return { titles: lines.slice(0, ownAt), header: cells, rows, isSpaced: false };
  }
  const rate = (cells: readonly string[], at: number): number => {
    const isNamed = headings.length > 0 &&
      headings.every((heading) => cells.some((cell) => sameHeading(heading, cell)));
    return isNamed ? Infinity : headerScore(cells, at === 0);
  };
  const table = readTable(lines, rate);
  if (table.header) {
    const header = table.header.cells.map((heading) => heading === "#" ? "No." : heading);
    return { ...table, header, isSpaced: false };
  }
  // Titles can outnumber a few players, but the last line is never a title.
  const separator =
    SEPARATORS.find((mark) =>
      findSeparator(lines, [mark]) ?? findSeparator(lines.slice(-1), [mark])
    ) ?? " ";
  const isNameAndToken = (cells: readonly string[]): number =>
    Number(
      cells.map(kindOfHeading).some(isNameKind) && cells.map(kindOfHeading).some(isSecretKind),
    );
  const { titles, header, rows } = readTable(lines, isNameAndToken, [separator]);
  const first = header ? 0 : Math.max(0, rows.findIndex(({ cells }) => filled(cells).length > 1));
  return {
    titles: [...titles, ...rows.slice(0, first)],
    header: header?.cells,
    rows: rows.slice(first),
    isSpaced: separator === " ",
  };
}

/** The name and the token of a row that has no other columns. The name may span several cells. */
export function nameAndToken({ cells }: Row, header?: readonly string[]): [string, string] {
  const parts = filled(cells);
  const token = header && isSecretKind(kindOfHeading(header[0])) ? parts.shift() : parts.pop();
  return [parts.join(" "), token ?? ""];
}

/** A warning for each line like "#1 Team", which is read as a comment but may be a player. */
export function numberedComments(text: string, file: string): string[] {
  return commentsIn(text).filter(({ text }) => /^\s*"?#\d/.test(text))
    .map(({ number }) =>
      `${file}, line ${number}: read as a comment. If it is a player, drop the #.`
    );
}

// Repairs a roster that a spreadsheet has opened and saved.

/** The apostrophe that keeps a cell from being run as a formula, or read as a comment. */
export const GUARD: RegExp = /(?<=^|[,;\t])'(?='*[\s"]*[=+\-@＝＋－＠])|^'(?='*#)/g;

/** A line's cells, without those apostrophes. */
function rowOf(line: Line, separator: string): Row {
  const cells = splitCells(line.text, separator).map((cell) => cell.replace(GUARD, ""));
  return { ...line, cells };
}

/** A spreadsheet drops the quotation marks of "Lee, Ann". The token shows where the name ends. */
function rejoinName(row: Row): Row {
  const tokenAt = row.cells.findIndex(isOwnToken);
  if (tokenAt < 2) return row;
  return { ...row, cells: [row.cells.slice(0, tokenAt).join(", "), ...row.cells.slice(tokenAt)] };
}

/**
 * The header and rows of a file that starts `name,token`. A spreadsheet that expects semicolons puts
 * each such row in one cell. It saves that cell in quotation marks, and any added columns after it.
 */
function readOwnRows(lines: readonly Line[]): Row[] {
  const plain = ([";", "\t"] as const).find((mark) => lines[0].text.startsWith(`name${mark}`));
  if (plain) return lines.map((line) => rowOf(line, plain));
  const inner = (line: Line, text: string): Row => rejoinName(rowOf({ ...line, text }, ","));
  const outer = findSeparator([{ ...lines[0], text: `${lines[0].text}x` }], [";", "\t"]);
  if (!outer) {
    const isWrapped = (text: string): boolean =>
      /^"[^"]*(?:""[^"]*)*"$/.test(text) && text.includes(",");
    return lines.map((line) =>
      inner(line, isWrapped(line.text) ? splitCells(line.text, "\t")[0] : line.text)
    );
  }
  const [ownHeadings, ...addedHeadings] = splitCells(lines[0].text, outer);
  const width = splitCells(ownHeadings, ",").length;
  return lines.map((line) => {
    const [first, ...added] = splitCells(line.text, outer);
    // With no added column, further cells are the rest of a row that had a semicolon in it.
    if (addedHeadings.every((heading) => heading === "")) {
      return inner(line, [first, ...added].join(outer).replace(/(?<![;\t])[;\t]+$/, ""));
    }
    const { cells } = inner(line, first);
    const own = Array.from(
      { length: Math.min(width, MAX.cells / lines.length + 1) },
      (_, at) => cells[at] ?? "",
    );
    return { ...line, cells: [...own, ...added, ...cells.slice(width)] };
  });
}
