// Reads the teacher's gradebook export, fills it in, and reports the rows that need attention.
import { readText } from "../../../lists/user_files.ts";
import { readBytes, statOf } from "../../../platform/files.ts";
import { stderr, warn } from "../../../platform/terminal/terminal.ts";
import { counted, grouped, quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import {
  fillGradebook,
  type Gradebook,
  type GradebookRow,
  matchRows,
  parseGradebook,
} from "../gradebook.ts";
import { type MarkedStudent, type MarkPoint, topMark } from "../marks.ts";
import type { Student } from "../submissions.ts";
import type { GradebookRequest } from "./options.ts";

function listed(students: readonly Student[]): string {
  return students.map(({ name, id }) => id ? `${quote(name)} (${id})` : quote(name)).join(", ");
}

/** An export that was read and checked before any work began. */
export class OpenGradebook {
  readonly book: Gradebook;
  readonly #byteOrderMark: string;

  constructor({ path, assignment }: GradebookRequest, points: readonly MarkPoint[]) {
    const book = this.book = parseGradebook(
      readText(path, "the gradebook", warn),
      path,
      assignment,
    );
    const hasMark = statOf(path)?.isFile && readBytes(path, "the gradebook")[0] === 0xef;
    this.#byteOrderMark = hasMark ? "\ufeff" : "";
    const top = topMark(points);
    const mismatch = `--marks goes up to ${top}, but the maximum in ${path} is ${book.maximum}.`;
    if (top > book.maximum && book.system === "Moodle") {
      throw new UserError(`${mismatch} Moodle would skip the higher marks. Lower them.`);
    }
    if (top > book.maximum || top < book.maximum) warn(mismatch);
  }

  /** The rows of each student. If nobody has one, it is another class's or assignment's export. */
  rowsOf(students: readonly Student[]): GradebookRow[][] {
    const rows = matchRows(this.book, students);
    if (rows.some((own) => own.length > 0)) return rows;
    const example = listed(students.slice(0, 1));
    throw new UserError(
      `${this.book.file} has no row for any of these students, such as ${example}. ` +
        "Export it from the same assignment. Canvas's anonymous hand-ins cannot be matched.",
    );
  }

  /** The filled-in file. `marked` does not include absent students. */
  fill(marked: readonly MarkedStudent[]): string {
    const { book } = this;
    const rows = matchRows(book, marked);
    const isExcused = ({ earlier }: GradebookRow): boolean => /^EX$/i.test(earlier);
    const marks = new Map(
      marked.flatMap(({ mark }, at) =>
        mark === null
          ? []
          : rows[at].filter((row) => !isExcused(row)).map((row) => [row, mark] as const)
      ),
    );
    const present = new Set(rows.flat());
    const changed = [...marks].filter(([{ earlier }, mark]) =>
      earlier !== "" && Number(earlier.replace(",", ".")) !== mark
    );
    const remarks: [string, Student[]][] = [
      ["these are absent, so they get no mark", book.students.filter((row) => !present.has(row))],
      [`these have no row in ${book.file}`, marked.filter((_, at) => rows[at].length === 0)],
      ["these stay excused", [...present].filter(isExcused)],
      ["these had another mark, which is replaced", changed.map(([row]) => row)],
    ];
    for (const [remark, students] of remarks) {
      if (students.length > 0) warn(`${remark}: ${listed(students)}.`);
    }
    stderr.print(
      `Filled in ${grouped(marks.size)} of ${counted(book.students.length, "row")} ` +
        `of ${book.system}'s column ${quote(book.table[0][book.markColumn].text)}.`,
    );
    return this.#byteOrderMark + fillGradebook(book, marks);
  }
}
