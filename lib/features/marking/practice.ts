// The words of a trial, and which candidates a trial leaves in the running.
import { type Plan, pointsByWord, type Run, totalsOf } from "../../core/run/run.ts";
import { estimateMean } from "../../core/run/statistics.ts";
import type { Challenge } from "../../core/run/terms.ts";
import { drawWords } from "../../core/word_list.ts";

/** Every candidate plays the first number of words. Those too close to call play the second. */
export const TRIAL_WORDS = { first: 20, second: 200 };
/** Fixed, so that the practice words do not depend on the seed of the marked run. */
const PRACTICE_SEED = 0x7072616374696365n;

/** Words to play, and the list that the solver is sent. */
export interface PracticeWords {
  words: readonly string[];
  dictionary: readonly string[];
}

/**
 * Practice words that say nothing about the marked run. They come from the list that every solver
 * is sent. If the marked words are unseen, the practice words are withheld from that list too, or
 * a trial would favour a solver that only looks words up. If no list is sent, they are secrets that
 * the marked run does not use, or else `publicWords`.
 */
export function practiceFor(
  { terms, secrets, dictionary }: Challenge,
  plan: Plan,
  publicWords: () => readonly string[],
): PracticeWords {
  const draw = (pool: readonly string[], most: number): string[] =>
    drawWords(pool, Math.min(Math.ceil(most), TRIAL_WORDS.second), PRACTICE_SEED);
  const without = (pool: readonly string[], words: readonly string[]): string[] => {
    const taken = new Set(words);
    return pool.filter((word) => !taken.has(word));
  };
  if (!terms.dictionary && !terms.skipDictionary) {
    return { words: draw(dictionary, dictionary.length), dictionary };
  }
  if (terms.dictionary) {
    const words = draw(dictionary, dictionary.length / 4);
    return { words, dictionary: without(dictionary, words) };
  }
  const unused = without(secrets, plan.words);
  const pool = unused.length > 0 ? unused : publicWords();
  return { words: draw(pool, pool.length), dictionary };
}

/**
 * The best of several trials on the same words, followed by those that are too close to call. Of
 * trials that earned the same points on every word, only the first is kept.
 */
export function contendersAmong<T extends { run: Run }>(trials: readonly T[]): T[] {
  const [best, ...others] = trials.toSorted((a, b) =>
    totalsOf(b.run).score - totalsOf(a.run).score
  );
  const bestPoints = pointsByWord(best.run);
  const isClose = ({ run }: T): boolean => {
    const gaps = pointsByWord(run).map((points, at) => bestPoints[at] - points);
    return gaps.some((gap) => gap !== 0) && (estimateMean(gaps).interval?.low ?? 0) <= 0;
  };
  return [best, ...others.filter(isClose)];
}
