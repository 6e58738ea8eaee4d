import type { Lexicon } from "../lexicon.ts";
import type { Tally } from "../internal/tally.ts";
import type { Floors } from "./floors.ts";

/**
 * The fewest guesses that a part of `words` candidates can take in all. Only one can be won with
 * one guess, so that is 2n − 1. Past two candidates, it takes a letter that both completes one and
 * tells the others apart, so some word must be `nearlyDone`.
 */
export function leastGuesses(words: number, nearlyDone: boolean): number {
  if (words === 0) return 0;
  return words < 3 || nearlyDone ? 2 * words - 1 : 2 * words;
}

/** Whether some candidate could be completed by the next two letters. */
export function isNearlyDone(tally: Tally, found: number): boolean {
  return tally.fewestLetters(1) <= found + 2;
}

/** Loose floors for the rules that charge for every guess. They count three guesses at most. */
export class GuessFloors implements Floors {
  readonly ofLetter: Int32Array;
  readonly #lexicon: Lexicon;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.ofLetter = new Int32Array(lexicon.letters.length);
  }

  estimate(tally: Tally, _lives: number, found: number): void {
    const { letterOf, placesOf } = this.#lexicon;
    const { size, letters, letterCount, having, placings, placingSizes, placingCount } = tally;
    const floors = this.ofLetter;
    const nearlyDone = isNearlyDone(tally, found);
    for (let i = 0; i < letterCount; i++) {
      floors[letters[i]] = size + leastGuesses(size - having[letters[i]], nearlyDone);
    }
    const placesToWin = tally.shared === found ? tally.openPlaces : 0;
    for (let i = 0; i < placingCount; i++) {
      if (placesOf[placings[i]] === placesToWin) continue;
      floors[letterOf[placings[i]]] += leastGuesses(placingSizes[i], nearlyDone);
    }
  }
}
