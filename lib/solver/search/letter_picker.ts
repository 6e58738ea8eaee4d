import type { Costs } from "./costs.ts";
import type { LetterCounts } from "./letter_counts.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Partition } from "./partition.ts";

/** One bit in fixed point. Unlike floats, integers give the same sum in any order. */
const BIT = 1024;
/**
 * The penalty in bits for a miss on the last life, where every guess costs. It is divided by the
 * number of lives left.
 */
const LAST_MISS_BITS = 1.5;
/** The penalty in bits for any miss, where hits are free. Both penalties were tuned by trial. */
const MISS_BITS = 3;
/** Only the letters numbered below this fit in a bit mask. */
const MASK_BITS = 32;

/** Move ordering: picks the letters that leave the least entropy and miss least often. */
export class LetterPicker {
  /** The letters last picked, best first. */
  readonly letters: Int32Array;
  readonly #lexicon: Lexicon;
  readonly #hitsAreFree: boolean;
  /** By number of candidates n: n × log₂ n, in fixed point. */
  readonly #nLogN: Float64Array;
  /** By letter: the entropy that it leaves, plus a penalty for its misses. */
  readonly #penalty: Float64Array;
  /** By letter: a mask of the other letters that are in every candidate that has it. */
  readonly #companions: Int32Array;

  constructor(lexicon: Lexicon, costs: Costs) {
    this.letters = new Int32Array(lexicon.letters.length);
    this.#lexicon = lexicon;
    this.#hitsAreFree = costs.hit === 0;
    this.#penalty = new Float64Array(lexicon.letters.length);
    this.#companions = new Int32Array(lexicon.letters.length);
    const nLogN = this.#nLogN = new Float64Array(lexicon.words.length + 1);
    for (let n = 1; n < nLogN.length; n++) nLogN[n] = Math.round(BIT * n * Math.log2(n));
  }

  /** Picks at most `width` letters for `part`, which `tally` describes. Returns how many. */
  pick(tally: LetterCounts, parts: Partition, part: number, lives: number, width: number): number {
    const { letters } = this;
    const penalty = this.#penalty;
    this.#weigh(tally, lives);
    if (this.#hitsAreFree) this.#findCompanions(tally, parts, part);

    // An insertion sort that keeps only the best. Ties go to the earlier letter of the alphabet.
    let count = 0;
    for (let i = 0; i < tally.letterCount; i++) {
      const letter = tally.letters[i];
      if (this.#hitsAreFree && this.#isDominated(letter, tally)) continue;
      let rank = count;
      for (; rank > 0; rank--) {
        const lead = penalty[letters[rank - 1]] - penalty[letter];
        if (lead < 0 || (lead === 0 && letters[rank - 1] < letter)) break;
        letters[rank] = letters[rank - 1];
      }
      letters[rank] = letter;
      if (count < width) count++;
    }
    return count;
  }

  #weigh(tally: LetterCounts, lives: number): void {
    const { letterOf } = this.#lexicon;
    const { size, letters, letterCount, having, placings, placingSizes, placingCount } = tally;
    const penalty = this.#penalty, nLogN = this.#nLogN;
    for (let i = 0; i < letterCount; i++) {
      const lacking = size - having[letters[i]];
      const charge = this.#hitsAreFree
        ? lacking * BIT * MISS_BITS
        : Math.round(lacking * BIT * LAST_MISS_BITS / lives);
      penalty[letters[i]] = nLogN[lacking] + charge;
    }
    for (let i = 0; i < placingCount; i++) penalty[letterOf[placings[i]]] += nLogN[placingSizes[i]];
  }

  #findCompanions(
    { size, letters, letterCount }: LetterCounts,
    parts: Partition,
    part: number,
  ): void {
    const { starts, placings, letterOf } = this.#lexicon;
    const companions = this.#companions;
    let splitting = 0;
    for (let i = 0; i < letterCount; i++) splitting |= bitOf(letters[i]);
    for (let i = 0; i < letterCount; i++) companions[letters[i]] = splitting & ~bitOf(letters[i]);
    for (let i = parts.start[part], end = i + size; i < end; i++) {
      const first = starts[parts.members[i]], last = starts[parts.members[i] + 1];
      let mask = 0;
      for (let at = first; at < last; at++) mask |= bitOf(letterOf[placings[at]]);
      for (let at = first; at < last; at++) companions[letterOf[placings[at]]] &= mask;
    }
  }

  /**
   * Whether another letter dominates this one. If every candidate with an x also has a y, guessing
   * y first is no worse: where y misses, x would have missed too, and where y hits, it is free. Of
   * letters that are in exactly the same words, the first is kept.
   */
  #isDominated(letter: number, { having }: LetterCounts): boolean {
    for (let mask = this.#companions[letter]; mask !== 0; mask &= mask - 1) {
      const companion = MASK_BITS - 1 - Math.clz32(mask & -mask);
      if (having[companion] > having[letter] || companion < letter) return true;
    }
    return false;
  }
}

function bitOf(letter: number): number {
  return letter < MASK_BITS ? 1 << letter : 0;
}
