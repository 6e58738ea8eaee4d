// Adds lessons to `gallows results`, since one folder can hold both contests and lessons.
import type { Arguments, Option } from "../../cli/arguments.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../../cli/command.ts";
import { type ExportFiles, exportFilesOf, Exports } from "../../cli/exports.ts";
import { csvFormOf, DEFAULT_RESULTS } from "../../cli/options.ts";
import { checkOutputs, type OutputFile, outputOf } from "../../cli/outputs.ts";
import { readStored, replaceFile, statOf } from "../../platform/files.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { type CsvForm, makeCsv } from "../../text/csv.ts";
import { counted, printable, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { results } from "../contest/results_command.ts";
import { findContests } from "../contest/store/stored_contests.ts";
import {
  LESSON_CSV_HEADER,
  lessonCsvRows,
  makeLessonText,
  makePracticeList,
} from "./logic/exports.ts";
import type { Lesson } from "./logic/lesson.ts";
import type { LessonListing } from "./logic/views.ts";
import { LessonFolder, type StoredLesson } from "./store.ts";

/** The options of `gallows results` that are about lessons. `--csv` and `--excel` apply too. */
const LESSON_RESULTS_OPTIONS: readonly Option[] = inGroup("For a lesson", [
  { name: "lesson", value: "N", help: "show lesson number N of those in the folder" },
  { name: "practice", value: "FILE", help: "write the shaky and missed words as a list" },
]);

const SHARED_OPTIONS = ["csv", "excel", "separator", "force"];
const CONTEST_OPTIONS = results.options.map(({ name }) => name)
  .filter((name) => !SHARED_OPTIONS.includes(name));

interface LessonResultsOptions {
  /** The lesson's number in the folder's listing, from 1. */
  lesson?: number;
  practice?: OutputFile;
  /** The name of a given option that applies only to contests, if there is one. */
  contestOption?: string;
  exportFiles: ExportFiles<"csv">;
  csvForm: CsvForm;
}

/** Reads {@link LESSON_RESULTS_OPTIONS}, and what else a lesson's results depend on. */
function lessonResultsOptionsOf(args: Arguments): LessonResultsOptions {
  for (const { name } of LESSON_RESULTS_OPTIONS) {
    args.exclude(name, CONTEST_OPTIONS, "one is for a lesson, and the other for a contest");
  }
  return {
    lesson: args.integer("lesson", 1),
    practice: outputOf(args, "practice"),
    contestOption: CONTEST_OPTIONS.find((name) => args.has(name)),
    exportFiles: exportFilesOf(args, { csv: "CSV of lesson results" }),
    csvForm: csvFormOf(args),
  };
}

function describeLesson({ name, time }: Pick<LessonListing, "name" | "time">): string {
  // The Swedish locale formats dates like ISO 8601.
  const when = new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
  return `${when}  ${printable(name)}`.trim();
}

function listLessons(path: string, listings: readonly LessonListing[], shown?: string): void {
  stderr.print(`${path} holds ${counted(listings.length, "lesson")}:`);
  listings.forEach((listing, at) => {
    const remark = listing.id === shown ? " (shown)" : "";
    stderr.print(`  --lesson ${at + 1}  ${describeLesson(listing)}${remark}`);
  });
}

/** The lesson with that number, or else the one that was played last. */
function chooseLesson(
  folder: LessonFolder,
  listings: readonly LessonListing[],
  number: number | undefined,
): StoredLesson {
  if (number === undefined) return folder.load(folder.lastPlayed(listings)!.id);
  if (number <= listings.length) return folder.load(listings[number - 1].id);
  throw new UserError(
    `--lesson needs a whole number from 1 to ${listings.length}, not "${number}".`,
  );
}

/** Whether the new practice list has every line of the file, so that replacing it loses nothing. */
function isEarlierPractice(path: string, lesson: Lesson): boolean {
  const linesOf = (text: string): string[] => text.split(/\r?\n/);
  const lines = new Set(linesOf(makePracticeList(lesson)));
  return !!statOf(path)?.isFile &&
    linesOf(readStored(path, "the list")).every((line) => lines.has(line));
}

async function writePracticeList(path: string, lesson: Lesson): Promise<void> {
  const list = makePracticeList(lesson);
  if (list === "") warn(`no word was shaky or missed, so ${quote(path, 200)} is not written.`);
  else await replaceFile(path, list);
}

/**
 * Shows a lesson from the results folder at `path`, and returns the exit code. It returns undefined
 * if a contest is to be shown instead: the folder has no lesson, or has contests too and no option
 * asks for a lesson.
 */
async function showLessonResults(
  path: string,
  options: LessonResultsOptions,
): Promise<number | undefined> {
  const { practice, contestOption, exportFiles, csvForm } = options;
  const isAskedFor = options.lesson !== undefined || practice !== undefined;
  const folder = new LessonFolder(path, warn);
  const listings = folder.list();
  if (listings.length === 0) {
    if (!isAskedFor) return undefined;
    throw new UserError(
      `${quote(path, 200)} holds no lesson. ` +
        "Name the folder that gallows play --class stored it in.",
    );
  }
  if (!isAskedFor && findContests(path, () => {}).length > 0) {
    if (!contestOption) listLessons(path, listings);
    return undefined;
  }
  if (contestOption) {
    throw new UserError(
      `--${contestOption} is for contests, but ${quote(path, 200)} holds only lessons. ` +
        "For a lesson, use --csv or --practice.",
    );
  }

  const inputs = listings.map(({ id }) => folder.pathOf(id));
  const exports = new Exports(exportFiles, inputs);
  const { id, lesson } = chooseLesson(folder, listings, options.lesson);
  if (practice !== undefined) {
    const force = practice.force || isEarlierPractice(practice.path, lesson);
    checkOutputs([...exportFiles.values(), { ...practice, force }], inputs);
  }
  if (listings.length > 1 && options.lesson === undefined) listLessons(path, listings, id);

  exports.console.print(`${describeLesson(lesson.plan)}\n\n${makeLessonText(lesson)}`);
  const written = await exports.write({
    csv: () => makeCsv(LESSON_CSV_HEADER, lessonCsvRows(lesson), csvForm),
  });
  if (practice !== undefined) await writePracticeList(practice.path, lesson);
  return written ? EXIT.ok : EXIT.usage;
}

/** `gallows results`, for lessons too. */
export const resultsWithLessons: Command = {
  ...results,
  options: [...results.options, ...LESSON_RESULTS_OPTIONS],
  async run(args: Arguments): Promise<number> {
    const [path = DEFAULT_RESULTS] = positionalsOf(results, args, [], 1);
    return await showLessonResults(path, lessonResultsOptionsOf(args)) ?? await results.run(args);
  },
};
