import { BLANK, fits, type Slots, type Spellings } from "./spellings.ts";

/** The words of one length, by number. */
interface Group {
  all: number[];
  /** By position, then by the symbol there. Made when first needed. */
  withSymbol?: Map<number, number[]>[];
}

function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => number): Map<number, Item[]> {
  const groups = new Map<number, Item[]>(); // Older tablets' browsers lack Map.groupBy.
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

/** A bit for each of the first symbols. The rest have none, which only makes the check slower. */
function bitOf(symbol: number): number {
  return symbol >= 0 && symbol < 32 ? 1 << symbol : 0;
}

/** Finds the words of a list that fit a board. */
export class ListedWords {
  readonly #spellings: Spellings;
  /** By word: the bits of its symbols. */
  readonly #bits: Int32Array;
  readonly #groups = new Map<number, Group>();

  constructor(spellings: Spellings) {
    const { text, start, count } = spellings;
    this.#spellings = spellings;
    this.#bits = new Int32Array(count);
    for (let word = 0; word < count; word++) {
      for (let at = start[word]; at < start[word + 1] - 1; at++) {
        this.#bits[word] |= bitOf(text[at]);
      }
    }
    for (const [length, all] of groupBy(this.#bits.keys(), (word) => spellings.lengthOf(word))) {
      this.#groups.set(length, { all });
    }
  }

  /** The numbers of the words that fit, in order. */
  fitting(slots: Slots): number[] {
    const { text, start } = this.#spellings;
    const bits = this.#bits;
    const shown = slots.shown.reduce((all, symbol) => all | bitOf(symbol), 0);
    const tried = slots.untried.reduce((all, is, symbol) => is ? all : all | bitOf(symbol), 0);
    return this.#shortlist(slots.shown).filter((word) =>
      (bits[word] & tried) === shown && fits(slots, 0, text, start[word])
    );
  }

  /** The words that have the rarest of the shown letters in its place. */
  #shortlist(shown: readonly number[]): number[] {
    const group = this.#groups.get(shown.length);
    if (!group) return [];
    const { text, start } = this.#spellings;
    group.withSymbol ??= shown.map((_, at) => groupBy(group.all, (word) => text[start[word] + at]));
    let shortest = group.all;
    for (const [at, symbol] of shown.entries()) {
      const words = symbol === BLANK ? shortest : group.withSymbol[at].get(symbol) ?? [];
      if (words.length < shortest.length) shortest = words;
    }
    return shortest;
  }
}
