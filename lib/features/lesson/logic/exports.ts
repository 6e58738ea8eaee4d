// A lesson's results as tables for a terminal, as rows for a CSV, and as next week's list.
import { makeList } from "../../../lists/forms/declared.ts";
import { makeTextTable, type TextColumn } from "../../../text/columns.ts";
import { printable } from "../../../text/text.ts";
import { MASTERIES } from "../../game/logic/result.ts";
import { LESSON_TEXTS } from "../texts/languages.ts";
import type { Lesson } from "./lesson.ts";
import { type MasteryCounts, reportLesson, wordsToPractise } from "./report.ts";

/** The header is never translated, so that scripts can rely on it. */
export const LESSON_CSV_HEADER: readonly string[] = [
  "pupil",
  "word",
  "result",
  "try",
  "misses",
  "hints",
  "wrong_letters",
  "wrong_solutions",
  "points",
];

/** A row for each word that a pupil finished. A replay is their second try. */
export function lessonCsvRows(lesson: Lesson): (string | number)[][] {
  return reportLesson(lesson).pupils.flatMap(({ name, tries }) =>
    tries.flatMap((results, word) =>
      results.map(({ mastery, misses, hints, wrongLetters, wrongSolutions, points }, at) => [
        name,
        lesson.plan.entries[word].text,
        mastery,
        at + 1,
        misses,
        hints,
        wrongLetters.join(" "),
        wrongSolutions.join(" | "),
        points,
      ])
    )
  );
}

/** The shaky and missed words, the hardest first. Empty if there are none. */
export function makePracticeList(lesson: Lesson): string {
  const entries = wordsToPractise(reportLesson(lesson)).map((word) => lesson.plan.entries[word]);
  return entries.length > 0 ? makeList(entries) : "";
}

function countCells({ known, shaky, missed }: MasteryCounts): string[] {
  return [known, shaky, missed].map(String);
}

/** Two tables for the terminal: the words, hardest first, and then the pupils. */
export function makeLessonText(lesson: Lesson): string {
  const texts = LESSON_TEXTS[lesson.plan.language];
  const { words, pupils } = reportLesson(lesson);
  const left = (title: string): TextColumn => ({ title, align: "left" });
  const right = (title: string): TextColumn => ({ title, align: "right" });
  const counts = MASTERIES.map((mastery) => right(lesson.setup.language.masteries[mastery]));
  const wordRows = words.map((word) => {
    const mistakes = [...word.wrongSolutions, ...word.wrongLetters]
      .map(({ text, pupils }) => pupils > 1 ? `${text} ×${pupils}` : text);
    return [word.text, ...countCells(word), mistakes.join(", ")].map(printable);
  });
  const pupilRows = pupils.map((pupil) => [printable(pupil.name), ...countCells(pupil)]);
  return [
    makeTextTable([left(texts.word), ...counts, left(texts.mistakes)], wordRows),
    makeTextTable([left(texts.pupil), ...counts], pupilRows),
  ].join("\n\n");
}
