// Fills in the CSV file in which a school's system exports and imports marks.
import { normalise } from "../../text/casing.ts";
import {
  allLines,
  filled,
  type Line,
  most,
  rawCells,
  readTable,
  splitCells,
  unquote,
} from "../../text/table.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { SchoolSystem, Student } from "./submissions.ts";

/** A student's row. */
export interface GradebookRow extends Student {
  /** Its place among the rows below the header. */
  at: number;
  /** The cells that identify the student. */
  details: readonly string[];
  /** What is in the column for marks already. */
  earlier: string;
  /** Moodle would skip its mark. */
  isLocked?: boolean;
  /** The student uploaded files to Moodle, but never submitted them. */
  isDraft?: boolean;
}

/** Moodle's grading worksheet, or Canvas's gradebook with one assignment chosen. */
export interface Gradebook extends SheetLayout {
  file: string;
  header: readonly string[];
  /** The cells below the header, as the file spells them. */
  rawRows: readonly (readonly string[])[];
  separator: string;
  newline: string;
}

interface SheetLayout {
  system: Exclude<SchoolSystem, "Blackboard">;
  students: readonly GradebookRow[];
  idColumn: number;
  markColumn: number;
  /** The column of Moodle's groups, if its heading is in a known language. */
  groupColumn?: number;
  maximum: number;
}

const SEPARATORS = [",", ";", "\t"];
const NUMBER = /^-?\d+(?:[.,]\d+)?$/;
/** `Participant 123`, in any language. */
const PARTICIPANT = /^(\p{L}[^\d@]*?)\s*(\d+)$/u;
/** As in `Submitted for grading - 2 days 3 hours late`. */
const LATE_STATUS = / - .*\d.*(?:\blate\b|spät|myöhässä)|(?:retard|tarde|myöhässä).*\d/i;
/** As in `Draft (not submitted)`. */
const DRAFT_STATUS =
  /^(?:Draft|Entwurf|Luonnos|Brouillon|Borrador|Rascunho|Bozza|Utkast)(?: [(-]|$)/i;
const GROUP_HEADING = /^(?:Groupe?|Gruppe|Ryhmä|Grupp?o|Grupp|Groep)$/i;
const STATUS_HEADING = /^(?:Status|Tila|Statut|Estado|Stato)$/i;
const NO = /^(?:no|nein|ei|non|não|nej|nei|nee|nie|ne|nem|нет|ні|hayır|いいえ|否)$/iu;
const ASSIGNMENT = /^(.*) \((\d+)\)$/s;
const POINTS_ROW = /^Points Possible$/i;

function numberIn(cell: string): number {
  return NUMBER.test(cell) ? Number(cell.replace(",", ".")) : NaN;
}

function chooseColumn(
  header: readonly string[],
  columns: readonly number[],
  wanted: string | undefined,
  file: string,
): number {
  const isWanted = (at: number): boolean =>
    [header[at], ...ASSIGNMENT.exec(header[at])?.slice(1) ?? []]
      .some((name) => normalise(name) === normalise(wanted!.trim()));
  const found = wanted === undefined ? columns : columns.filter(isWanted);
  if (found.length === 1) return found[0];
  if (columns.length === 0) {
    throw new UserError(`${file} has no assignment. Publish it, and export the gradebook again.`);
  }
  const problem = wanted === undefined
    ? "has several assignments"
    : `has ${found.length > 1 ? "more than one" : "no"} assignment called ${quote(wanted)}`;
  const choices = (found.length > 1 ? found : columns).map((at) => `\n  ${quote(header[at], 100)}`);
  throw new UserError(`${file} ${problem}. Choose one with --assignment:${choices.join("")}`);
}

/** Canvas's headings are in English for everyone. */
function isCanvasHeader(cells: readonly string[]): boolean {
  return /^(?:Student|LastName,FirstName),ID,/i.test(cells.join());
}

function canvasLayout(
  header: readonly string[],
  rows: readonly string[][],
  assignment: string | undefined,
  file: string,
): SheetLayout {
  const idColumn = header.findIndex((heading) => /^ID$/i.test(heading));
  const possible = rows.find(([name]) => POINTS_ROW.test(name)) ?? [];
  // A total's heading may end in a number too, but it has no points.
  const assignments = [...header.keys()]
    .filter((at) => ASSIGNMENT.test(header[at]) && !/\p{L}/u.test(possible[at] ?? ""));
  const markColumn = chooseColumn(header, assignments, assignment, file);
  const students = rows.flatMap((cells, at): GradebookRow[] => {
    const [name, id] = [cells.slice(0, idColumn).join(", "), cells[idColumn]];
    const details = cells.slice(0, assignments[0]);
    // In another language, the test student is known by its login.
    const isTest = name === "Student, Test" || details.some((cell) => /^[\da-f]{40}$/.test(cell));
    if (!/^\d+$/.test(id) || isTest) return [];
    return [{ name, id, late: false, at, details, earlier: cells[markColumn] }];
  });
  const maximum = numberIn(possible[markColumn] ?? "");
  return { system: "Canvas", students, idColumn, markColumn, maximum };
}

/**
 * Moodle's headings are in the teacher's language, so its columns are known by their cells. The
 * grade is followed by the maximum, which is the same for everyone, and then by a word.
 */
function moodleLayout(
  header: readonly string[],
  rows: readonly string[][],
  file: string,
): SheetLayout | undefined {
  const isRow = (cells: readonly string[]): boolean => PARTICIPANT.test(cells[0]);
  const people = rows.filter(isRow);
  if (new Set(people.map(([cell]) => PARTICIPANT.exec(cell)![1])).size !== 1) return undefined;
  const markColumn = header.findLastIndex((_, at) =>
    at > 1 && people.every((cells) =>
      (cells[at] === "" || NUMBER.test(cells[at])) &&
      numberIn(cells[at + 1]) === numberIn(people[0][at + 1]) && /^\p{L}/u.test(cells[at + 2] ?? "")
    )
  );
  if (markColumn < 0) {
    throw new UserError(
      `${file} has no grade with a maximum beside it. Each grade must be a number or empty. ` +
        "In Moodle, set the assignment's grade type to points, and download the worksheet again.",
    );
  }
  const students = rows.flatMap((cells, at): GradebookRow[] => {
    if (!isRow(cells)) return [];
    const details = cells.slice(0, markColumn);
    // With blind marking there is no name: the id is followed by the status, and then at most a
    // group and a marker.
    const isNamed = markColumn > 2 && !STATUS_HEADING.test(header[1]) &&
      (people.length < 4 || 2 * new Set(people.map(([, name]) => name)).size > people.length);
    return [{
      name: cells[isNamed ? 1 : 0],
      id: PARTICIPANT.exec(cells[0])![2],
      late: details.some((cell) => LATE_STATUS.test(cell)),
      at,
      details,
      earlier: cells[markColumn],
      // "Grade can be changed" follows the maximum, or the state of the marking workflow.
      isLocked: cells.slice(markColumn + 2, markColumn + 4).some((cell) => NO.test(cell)),
      isDraft: details.some((cell) => DRAFT_STATUS.test(cell)),
    }];
  });
  const maximum = numberIn(people[0][markColumn + 1]);
  // A column of this name before the status is a field of the students' profiles.
  const groupColumn = [markColumn - 2, markColumn - 1]
    .find((at) => GROUP_HEADING.test(header[at]) && !STATUS_HEADING.test(header[at + 1]));
  return { system: "Moodle", students, idColumn: 0, markColumn, groupColumn, maximum };
}

/** Canvas's header is known by its headings, and Moodle's by the participant below it. */
function rateHeader(cells: readonly string[], next: Line | undefined): number {
  if (isCanvasHeader(cells)) return Infinity;
  const isAboveRow = !PARTICIPANT.test(cells[0]) &&
    SEPARATORS.some((separator) => PARTICIPANT.test(splitCells(next?.text ?? "", separator)[0]));
  return isAboveRow && filled(cells).length >= 5 ? filled(cells).length : 0;
}

/** Reads an export, also after a spreadsheet has saved it. `assignment` names Canvas's column. */
export function parseGradebook(text: string, file: string, assignment?: string): Gradebook {
  const lines = allLines(text, SEPARATORS);
  const table = readTable(lines, (cells, at) => rateHeader(cells, lines[at + 1]), SEPARATORS);
  const headings = table.header?.cells ?? [];
  const header = headings.slice(0, headings.findLastIndex((heading) => heading !== "") + 1);
  const padded = (cells: readonly string[]): string[] => header.map((_, at) => cells[at] ?? "");
  const rows = table.rows.filter(({ cells }) => filled(cells).length > 0);
  const cells = rows.map((row) => padded(row.cells));
  const layout = isCanvasHeader(header)
    ? canvasLayout(header, cells, assignment, file)
    : table.header && moodleLayout(header, cells, file);
  if (!layout) {
    throw new UserError(
      `${file} is neither Moodle's grading worksheet nor Canvas's gradebook. In Moodle, turn on ` +
        'the assignment\'s "Offline grading worksheet", and download that. In Canvas, export the ' +
        "Grades. For another system, leave out --gradebook: --csv then gets a table of marks.",
    );
  }
  const wide = rows.find(({ cells }) => filled(cells.slice(header.length)).length > 0);
  if (wide) {
    const row = `the row of ${quote(wide.cells[0])}`;
    throw new UserError(`${file}: ${row} has more cells than the header. Export it again.`);
  }
  const { separator } = table;
  const rawRows = rows.map(({ text }) => padded(rawCells(text, separator)));
  return { ...layout, file, header, rawRows, separator, newline: /\r?\n/.exec(text)?.[0] ?? "\n" };
}

/**
 * A name as it is in a download. Moodle writes `&` as `amp;` and `_` as a space, and leaves out the
 * characters that a file's name may not have. Other punctuation still tells two names apart.
 */
function asInFileName(name: string): string {
  return normalise(name).replace(/amp;|[&<>"`|':\\/*?]/g, "").replace(/[\s_]+/g, " ").trim();
}

/**
 * The column of Moodle's groups, which only a group assignment's worksheet has. Under a heading in
 * an unknown language, it is the one that names a hand-in: the last or, with markers, the one before.
 */
function findGroupColumn(book: Gradebook, handIns: readonly Student[]): number | undefined {
  if (book.system !== "Moodle") return undefined;
  const groups = new Set(handIns.map(({ name }) => asInFileName(name)));
  for (const { name } of book.students) groups.delete(asInFileName(name));
  return book.groupColumn ??
    [book.markColumn - 2, book.markColumn - 1].find((at) =>
      at > 1 && book.students.some(({ details }) => groups.has(asInFileName(details[at])))
    );
}

/** The members of the group with this name, or nobody if the name could be two groups'. */
function membersOf({ students }: Gradebook, column: number, group: string): GradebookRow[] {
  const rows = students.filter(({ details }) =>
    asInFileName(details[column]) === asInFileName(group)
  );
  return new Set(rows.map(({ details }) => details[column])).size === 1 ? rows : [];
}

/**
 * Whether the numbers in Moodle's download are participants', and not groups'. They are if most of
 * the hand-ins share a word of their name with the row that has their number. With blind marking,
 * that word is "Participant".
 */
function areParticipants({ students }: Gradebook, handIns: readonly Student[]): boolean {
  const wordsOf = (name: string): string[] => asInFileName(name).match(/\p{L}+/gu) ?? [];
  const pairs = handIns.flatMap(({ name, id }) =>
    students.filter((row) => row.id === id).map((row) => ({ name, row }))
  );
  return most(pairs, ({ name, row }) => {
    const known = wordsOf(`${row.details[0]} ${row.name}`);
    return wordsOf(name).some((word) => known.includes(word));
  });
}

/**
 * The rows of each student, matched by id. A group is matched by its name alone, and gets its
 * members' rows. A file or folder without an id matches the one row that has its name as a detail.
 * A row that two students match is neither's.
 */
export function matchRows(book: Gradebook, students: readonly Student[]): GradebookRow[][] {
  const groupColumn = findGroupColumn(book, students);
  const hasPersonalIds = book.system === "Canvas" ||
    groupColumn === undefined && areParticipants(book, students);
  const matches = students.map(({ name, id, isPerson }) => {
    if (id && (isPerson || hasPersonalIds)) return book.students.filter((row) => row.id === id);
    const members = groupColumn === undefined || isPerson ? [] : membersOf(book, groupColumn, name);
    if (id || members.length > 0) return members;
    const rows = book.students.filter((row) =>
      [row.id, ...row.details].some((cell) => normalise(cell) === normalise(name))
    );
    return rows.length === 1 ? rows : [];
  });
  const claims = Map.groupBy(matches.flat(), ({ at }) => at);
  return matches.map((rows) => rows.filter(({ at }) => claims.get(at)!.length === 1));
}

/**
 * Canvas takes every cell that differs from the current grade as a change, even an empty one. So
 * its upload has only the columns that identify a student, the assignment, and the `marked` rows.
 */
function canvasUpload(
  { header, markColumn, idColumn }: Gradebook,
  rows: readonly string[][],
  marked: ReadonlySet<number>,
): (readonly string[])[] {
  const lastDetail = Math.max(idColumn, header.indexOf("Section"));
  const kept = rows.filter(([name], at) => marked.has(at) || POINTS_ROW.test(unquote(name.trim())));
  return [header, ...kept].map((cells) => [...cells.slice(0, lastDetail + 1), cells[markColumn]]);
}

/**
 * The file to upload, with these marks. Its other cells are as they were. Moodle accepts only commas.
 * The quoted header marks the file as written by Gallows, so the teacher's own is never replaced.
 */
export function fillGradebook(book: Gradebook, marks: ReadonlyMap<GradebookRow, number>): string {
  const separator = book.system === "Canvas" && book.separator === ";" ? ";" : ",";
  const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
  const written = (raw: string): string => {
    if (unquote(raw.trim()) !== raw.trim()) return raw.trim();
    return raw.includes(separator) ? quoted(raw) : raw;
  };
  const rows = book.rawRows.map((cells) => cells.map(written));
  for (const [{ at }, mark] of marks) rows[at][book.markColumn] = String(mark);
  const [[first, ...headings], ...body] = book.system === "Canvas"
    ? canvasUpload(book, rows, new Set(Array.from(marks.keys(), ({ at }) => at)))
    : [book.header, ...rows];
  return [[first, ...headings.map(quoted)], ...body]
    .map((cells) => cells.join(separator) + book.newline).join("");
}
