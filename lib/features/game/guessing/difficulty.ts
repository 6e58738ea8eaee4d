// How hard a word is to guess, found by letting two simulated players guess it.
import { commonestLetter } from "../../../solver/strategies/strategy.ts";
import { cached, groupsOf } from "../logic/grouping.ts";
import { lettersOf, nonLettersOf, patternOf } from "../logic/letters.ts";
import type { Word } from "../logic/setup.ts";

/** No game allows more misses, so counting stops here. */
const MAX_COUNTED_MISSES = 25;
/** A player recognises a word once this share of its letters shows. */
const RECOGNISED_AT = 0.75;

/**
 * For each of `words`, which all show the same pattern, how many more misses a simulated player
 * makes. The player knows all the words, and always tries the letter that occurs in the most
 * candidates.
 */
export function missesKnowingTheList(
  words: readonly string[],
  tried: readonly string[],
): Map<string, number> {
  const result = new Map<string, number>();
  const play = (fitting: readonly string[], tried: readonly string[], misses: number): void => {
    if (fitting.length === 1 || misses === MAX_COUNTED_MISSES) {
      for (const word of fitting) result.set(word, misses);
      return;
    }
    const letter = commonestLetter(fitting, tried)!;
    for (const group of groupsOf(fitting, (word) => patternOf(word, [letter]))) {
      play(group, [...tried, letter], group[0].includes(letter) ? misses : misses + 1);
    }
  };
  play([...new Set(words)], [...tried, ...nonLettersOf(words[0])], 0);
  return result;
}

/** The misses of a player who tries the letters in `order` until the word is recognisable. */
function missesKnowingTheLetters(word: string, order: ReadonlyMap<string, number>): number {
  const turns = lettersOf(word).map((letter) => order.get(letter)!).sort((a, b) => a - b);
  const needed = turns.slice(0, Math.ceil(RECOGNISED_AT * turns.length));
  return Math.min(MAX_COUNTED_MISSES, needed[needed.length - 1] + 1 - new Set(needed).size);
}

/** Each letter's rank by the number of words that contain it, commonest first. */
function letterOrder(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const letter of new Set(lettersOf(word))) {
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
  }
  return new Map([...counts].sort((a, b) => b[1] - a[1]).map(([letter], place) => [letter, place]));
}

/**
 * The positions of the words, easiest first. The player who knows the list misses on words with
 * many look-alikes, such as "fight". The player who knows only letter frequencies misses on rare
 * letters and short words. Their misses are added.
 */
export const difficultyOrder: (words: readonly Word[]) => number[] = cached((words) => {
  const keys = words.map(({ keys }) => keys);
  const order = letterOrder(keys);
  const expert = new Map(
    groupsOf(keys, (word) => patternOf(word, [])).flatMap((group) => [
      ...missesKnowingTheList(group, []),
    ]),
  );
  const misses = keys.map((word) => expert.get(word)! + missesKnowingTheLetters(word, order));
  return [...keys.keys()].sort((a, b) => misses[a] - misses[b] || keys[b].length - keys[a].length);
});
