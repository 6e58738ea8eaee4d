// Stores lessons in a results folder. Each lesson is one append-only file.
import { basename, join } from "@std/path";
import {
  appendToFile,
  checkWritable,
  fileError,
  headOf,
  makeFolder,
  readStored,
  statOf,
} from "../../platform/files.ts";
import { claimResultsFolder, namesIn } from "../../site/results_folder.ts";
import { counted, quote } from "../../text/text.ts";
import { UserError, type Warn } from "../../text/user_error.ts";
import {
  type LessonEvent,
  type LessonPlan,
  makeEventLine,
  makePlanLines,
  parseEventLine,
  parsePlanLines,
} from "./logic/journal.ts";
import { type EventRejection, Lesson } from "./logic/lesson.ts";
import { restoreLesson } from "./logic/restore.ts";
import type { LessonListing } from "./logic/views.ts";

const FOLDER = "lessons";
const EXTENSION = ".jsonl";
const KEY_FILE = "teacher.key";
/** A lesson's id is its creation time in UTC, so that file names sort by time. */
const ID = /^\d{8}-\d{6}-\d{3}$/;

function idFor(time: number): string {
  return new Date(time).toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
}

/** The teacher's key, with the command hash and start time of the last server that used it. */
export interface SavedKey {
  key: string;
  command: string;
  time: number;
}

/** A lesson that stores each event before applying it. */
export class StoredLesson {
  readonly id: string;
  readonly lesson: Lesson;
  readonly #path: string;
  /** Written before the next event: the plan, or a newline after a line truncated by a crash. */
  #pending: string;

  constructor(path: string, lesson: Lesson, pending: string) {
    this.id = basename(path, EXTENSION);
    this.lesson = lesson;
    this.#path = path;
    this.#pending = pending;
  }

  /** Stores and applies an event, or returns why it is rejected. A failed write changes nothing. */
  record(event: LessonEvent, time: number): EventRejection | undefined {
    const rejection = this.lesson.rejectionOf(event);
    if (rejection) return rejection;
    appendToFile(this.#path, this.#pending + makeEventLine(event, time));
    this.#pending = "";
    this.lesson.apply(event, time);
  }
}

/** The lessons of one results folder. */
export class LessonFolder {
  readonly path: string;
  readonly #warn: Warn;

  constructor(results: string, warn: Warn) {
    this.path = join(results, FOLDER);
    this.#warn = warn;
  }

  /** Creates the folder, and locks it against other servers. */
  static async claim(results: string, warn: Warn): Promise<LessonFolder> {
    await claimResultsFolder(results, warn);
    const folder = new LessonFolder(results, warn);
    makeFolder(folder.path, "use the results folder");
    checkWritable(folder.pathOf("probe"), "replace");
    return folder;
  }

  /** Lists the lessons, oldest first. Skips those with an unreadable plan, with a warning. */
  list(): LessonListing[] {
    const names = statOf(this.path)?.isDirectory ? namesIn(this.path) : [];
    return names.map((name) => basename(name, EXTENSION)).filter((id) => this.has(id))
      .flatMap((id) => {
        try {
          const { name, time } = parsePlanLines(this.#lines(id), this.pathOf(id)).plan;
          return [{ id, name, time }];
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          this.#warn(error.message);
          return [];
        }
      });
  }

  has(id: string): boolean {
    return ID.test(id) && statOf(this.pathOf(id))?.isFile === true;
  }

  pathOf(id: string): string {
    return join(this.path, id + EXTENSION);
  }

  /** The listed lesson whose file was modified most recently. */
  lastUsed(listings: readonly LessonListing[]): LessonListing | undefined {
    const timeOf = ({ id }: LessonListing): number =>
      statOf(this.pathOf(id))?.mtime?.getTime() ?? 0;
    return listings.toSorted((a, b) => timeOf(a) - timeOf(b)).at(-1);
  }

  /** The listed lesson in which a pupil last moved, or else last joined, or else the newest. */
  lastPlayed(listings: readonly LessonListing[]): LessonListing | undefined {
    for (const kind of ["move", "join"]) {
      const times = listings.map(({ id }) => {
        const line = this.#lines(id).findLast((line) => parseEventLine(line)?.[0].kind === kind);
        return line ? parseEventLine(line)![1] : 0;
      });
      if (times.some((time) => time > 0)) return listings[times.lastIndexOf(Math.max(...times))];
    }
    return listings.at(-1);
  }

  /** Creates a lesson. Its file is written only when the first event is recorded. */
  create(plan: LessonPlan): StoredLesson {
    let { time } = plan;
    while (this.has(idFor(time))) time++;
    return new StoredLesson(this.pathOf(idFor(time)), new Lesson(plan), makePlanLines(plan));
  }

  /** Restores a lesson by replaying its events. Skips damaged lines, with a warning. */
  load(id: string): StoredLesson {
    const path = this.pathOf(id);
    const lines = this.#lines(id);
    const { lesson, skipped, unnamed } = restoreLesson(lines, path);
    if (skipped.length > 0) {
      this.#warn(
        `${path} is damaged at line ${skipped[0]}. Skipped ${counted(skipped.length, "line")}, ` +
          "so the result of a word may be missing or incomplete.",
      );
    }
    for (const { name, presence } of unnamed) {
      if (presence !== "removed") this.#warn(`a name was lost. That pupil is now ${quote(name)}.`);
    }
    return new StoredLesson(path, lesson, lines.at(-1) === "" ? "" : "\n");
  }

  erase(id: string): void {
    try {
      if (this.has(id)) Deno.removeSync(this.pathOf(id));
    } catch (error) {
      throw fileError("erase", this.pathOf(id), error);
    }
  }

  /** Loads the saved key, so that the teacher's page keeps working after a restart. */
  loadKey(): SavedKey | undefined {
    const path = join(this.path, KEY_FILE);
    const [, key, command] = /^(\w{20,})\s+(\w+)\s*$/.exec(headOf(path)) ?? [];
    return key ? { key, command, time: statOf(path)?.mtime?.getTime() ?? 0 } : undefined;
  }

  saveKey(key: string, command: string): void {
    const path = join(this.path, KEY_FILE);
    try {
      Deno.writeTextFileSync(path, `${key}\n${command}\n`, { mode: 0o600 });
    } catch (error) {
      throw fileError("write", path, error);
    }
  }

  #lines(id: string): string[] {
    return readStored(this.pathOf(id), "the lesson").split("\n");
  }
}
