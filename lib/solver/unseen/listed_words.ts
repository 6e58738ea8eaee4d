import { BLANK, fits, type Slots } from "./slots.ts";
import type { Spellings } from "./spellings.ts";

/** The words of one length, each as its place in the text. */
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

/** Finds the words of a list that fit a board. */
export class ListedWords {
  readonly #text: Int32Array;
  readonly #groups = new Map<number, Group>();

  constructor(spellings: Spellings) {
    const { text, start, count } = spellings;
    this.#text = text;
    const byLength = groupBy(start.subarray(0, count).keys(), (word) => spellings.lengthOf(word));
    for (const [length, words] of byLength) {
      this.#groups.set(length, { all: words.map((word) => start[word]) });
    }
  }

  /** Where the words that fit start in the text, in the text's order. */
  fitting(slots: Slots): number[] {
    return this.#shortlist(slots.shown).filter((start) => fits(slots, 0, this.#text, start));
  }

  /** The words that have the rarest of the shown letters in its place. */
  #shortlist(shown: readonly number[]): number[] {
    const group = this.#groups.get(shown.length);
    if (!group) return [];
    group.withSymbol ??= shown.map((_, at) =>
      groupBy(group.all, (start) => this.#text[start + at])
    );
    let shortest = group.all;
    for (const [at, symbol] of shown.entries()) {
      const words = symbol === BLANK ? shortest : group.withSymbol[at].get(symbol) ?? [];
      if (words.length < shortest.length) shortest = words;
    }
    return shortest;
  }
}
