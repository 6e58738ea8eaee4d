// What a lesson tells its teacher: which words the class cannot spell, and who needs help.
import { groupsOf } from "../../game/logic/grouping.ts";
import type { Mastery } from "../../game/logic/result.ts";
import type { GameEntry } from "../../game/logic/setup.ts";
import type { Lesson, LessonPupil } from "./lesson.ts";
import type { PlayResult } from "./word_play.ts";

const MISTAKES_SHOWN = 4;
/** The maximum number of words in a replay. */
const MAX_REPLAY_WORDS = 5;

/** How many words, or pupils, had each mastery. */
export type MasteryCounts = Record<Mastery, number>;

/** A wrong letter or solution, and how many pupils tried it. */
export interface CommonMistake {
  text: string;
  pupils: number;
}

/** How the class did on a word. */
export interface WordReport extends MasteryCounts {
  /** Its position in the plan. */
  word: number;
  text: string;
  clue?: string;
  /** The commonest first. */
  wrongLetters: CommonMistake[];
  wrongSolutions: CommonMistake[];
  /** The results of its latest replay, among pupils who had played it before. */
  replay?: MasteryCounts;
}

/** How a pupil did. */
export interface PupilReport extends MasteryCounts {
  number: number;
  name: string;
  points: number;
  /** Their results for each word of the plan: the first try, and then any replays. */
  tries: PlayResult[][];
}

/**
 * A lesson's results. Only first tries count, since pupils have seen the answer before a replay.
 */
export interface LessonReport {
  /** Hardest first. Words that nobody has finished come last. */
  words: WordReport[];
  /** Sorted by name. */
  pupils: PupilReport[];
}

export function countMasteries(results: readonly PlayResult[]): MasteryCounts {
  const counts = { known: 0, shaky: 0, missed: 0 };
  for (const { mastery } of results) counts[mastery]++;
  return counts;
}

/** The total number of pupils, or words, counted. */
export function totalOf({ known, shaky, missed }: MasteryCounts): number {
  return known + shaky + missed;
}

export function pointsEarned({ plays }: LessonPupil): number {
  return [...plays.values()].reduce((sum, { result }) => sum + (result?.points ?? 0), 0);
}

export function reportPupil(pupil: LessonPupil, { plan, turns }: Lesson): PupilReport {
  const tries = plan.entries.map((): PlayResult[] => []);
  turns.forEach((word, turn) => {
    const result = pupil.plays.get(turn)?.result;
    if (result) tries[word].push(result);
  });
  const counts = countMasteries(tries.flatMap((results) => results.slice(0, 1)));
  return { number: pupil.number, name: pupil.name, points: pointsEarned(pupil), ...counts, tries };
}

function commonest(mistakes: readonly string[]): CommonMistake[] {
  return groupsOf(mistakes, (text) => text)
    .map((group) => ({ text: group[0], pupils: group.length }))
    .sort((a, b) => b.pupils - a.pupils).slice(0, MISTAKES_SHOWN);
}

function reportWord(
  { text, clue }: GameEntry,
  word: number,
  pupils: readonly PupilReport[],
): WordReport {
  const first = pupils.flatMap(({ tries }) => tries[word].slice(0, 1));
  const again = pupils.flatMap(({ tries }) => tries[word].slice(1).slice(-1));
  return {
    word,
    text,
    clue,
    ...countMasteries(first),
    wrongLetters: commonest(first.flatMap(({ wrongLetters }) => wrongLetters)),
    wrongSolutions: commonest(first.flatMap(({ wrongSolutions }) => wrongSolutions)),
    replay: again.length > 0 ? countMasteries(again) : undefined,
  };
}

/** From 0 if all knew it to 1 if all missed it. Shaky counts half. */
function hardnessOf(counts: MasteryCounts): number {
  return totalOf(counts) === 0 ? -1 : (counts.missed + counts.shaky / 2) / totalOf(counts);
}

export function reportLesson(lesson: Lesson): LessonReport {
  const { entries, language } = lesson.plan;
  const { compare } = new Intl.Collator(language, { numeric: true });
  const pupils = lesson.pupils.map((pupil) => reportPupil(pupil, lesson))
    .sort((a, b) => compare(a.name, b.name));
  const words = entries.map((entry, word) => reportWord(entry, word, pupils))
    .sort((a, b) => hardnessOf(b) - hardnessOf(a) || totalOf(b) - totalOf(a));
  return { words, pupils };
}

/** The words that were shaky or missed for anyone, the hardest first. */
export function wordsToPractise({ words }: LessonReport): number[] {
  return words.filter(({ shaky, missed }) => shaky + missed > 0).map(({ word }) => word);
}

/** The words of a replay. */
export function hardestWords(report: LessonReport): number[] {
  return wordsToPractise(report).slice(0, MAX_REPLAY_WORDS);
}
