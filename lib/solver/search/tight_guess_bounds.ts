import { fillReach, GuessBounds, isNearlyDone, leastGuesses, type LowerBounds } from "./bounds.ts";
import type { Costs } from "./costs.ts";
import type { LetterCounts } from "./letter_counts.ts";
import type { Lexicon } from "./lexicon.ts";

/** The least that is used for how many words two guesses can win. `leastGuesses` relies on it. */
const LEAST_WON_IN_TWO = 3;

/**
 * Tightens the loose bounds by charging for the words that must be lost, and for the guesses after
 * the third.
 *
 * If no subset of these candidates can win more than w words in t guesses, then all but w words of
 * a part need more than t guesses. Summing min(size, w) over the parts of the best letter gives w
 * for t + 1.
 */
export class TightGuessBounds implements LowerBounds {
  readonly ofLetter: Int32Array;
  readonly #loose: GuessBounds;
  readonly #lexicon: Lexicon;
  readonly #costs: Costs;
  readonly #reach: Int32Array;
  /** By letter: the words that no later guess can hit in time. */
  readonly #lost: Int32Array;
  /** By letter: scratch space for a count. */
  readonly #counts: Int32Array;
  /** The parts, of all the letters, that may need more guesses than have been counted. */
  readonly #partLetters: Int32Array;
  readonly #partSizes: Int32Array;
  #partCount = 0;

  constructor(lexicon: Lexicon, costs: Costs) {
    const [letters, placings] = [lexicon.letters.length, lexicon.letterOf.length];
    this.#loose = new GuessBounds(lexicon);
    this.ofLetter = this.#loose.ofLetter;
    this.#lexicon = lexicon;
    this.#costs = costs;
    this.#reach = new Int32Array(lexicon.words.length);
    this.#lost = new Int32Array(letters);
    this.#counts = new Int32Array(letters);
    this.#partLetters = new Int32Array(letters + placings);
    this.#partSizes = new Int32Array(letters + placings);
  }

  estimate(tally: LetterCounts, lives: number, found: number): void {
    this.#loose.estimate(tally, lives, found);
    if (tally.size <= LEAST_WON_IN_TWO) return;
    this.#chargeLosses(tally, lives, found);
    // A lost game stops guessing, so no word is charged more than the cheapest loss.
    const cheapestLoss = lives + tally.fewestLetters(1) - found + 1;
    let won = this.#listParts(tally);
    for (let guess = 4; guess <= cheapestLoss && this.#partCount > 0; guess++) {
      won = this.#chargeGuess(tally, won);
    }
  }

  #chargeLosses(tally: LetterCounts, lives: number, found: number): void {
    const { size, shared, letters, letterCount, having } = tally;
    const nearlyDone = isNearlyDone(tally, found);
    fillReach(this.#reach, tally, lives);
    const reach = this.#reach[lives - 1];
    for (let i = 0; i < letterCount; i++) {
      const letter = letters[i];
      const lacking = size - having[letter];
      const lost = this.#lost[letter] = Math.max(0, lacking - reach);
      if (lost === 0) continue;
      // At best they are lost with every shared letter found.
      const guesses = lost * (lives - 1 + shared - found);
      const hidden = tally.fewestLetters(lost) - lost * shared;
      const counted = leastGuesses(lacking, nearlyDone) - leastGuesses(reach, nearlyDone);
      this.ofLetter[letter] += guesses + hidden * this.#costs.hiddenLetter - counted;
    }
  }

  /** Lists the large parts, without their lost words. Returns the most that two guesses can win. */
  #listParts(tally: LetterCounts): number {
    const { letterOf } = this.#lexicon;
    const { size, letters, letterCount, having, placings, placingSizes, placingCount } = tally;
    const partsOfLetter = this.#counts;
    let mostParts = LEAST_WON_IN_TWO;
    this.#partCount = 0;
    for (let i = 0; i < letterCount; i++) {
      const letter = letters[i];
      const lacking = size - having[letter] - this.#lost[letter];
      partsOfLetter[letter] = Math.min(lacking, 1);
      if (lacking > LEAST_WON_IN_TWO) this.#addPart(letter, lacking);
    }
    for (let i = 0; i < placingCount; i++) {
      const letter = letterOf[placings[i]];
      mostParts = Math.max(mostParts, ++partsOfLetter[letter]);
      if (placingSizes[i] > LEAST_WON_IN_TWO) this.#addPart(letter, placingSizes[i]);
    }
    return mostParts;
  }

  /**
   * Charges one more guess to all but `won` words of each part. Returns `won` for the next guess.
   */
  #chargeGuess({ size, letters, letterCount }: LetterCounts, won: number): number {
    const partLetters = this.#partLetters, partSizes = this.#partSizes, charged = this.#counts;
    const bounds = this.ofLetter, lost = this.#lost;
    const listed = this.#partCount;
    for (let i = 0; i < letterCount; i++) charged[letters[i]] = 0;
    this.#partCount = 0;
    for (let i = 0; i < listed; i++) {
      if (partSizes[i] <= won) continue;
      charged[partLetters[i]] += partSizes[i] - won;
      this.#addPart(partLetters[i], partSizes[i]);
    }
    for (let i = 0; i < letterCount; i++) {
      const letter = letters[i];
      bounds[letter] += charged[letter];
      won = Math.max(won, size - lost[letter] - charged[letter]);
    }
    return won;
  }

  #addPart(letter: number, words: number): void {
    this.#partLetters[this.#partCount] = letter;
    this.#partSizes[this.#partCount++] = words;
  }
}
