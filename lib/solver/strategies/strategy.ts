import type { Rules } from "../../rules/rules.ts";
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
  /** Told the word of each finished game. */
  reveal?(word: string): void;
}

/**
 * Makes a strategy for a list. Its play must not depend on the order of the words. Any `searches`
 * are of the same list and rules, and only save time.
 */
export type MakeStrategy = (
  words: readonly string[],
  rules: Rules,
  searches?: Searches,
) => Strategy;
