import { BOUNDARY } from "./alphabet.ts";
import { BLANK, type Slots } from "./slots.ts";

/** The words of one length, each as its place in the text. */
interface Group {
  all: number[];
  /** By position, then by the symbol there. Made when first needed. */
  withSymbol?: Map<number, number[]>[];
}

/** Finds the words of a list that fit a board. */
export class ListedWords {
  readonly #text: Int32Array;
  readonly #groups = new Map<number, Group>();

  /** Takes a text made by `Alphabet.encode`. */
  constructor(text: Int32Array) {
    this.#text = text;
    for (let start = 1; start < text.length;) {
      const length = text.indexOf(BOUNDARY, start) - start;
      if (!this.#groups.has(length)) this.#groups.set(length, { all: [] });
      this.#groups.get(length)!.all.push(start);
      start += length + 1;
    }
  }

  /** Where the words that fit start in the text, in the text's order. */
  fitting({ shown, untried }: Slots): number[] {
    const text = this.#text;
    return this.#shortlist(shown).filter((start) => {
      for (let at = 0; at < shown.length; at++) {
        const symbol = text[start + at];
        if (shown[at] === BLANK ? !untried[symbol] : shown[at] !== symbol) return false;
      }
      return true;
    });
  }

  /** The words that have the rarest of the shown letters in its place. */
  #shortlist(shown: readonly number[]): number[] {
    const group = this.#groups.get(shown.length);
    if (!group) return [];
    group.withSymbol ??= shown.map((_, at) => this.#groupBySymbol(group.all, at));
    let shortest = group.all;
    for (const [at, symbol] of shown.entries()) {
      const words = symbol === BLANK ? shortest : group.withSymbol[at].get(symbol) ?? [];
      if (words.length < shortest.length) shortest = words;
    }
    return shortest;
  }

  #groupBySymbol(starts: readonly number[], at: number): Map<number, number[]> {
    const groups = new Map<number, number[]>();
    for (const start of starts) {
      const symbol = this.#text[start + at];
      if (!groups.has(symbol)) groups.set(symbol, []);
      groups.get(symbol)!.push(start);
    }
    return groups;
  }
}
