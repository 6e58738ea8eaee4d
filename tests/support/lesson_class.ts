// Plays a lesson without a server.
import { assertEquals } from "@std/assert";
import { lessonCsvRows } from "../../lib/features/lesson/logic/exports.ts";
import { makeEventLine, makePlanLines } from "../../lib/features/lesson/logic/journal.ts";
import { Lesson } from "../../lib/features/lesson/logic/lesson.ts";
import { pupilView } from "../../lib/features/lesson/logic/views.ts";

export const PLAN = {
  name: "week",
  time: 0,
  command: "",
  language: "en",
  picture: "gallows",
  casing: "standard",
  attempts: 5,
  showClues: true,
  accents: "strict",
  entries: [{ text: "Hund", clue: "dog" }, { text: "Bär", clue: "bear" }, { text: "Katze (f.)" }],
};

/** A lesson with these pupils, who are numbered from 1. */
export function classOf(names, pace = undefined, plan = {}) {
  const lesson = new Lesson({ ...PLAN, ...plan });
  const lines = makePlanLines(lesson.plan).trimEnd().split("\n");
  const take = (event, time = 0) => {
    const rejection = lesson.rejectionOf(event);
    if (rejection) return rejection;
    lines.push(makeEventLine(event, time).trimEnd());
    lesson.apply(event, time);
  };
  const pupil = (number) => lesson.pupilWith(`t${number}`);
  const join = (name, pupil = lesson.freeNumber) =>
    take({ kind: "join", pupil, token: `t${pupil}`, name });
  const move = (number, move, time = 0) =>
    take({ kind: "move", pupil: number, turn: lesson.turnOf(pupil(number)), move }, time);
  names.forEach((name) => join(name));
  if (pace) take({ kind: "begin", pace });
  return {
    lesson,
    /** Those of its file. */
    lines,
    take,
    join,
    move,
    /** `?` takes a hint, and `>` goes on to the next word. */
    play(number, guesses, time = 0) {
      for (const text of guesses.split(" ")) {
        const type = { "?": "hint", ">": "next" }[text];
        assertEquals(move(number, type ? { type } : { type: "guess", text }, time), undefined);
      }
    },
    screen: (number) => pupilView(lesson, pupil(number)).screen,
    results: () => lessonCsvRows(lesson).map((row) => row.slice(0, 4).join(" ")),
  };
}
