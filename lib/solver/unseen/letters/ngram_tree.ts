import { BOUNDARY, type Spellings } from "../spellings.ts";

/** The node of the empty n-gram. The node of a single symbol is `1 + symbol`. */
export const ROOT_NGRAM = 0;

/**
 * Every run of symbols in a list's words, up to some length. Nodes are numbered by length, then
 * alphabetically, so a node's children (itself plus one more symbol) are next to each other.
 */
export interface NgramTree {
  /** By length: its first node. The last entry is the number of nodes. */
  readonly levels: readonly number[];
  /** By node: its last symbol. */
  readonly symbol: Int32Array;
  /** By node: its first child. Its children end where those of the next node start. */
  readonly firstChild: Int32Array;
  /** By node: the node without its first symbol. */
  readonly shorter: Int32Array;
  /** By node: how many times it occurs. */
  readonly count: Int32Array;
}

/** The n-grams of one length. Each column is by n-gram, counted from the level's first. */
interface NgramLayer {
  /** The node of the first n-gram. */
  readonly base: number;
  readonly firstSymbol: Int32Array;
  readonly symbol: Int32Array;
  readonly parent: Int32Array;
  readonly shorter: Int32Array;
  readonly count: Int32Array;
}

/** Where the n-grams of one length occur, in the n-grams' order. */
interface Occurrences {
  /** By occurrence: where it starts in the text, and its node. */
  readonly starts: Int32Array;
  readonly nodes: Int32Array;
  /** By symbol: where the occurrences that start with it end. */
  readonly ends: Int32Array;
}

function makeLevel(base: number, size: number): NgramLayer {
  const column = (): Int32Array => new Int32Array(size);
  const [firstSymbol, symbol, parent] = [column(), column(), column()];
  return { base, firstSymbol, symbol, parent, shorter: column(), count: column() };
}

/**
 * Moves each start one symbol to the left, and sorts by that symbol. Ties keep their order, so the
 * longer n-grams are in order too. The nodes are still those of the shorter ones.
 */
function extendLeft(
  { text, symbols }: Spellings,
  starts: Int32Array,
  nodes: Int32Array,
): Occurrences {
  const before = new Int32Array(starts.length);
  const next = new Int32Array(symbols + 1);
  for (let at = 0; at < starts.length; at++) before[at] = text[starts[at] - 1];
  for (let at = 0; at < starts.length; at++) next[before[at] + 1]++;
  for (let symbol = 0; symbol < symbols; symbol++) next[symbol + 1] += next[symbol];
  const sorted = { starts: new Int32Array(starts.length), nodes: new Int32Array(starts.length) };
  for (let at = 0; at < starts.length; at++) {
    const to = next[before[at]]++;
    sorted.starts[to] = starts[at] - 1;
    sorted.nodes[to] = nodes[at];
  }
  return { ...sorted, ends: next.subarray(0, symbols) };
}

/** How many different n-grams the result of {@link extendLeft} has. */
function countDistinct({ nodes, ends }: Occurrences): number {
  let distinct = 0;
  let at = 0;
  for (const end of ends) {
    for (const first = at; at < end; at++) {
      if (at === first || nodes[at] !== nodes[at - 1]) distinct++;
    }
  }
  return distinct;
}

/** Makes a level of the result of {@link extendLeft}, and gives the occurrences their new nodes. */
function nextLevel(previous: NgramLayer, found: Occurrences): NgramLayer {
  const { nodes, ends } = found;
  const level = makeLevel(previous.base + previous.count.length, countDistinct(found));
  let gram = -1;
  let parent = 0;
  for (let first = 0, at = 0; first < ends.length; first++) {
    for (let shorter = -1; at < ends[first]; at++) {
      if (nodes[at] !== shorter) {
        shorter = level.shorter[++gram] = nodes[at];
        // "abc" has the parent "ab", which is "a" and the parent of "bc". Parents come in order.
        const middle = previous.parent[shorter - previous.base];
        while (previous.firstSymbol[parent] !== first || previous.shorter[parent] !== middle) {
          parent++;
        }
        level.firstSymbol[gram] = first;
        level.symbol[gram] = previous.symbol[shorter - previous.base];
        level.parent[gram] = previous.base + parent;
      }
      level.count[gram]++;
      nodes[at] = level.base + gram;
    }
  }
  return level;
}

function joinLevels(levels: readonly NgramLayer[]): NgramTree {
  const last = levels[levels.length - 1];
  const size = last.base + last.count.length;
  const join = (name: "symbol" | "shorter" | "count"): Int32Array => {
    const column = new Int32Array(size);
    for (const level of levels) column.set(level[name], level.base);
    return column;
  };
  const firstChild = new Int32Array(size + 1);
  firstChild[ROOT_NGRAM] = 1;
  for (const { parent } of levels) for (const node of parent) firstChild[node + 1]++;
  for (let node = 1; node <= size; node++) firstChild[node] += firstChild[node - 1];
  return {
    levels: [ROOT_NGRAM, ...levels.map(({ base }) => base), size],
    symbol: join("symbol"),
    firstChild,
    shorter: join("shorter"),
    count: join("count"),
  };
}

/** Counts the n-grams of a list, up to `order` symbols long. */
export function countNgrams(spellings: Spellings, order: number): NgramTree {
  const { text, symbols } = spellings;
  // Every symbol has a node, used or not. The first boundary ends no word, so it is not counted.
  const singles = makeLevel(1, symbols);
  for (let each = 0; each < symbols; each++) {
    singles.firstSymbol[each] = singles.symbol[each] = each;
  }
  const afterEach = new Int32Array(text.length - 1);
  for (let at = 1; at < text.length; at++) {
    singles.count[text[at]]++;
    afterEach[at - 1] = at + 1;
  }
  let { starts, nodes, ends } = extendLeft(spellings, afterEach, afterEach);
  ends.forEach((end, symbol) => nodes.fill(1 + symbol, ends[symbol - 1] ?? 0, end));

  const levels = [singles];
  while (levels.length < order) {
    const found = extendLeft(spellings, starts, nodes);
    levels.push(nextLevel(levels[levels.length - 1], found));
    // An n-gram that starts a word has nothing to its left.
    starts = found.starts.subarray(found.ends[BOUNDARY]);
    nodes = found.nodes.subarray(found.ends[BOUNDARY]);
  }
  return joinLevels(levels);
}
