import { type Alphabet, BOUNDARY } from "./alphabet.ts";

/** A list's words in symbols. A word's number is its place in alphabetical order. */
export class Spellings {
  /** How many words there are, and how many symbols the alphabet has. */
  readonly count: number;
  readonly symbols: number;
  /** All the words, with a boundary before and after each. */
  readonly text: Int32Array;
  /** By word: where it starts in the text. The last entry is the text's length. */
  readonly start: Int32Array;

  /** Takes distinct words that are not empty, in any order. */
  constructor(words: readonly string[], alphabet: Alphabet) {
    this.count = words.length;
    this.symbols = alphabet.size;
    this.start = new Int32Array(words.length + 1).fill(1);
    const text = new Int32Array(words.reduce((size, word) => size + word.length + 1, 1));
    let end = 1;
    [...words].sort().forEach((word, number) => {
      for (const letter of word) text[end++] = alphabet.symbolOf(letter);
      text[end++] = BOUNDARY;
      this.start[number + 1] = end;
    });
    this.text = text.subarray(0, end);
  }

  /** How many letters a word has. */
  lengthOf(word: number): number {
    return this.start[word + 1] - this.start[word] - 1;
  }
}
