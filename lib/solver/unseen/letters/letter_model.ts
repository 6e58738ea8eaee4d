import { BOUNDARY } from "../alphabet.ts";
import type { Spellings } from "../spellings.ts";
import { countNgrams, type NgramTree, ROOT } from "./ngram_tree.ts";
import { T } from "../tune.ts";

/** The context at the start of a word. */
export const START = 1 + BOUNDARY;

/**
 * Kneser–Ney's counts: how many different symbols come before each n-gram. Those with none before
 * them, the longest and those that start a word, keep their plain count.
 */
function leftContexts({ shorter, count }: NgramTree): Int32Array {
  const contexts = new Int32Array(count.length);
  for (let node = 1; node < count.length; node++) contexts[shorter[node]]++;
  for (let node = 1; node < count.length; node++) contexts[node] ||= count[node];
  return contexts;
}

function discountOf(count: number): number {
  if (count === 0) return 0;
  return count === 1 ? T.d1 : count === 2 ? T.d2 : T.d3;
}

/**
 * The chance of each symbol after the ones before it, with interpolated Kneser–Ney smoothing.
 * A context is the node of the longest n-gram that the symbols so far end with.
 */
export class LetterModel {
  /** How many symbols there are. */
  readonly symbols: number;
  readonly symbol: Int32Array;
  readonly firstChild: Int32Array;
  readonly shorter: Int32Array;
  /** By node: the chance of its last symbol after the others. */
  readonly chance: Float32Array;
  /** By context: a symbol never seen after it has this times its chance in the shorter context. */
  readonly backoff: Float32Array;
  readonly #firstLongest: number;

  constructor(spellings: Spellings) {
    const { symbols } = spellings;
    const tree = countNgrams(spellings, T.order);
    const { levels, firstChild, shorter } = tree;
    const counts = leftContexts(tree);
    this.symbols = symbols;
    this.symbol = tree.symbol;
    this.firstChild = firstChild;
    this.shorter = shorter;
    this.#firstLongest = levels[T.order];
    const chance = this.chance = new Float32Array(counts.length);
    this.backoff = new Float32Array(this.#firstLongest);
    chance[ROOT] = 1 / symbols;
    for (let length = 0; length < T.order; length++) {
      for (let context = levels[length]; context < levels[length + 1]; context++) {
        const [first, end] = [firstChild[context], firstChild[context + 1]];
        let total = T.strength;
        let spare = T.strength;
        for (let child = first; child < end; child++) {
          total += counts[child];
          spare += discountOf(counts[child]);
        }
        this.backoff[context] = spare / total;
        for (let child = first; child < end; child++) {
          const kept = counts[child] - discountOf(counts[child]);
          chance[child] = (kept + spare * chance[shorter[child]]) / total;
        }
      }
    }
  }

  /** The node for `symbol` after `context`, or {@link ROOT} if it was never seen there. */
  child(context: number, symbol: number): number {
    let low = this.firstChild[context];
    let high = this.firstChild[context + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      const found = this.symbol[middle];
      if (found === symbol) return middle;
      if (found < symbol) low = middle + 1;
      else high = middle;
    }
    return ROOT;
  }

  /** The context in which the symbol after `node` is predicted. */
  contextAfter(node: number): number {
    if (this.symbol[node] === BOUNDARY) return START;
    return node < this.#firstLongest ? node : this.shorter[node];
  }
}
