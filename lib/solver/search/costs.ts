import { pointsOf, type Rules } from "../../rules/rules.ts";

/** A scoring turned round: a word earns its `ceiling`, less these costs, which are whole numbers. */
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

/** Reads the costs off the rules, by scoring endings that differ in one thing. */
export function costsOf(rules: Rules): Costs {
  const lives = rules.maxMisses;
  const win = (found: number, hits: number, misses: number): number =>
    pointsOf({ won: true, found, guesses: hits + misses, misses }, rules);
  // With letters only, a win takes one hit for each letter, so the ceiling has paid for those.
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
