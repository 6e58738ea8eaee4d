import { fits, type Slots } from "../spellings.ts";
import { NONE } from "./cuts.ts";
import type { Swaps } from "./swaps.ts";

const UNKNOWN = -1;

/** By kind of cut: the kind that looks at one letter fewer, and the weight of that kind's rates. */
export interface Backoffs {
  readonly broader: Int32Array;
  readonly weight: Float32Array;
}

/** Finds the swaps of one length that fit the end of a board. It looks at each once a board. */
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
  #slots!: Slots;

  constructor(swaps: Swaps, backoffs: Backoffs) {
    this.swaps = swaps;
    this.found = new Int32Array(swaps.rate.length);
    this.end = new Int32Array(backoffs.broader.length);
    this.#backoffs = backoffs;
    this.#fits = new Int8Array(swaps.endings);
    this.#totals = new Float32Array(backoffs.broader.length);
  }

  /** Moves on to a board. */
  reset(slots: Slots): void {
    this.#slots = slots;
    this.#fits.fill(UNKNOWN);
    this.#totals.fill(UNKNOWN);
  }

  /** Finds the swaps of a kind and of its broader kinds, and returns the sum of their rates. */
  find(kind: number): number {
    if (this.#totals[kind] === UNKNOWN) this.#totals[kind] = this.#search(kind);
    return this.#totals[kind];
  }

  #search(kind: number): number {
    const { first, ending, rate, text, length } = this.swaps;
    const { broader, weight } = this.#backoffs;
    const known = this.#fits;
    const from = this.#slots.shown.length - length;
    let total = broader[kind] === NONE ? 0 : weight[kind] * this.find(broader[kind]);
    let end = first[kind];
    for (let swap = end, last = first[kind + 1]; swap < last; swap++) {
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
