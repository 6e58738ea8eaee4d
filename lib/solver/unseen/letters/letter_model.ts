import { BOUNDARY } from "../spellings.ts";
import { type NgramTree, ROOT_NGRAM } from "./ngram_tree.ts";

/** The longest n-gram. Longer similarities between words are modelled by `Relatives`. */
export const ORDER = 7;
/**
 * The Kneser–Ney discounts, by count. They are lower than the usual values, because the probability
 * that they leave on listed words is dropped later.
 */
const DISCOUNTS = [0, 0.82, 1.1, 1.2];
/** Added to each context's total, so that an empty list has a model too. */
const SPARE_COUNT = 0.1;

/** The context at the start of a word. */
export const START = 1 + BOUNDARY;

/**
 * Kneser–Ney continuation counts: how many different symbols precede each n-gram. The longest
 * n-grams and those that start a word have no predecessor, and keep their plain count.
 */
function leftContexts({ shorter, count }: NgramTree): Int32Array {
  const contexts = new Int32Array(count.length);
  for (let node = 1; node < count.length; node++) contexts[shorter[node]]++;
  for (let node = 1; node < count.length; node++) contexts[node] ||= count[node];
  return contexts;
}

function discountOf(count: number): number {
  return DISCOUNTS[Math.min(count, DISCOUNTS.length - 1)];
}

/**
 * A character n-gram model with interpolated Kneser–Ney smoothing. A context is the node of the
 * longest n-gram that is a suffix of the symbols so far.
 */
export class LetterModel {
  /** How many symbols there are. */
  readonly symbols: number;
  /** These three arrays come from the {@link NgramTree}. */
  readonly symbol: Int32Array;
  readonly firstChild: Int32Array;
  readonly shorter: Int32Array;
  /** By node: the chance of its last symbol after the others. */
  readonly chance: Float32Array;
  /**
   * By context: the back-off weight. A symbol never seen in this context gets this weight times its
   * chance in the shorter context.
   */
  readonly backoff: Float32Array;
  readonly #firstLongest: number;

  /** Learns from n-grams up to {@link ORDER} long. */
  constructor(tree: NgramTree) {
    const { levels, firstChild, shorter } = tree;
    const symbols = levels[2] - levels[1];
    const counts = leftContexts(tree);
    this.symbols = symbols;
    this.symbol = tree.symbol;
    this.firstChild = firstChild;
    this.shorter = shorter;
    this.#firstLongest = levels[ORDER];
    const chance = this.chance = new Float32Array(counts.length);
    this.backoff = new Float32Array(this.#firstLongest);
    chance[ROOT_NGRAM] = 1 / symbols;
    for (let length = 0; length < ORDER; length++) {
      for (let context = levels[length]; context < levels[length + 1]; context++) {
        const [first, end] = [firstChild[context], firstChild[context + 1]];
        let total = SPARE_COUNT;
        let spare = SPARE_COUNT;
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

  /** The node for `symbol` after `context`, or {@link ROOT_NGRAM} if it was never seen there. */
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
    return ROOT_NGRAM;
  }

  /** The context in which the symbol after `node` is predicted. */
  contextAfter(node: number): number {
    if (this.symbol[node] === BOUNDARY) return START;
    return node < this.#firstLongest ? node : this.shorter[node];
  }
}
