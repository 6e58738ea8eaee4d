// Reads the teacher's gradebook export, fills it in, and reports the rows that need attention.
import { readTableText } from "../../../lists/user_files.ts";
import { readBytes, statOf } from "../../../platform/files.ts";
import { stderr, warn } from "../../../platform/terminal/terminal.ts";
import { counted, grouped, quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { isZipName } from "../../review/store.ts";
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

function isExcused({ earlier }: GradebookRow): boolean {
  return /^EX$/i.test(earlier);
}

function hasOtherMark({ earlier }: GradebookRow, mark: number): boolean {
  return earlier !== "" && Number(earlier.replace(",", ".")) !== mark;
}

/**
 * Moodle skips a row whose grade is newer than the row's date. A zip of feedback makes every grade
 * newer, and a date in German or Finnish counts as older than any.
 */
function moodleSteps(worksheet: string, feedbackZip: string | undefined): string[] {
  return [
    "If anyone has graded in Moodle since you downloaded the worksheet, download it again, and " +
    "repeat this command.",
    `In the assignment's submissions, choose "Upload grading worksheet", and add ${worksheet}.`,
    'Tick "Allow updating records that have been modified more recently in Moodle". Without it, ' +
    "Moodle can skip marks silently.",
    "Check that every mark is among the listed changes, and confirm.",
    ...feedbackZip
      ? [`Only then choose "Upload multiple feedback files in a zip", and add ${feedbackZip}.`]
      : [],
  ];
}

/** An export that was read and checked before any work began. */
export class OpenGradebook {
  readonly book: Gradebook;
  readonly #byteOrderMark: string;
  readonly #upload: string;
  readonly #replacesMarks: boolean;
  #hasMarks = false;
  #overruled: readonly Student[] = [];

  /** Reads the export, which may have been saved as a workbook. */
  static async open(
    request: GradebookRequest,
    points: readonly MarkPoint[],
  ): Promise<OpenGradebook> {
    return new OpenGradebook(
      await readTableText(request.path, "the gradebook", warn),
      request,
      points,
    );
  }

  private constructor(
    text: string,
    { path, assignment, upload, replacesMarks }: GradebookRequest,
    points: readonly MarkPoint[],
  ) {
    const book = this.book = parseGradebook(text, path, assignment);
    this.#upload = upload;
    this.#replacesMarks = replacesMarks;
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
    const limit = this.book.system === "Canvas"
      ? "Canvas's anonymous hand-ins cannot be matched."
      : "A group must have the same name in both.";
    throw new UserError(
      `${this.book.file} has no row for any of these students, such as ${example}. ` +
        `Export it from the same assignment. ${limit}`,
    );
  }

  /**
   * Whether a zip of feedback can be addressed by this gradebook's ids. In a group assignment,
   * Moodle would take them for the groups' numbers.
   */
  get hasFeedbackIds(): boolean {
    return this.book.system === "Moodle" && this.book.groupColumn === undefined;
  }

  /** The filled-in file. `marked` does not include absent students. */
  fill(marked: readonly MarkedStudent[]): string {
    const { book } = this;
    const rows = matchRows(book, marked);
    const present = rows.flat();
    const marks = new Map(
      marked.flatMap(({ mark }, at) =>
        mark === null ? [] : rows[at].filter((row) => !isExcused(row) && !row.isLocked)
          .map((row) => [row, mark] as const)
      ),
    );
    const absent = book.students.filter((row) => !present.includes(row));
    const changed = [...marks].filter(([row, mark]) => hasOtherMark(row, mark));
    // The teacher may have given that mark by hand.
    if (!this.#replacesMarks) { for (const [row] of changed) marks.delete(row); }
    this.#overruled = marked.filter(({ mark }, at) =>
      mark !== null && rows[at].some((row) => !marks.has(row) && hasOtherMark(row, mark))
    );
    const unmatched = book.groupColumn === undefined
      ? `these have no row in ${book.file}`
      : `these are not the name of exactly one group or student in ${book.file}, so they fill in no row`;
    const remarks: [string, Student[]][] = [
      ["these are absent, so they get no mark", absent],
      [unmatched, marked.filter((_, at) => rows[at].length === 0)],
      ["these stay excused", present.filter(isExcused)],
      [
        "Moodle has locked or overridden these grades, so they are not filled in",
        present.filter(({ isLocked }) => isLocked),
      ],
      [
        "these left their work as a draft, and never submitted it",
        present.filter(({ isDraft }) => isDraft),
      ],
    ];
    for (const [remark, students] of remarks) {
      if (students.length > 0) warn(`${remark}: ${listed(students)}.`);
    }
    if (changed.length > 0) {
      const pairs = changed.map(([row, mark]) =>
        `${listed([row])} has ${quote(row.earlier)} and scored ${mark}`
      ).join(", ");
      warn(
        this.#replacesMarks
          ? `these had another mark, which is replaced: ${pairs}.`
          : `these keep the mark that they have, unless you add --replace-marks: ${pairs}.`,
      );
    }
    if (book.system === "Canvas" && absent.length > 0 && marked.some(({ isPerson }) => !isPerson)) {
      warn(
        "Canvas's download of a group assignment names only one member of each group. " +
          "The others count as absent here, so check their marks in Canvas.",
      );
    }
    stderr.print(
      `Filled in ${grouped(marks.size)} of ${counted(book.students.length, "row")} ` +
        `of ${book.system}'s column ${quote(book.header[book.markColumn])}.`,
    );
    this.#hasMarks = marks.size > 0;
    return this.#byteOrderMark + fillGradebook(book, marks);
  }

  /** Whether {@link fill} left another mark in a row of this student's, whose page then has none. */
  overrules(student: Student): boolean {
    return this.#overruled.some(({ name, id }) => name === student.name && id === student.id);
  }

  /** Says how to upload what {@link fill} made. `feedback` is the --feedback path, if any. */
  printUploadSteps(feedback: string | undefined): void {
    if (!this.#hasMarks) return;
    const upload = this.#upload === "-" ? "the CSV" : quote(this.#upload, 200);
    const zip = feedback !== undefined && isZipName(feedback) ? quote(feedback, 200) : undefined;
    const steps = this.book.system === "Canvas"
      ? [
        `In Grades, choose "Import", and upload ${upload}.`,
        'Check the listed changes, and choose "Save Changes".',
      ]
      : moodleSteps(upload, zip);
    stderr.print(`\nTo upload the marks to ${this.book.system}:`);
    steps.forEach((step, at) => stderr.print(`  ${at + 1}. ${step}`));
  }
}
