// The lessons in a results folder. Each is one file, which only ever grows until it is erased.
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
import { counted } from "../../text/text.ts";
import { UserError, type Warn } from "../../text/user_error.ts";
import {
  type LessonEvent,
  type LessonPlan,
  makeEventLine,
  makePlanLine,
  parseEventLine,
  parsePlanLine,
} from "./logic/journal.ts";
import { Lesson, type Obstacle } from "./logic/lesson.ts";
import type { LessonListing } from "./logic/views.ts";

const FOLDER = "lessons";
const EXTENSION = ".jsonl";
const KEY_FILE = "teacher.key";
/** When a lesson was made, in UTC, so that names sort by time. */
const ID = /^\d{8}-\d{6}-\d{3}$/;

function idFor(time: number): string {
  return new Date(time).toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
}

/** The teacher's key, and the command of the server that last had it, and when. */
export interface SavedKey {
  key: string;
  command: string;
  time: number;
}

/** A lesson that stores each event before it takes it. */
export class StoredLesson {
  readonly id: string;
  readonly lesson: Lesson;
  readonly #path: string;
  /** What must precede the next event: the plan, or the end of a line that a crash cut short. */
  #pending: string;

  constructor(path: string, lesson: Lesson, pending: string) {
    this.id = basename(path, EXTENSION);
    this.lesson = lesson;
    this.#path = path;
    this.#pending = pending;
  }

  /** Says why not, if the event cannot happen. A failure to store it changes nothing. */
  record(event: LessonEvent, time: number): Obstacle | undefined {
    const obstacle = this.lesson.whyNot(event);
    if (obstacle) return obstacle;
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

  /** Makes the folder, and keeps every other server out of it. */
  static async claim(results: string, warn: Warn): Promise<LessonFolder> {
    await claimResultsFolder(results, warn);
    const folder = new LessonFolder(results, warn);
    makeFolder(folder.path, "use the results folder");
    checkWritable(folder.pathOf("probe"), "replace");
    return folder;
  }

  /** The oldest first. One whose plan cannot be read is left out, with a warning. */
  list(): LessonListing[] {
    const names = statOf(this.path)?.isDirectory ? namesIn(this.path) : [];
    return names.map((name) => basename(name, EXTENSION)).filter((id) => this.has(id))
      .flatMap((id) => {
        try {
          const { name, time } = parsePlanLine(this.#lines(id)[0], this.pathOf(id));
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

  /** Of these lessons, the one whose file was last added to. */
  lastUsed(listings: readonly LessonListing[]): LessonListing | undefined {
    const timeOf = ({ id }: LessonListing): number =>
      statOf(this.pathOf(id))?.mtime?.getTime() ?? 0;
    return listings.toSorted((a, b) => timeOf(a) - timeOf(b)).at(-1);
  }

  /** It has no file until something happens in it. */
  create(plan: LessonPlan): StoredLesson {
    let { time } = plan;
    while (this.has(idFor(time))) time++;
    return new StoredLesson(this.pathOf(idFor(time)), new Lesson(plan), makePlanLine(plan));
  }

  /** Plays the stored events again. A damaged one is left out, with a warning. */
  load(id: string): StoredLesson {
    const path = this.pathOf(id);
    const [first, ...lines] = this.#lines(id);
    const lesson = new Lesson(parsePlanLine(first, path));
    const leftOut: number[] = [];
    lines.forEach((line, at) => {
      if (line.trim() === "") return;
      const stored = parseEventLine(line);
      if (stored && !lesson.whyNot(stored[0])) lesson.apply(...stored);
      else leftOut.push(at + 2);
    });
    if (leftOut.length > 0) {
      this.#warn(
        `${path} is damaged at line ${leftOut[0]}. It is read without ` +
          `${counted(leftOut.length, "line")}.`,
      );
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

  /** The teacher's key as it was last saved, so that their page outlasts a restart. */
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
