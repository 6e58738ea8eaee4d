// Finds the name, the token and the other columns of each person in a class list.
import { sameHeading } from "../../../lists/cells.ts";
import { previewColumns } from "../../../lists/columns.ts";
import { listColumns } from "../../../lists/notices.ts";
import { filled, type Line, most, type Row } from "../../../text/table.ts";
import { quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { type ClassTable, nameAndToken } from "./class_table.ts";
import { headsNamesAbroad, isSecretKind, kindOfHeading } from "./headings.ts";
import { columnOf, findNameColumns, findTokenColumn } from "./name_columns.ts";
import type { ListedPlayer } from "./players.ts";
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
  /** The columns that the names were joined from: each one's heading, or else its number. */
  nameColumns: string[];
  /** Titles, totals and repeated headers. */
  skipped: Line[];
  /** The heading of a column that may hold tokens, but was not taken for that. */
  doubtful?: string;
}

/** How a title or a total starts, where it could be taken for a name. */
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
/** What gradebooks have in place of a name, in their own rows and for their test student. */
const GRADEBOOK_ROW = new RegExp(
  "^(?:(?:due )?date|(?:max(?:imum|\\.)? )?points(?: possible)?|(?:class|overall) average|" +
    "student,? (?:test|demo)|(?:test|demo),? student|estudiante de prueba|étudiant test|" +
    "datum|(?:mögliche )?punkte|test(?:teilnehmer|schüler|student)(?:in)?|" +
    "päivämäärä|pisteet|testiopiskelija)$",
  "i",
);
const ROW_NUMBER = /^(?:\d{1,3}[.)]?|[-*•])\s+(?=\p{L})/u;
/** `1. Example, Ada`, whose comma parts no columns. */
const NUMBERED_NAME = /^\d{1,3}[.)]\s[^\d@,;\t]+, \p{Lu}[^\d@,;\t]*$/u;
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
  if (rows.every(({ text }) => NUMBERED_NAME.test(text))) return { ...bareNames(rows), titles };
  // A header lacks the digits or the @ that a whole column below it has.
  const [{ cells: top }, ...rest] = rows;
  const hasSigns = (cell = ""): boolean => /[@\d]/.test(cell);
  const isHeader = rest.length > 0 && top.length > 1 &&
    top.every((cell) => cell && !hasSigns(cell)) &&
    top.some((_, at) => rest.every(({ cells }) => hasSigns(cells[at])));
  return isHeader ? { ...table, header: top, rows: rest } : table;
}

/** Whether a first row is a header in a language that has no kinds, or a title like "Ranska A1". */
function isTopLabel([top, ...rest]: readonly Row[]): boolean {
  const cells = filled(top?.cells ?? []);
  if (cells.some(headsNamesAbroad)) return rest.length > 0 && !/[@\d]/.test(top.text);
  const isFullName = ({ cells }: Row): boolean => /^\D+ \D+$/.test(filled(cells).join(" "));
  return cells.length === 1 && /^(?!team)\S+ .*\d/i.test(cells[0]) && rest.length > 1 &&
    rest.every(isFullName);
}

/** Titles and totals among the rows, and the header again at the top of each printed page. */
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
  return !header && !hasTokenColumn && isTopLabel(others) ? labels.add(others[0]) : labels;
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

/** The rows that a gradebook has for itself. Those above the first name may have none. */
function findGradebookRows(people: readonly Pupil[]): Pupil[] {
  const first = people.findIndex(({ name }) => name && !GRADEBOOK_ROW.test(name));
  return people.filter(({ name, details }, at) =>
    GRADEBOOK_ROW.test(name) || !name && at < first && !details[0] && !details.some(isAddress)
  );
}

/** The columns that the user has named, each by its heading or its number. */
function askedColumns(asked: readonly string[], sheet: ClassTable, file: string): number[] {
  const columns = previewColumns(sheet);
  return asked.map((name) => {
    const column = columns.find(({ heading }) => sameHeading(heading, name)) ??
      columns.find(({ number }) => String(number) === name);
    if (column && kindOfHeading(column.heading) !== "token") return column.number - 1;
    const open = columns.filter(({ heading, cells }) =>
      !isSecretKind(kindOfHeading(heading)) && !cells.some(isSurelyToken)
    );
    throw new UserError(
      `${file} has no column ${quote(name)} with names in it. Give --name-column one of these:\n` +
        listColumns(open),
    );
  });
}

/** Sorts the cells of a table into names, tokens and the rest. `asked` are the names' columns. */
export function readClassList(
  found: ClassTable,
  file = "the list",
  asked: readonly string[] = [],
): PupilList {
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
  const nameAt = asked.length > 0
    ? askedColumns(asked, { ...table, rows }, file)
    : findNameColumns(headings, rows, columnOf(rows, tokenAt).length > 0);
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
  const strays = new Set([
    ...people.filter(isStray),
    ...tokenAt < 0 ? findGradebookRows(people) : [],
  ]);
  const skipped = [...table.titles, ...labels, ...[...strays].map(({ line }) => line)];
  return {
    columns,
    pupils: people.filter((pupil) => !strays.has(pupil)),
    nameColumns: nameAt.map((at) => headings[at] || String(at + 1)),
    skipped: skipped.sort((a, b) => a.number - b.number),
    doubtful,
  };
}
