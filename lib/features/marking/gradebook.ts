// Fills in the CSV file in which a school's system exports and imports marks.
import { normalise } from "../../text/casing.ts";
import { filled, most } from "../../text/table.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { SchoolSystem, Student } from "./submissions.ts";

/** A cell's value, and its raw text in the file. */
interface SheetCell {
  text: string;
  raw: string;
}

/** A student's row. */
export interface GradebookRow extends Student {
  /** Its place in the table, where the header is 0. */
  at: number;
  /** The cells that identify the student. */
  details: readonly string[];
  /** What is in the column for marks already. */
  earlier: string;
}

/** Moodle's grading worksheet, or Canvas's gradebook with one assignment chosen. */
export interface Gradebook {
  file: string;
  system: SchoolSystem;
  students: readonly GradebookRow[];
  /** Which columns have the ids and the marks. */
  idColumn: number;
  markColumn: number;
  maximum: number;
  table: readonly (readonly SheetCell[])[];
  separator: string;
  newline: string;
}

type SheetLayout = Pick<Gradebook, "system" | "students" | "idColumn" | "markColumn" | "maximum">;

/** How far down a header is looked for. */
const TITLE_ROWS = 10;
const NUMBER = /^-?\d+(?:[.,]\d+)?$/;
/** `Participant 123`, in any language. */
const PARTICIPANT = /^(\p{L}[^\d@]*?)\s*(\d+)$/u;
/** As in `Submitted for grading - 2 days 3 hours late`. */
const LATE_STATUS = / - .*\d.*(?:\blate\b|spät|myöhässä)|(?:retard|tarde|myöhässä).*\d/i;
const ASSIGNMENT = /^(.*) \((\d+)\)$/s;

/** Parses CSV and keeps each cell's raw text, which a library would not. Empty rows are skipped. */
function parseCells(text: string, separator: string): SheetCell[][] {
  const cell = new RegExp(
    `(?: *("[^"]*(?:""[^"]*)*") *|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`,
    "gy",
  );
  const rows: SheetCell[][] = [[]];
  for (const [, quoted, bare, end] of text.matchAll(cell)) {
    const inner = quoted?.slice(1, -1).replaceAll('""', '"') ?? bare;
    rows.at(-1)!.push({ text: inner.trim(), raw: quoted ?? bare });
    if (end === "") break;
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(({ text }) => text !== ""));
}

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

/** Canvas's headings are in English for everyone, but not the test student's name. */
function canvasLayout(
  [header, ...rows]: readonly string[][],
  assignment: string | undefined,
  file: string,
): SheetLayout | undefined {
  const idColumn = header.findIndex((heading) => /^ID$/i.test(heading));
  const start = header.slice(0, idColumn + 1).join(" ");
  if (!/^(?:Student|LastName FirstName) ID$/i.test(start)) return undefined;
  const possible = rows.find(([name]) => /^Points Possible$/i.test(name)) ?? [];
  // A total's heading may end in a number too, but it has no points.
  const assignments = [...header.keys()]
    .filter((at) => ASSIGNMENT.test(header[at]) && !/\p{L}/u.test(possible[at] ?? ""));
  const markColumn = chooseColumn(header, assignments, assignment, file);
  const students = rows.flatMap((cells, at): GradebookRow[] => {
    const [name, id] = [cells.slice(0, idColumn).join(", "), cells[idColumn]];
    const details = cells.slice(0, assignments[0]);
    const isTest = name === "Student, Test" || details.some((cell) => /^[\da-f]{40}$/.test(cell));
    if (!/^\d+$/.test(id) || isTest) return [];
    return [{ name, id, late: false, at: at + 1, details, earlier: cells[markColumn] }];
  });
  const maximum = numberIn(possible[markColumn] ?? "");
  return { system: "Canvas", students, idColumn, markColumn, maximum };
}

/**
 * Moodle's headings are in the teacher's language, so its columns are known by their cells. The
 * grade is followed by the maximum, which is the same for everyone, and then by a word.
 */
function moodleLayout(table: readonly string[][], file: string): SheetLayout | undefined {
  const [header, ...rows] = table;
  const isRow = (cells: readonly string[]): boolean => PARTICIPANT.test(cells[0]);
  const people = rows.filter(isRow);
  if (isRow(header) || !isRow(rows[0] ?? [""]) || filled(header).length < 5) return undefined;
  if (new Set(people.map(([cell]) => PARTICIPANT.exec(cell)![1])).size > 1) return undefined;
  const markColumn = header.findLastIndex((_, at) =>
    at > 1 && people.every((cells) =>
      (cells[at] === "" || NUMBER.test(cells[at])) &&
      numberIn(cells[at + 1]) === numberIn(people[0][at + 1]) && /^\p{L}/u.test(cells[at + 2] ?? "")
    )
  );
  if (markColumn < 0) {
    throw new UserError(
      `${file} has no grade with a maximum beside it. Set the assignment's grade type to points, ` +
        "and download the grading worksheet again.",
    );
  }
  const students = rows.flatMap((cells, at): GradebookRow[] => {
    if (!isRow(cells)) return [];
    const details = cells.slice(0, markColumn);
    // With blind marking there is no name: the id is followed by the status, and then at most a
    // group and a marker.
    const isNamed = markColumn > 2 && !/^status$/i.test(header[1]) &&
      (people.length < 4 || 2 * new Set(people.map(([, name]) => name)).size > people.length);
    return [{
      name: cells[isNamed ? 1 : 0],
      id: PARTICIPANT.exec(cells[0])![2],
      late: details.some((cell) => LATE_STATUS.test(cell)),
      at: at + 1,
      details,
      earlier: cells[markColumn],
    }];
  });
  const maximum = numberIn(people[0][markColumn + 1]);
  return { system: "Moodle", students, idColumn: 0, markColumn, maximum };
}

/** Reads an export, also after a spreadsheet has saved it. `assignment` names Canvas's column. */
export function parseGradebook(text: string, file: string, assignment?: string): Gradebook {
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const empty: SheetCell = { text: "", raw: "" };
  for (const separator of [",", ";", "\t"]) {
    const rows = parseCells(text, separator);
    for (let start = 0; start < Math.min(rows.length, TITLE_ROWS); start++) {
      const width = rows[start].findLastIndex(({ text }) => text !== "") + 1;
      const table = rows.slice(start).map((row) =>
        Array.from({ length: width }, (_, at) => row[at] ?? empty)
      );
      const texts = table.map((row) => row.map(({ text }) => text));
      const layout = canvasLayout(texts, assignment, file) ?? moodleLayout(texts, file);
      if (!layout) continue;
      const wide = rows.slice(start).find((row) => row.slice(width).some(({ text }) => text));
      if (wide) {
        const row = `the row of ${quote(wide[0].text)}`;
        throw new UserError(`${file}: ${row} has more cells than the header. Export it again.`);
      }
      return { ...layout, file, table, separator, newline };
    }
  }
  throw new UserError(
    `${file} is neither Moodle's grading worksheet nor Canvas's gradebook. In Moodle, turn on the ` +
      'assignment\'s "Offline grading worksheet", and download that. In Canvas, export the Grades.',
  );
}

/** The column with the names of Moodle's groups, or -1 if the hand-ins are not by groups. */
function groupColumn({ system, students }: Gradebook, named: readonly Student[]): number {
  if (system !== "Moodle") return -1;
  const isIn = (at: number): boolean =>
    most(named, ({ name }) => students.some(({ details }) => sameName(details[at], name)));
  return students[0].details.findIndex((_, at) => at > 1 && isIn(at) && !isIn(1));
}

/** A file's name lacks some of a name's punctuation. */
function sameName(a: string, b: string): boolean {
  const letters = (name: string): string => normalise(name).replace(/[^\p{L}\p{N}]/gu, "");
  return letters(a) === letters(b);
}

/**
 * The rows of each student, matched by id. A group's number is not a participant's id, so a group
 * gets its members' rows. A file or folder without an id matches a row if its name is one of the
 * row's details.
 */
export function matchRows(book: Gradebook, students: readonly Student[]): GradebookRow[][] {
  const groups = groupColumn(book, students);
  const matches = students.map(({ name, id }) => {
    if (groups >= 0) return book.students.filter(({ details }) => sameName(details[groups], name));
    if (id) return book.students.filter((row) => row.id === id);
    const rows = book.students.filter((row) =>
      [row.id, ...row.details].some((cell) => normalise(cell) === normalise(name))
    );
    return rows.length === 1 ? rows : [];
  });
  const claims = Map.groupBy(matches.flat(), ({ at }) => at);
  return matches.map((rows) => rows.filter(({ at }) => claims.get(at)!.length === 1));
}

/**
 * The export with these marks in it, and every other cell as it was. Moodle accepts only commas.
 * The quoted header marks the file as written by Gallows, so the teacher's own is never replaced.
 */
export function fillGradebook(book: Gradebook, marks: ReadonlyMap<GradebookRow, number>): string {
  const separator = book.system === "Canvas" && book.separator === ";" ? ";" : ",";
  const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
  const [header, ...rows] = book.table;
  const table = [
    header.map(({ text }, at) => at === 0 ? text : quoted(text)),
    ...rows.map((row) =>
      row.map(({ raw }) => raw.includes(separator) && !raw.startsWith('"') ? quoted(raw) : raw)
    ),
  ];
  for (const [{ at }, mark] of marks) table[at][book.markColumn] = String(mark);
  return table.map((cells) => cells.join(separator) + book.newline).join("");
}
