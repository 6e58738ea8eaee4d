import type { Lexicon } from "./lexicon.ts";

/** Bits are counted in whole units of this size, since those add up the same in any order. */
const BIT = 1024;
/** What a miss on the last life is reckoned to cost. With more lives it is less. Found by trial. */
const MISS_BITS = 1.5;

/** How each letter would split a set of candidates, found in one pass over their letters. */
export class LetterTally {
  /** The letters that tell some of the candidates apart: the first `count` of these. */
  readonly letters: Int32Array;
  count = 0;
  /** How many letters every candidate has in the same places, whether guessed yet or not. */
  shared = 0;
  /**
   * By letter: the bits that it leaves unknown (Σ n·log n over its parts), and a charge for misses.
   */
  readonly spread: Float64Array;
  /** By letter: a floor under the cost of guessing it. */
  readonly floor: Int32Array;
  readonly #lexicon: Lexicon;
  readonly #nLogN: Float64Array;
  /** By placing: how many candidates have it, and one that does. */
  readonly #sizes: Int32Array;
  readonly #holders: Int32Array;
  readonly #seen: Int32Array;
  /** By letter: how many candidates have it. */
  readonly having: Int32Array;

  constructor(lexicon: Lexicon) {
    const [letters, placings] = [lexicon.letters.length, lexicon.letterOf.length];
    this.#lexicon = lexicon;
    this.letters = new Int32Array(letters);
    this.spread = new Float64Array(letters);
    this.floor = new Int32Array(letters);
    this.having = new Int32Array(letters);
    this.#sizes = new Int32Array(placings);
    this.#holders = new Int32Array(placings);
    this.#seen = new Int32Array(placings);
    this.#nLogN = new Float64Array(lexicon.words.length + 1)
      .map((_, n) => n && Math.round(BIT * n * Math.log2(n)));
  }

  /** Tallies `members[from]` up to `members[to]`, and returns the lowest of the floors. */
  take(members: Int32Array, from: number, to: number, found: number, lives: number): number {
    const { starts, placings, letterOf, distinct } = this.#lexicon;
    const { letters, spread, floor } = this;
    const sizes = this.#sizes, holders = this.#holders, seen = this.#seen;
    const having = this.having, nLogN = this.#nLogN;
    const total = to - from;
    let seenCount = 0;
    let nearlyDone = 0;
    for (let i = from; i < to; i++) {
      const word = members[i];
      if (distinct[word] <= found + 2) nearlyDone = 1;
      for (let at = starts[word], end = starts[word + 1]; at < end; at++) {
        const placing = placings[at];
        if (sizes[placing]++ > 0) continue;
        seen[seenCount++] = placing;
        holders[placing] = word;
      }
    }

    // Of n candidates only one can be won with one guess, so they cost at least 2n − 1. Past two
    // candidates, that takes a letter that both completes one and tells the others apart.
    for (let i = 0; i < this.count; i++) having[letters[i]] = 0;
    let count = 0;
    this.shared = 0;
    for (let i = 0; i < seenCount; i++) {
      const placing = seen[i];
      const size = sizes[placing];
      sizes[placing] = 0;
      if (size === total) {
        this.shared++;
        continue;
      }
      const letter = letterOf[placing];
      if (having[letter] === 0) {
        letters[count++] = letter;
        spread[letter] = 0;
        floor[letter] = total;
      }
      having[letter] += size;
      spread[letter] += nLogN[size];
      const completes = distinct[holders[placing]] === found + 1;
      if (!completes) floor[letter] += 2 * size - (size < 3 ? 1 : nearlyDone);
    }
    this.count = count;

    let lowest = 0x3fffffff;
    for (let i = 0; i < count; i++) {
      const letter = letters[i];
      const lacking = total - having[letter];
      spread[letter] += nLogN[lacking] + Math.round(lacking * BIT * MISS_BITS / lives);
      if (lacking > 0) floor[letter] += 2 * lacking - (lacking < 3 ? 1 : nearlyDone);
      if (floor[letter] < lowest) lowest = floor[letter];
    }
    return lowest;
  }

  /**
   * Moves the letter of the lowest spread among those from `rank` on to that rank, and returns it.
   */
  pick(rank: number): number {
    const { letters, spread } = this;
    let best = rank;
    for (let i = rank + 1; i < this.count; i++) {
      const lead = spread[letters[best]] - spread[letters[i]];
      if (lead > 0 || (lead === 0 && letters[i] < letters[best])) best = i;
    }
    const letter = letters[best];
    letters[best] = letters[rank];
    letters[rank] = letter;
    return letter;
  }
}
