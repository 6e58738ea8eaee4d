// Finds the name, the token and the other columns of each person in a class list.
import { filled, type Line, most, type Row } from "../../text/table.ts";
import type { ListedPlayer } from "../players.ts";
import { type ClassTable, nameAndToken } from "./class_table.ts";
import { type ColumnKind, isNameKind, kindOfHeading } from "./headings.ts";
import { isAddress, isEasyToGuess, isNamePart, isSurelyToken } from "./tokens.ts";

/** A row of a class list. Its name and its token may be empty. */
export interface Pupil extends ListedPlayer {
  line: Line;
}

/** A class list, whatever its form was. */
export interface PupilList {
  /** The headings of the pupils' `details`. */
  columns: string[];
  pupils: Pupil[];
  /** Titles, totals and repeated headers. */
  skipped: Line[];
  /** The heading of a column that may hold tokens, but was not taken for that. */
  doubtful?: string;
}

/** How a title or a total starts, where it could be taken for a name. */
const LABEL_WORDS = "class group course roster total count average page printed " +
  "klasse klassenliste kurs kursliste schülerliste gruppe anzahl summe gesamt seite stand " +
  "durchschnitt mittelwert " +
  "luokka ryhmä kurssi oppilaslista yhteensä keskiarvo sivu";
const LABEL = new RegExp(
  `^(?:${LABEL_WORDS.replaceAll(" ", "|")}|points possible)(?!\\p{L})|:(?:\\s|$)`,
  "iu",
);
const ROW_NUMBER = /^(?:\d{1,3}[.)]?|[-*•])\s+(?=\p{L})/u;
/** More lines than this above the rows, with no header, are names that have no separator. */
const MAX_TITLES = 3;

function bareNames(lines: readonly Line[]): ClassTable {
  const rows = lines.map((line) => ({
    ...line,
    cells: [line.text.trim().replace(ROW_NUMBER, "")],
  }));
  return { titles: [], rows, isSpaced: false };
}

/** Lines without a separator are names, perhaps with a token or an address after them. */
function cutSpaced({ rows, header, titles }: ClassTable): ClassTable {
  const isDetail = (word: string): boolean => isSurelyToken(word) || isAddress(word);
  const hasDetail = ({ cells }: Row): boolean => cells.length > 1 && isDetail(cells.at(-1)!);
  if (!header && !most(rows, hasDetail)) return bareNames([...titles, ...rows]);
  const cut = rows.map((row) => {
    const [name, last] = nameAndToken(row, header);
    // A newcomer has no token yet.
    const isAllName = !name || isNamePart(last);
    return { ...row, cells: isAllName ? [row.text.trim()] : [name, last] };
  });
  return { titles, header: header && ["name", "token"], rows: cut, isSpaced: false };
}

/** The table with a cell for each column, and with its header even if that is in another language. */
function squaredUp(table: ClassTable): ClassTable {
  const { header, titles, rows } = table;
  if (table.isSpaced) return cutSpaced(table);
  if (header) return table;
  if (titles.length > Math.max(MAX_TITLES, rows.length)) return bareNames([...titles, ...rows]);
  // A header lacks the digits or the @ that a whole column below it has.
  const [{ cells: top }, ...rest] = rows;
  const hasSigns = (cell = ""): boolean => /[@\d]/.test(cell);
  const isHeader = rest.length > 0 && top.length > 1 &&
    top.every((cell) => cell && !hasSigns(cell)) &&
    top.some((_, at) => rest.every(({ cells }) => hasSigns(cells[at])));
  return isHeader ? { ...table, header: top, rows: rest } : table;
}

/** Titles and totals among the rows, and the header again at the top of each printed page. */
function findLabels({ header, rows }: ClassTable, hasTokenColumn: boolean): Set<Row> {
  const isLabel = ({ cells }: Row): boolean => {
    const [first = "", ...others] = filled(cells);
    return LABEL.test(first) && others.every((cell) => /^\d+$/.test(cell));
  };
  // Teams may be called "Group 1" and "Group 2".
  const mayHaveLabels = !hasTokenColumn && !most(rows, isLabel);
  return new Set(
    rows.filter((row) => row.cells.join() === header?.join() || mayHaveLabels && isLabel(row)),
  );
}

/** What to call a column headed "Name" that holds surnames, in the language of its neighbour. */
function surnameHeading(firstNameHeading: string): string {
  if (/vor|ruf/i.test(firstNameHeading)) return "Nachname";
  return /nim/i.test(firstNameHeading) ? "Sukunimi" : "Surname";
}

function nameOf({ cells, text }: Row, columns: readonly number[]): string {
  const parts = filled(columns.map((at) => cells[at] ?? ""));
  // "Example, Ada" was one name before its comma was taken for a separator.
  const isTyped = cells.length === 2 && text.includes(parts.join(", "));
  return parts.join(isTyped ? ", " : " ");
}

/** One cell in some other column than the name's is a heading between two groups. */
function isStray({ name, token, details }: Pupil): boolean {
  return !name && !token && filled(details).length < 2;
}

/** Sorts the cells of a table into names, tokens and the rest. */
export function readClassList(found: ClassTable): PupilList {
  const table = squaredUp(found);
  const { header = [] } = table;
  const width = table.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const headings = Array.from(
    { length: Math.max(width, header.length) },
    (_, at) => header[at] ?? "",
  );
  const kinds = headings.map(kindOfHeading);
  const tokenAt = findTokenColumn(kinds, table.rows);
  const labels = findLabels(table, tokenAt >= 0);
  const rows = table.rows.filter((row) => !labels.has(row));
  const nameAt = findNameColumns(kinds, rows, columnOf(rows, tokenAt).length > 0);
  const partsAt = [kinds.indexOf("firstName"), kinds.indexOf("lastName")];

  // Headed parts of a name stay as columns too, since a gradebook is sorted by surname.
  const hasParts = table.header && (nameAt.length > 1 || partsAt.includes(nameAt[0]));
  const used = [tokenAt, ...hasParts ? [] : nameAt];
  const others = [...headings.keys()]
    .filter((at) => !used.includes(at) && (headings[at] !== "" || columnOf(rows, at).length > 0));
  const columns = others.map((at) => {
    if (nameAt.includes(at) && kinds[at] === "name") return surnameHeading(headings[nameAt[0]]);
    return headings[at] || (most(columnOf(rows, at), isAddress) ? "email" : `column ${at + 1}`);
  });
  const people = rows.map((line): Pupil => ({
    line,
    // A newcomer in a roster may have been given only a first and a last name.
    name: nameOf(line, nameAt) || nameOf(line, partsAt),
    token: line.cells[tokenAt] ?? "",
    details: others.map((at) => line.cells[at] ?? ""),
  }));

  const isCode = (cell: string): boolean => !isEasyToGuess(cell);
  const mayBeTokens = (at: number): boolean =>
    table.header ? kinds[at] === "password" : most(columnOf(rows, at), isCode);
  const doubtful = tokenAt < 0 ? columns[others.findIndex(mayBeTokens)] : undefined;
  const strays = people.filter(isStray).map(({ line }) => line);
  const pupils = people.filter((pupil) => !isStray(pupil));
  return { columns, pupils, skipped: [...table.titles, ...labels, ...strays], doubtful };
}

// Decides which columns of a class list hold the names, and which the tokens.

/** What each column's heading says that it holds. */
export type Kinds = readonly (ColumnKind | undefined)[];

/** The cells of a column that are not empty. */
export function columnOf(rows: readonly Row[], at: number): string[] {
  return filled(rows.map(({ cells }) => cells[at] ?? ""));
}

/** Without headings: the first column that looks like names, and the next if it is their other half. */
function guessNameColumns(kinds: Kinds, rows: readonly Row[]): number[] {
  const isName = (cell: string): boolean =>
    /\p{L}{2}|\p{Lo}/u.test(cell) && !/[@\d]/.test(cell) && !isSurelyToken(cell);
  const holdsNames = (at: number): boolean => !kinds[at] && most(columnOf(rows, at), isName);
  // Names are public, so never a column that is headed as something else, such as tokens.
  const start = [...kinds.keys()].find(holdsNames) ?? kinds.indexOf(undefined);
  if (start < 0) return [];
  const isWhole = most(columnOf(rows, start), (cell) => cell.includes(" "));
  return !isWhole && holdsNames(start + 1) ? [start, start + 1] : [start];
}

/** The columns that make the name, in the order in which they are joined. */
export function findNameColumns(kinds: Kinds, rows: readonly Row[], hasTokens: boolean): number[] {
  if (!kinds.some(isNameKind)) return guessNameColumns(kinds, rows);
  const [first, last] = [kinds.indexOf("firstName"), kinds.indexOf("lastName")];
  const parts = [first, last].filter((at) => at >= 0);
  const headed = [...kinds.keys()].filter((at) => kinds[at] === "name");
  if (headed.length === 0) return parts;
  // The server reads the first, and stores results under those names.
  if (hasTokens) return [headed[0]];

  // "Team" may head a group, and "Student" a number. The players' own names vary the most.
  const variety = (at: number): number =>
    new Set(columnOf(rows, at).filter((cell) => /\p{L}{2}|\p{Lo}/u.test(cell))).size;
  const [name] = headed.toSorted((a, b) => variety(b) - variety(a));
  const hasFirstNames = most(rows, ({ cells }) => cells[name]?.includes(cells[first]));
  if (first < 0 || hasFirstNames) return [name];
  // In "Name;Vorname", Name is the surname.
  return last < 0 ? [first, name] : parts;
}

/** The column of tokens, or −1. "Password" or "Tunnus" may as well head the school's own logins. */
export function findTokenColumn(kinds: Kinds, rows: readonly Row[]): number {
  if (kinds.includes("token")) return kinds.indexOf("token");
  if (rows.some(({ cells }) => filled(cells).length > 2)) return -1;
  const isLogin = ({ cells }: Row, at: number): boolean => {
    const nameParts = cells.toSpliced(at, 1).join(" ").toLowerCase().match(/\p{L}{3,}/gu) ?? [];
    const cell = cells[at] ?? "";
    return isAddress(cell) || nameParts.some((part) => cell.toLowerCase().includes(part));
  };
  return kinds.findIndex((kind, at) =>
    kind === "password"
      ? !most(rows, (row) => isLogin(row, at))
      : !kind && at > 0 && most(columnOf(rows, at), isSurelyToken)
  );
}
