import type { Costs } from "./costs.ts";
import type { LetterCounts } from "./letter_counts.ts";
import type { Lexicon } from "./lexicon.ts";

/** Lower bounds on a position's cost, computed from its letter counts alone, with no search. */
export interface LowerBounds {
  /** By letter: a lower bound for the position last estimated, if that letter is guessed next. */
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
 * A lower bound on the total guesses for a part of n = `words` candidates. Only one of them can be
 * won in one guess, which gives 2n − 1. With more than two candidates, that needs a letter that
 * both completes one word and tells the others apart, so some word must be `nearlyDone`.
 */
export function leastGuesses(words: number, nearlyDone: boolean): number {
  if (words === 0) return 0;
  return words < 3 || nearlyDone ? 2 * words - 1 : 2 * words;
}

/** Whether some candidate could be completed by the next two letters. */
export function isNearlyDone(tally: LetterCounts, found: number): boolean {
  return tally.fewestLetters(1) <= found + 2;
}

/** Loose lower bounds for rules that charge for every guess. They count at most three guesses. */
export class GuessBounds implements LowerBounds {
  readonly ofLetter: Int32Array;
  readonly #lexicon: Lexicon;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.ofLetter = new Int32Array(lexicon.letters.length);
  }

  estimate(tally: LetterCounts, _lives: number, found: number): void {
    const { letterOf, placesOf } = this.#lexicon;
    const { size, letters, letterCount, having, placings, placingSizes, placingCount } = tally;
    const bounds = this.ofLetter;
    const nearlyDone = isNearlyDone(tally, found);
    for (let i = 0; i < letterCount; i++) {
      bounds[letters[i]] = size + leastGuesses(size - having[letters[i]], nearlyDone);
    }
    const placesToWin = tally.shared === found ? tally.openPlaces : 0;
    for (let i = 0; i < placingCount; i++) {
      if (placesOf[placings[i]] === placesToWin) continue;
      bounds[letterOf[placings[i]]] += leastGuesses(placingSizes[i], nearlyDone);
    }
  }
}

/**
 * Lower bounds for rules under which a hit is free. They count the candidates that every guess
 * misses, optimistically assuming that no two letters hit the same candidate.
 */
export class MissBounds implements LowerBounds {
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
