// Finds the name, the token and the other columns of each person in a class list.
import { findColumn, previewColumns } from "../../../lists/columns.ts";
import { type ColumnPreview, listColumns } from "../../../lists/notices.ts";
import { filled, type Line, most, type Row } from "../../../text/table.ts";
import { quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { type ClassTable, nameAndToken } from "./class_table.ts";
import { isSecretKind, kindOfHeading } from "./headings.ts";
import { columnOf, findNameColumns, findTokenColumn } from "./name_columns.ts";
import type { ListedPlayer } from "./players.ts";
import { isEasyToGuess, isEmailAddress, isNamePart, isSurelyToken } from "./tokens.ts";

/** A row of a class list. Its name and its token may be empty. */
export interface Pupil extends ListedPlayer {
  line: Line;
}

/** A class list that has been read. */
export interface PupilList {
  /** The headings of the pupils' `details`. */
  columns: string[];
  pupils: Pupil[];
  /** The columns that the names were joined from: each one's heading, or else its number. */
  nameColumns: string[];
  /** Titles, totals and repeated headers. */
  skipped: Line[];
  /** The heading of a column that may hold tokens, but was not read as the token column. */
  doubtful?: string;
}

/** More than one column could hold the names. */
export class UnclearNames extends UserError {
  readonly columns: readonly ColumnPreview[];

  constructor(columns: readonly ColumnPreview[], file: string) {
    super(
      `${file} is ambiguous: more than one column could hold the names.\n${
        listColumns(columns)
      }\n` +
        `Choose one by its number or heading, as in --name-column ${columns[0]?.number ?? 1}. ` +
        "2+1 would join two columns.",
    );
    this.columns = columns;
  }
}

/** The first words of titles and totals that could be mistaken for names. */
const LABEL_WORDS = "class group course roster total count average printed " +
  "klasse klassenliste kurs kursliste schülerliste gruppe anzahl summe gesamt " +
  "durchschnitt mittelwert " +
  "luokka ryhmä kurssi oppilaslista yhteensä keskiarvo";
/** Page and Stand are surnames, unless a number follows. So is any word before ", Ann". */
const LABEL = new RegExp(
  `^(?:${LABEL_WORDS.replaceAll(" ", "|")})(?!\\p{L}|, ?\\p{L})` +
    "|^(?:page|seite|sivu|stand) \\d|:(?:\\s|$)",
  "iu",
);
/** What a gradebook has in the name column of its settings rows and its test student. */
const GRADEBOOK_ROW = new RegExp(
  "^(?:(?:due )?date|(?:max(?:imum|\\.)? )?points(?: possible)?|(?:class|overall) average|" +
    "student,? (?:test|demo)|(?:test|demo),? student|estudiante de prueba|étudiant test|" +
    "datum|(?:mögliche )?punkte|test(?:teilnehmer|schüler|student)(?:in)?|" +
    "päivämäärä|pisteet|testiopiskelija)$",
  "i",
);
const ROW_NUMBER = /^(?:\d{1,3}[.)]?|[-*•])\s+(?=\p{L})/u;
/** `Example, Ada` or `1. Example, Ada`, in which the comma is not a separator. */
const SURNAME_FIRST = /^(?:\d{1,3}[.)]\s[^\d@,;\t]*)?[^\s\d@,;]+, \p{Lu}[^\d@,;\t]*$/u;
/** Without a header, more lines than this above the first separator are names, not titles. */
const MAX_TITLES = 3;

function bareNames(lines: readonly Line[]): ClassTable {
  const rows = lines.map((line) => ({
    ...line,
    cells: [line.text.trim().replace(ROW_NUMBER, "")],
  }));
  return { titles: [], rows, isSpaced: false };
}

/** Lines without a separator are names, perhaps with a token or an e-mail address after them. */
function splitSpaced({ rows, header, titles }: ClassTable): ClassTable {
  const isDetail = (word: string): boolean => isSurelyToken(word) || isEmailAddress(word);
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

/** Finds the columns of a table that has no known header. `mayJoin` keeps "Example, Ada" whole. */
function withColumns(table: ClassTable, mayJoin: boolean): ClassTable {
  const { header, titles, rows } = table;
  if (table.isSpaced) return splitSpaced(table);
  if (header) return table;
  if (titles.length > Math.max(MAX_TITLES, rows.length)) return bareNames([...titles, ...rows]);
  const isOneName = ({ text, cells }: Row): boolean =>
    cells.length === 1 || SURNAME_FIRST.test(text) && !isSurelyToken(cells[1]);
  if (mayJoin && rows.every(isOneName)) return { ...bareNames(rows), titles };
  // An unknown header has no digits or @, although a whole column below it does.
  const [{ cells: top }, ...rest] = rows;
  const hasDigitOrAt = (cell = ""): boolean => /[@\d]/.test(cell);
  const isHeader = rest.length > 0 && top.length > 1 &&
    top.every((cell) => cell && !hasDigitOrAt(cell)) &&
    top.some((_, at) => rest.every(({ cells }) => hasDigitOrAt(cells[at])));
  return isHeader ? { ...table, header: top, rows: rest } : table;
}

/** Whether the first row is a title like "Ranska A1", above full names. */
function startsWithTitle([top, ...rest]: readonly Row[]): boolean {
  const cells = filled(top?.cells ?? []);
  const isFullName = ({ cells }: Row): boolean => /^\D+ \D+$/.test(filled(cells).join(" "));
  return cells.length === 1 && /^(?!team)\S+ .*\d/i.test(cells[0]) && rest.length > 1 &&
    rest.every(isFullName);
}

/** Finds titles and totals among the rows, and the header's repeats on each printed page. */
function findLabels({ header, rows }: ClassTable, hasTokenColumn: boolean): Set<Row> {
  const isLabel = ({ cells }: Row): boolean => {
    const [first = "", ...others] = filled(cells);
    return LABEL.test(first) && others.every((cell) => /^\d+$/.test(cell));
  };
  // Teams may be called "Group 1" and "Group 2".
  const mayHaveLabels = !hasTokenColumn && !most(rows, isLabel);
  const headings = header?.join();
  const labels = new Set(
    rows.filter((row) => row.cells.join() === headings || mayHaveLabels && isLabel(row)),
  );
  const others = rows.filter((row) => !labels.has(row));
  return !header && !hasTokenColumn && startsWithTitle(others) ? labels.add(others[0]) : labels;
}

/** What to call a column headed "Name" that holds surnames, in the language of its neighbour. */
function surnameHeading(firstNameHeading: string): string {
  if (/vor|ruf/i.test(firstNameHeading)) return "Nachname";
  return /nim/i.test(firstNameHeading) ? "Sukunimi" : "Surname";
}

function nameOf({ cells }: Row, columns: readonly number[]): string {
  return filled(columns.map((at) => cells[at] ?? "")).join(" ");
}

/** Finds a gradebook's settings rows. Those above the first pupil may have no name. */
function findGradebookRows(people: readonly Pupil[]): Pupil[] {
  const first = people.findIndex(({ name }) => name && !GRADEBOOK_ROW.test(name));
  return people.filter(({ name, details }, at) =>
    GRADEBOOK_ROW.test(name) || !name && at < first && !details[0] && !details.some(isEmailAddress)
  );
}

/** The columns that the user has named, each by its heading or its number. */
function askedColumns(
  asked: readonly string[],
  columns: readonly ColumnPreview[],
  file: string,
): number[] {
  return asked.map((name) => {
    const column = findColumn(columns, name);
    if (column) return column.number - 1;
    throw new UserError(
      `${file} has no column ${quote(name)} with names in it. Give --name-column one of these:\n` +
        listColumns(columns),
    );
  });
}

/** Sorts a table's cells into names, tokens and details. `asked` has the user's name columns. */
export function readClassList(
  found: ClassTable,
  file = "the list",
  asked: readonly string[] = [],
): PupilList {
  const table = withColumns(found, asked.length === 0);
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
  const previews = previewColumns({ ...table, rows })
    .filter(({ number }) => number - 1 !== tokenAt && !isSecretKind(kinds[number - 1]));
  const nameAt = asked.length > 0
    ? askedColumns(asked, previews, file)
    : findNameColumns(headings, rows, tokenAt);
  if (!nameAt) throw new UnclearNames(previews, file);
  const partsAt = [kinds.indexOf("firstName"), kinds.indexOf("lastName")];

  // First and last names are kept as columns too, since a gradebook is sorted by surname.
  const hasParts = table.header && (nameAt.length > 1 || partsAt.includes(nameAt[0]));
  const used = [tokenAt, ...hasParts ? [] : nameAt];
  const others = [...headings.keys()]
    .filter((at) => !used.includes(at) && (headings[at] !== "" || columnOf(rows, at).length > 0));
  const columns = others.map((at) => {
    if (nameAt.includes(at) && kinds[at] === "name") return surnameHeading(headings[nameAt[0]]);
    // A semicolon in a roster's header would look like a column that a spreadsheet added.
    return headings[at].replaceAll(";", ",") ||
      (most(columnOf(rows, at), isEmailAddress) ? "email" : `column ${at + 1}`);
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
  const nonPupils = new Set([
    // A printed list may end in rows that have only their number.
    ...people.filter(({ name, token, line }) => !name && !token && !/\p{L}/u.test(line.text)),
    ...tokenAt < 0 ? findGradebookRows(people) : [],
  ]);
  const skipped = [...table.titles, ...labels, ...[...nonPupils].map(({ line }) => line)];
  return {
    columns,
    pupils: people.filter((pupil) => !nonPupils.has(pupil)),
    nameColumns: nameAt.map((at) => headings[at] || String(at + 1)),
    skipped: skipped.sort((a, b) => a.number - b.number),
    doubtful,
  };
}
