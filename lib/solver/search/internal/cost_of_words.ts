import type { Costs } from "../costs.ts";
import type { Tally } from "./tally.ts";

/**
 * The cost of guessing only whole words from a tallied position, or else a floor under that cost
 * that is more than `enough`. There must be no more lives than candidates.
 */
export function costOfWords(
  tally: Tally,
  { hiddenLetter }: Costs,
  lives: number,
  found: number,
  enough: number,
): number {
  const lost = tally.size - lives;
  const unguessed = tally.shared - found;
  // Before the last life, each shared letter costs the one win a point, and earns each loss one.
  const earned = lives > 1 && lost > 1 ? unguessed * (lost - 1) : 0;
  const guesses = lives * (lives + 1) / 2 + lost * lives - earned;
  const floor = guesses + hiddenLetter * lost * Math.max(1, unguessed);
  if (floor > enough) return floor;
  // The words with the most letters to find are guessed, so those with the fewest are lost.
  return guesses + hiddenLetter * (tally.fewestLetters(lost) - lost * found);
}
