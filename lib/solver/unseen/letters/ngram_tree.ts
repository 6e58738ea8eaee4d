import { BOUNDARY } from "../alphabet.ts";
import type { Spellings } from "../spellings.ts";

/** The node of the empty n-gram. The node of a single symbol is `1 + symbol`. */
export const ROOT = 0;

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

/** The n-grams of one length. */
interface Level {
  /** By n-gram, counted from the level's first. */
  symbol: Int32Array;
  parent: Int32Array;
  shorter: Int32Array;
  count: Int32Array;
}

/** Places in the text where n-grams start, in the n-grams' order, and the node of each. */
interface Occurrences {
  starts: Int32Array;
  nodes: Int32Array;
}

/** Moves each start one symbol to the left and sorts by that symbol, keeping the order of ties. */
function extendLeft(
  text: Int32Array,
  symbols: number,
  { starts, nodes }: Occurrences,
  length: number,
): Occurrences {
  // An n-gram that starts a word has nothing to its left. A boundary alone also ends one.
  let first = 0;
  while (first < starts.length && length > 1 && text[starts[first]] === BOUNDARY) first++;
  const offsets = new Int32Array(symbols + 1);
  for (let at = first; at < starts.length; at++) offsets[text[starts[at] - 1] + 1]++;
  for (let symbol = 0; symbol < symbols; symbol++) offsets[symbol + 1] += offsets[symbol];
  const size = offsets[symbols];
  const sorted = { starts: new Int32Array(size), nodes: new Int32Array(size) };
  for (let at = first; at < starts.length; at++) {
    const to = offsets[text[starts[at] - 1]]++;
    sorted.starts[to] = starts[at] - 1;
    sorted.nodes[to] = nodes[at];
  }
  return sorted;
}

/** Every place but the first boundary, which ends no word, sorted by its symbol. */
function sortSingles(text: Int32Array, symbols: number): Occurrences {
  const empty = new Int32Array(text.length - 1).map((_, at) => at + 2);
  const { starts } = extendLeft(text, symbols, { starts: empty, nodes: empty }, 0);
  return { starts, nodes: starts.map((start) => 1 + text[start]) };
}

function emptyLevel(size: number): Level {
  const column = (): Int32Array => new Int32Array(size);
  return { symbol: column(), parent: column(), shorter: column(), count: column() };
}

function joinColumn(levels: readonly Level[], name: keyof Level, starts: number[]): Int32Array {
  const column = new Int32Array(starts.at(-1)!);
  levels.forEach((level, length) => column.set(level[name], starts[length]));
  return column;
}

/** Counts the n-grams of a list, up to `order` symbols long. */
export function countNgrams({ text, symbols }: Spellings, order: number): NgramTree {
  const singles = emptyLevel(symbols);
  singles.symbol = singles.symbol.map((_, symbol) => symbol);
  for (let at = 1; at < text.length; at++) singles.count[text[at]]++;
  const levels = [emptyLevel(1), singles];
  const levelStarts = [0, 1, 1 + symbols];

  /** By place in the text: the node of the longest n-gram so far that starts there. */
  const nodeAt = text.map((symbol) => 1 + symbol);
  let found = sortSingles(text, symbols);
  const level = emptyLevel(text.length);
  for (let length = 2; length <= order; length++) {
    found = extendLeft(text, symbols, found, length - 1);
    const { starts, nodes } = found;
    let size = 0;
    for (let at = 0; at < starts.length; at++) {
      const start = starts[at];
      if (
        at === 0 || nodes[at] !== level.shorter[size - 1] || text[start] !== text[starts[at - 1]]
      ) {
        level.symbol[size] = text[start + length - 1];
        level.parent[size] = nodeAt[start];
        level.shorter[size] = nodes[at];
        level.count[size++] = 0;
      }
      level.count[size - 1]++;
      nodes[at] = nodeAt[start] = levelStarts[length] + size - 1;
    }
    levels.push({
      symbol: level.symbol.slice(0, size),
      parent: level.parent.slice(0, size),
      shorter: level.shorter.slice(0, size),
      count: level.count.slice(0, size),
    });
    levelStarts.push(levelStarts[length] + size);
  }

  const firstChild = new Int32Array(levelStarts.at(-1)! + 1);
  for (const { parent } of levels.slice(1)) for (const node of parent) firstChild[node + 1]++;
  firstChild[ROOT] = 1;
  for (let node = 1; node < firstChild.length; node++) firstChild[node] += firstChild[node - 1];
  return {
    levels: levelStarts,
    symbol: joinColumn(levels, "symbol", levelStarts),
    firstChild,
    shorter: joinColumn(levels, "shorter", levelStarts),
    count: joinColumn(levels, "count", levelStarts),
  };
}
