import { BLANK, type Slots, type SymbolText } from "./spellings.ts";

/** The sources are overconfident, so their weights are raised to this power. */
const FLATTENING = 0.9;

/** A word that may be behind a board. */
export interface Candidate {
  /** The symbols behind the blanks, from left to right. */
  readonly hidden: readonly number[];
  /** Its chance, including that of the unlikely words that it represents in the sample. */
  weight: number;
}

/** Adds up the weights that the parts of the model give to the words behind one board. */
export class WordWeights {
  readonly #length: number;
  readonly #blanks: readonly number[];
  readonly #listed: Candidate[] = [];
  readonly #unlisted: Candidate[] = [];
  /** By hash. A listed word has null. Two words that share a hash count as one, which is rare. */
  readonly #known = new Map<number, Candidate | null>();

  constructor({ shown }: Slots) {
    this.#length = shown.length;
    this.#blanks = [...shown.keys()].filter((at) => shown[at] === BLANK);
  }

  /** Adds the listed word at `start` in `text`. Listed words must come first. */
  addListed(text: SymbolText, start: number, weight: number): void {
    this.#known.set(this.#hash(text, start, 1), null);
    this.#listed.push({ hidden: this.#blanks.map((at) => text[start + at]), weight });
  }

  /** Adds to a word's weight, unless it is listed. */
  addUnlisted(symbols: Int32Array, backwards: boolean, weight: number): void {
    const start = backwards ? this.#length - 1 : 0;
    const step = backwards ? -1 : 1;
    const hash = this.#hash(symbols, start, step);
    const known = this.#known.get(hash);
    if (known) known.weight += weight;
    else if (known === undefined) {
      const candidate = { hidden: this.#blanks.map((at) => symbols[start + step * at]), weight };
      this.#known.set(hash, candidate);
      this.#unlisted.push(candidate);
    }
  }

  /** Returns the candidates, with weights proportional to their chances. */
  finish(): Candidate[] {
    const total = totalWeight(this.#unlisted);
    for (const word of this.#unlisted) word.weight **= FLATTENING;
    scaleTo(total, this.#unlisted);
    return [...this.#unlisted, ...this.#listed];
  }

  #hash(symbols: SymbolText, start: number, step: number): number {
    let hash = 0;
    for (const at of this.#blanks) {
      hash = Math.imul(hash ^ symbols[start + step * at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash >> 1;
  }
}

/** The sum of some candidates' weights. */
export function totalWeight(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { weight }) => sum + weight, 0);
}

/** Scales some candidates' weights so that they add up to `total`. */
export function scaleTo(total: number, candidates: readonly Candidate[]): void {
  const factor = total / totalWeight(candidates);
  for (const candidate of candidates) candidate.weight *= factor;
}

/** Adds each candidate's weight to `chances` once for each symbol that it has. */
export function addChances(chances: Float64Array, candidates: readonly Candidate[]): void {
  for (const { hidden, weight } of candidates) {
    for (let at = 0; at < hidden.length; at++) {
      let earlier = 0;
      while (hidden[earlier] !== hidden[at]) earlier++;
      if (earlier === at) chances[hidden[at]] += weight;
    }
  }
}
