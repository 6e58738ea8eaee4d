// What a finished round says about how well the player knows its word.
import { isLetter } from "../../../text/text.ts";
import { gameOf, hasWrongSolution, type WordRound } from "./round.ts";

/** A word that was solved with more misses than this is not yet known. */
export const MAX_MISSES_OF_KNOWN = 2;

/** Known: solved with no hint, no wrong solution and few misses. Shaky: solved otherwise. */
export const MASTERIES = ["known", "shaky", "missed"] as const;
export type Mastery = typeof MASTERIES[number];

/** How one word went. It is plain data. */
export interface WordResult {
  readonly mastery: Mastery;
  readonly hinted: boolean;
  /** In the order in which they were tried. */
  readonly wrongLetters: readonly string[];
  /** The wrong solutions as typed, including those that cost nothing. */
  readonly wrongSolutions: readonly string[];
}

/** The result of a round. An unfinished round counts as missed. */
export function resultOf(round: WordRound): WordResult {
  const { hinted, guesses, word, typed = [] } = round;
  const { outcome, misses } = gameOf(round);
  const isKnown = !hinted && !hasWrongSolution(round) && misses <= MAX_MISSES_OF_KNOWN;
  return {
    mastery: outcome !== "won" ? "missed" : isKnown ? "known" : "shaky",
    hinted,
    wrongLetters: guesses.filter((guess) => isLetter(guess) && !word.keys.includes(guess)),
    wrongSolutions: typed,
  };
}
