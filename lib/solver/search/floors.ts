import type { Costs } from "./costs.ts";
import type { LetterCounts } from "./letter_counts.ts";
import type { Lexicon } from "./lexicon.ts";

/** A floor is a cost that no play can beat. These come from a tally alone, with no search. */
export interface Floors {
  /** By letter: a floor for the position last estimated, if that letter is guessed next. */
  readonly ofLetter: Int32Array;
  /** Fills `ofLetter` for the tally's letters. */
  estimate(tally: LetterCounts, lives: number, found: number): void;
}

/**
 * Sets `reach[n]`, for each `n` below `lives`, to the most candidates that `n` guesses can hit: the
 * sum for the `n` commonest letters. A word guessed whole hits one.
 */
export function fillReach(reach: Int32Array, tally: LetterCounts, lives: number): void {
  const { letters, letterCount, having } = tally;
  const last = lives - 1;
  if (last === 0) return;
  for (let rank = 1; rank <= last; rank++) reach[rank] = 1;
  for (let i = 0; i < letterCount; i++) {
    const words = having[letters[i]];
    if (words <= reach[last]) continue;
    let rank = last;
    for (; rank > 1 && reach[rank - 1] < words; rank--) reach[rank] = reach[rank - 1];
    reach[rank] = words;
  }
  for (let rank = 2; rank <= last; rank++) reach[rank] += reach[rank - 1];
}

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
export function isNearlyDone(tally: LetterCounts, found: number): boolean {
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

  estimate(tally: LetterCounts, _lives: number, found: number): void {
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

/**
 * Floors for the rules under which a hit is free. They follow the candidates that miss every time,
 * as if no two letters ever hit the same candidate.
 */
export class MissFloors implements Floors {
  readonly ofLetter: Int32Array;
  readonly #costs: Costs;
  readonly #reach: Int32Array;

  constructor(lexicon: Lexicon, costs: Costs) {
    this.ofLetter = new Int32Array(lexicon.letters.length);
    this.#costs = costs;
    this.#reach = new Int32Array(lexicon.words.length);
  }

  estimate(tally: LetterCounts, lives: number, found: number): void {
    const { miss, loss, hiddenLetter } = this.#costs;
    const reach = this.#reach;
    fillReach(reach, tally, lives);
    for (let i = 0; i < tally.letterCount; i++) {
      const letter = tally.letters[i];
      const lacking = tally.size - tally.having[letter];
      let misses = 0;
      for (let later = 0; later < lives && lacking > reach[later]; later++) {
        misses += lacking - reach[later];
      }
      const lost = Math.max(0, lacking - reach[lives - 1]);
      const hidden = tally.fewestLetters(lost) - lost * found;
      this.ofLetter[letter] = misses * miss + lost * loss + hidden * hiddenLetter;
    }
  }
}
