import { BOUNDARY, type Spellings } from "../spellings.ts";

/** The node of the empty n-gram. The node of a single symbol is `1 + symbol`. */
export const ROOT_NGRAM = 0;

/**
 * A trie of the n-grams in a list's words, up to some length. Nodes are numbered by length, then
 * alphabetically, so a node's children (its n-gram plus one more symbol) are contiguous.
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

/** The n-grams of one length. Each array is indexed by node minus `base`. */
interface NgramLayer {
  /** The node of the first n-gram. */
  readonly base: number;
  readonly firstSymbol: Int32Array;
  readonly symbol: Int32Array;
  readonly parent: Int32Array;
  readonly shorter: Int32Array;
  readonly count: Int32Array;
}

/**
 * Where the n-grams of one length occur, in the n-grams' order. Words that have the same prefix up
 * to the n-gram's end share one occurrence.
 */
interface Occurrences {
  /** By occurrence: where it starts in the text, its node, and how many words it stands for. */
  readonly starts: Int32Array;
  readonly nodes: Int32Array;
  readonly words: Int32Array;
}

/** Occurrences that have been sorted by their first symbols. */
interface SortedOccurrences extends Occurrences {
  /** By symbol: where the occurrences that start with it end. */
  readonly ends: Int32Array;
}

function makeLevel(base: number, size: number): NgramLayer {
  const column = (): Int32Array => new Int32Array(size);
  const [firstSymbol, symbol, parent] = [column(), column(), column()];
  return { base, firstSymbol, symbol, parent, shorter: column(), count: column() };
}

/**
 * Extends each occurrence one symbol to the left, and sorts by that symbol. The sort is stable, so
 * the longer n-grams end up in order too. `nodes` still refers to the shorter n-grams.
 */
function extendLeft(
  { text, symbols }: Spellings,
  { starts, nodes, words }: Occurrences,
): SortedOccurrences {
  const column = (): Int32Array => new Int32Array(starts.length);
  const before = column();
  const next = new Int32Array(symbols + 1);
  for (let at = 0; at < starts.length; at++) before[at] = text[starts[at] - 1];
  for (let at = 0; at < starts.length; at++) next[before[at] + 1]++;
  for (let symbol = 0; symbol < symbols; symbol++) next[symbol + 1] += next[symbol];
  const sorted = { starts: column(), nodes: column(), words: column() };
  for (let at = 0; at < starts.length; at++) {
    const to = next[before[at]]++;
    sorted.starts[to] = starts[at] - 1;
    sorted.nodes[to] = nodes[at];
    sorted.words[to] = words[at];
  }
  return { ...sorted, ends: next.subarray(0, symbols) };
}

/** An occurrence of the empty n-gram after each symbol of the text, except the first boundary. */
function emptyOccurrences({ text, start, count, shared }: Spellings): Occurrences {
  const total = shared.reduce((left, letters) => left - letters, text.length - 1);
  const [starts, words] = [new Int32Array(total), new Int32Array(total)];
  /** By place in the word: the occurrence that stands for it. */
  const latest: number[] = [];
  for (let word = 0, made = 0; word < count; word++) {
    for (let place = 0, end = start[word + 1] - start[word]; place < end; place++) {
      if (place >= shared[word]) starts[latest[place] = made++] = start[word] + place + 1;
      words[latest[place]]++;
    }
  }
  return { starts, nodes: new Int32Array(total), words };
}

/** How many different n-grams the result of {@link extendLeft} has. */
function countDistinct({ nodes, ends }: SortedOccurrences): number {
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
function nextLevel(previous: NgramLayer, found: SortedOccurrences): NgramLayer {
  const { nodes, words, ends } = found;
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
      level.count[gram] += words[at];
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
  for (const { parent } of levels) {
    for (let gram = 0; gram < parent.length; gram++) firstChild[parent[gram] + 1]++;
  }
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
  // Every symbol has a node, used or not.
  const singles = makeLevel(1, spellings.symbols);
  const each = extendLeft(spellings, emptyOccurrences(spellings));
  for (let symbol = 0, at = 0; symbol < spellings.symbols; symbol++) {
    singles.firstSymbol[symbol] = singles.symbol[symbol] = symbol;
    for (; at < each.ends[symbol]; at++) {
      singles.count[symbol] += each.words[at];
      each.nodes[at] = 1 + symbol;
    }
  }

  const levels = [singles];
  for (let open: Occurrences = each; levels.length < order;) {
    const found = extendLeft(spellings, open);
    levels.push(nextLevel(levels[levels.length - 1], found));
    // An n-gram that starts a word has nothing to its left.
    const rest = (column: Int32Array): Int32Array => column.subarray(found.ends[BOUNDARY]);
    open = { starts: rest(found.starts), nodes: rest(found.nodes), words: rest(found.words) };
  }
  return joinLevels(levels);
}

/** The trie of the reversed words. Parent links and `shorter` links swap roles. */
export function reverseNgrams(tree: NgramTree): NgramTree {
  const { levels } = tree;
  const size = tree.count.length;
  const column = (): Int32Array => new Int32Array(size);
  const [symbol, shorter, count, reversalOf] = [column(), column(), column(), column()];
  const firstChild = new Int32Array(size + 1).fill(size);
  /** By node of the new tree: first how many children it has, and then where the next one goes. */
  const next = column();
  for (let length = 1; length + 1 < levels.length; length++) {
    const [firstParent, first, end] = levels.slice(length - 1, length + 2);
    for (let node = first; node < end; node++) next[reversalOf[tree.shorter[node]]]++;
    for (let parent = firstParent, child = first; parent < first; parent++) {
      firstChild[parent] = child;
      child += next[parent];
      next[parent] = firstChild[parent];
    }
    for (let node = first, parent = firstParent; node < end; node++) {
      while (tree.firstChild[parent + 1] <= node) parent++;
      const reversal = reversalOf[node] = next[reversalOf[tree.shorter[node]]]++;
      shorter[reversal] = reversalOf[parent];
      symbol[reversal] = length === 1 ? tree.symbol[node] : symbol[reversalOf[parent]];
      count[reversal] = tree.count[node];
    }
  }
  return { levels, symbol, firstChild, shorter, count };
}
