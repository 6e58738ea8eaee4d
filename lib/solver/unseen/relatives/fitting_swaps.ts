import { bitOf, BLANK, fits, type Slots, triedBits } from "../spellings.ts";
import { NONE } from "./cuts.ts";
import type { Swaps } from "./swaps.ts";

const UNKNOWN = -1;

/** By kind of cut: the kind to back off to, and the back-off weight. */
export interface Backoffs {
  readonly broader: Int32Array;
  readonly weight: Float32Array;
}

/** A sketch packs this many bits of each symbol of an ending, so the longest fits in 32 bits. */
const SKETCH_BITS = 6;
const SKETCH_MASK = 2 ** SKETCH_BITS - 1;

/**
 * Finds the swaps of one length that fit the end of a board, testing each at most once per board.
 */
export class FittingSwaps {
  readonly swaps: Swaps;
  /** The numbers of a kind's swaps that fit, from `swaps.first[kind]` up to `end[kind]`. */
  readonly found: Int32Array;
  readonly end: Int32Array;
  readonly #backoffs: Backoffs;
  /** By ending: 1 if it fits, or 0. */
  readonly #fits: Int8Array;
  /** By kind. */
  readonly #totals: Float32Array;
  /** By swap: its ending's sketch and its symbols' bit mask, which reject most swaps quickly. */
  readonly #sketches: Int32Array;
  readonly #bits: Int32Array;
  #slots!: Slots;
  /** The part of a sketch that the board shows, and what it shows there. */
  #shownMask = 0;
  #shownSketch = 0;
  /** The bits of the symbols that cannot be in the ending. */
  #barred = 0;

  constructor(swaps: Swaps, backoffs: Backoffs) {
    this.swaps = swaps;
    this.found = new Int32Array(swaps.rate.length);
    this.end = new Int32Array(backoffs.broader.length);
    this.#backoffs = backoffs;
    this.#fits = new Int8Array(swaps.endings);
    this.#totals = new Float32Array(backoffs.broader.length);
    const { ending, text, length } = swaps;
    this.#sketches = new Int32Array(ending.length);
    this.#bits = new Int32Array(ending.length);
    for (let swap = 0; swap < ending.length; swap++) {
      for (let at = 0; at < length; at++) {
        const symbol = text[ending[swap] * length + at];
        this.#sketches[swap] |= (symbol & SKETCH_MASK) << at * SKETCH_BITS;
        this.#bits[swap] |= bitOf(symbol);
      }
    }
  }

  /** Moves on to a board. */
  reset(slots: Slots): void {
    this.#slots = slots;
    this.#fits.fill(UNKNOWN);
    this.#totals.fill(UNKNOWN);
    this.#shownMask = this.#shownSketch = 0;
    this.#barred = triedBits(slots);
    for (let at = 0; at < this.swaps.length; at++) {
      const symbol = slots.shown[slots.shown.length - this.swaps.length + at];
      if (symbol === BLANK) continue;
      this.#shownMask |= SKETCH_MASK << at * SKETCH_BITS;
      this.#shownSketch |= (symbol & SKETCH_MASK) << at * SKETCH_BITS;
      this.#barred &= ~bitOf(symbol);
    }
  }

  /** Finds the swaps of a kind and of its broader kinds, and returns the sum of their rates. */
  find(kind: number): number {
    if (this.#totals[kind] === UNKNOWN) this.#totals[kind] = this.#search(kind);
    return this.#totals[kind];
  }

  #search(kind: number): number {
    const { first, ending, rate, text, length } = this.swaps;
    const { broader, weight } = this.#backoffs;
    const known = this.#fits, sketches = this.#sketches, bits = this.#bits;
    const mask = this.#shownMask, shown = this.#shownSketch, barred = this.#barred;
    const from = this.#slots.shown.length - length;
    let total = broader[kind] === NONE ? 0 : weight[kind] * this.find(broader[kind]);
    let end = first[kind];
    for (let swap = end, last = first[kind + 1]; swap < last; swap++) {
      if ((((sketches[swap] & mask) ^ shown) | (bits[swap] & barred)) !== 0) continue;
      const id = ending[swap];
      if (known[id] === UNKNOWN) known[id] = fits(this.#slots, from, text, id * length) ? 1 : 0;
      if (known[id] === 0) continue;
      this.found[end++] = swap;
      total += rate[swap];
    }
    this.end[kind] = end;
    return total;
  }
}
