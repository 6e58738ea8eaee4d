import { pointsOf, type Rules } from "../../core/rules.ts";
import type { LetterCounts } from "./letter_counts.ts";

/** A scoring expressed as integer costs to minimise: a word earns its `ceiling` minus its costs. */
export interface Costs {
  /** The points for a word with this many distinct letters, if nothing is charged. */
  ceiling(distinct: number): number;
  /** For each guess that hits. */
  hit: number;
  /** For each guess that misses. */
  miss: number;
  /** For a lost game, on top of its guesses. */
  loss: number;
  /** For each distinct letter that a lost game leaves hidden. */
  hiddenLetter: number;
}

/** Derives the costs from the rules, by scoring pairs of game endings that differ in one thing. */
export function costsOf(rules: Rules): Costs {
  const lives = rules.maxMisses;
  const win = (found: number, hits: number, misses: number): number =>
    pointsOf({ won: true, found, guesses: hits + misses, misses }, rules);
  // With letters only, a win takes one hit for each letter, so the ceiling includes those hits.
  const ceiling = (distinct: number): number => win(distinct, rules.lettersOnly ? distinct : 0, 0);
  const hit = rules.lettersOnly ? 0 : win(2, 1, 0) - win(2, 2, 0);
  const miss = win(1, 1, 0) - win(1, 1, 1);
  const nothingFound = pointsOf({ won: false, found: 0, guesses: lives, misses: lives }, rules);
  return {
    ceiling,
    hit,
    miss,
    loss: ceiling(0) - nothingFound - lives * miss,
    hiddenLetter: ceiling(1) - ceiling(0),
  };
}

/**
 * The cost of guessing only whole words from the position that `tally` describes. If that cost is
 * certain to exceed `enough`, a lower bound above `enough` may be returned instead. There must be
 * no more lives than candidates.
 */
export function costOfWords(
  tally: LetterCounts,
  { hiddenLetter }: Costs,
  lives: number,
  found: number,
  enough: number,
): number {
  const lost = tally.size - lives;
  const unguessed = tally.shared - found;
  // Before the last life, guessing a shared letter costs a point in the one game that is then won,
  // and earns a point in each game that is lost.
  const earned = lives > 1 && lost > 1 ? unguessed * (lost - 1) : 0;
  const guesses = lives * (lives + 1) / 2 + lost * lives - earned;
  const bound = guesses + hiddenLetter * lost * Math.max(1, unguessed);
  if (bound > enough) return bound;
  // The words with the most letters to find are guessed, so those with the fewest are lost.
  return guesses + hiddenLetter * (tally.fewestLetters(lost) - lost * found);
}
