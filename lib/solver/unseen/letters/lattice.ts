import { type AddWord, BLANK, BOUNDARY, type Slots } from "../spellings.ts";
import { type LetterModel, START } from "./letter_model.ts";
import { ROOT_NGRAM } from "./ngram_tree.ts";

const NONE = -1;
/** The size of the table that finds a state by its context. A collision only costs time. */
const TABLE_SIZE = 1 << 13;
/**
 * The approximate budget of edges for all of a board's blanks, and the hard limit for a lattice.
 */
const EDGES_WANTED = 3200;
const MAX_EDGES = 1 << 17;
/**
 * A context is skipped if even a symbol with this chance would fall below the pruning threshold.
 */
const LIKELY_SYMBOL = 0.125;
/** The minimum chance of a board. A very long board's chance would otherwise underflow to 0. */
const LEAST_CHANCE = 1e-200;

/**
 * The likely ways to fill a board's blanks, as a graph. A state is a position and the model's
 * context there, and an edge is a symbol. The arrays are reused from board to board.
 */
export class Lattice {
  readonly #model: LetterModel;
  readonly #table = new Int32Array(TABLE_SIZE);
  /** By symbol: the last state that has an edge for it. */
  readonly #usedBy: Int32Array;

  #states = 0;
  readonly #context = new Int32Array(MAX_EDGES);
  readonly #symbol = new Int32Array(MAX_EDGES);
  /** The total chance of the paths to the state, normalised to sum to 1 at each position. */
  readonly #mass = new Float64Array(MAX_EDGES);
  readonly #lastEdge = new Int32Array(MAX_EDGES);

  #edges = 0;
  readonly #source = new Int32Array(MAX_EDGES);
  /** The chance of the paths through the edge, as a share of its state's mass. */
  readonly #flow = new Float64Array(MAX_EDGES);
  /** The edge before this one that leads to the same state. */
  readonly #earlierEdge = new Int32Array(MAX_EDGES);

  /** The first state of the position being filled, and the most edges there may be after it. */
  #layer = 0;
  #edgeLimit = 0;

  constructor(model: LetterModel) {
    this.#model = model;
    this.#usedBy = new Int32Array(model.symbols);
  }

  /**
   * Adds up to `count` words that fit: all with 1/`count` or more of the chance, and a sample of
   * the rest. Returns the chance of all that fit. Some symbol must be untried.
   */
  draw(slots: Slots, count: number, add: AddWord): number {
    const total = Math.max(this.#build(slots), LEAST_CHANCE);
    const symbols = new Int32Array(slots.shown.length);
    // Systematic sampling: each path gets an interval, in proportion to its chance, of a line of
    // length `count`. A path is drawn if its interval contains an integer.
    const walkBack = (state: number, at: number, start: number, width: number): void => {
      if (at < 0) return add(symbols, Math.max(1, width) * total / count);
      if (at < symbols.length) symbols[at] = this.#symbol[state];
      for (let edge = this.#lastEdge[state]; edge !== NONE; edge = this.#earlierEdge[edge]) {
        const part = width * this.#flow[edge];
        if (Math.floor(start + part) > start) walkBack(this.#source[edge], at - 1, start, part);
        start += part;
      }
    };
    walkBack(this.#states - 1, symbols.length, 0.5, count);
    return total;
  }

  /** Returns the chance of all the paths. */
  #build(slots: Slots): number {
    const outlook = outlookOf(this.#model, slots);
    const width = EDGES_WANTED / Math.max(3, slots.blanks);
    this.#states = 1;
    this.#edges = this.#layer = 0;
    this.#context[0] = START;
    this.#mass[0] = 1;
    let total = 1;
    for (let at = 0; at < outlook.length; at++) {
      const [first, end, firstEdge] = [this.#layer, this.#states, this.#edges];
      this.#layer = end;
      this.#edgeLimit = firstEdge + Math.floor((MAX_EDGES - 1 - firstEdge) / (outlook.length - at));
      const shown = slots.shown[at] ?? BOUNDARY;
      if (shown === BLANK) this.#fillBlank(first, end, outlook[at], width);
      else for (let state = first; state < end; state++) this.#follow(state, shown);
      total *= this.#normalise();
    }
    return total;
  }

  /** Adds at least one edge, and at most about `width`, from the states `first` up to `end`. */
  #fillBlank(first: number, end: number, outlook: Float64Array, width: number): void {
    let total = 0;
    let best = 0;
    for (let symbol = 0; symbol < outlook.length; symbol++) {
      const worth = this.#model.chance[1 + symbol] * outlook[symbol];
      total += worth;
      best = Math.max(best, worth);
    }
    for (let least = total / width; this.#states === end; least /= 16) {
      this.#usedBy.fill(NONE);
      for (let state = first; state < end; state++) this.#branch(state, outlook, least, best);
    }
  }

  /**
   * Adds an edge for each symbol whose flow times its outlook exceeds `least`. `best` is the
   * highest chance times outlook in the empty context. It lets that context be skipped, since
   * scanning it is slow in a big alphabet.
   */
  #branch(state: number, outlook: Float64Array, least: number, best: number): void {
    const { symbol, firstChild, shorter, chance, backoff } = this.#model;
    let context = this.#context[state];
    for (let mass = this.#mass[state]; mass * LIKELY_SYMBOL > least; context = shorter[context]) {
      if (context === ROOT_NGRAM && mass * best < least) return;
      for (let node = firstChild[context], end = firstChild[context + 1]; node < end; node++) {
        const next = symbol[node];
        if (this.#usedBy[next] === state) continue;
        this.#usedBy[next] = state;
        const flow = mass * chance[node];
        if (flow * outlook[next] > least) this.#addEdge(state, node, flow);
      }
      if (context === ROOT_NGRAM) return;
      mass *= backoff[context];
    }
  }

  #follow(state: number, symbol: number): void {
    const model = this.#model;
    let context = this.#context[state];
    let mass = this.#mass[state];
    let node: number;
    while ((node = model.child(context, symbol)) === ROOT_NGRAM) {
      mass *= model.backoff[context];
      context = model.shorter[context];
    }
    this.#addEdge(state, node, mass * model.chance[node]);
  }

  #addEdge(source: number, node: number, flow: number): void {
    if (this.#edges === this.#edgeLimit) return;
    const context = this.#model.contextAfter(node);
    let state = this.#table[context % TABLE_SIZE];
    if (state < this.#layer || state >= this.#states || this.#context[state] !== context) {
      state = this.#table[context % TABLE_SIZE] = this.#states++;
      this.#context[state] = context;
      this.#symbol[state] = this.#model.symbol[node];
      this.#mass[state] = 0;
      this.#lastEdge[state] = NONE;
    }
    const edge = this.#edges++;
    this.#source[edge] = source;
    this.#flow[edge] = flow;
    this.#earlierEdge[edge] = this.#lastEdge[state];
    this.#lastEdge[state] = edge;
    this.#mass[state] += flow;
  }

  /** Turns the newest flows into shares of their state's mass. Returns the sum of the masses. */
  #normalise(): number {
    let total = 0;
    for (let state = this.#layer; state < this.#states; state++) total += this.#mass[state];
    for (let state = this.#layer; state < this.#states; state++) {
      for (let edge = this.#lastEdge[state]; edge !== NONE; edge = this.#earlierEdge[edge]) {
        this.#flow[edge] /= this.#mass[state];
      }
      this.#mass[state] /= total;
    }
    return total;
  }
}

/**
 * The pruning heuristic. By position, then by the symbol there: how likely the rest of the board is
 * to follow, estimated from bigrams alone and scaled from 0 to 1. A symbol that cannot be there has
 * 0. The last position is the boundary after the word.
 */
function outlookOf(model: LetterModel, { shown, untried }: Slots): Float64Array[] {
  const { symbols, symbol, firstChild, chance, backoff } = model;
  const table = new Float64Array((shown.length + 1) * symbols);
  const rows = Array.from(
    { length: shown.length + 1 },
    (_, at) => table.subarray(at * symbols, (at + 1) * symbols),
  );
  rows[shown.length][BOUNDARY] = 1;
  for (let at = shown.length - 1; at >= 0; at--) {
    const [row, next] = [rows[at], rows[at + 1]];
    if (shown[at] !== BLANK) {
      row[shown[at]] = 1;
      continue;
    }
    let afterAnything = 0;
    for (let second = 0; second < symbols; second++) {
      afterAnything += chance[1 + second] * next[second];
    }
    let best = 0;
    for (let first = 0; first < symbols; first++) {
      if (!untried[first]) continue;
      const rest = backoff[1 + first];
      let sum = rest * afterAnything;
      for (let pair = firstChild[1 + first]; pair < firstChild[2 + first]; pair++) {
        sum += (chance[pair] - rest * chance[1 + symbol[pair]]) * next[symbol[pair]];
      }
      row[first] = sum;
      best = Math.max(best, sum);
    }
    for (let first = 0; first < symbols; first++) row[first] /= best;
  }
  return rows;
}
