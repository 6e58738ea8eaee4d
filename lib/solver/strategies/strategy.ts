import { HIDDEN } from "../../core/game.ts";
import type { Rules } from "../../core/rules.ts";
import type { Searches } from "../search/searches.ts";

/** What a player can see of the game in progress. */
export interface Board {
  /** The word, with a dot for each letter still to find. */
  readonly pattern: string;
  /** This game's guesses so far, letters and words, in order. */
  readonly guesses: readonly string[];
  readonly misses: number;
}

/** A way to choose guesses. One strategy plays a whole run. */
export interface Strategy {
  /** The next guess, or undefined if no listed word fits the board. */
  guess(board: Board): string | undefined;
  /** Called with the secret word after each game. */
  reveal?(word: string): void;
}

/**
 * Makes a strategy for a list. Its play must not depend on the order of the words. `searches`, if
 * given, must be for the same list and rules, and only saves time.
 */
export type MakeStrategy = (
  words: readonly string[],
  rules: Rules,
  searches?: Searches,
) => Strategy;

/** The words that are consistent with the board's pattern and guesses. */
export function candidatesFor(
  words: readonly string[],
  { pattern, guesses }: Pick<Board, "pattern" | "guesses">,
): string[] {
  const slots = [...pattern];
  const tried = new Set([...guesses, ...slots]);
  return words.filter((word) => {
    let position = 0;
    for (const letter of word) {
      const slot = slots[position++];
      if (slot === HIDDEN ? tried.has(letter) : slot !== letter) return false;
    }
    return position === slots.length && !tried.has(word);
  });
}

/** The words' letters, with those in the most words first. Ties go to the lowest code point. */
export function rankLetters(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)! || (a < b ? -1 : 1));
}

/** The untried letter that is in the most candidates. */
export function commonestLetter(
  candidates: readonly string[],
  tried: readonly string[],
): string | undefined {
  return rankLetters(candidates).find((letter) => !tried.includes(letter));
}
