// Restores a lesson from its file. Every event was valid when it was stored, so one that no longer
// fits shows what a damaged line before it must have said.
import { LESSON_TEXTS } from "../texts/languages.ts";
import {
  type LessonEvent,
  type Pace,
  parseEventLine,
  parsePlanLines,
  type TimedEvent,
} from "./journal.ts";
import { Lesson, type LessonPupil } from "./lesson.ts";
import { hardestWords, reportLesson } from "./report.ts";

export interface RestoredLesson {
  lesson: Lesson;
  /** The numbers of the lines that could not be used, from 1. */
  skipped: number[];
  /** The pupils whose `join` line was lost, and with it their name. */
  unnamed: LessonPupil[];
}

/** Whether a stored event can be applied. Whoever joined then was admitted, and had a seat. */
function fits(lesson: Lesson, event: LessonEvent): boolean {
  const rejection = lesson.rejectionOf(event);
  return rejection !== "stale" && rejection !== "badName";
}

/** Applies an event that must have happened, if it fits. */
function assume(lesson: Lesson, event: LessonEvent, time: number): void {
  if (fits(lesson, event)) lesson.apply(event, time);
}

/** The pace of the pass that `events` begin in. Only playing together has turns for the class. */
function paceOf(events: readonly (TimedEvent | undefined)[]): Pace {
  const kinds = events.map((stored) => stored?.[0].kind);
  const telling = kinds.find((kind) => ["reveal", "next", "skip", "replay"].includes(kind ?? ""));
  return telling && telling !== "replay" ? "together" : "own";
}

/** Adds the pupils whom `event` names, but who never joined. Returns them. */
function addUnnamed(lesson: Lesson, [event, time]: TimedEvent): LessonPupil[] {
  if (!("pupil" in event) || event.kind === "join") return [];
  const numbers = event.kind === "merge" ? [event.pupil, event.into] : [event.pupil];
  return numbers.filter((pupil) => !lesson.pupilNumbered(pupil)).map((pupil) => {
    const name = `${LESSON_TEXTS[lesson.plan.language].pupil} ${pupil}`;
    // No request can have a token with a space in it.
    lesson.apply({ kind: "join", pupil, token: `lost ${pupil}`, name }, time);
    return lesson.pupilNumbered(pupil)!;
  });
}

/** Starts or ends the pass that `event` depends on. A replay always has the hardest words. */
function catchUpPass(lesson: Lesson, [event, time]: TimedEvent, pace: () => Pace): void {
  if (event.kind === "replay") return assume(lesson, { kind: "end" }, time);
  if (lesson.isUnderWay || !("turn" in event || event.kind === "end")) return;
  if (lesson.phase === "waiting") return assume(lesson, { kind: "begin", pace: pace() }, time);
  if ("turn" in event && event.turn < lesson.turns.length) return;
  const words = hardestWords(reportLesson(lesson));
  assume(lesson, { kind: "replay", pace: pace(), words }, time);
}

/** Brings the class, and the pupil who moved, to the turn of `event`. */
function catchUpTurn(lesson: Lesson, [event, time]: TimedEvent): void {
  if (!("turn" in event) || !lesson.isUnderWay || event.turn >= lesson.turns.length) return;
  if (event.kind === "move") {
    assume(lesson, { kind: "resume" }, time);
    assume(lesson, { kind: "return", pupil: event.pupil }, time);
    if (lesson.pace === "own") lesson.pupilNumbered(event.pupil)!.turn = event.turn;
  }
  if (lesson.pace === "own" || event.turn < lesson.turn) return;
  while (lesson.turn < event.turn) {
    lesson.apply({ kind: lesson.phase === "playing" ? "skip" : "next", turn: lesson.turn }, time);
  }
  if (event.kind !== "next") {
    // The word was revealed too soon if the class did not wait for a pupil whose line is lost.
    lesson.phase = "playing";
  } else if (lesson.phase === "playing") {
    // The lost line may have solved the word, so nobody is taken to have missed it.
    const unfinished = lesson.pupils.filter((pupil) => !lesson.isDone(pupil));
    lesson.apply({ kind: "reveal", turn: event.turn }, time);
    for (const { plays } of unfinished) plays.delete(event.turn);
  }
}

/** Replays the lines of a lesson's file. `name` is the file's name, for error messages. */
export function restoreLesson(lines: readonly string[], name: string): RestoredLesson {
  const { plan, isCopy } = parsePlanLines(lines, name);
  const lesson = new Lesson(plan);
  const events = lines.map(parseEventLine);
  const skipped = isCopy ? [1] : [];
  const unnamed: LessonPupil[] = [];
  events.forEach((stored, at) => {
    if (at === 0 || lines[at].trim() === "") return;
    // The first line that does not fit may be the damaged one, so nothing is concluded from it.
    if (stored && skipped.length > 0 && !fits(lesson, stored[0])) {
      unnamed.push(...addUnnamed(lesson, stored));
      catchUpPass(lesson, stored, () => paceOf(events.slice(at)));
      catchUpTurn(lesson, stored);
    }
    if (stored && fits(lesson, stored[0])) lesson.apply(...stored);
    else skipped.push(at + 1);
  });
  return { lesson, skipped, unnamed };
}
