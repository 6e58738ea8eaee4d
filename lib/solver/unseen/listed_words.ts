import { bitOf, fits, type Slots, type Spellings, triedBits } from "./spellings.ts";

/** The words of one length, stored contiguously because every board scans them all. */
interface Group {
  /** By place in the group: the word's number, and the bits of its symbols. */
  readonly words: Int32Array;
  readonly bits: Int32Array;
  /** Their symbols, one word after another. */
  readonly text: Int32Array;
}

function makeGroup(spellings: Spellings, length: number): Group {
  const words: number[] = [];
  for (let word = 0; word < spellings.count; word++) {
    if (spellings.lengthOf(word) === length) words.push(word);
  }
  const bits = new Int32Array(words.length);
  const text = new Int32Array(words.length * length);
  for (let at = 0; at < words.length; at++) {
    for (let place = 0; place < length; place++) {
      const symbol = spellings.text[spellings.start[words[at]] + place];
      text[at * length + place] = symbol;
      bits[at] |= bitOf(symbol);
    }
  }
  return { words: Int32Array.from(words), bits, text };
}

/** Finds the words of a list that fit a board. */
export class ListedWords {
  readonly #spellings: Spellings;
  /** By length. Each is made when first needed. */
  readonly #groups: Group[] = [];

  constructor(spellings: Spellings) {
    this.#spellings = spellings;
  }

  /** The numbers of the words that fit, in order. */
  fitting(slots: Slots): number[] {
    const { length } = slots.shown;
    const { words, bits, text } = this.#groups[length] ??= makeGroup(this.#spellings, length);
    const shown = slots.shown.reduce((all, symbol) => all | bitOf(symbol), 0);
    const tried = triedBits(slots);
    const fitting: number[] = [];
    for (let at = 0; at < words.length; at++) {
      if ((bits[at] & tried) === shown && fits(slots, 0, text, at * length)) {
        fitting.push(words[at]);
      }
    }
    return fitting;
  }
}
