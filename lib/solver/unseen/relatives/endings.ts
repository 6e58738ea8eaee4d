import type { Spellings } from "../spellings.ts";

/** Numbers the last few letters of a list's words. The same letters get the same number. */
export class Endings {
  /** By ending: one of its places in the text, and its length. Ending 0 is empty. */
  readonly start: number[] = [0];
  readonly length: number[] = [0];
  readonly #rowSize: number;
  /** A row for each word, with its ending of each length. */
  readonly #table: Int32Array;

  constructor(spellings: Spellings, longest: number) {
    const { text, start, count, symbols } = spellings;
    this.#rowSize = longest + 1;
    this.#table = new Int32Array(count * this.#rowSize);
    const known = new Map<number, number>();
    for (let word = 0; word < count; word++) {
      let ending = 0;
      for (let length = 1; length <= Math.min(longest, spellings.lengthOf(word)); length++) {
        const place = start[word + 1] - 1 - length;
        const key = ending * symbols + text[place];
        ending = known.get(key) ?? this.start.length;
        if (ending === this.start.length) {
          known.set(key, ending);
          this.start.push(place);
          this.length.push(length);
        }
        this.#table[word * this.#rowSize + length] = ending;
      }
    }
  }

  /** The ending made of a word's last `length` letters. */
  of(word: number, length: number): number {
    return this.#table[word * this.#rowSize + length];
  }
}
