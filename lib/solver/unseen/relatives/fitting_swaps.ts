import { fits, type Slots } from "../slots.ts";
import { NONE } from "./cuts.ts";
import type { Swaps } from "./swaps.ts";

const UNKNOWN = -1;

/** By kind of cut: the kind that looks at one letter fewer, and the weight of that kind's rates. */
export interface Backoffs {
  readonly broader: Int32Array;
  readonly weight: Float32Array;
}

/** The swaps of one kind of cut that fit a board. */
export interface Fitting {
  /** Their numbers. */
  readonly swaps: readonly number[];
  /** The same for the broader kind, and the weight of its rates. */
  readonly broader: Fitting | undefined;
  readonly backoff: number;
  /** The sum of the rates, with those of the broader kinds. */
  readonly total: number;
}

/** Finds the swaps of one length that fit the end of one board. It looks at each only once. */
export class FittingSwaps {
  readonly swaps: Swaps;
  readonly #backoffs: Backoffs;
  readonly #slots: Slots;
  /** By ending: 1 if it fits, or 0. */
  readonly #fits: Int8Array;
  readonly #byKind = new Map<number, Fitting>();

  constructor(swaps: Swaps, backoffs: Backoffs, slots: Slots) {
    this.swaps = swaps;
    this.#backoffs = backoffs;
    this.#slots = slots;
    this.#fits = new Int8Array(swaps.endings).fill(UNKNOWN);
  }

  /** The swaps that fit after a kind of cut. */
  of(kind: number): Fitting {
    let fitting = this.#byKind.get(kind);
    if (!fitting) this.#byKind.set(kind, fitting = this.#find(kind));
    return fitting;
  }

  #find(kind: number): Fitting {
    const { first, ending, rate, text, length } = this.swaps;
    const known = this.#fits;
    const from = this.#slots.shown.length - length;
    const broaderKind = this.#backoffs.broader[kind];
    const broader = broaderKind === NONE ? undefined : this.of(broaderKind);
    const backoff = this.#backoffs.weight[kind];
    const swaps: number[] = [];
    let total = backoff * (broader?.total ?? 0);
    for (let swap = first[kind], end = first[kind + 1]; swap < end; swap++) {
      const id = ending[swap];
      if (known[id] === UNKNOWN) known[id] = fits(this.#slots, from, text, id * length) ? 1 : 0;
      if (known[id] === 0) continue;
      swaps.push(swap);
      total += rate[swap];
    }
    return { swaps, broader, backoff, total };
  }
}
