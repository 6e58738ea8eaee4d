import { HIDDEN } from "../../rules/game.ts";
import { isLetter } from "../../text/text.ts";
import type { Board } from "../strategies/strategy.ts";

/** The symbol before and after every word. */
export const BOUNDARY = 0;
/** The symbol for every letter that the list does not have. */
export const UNKNOWN = 1;
/** The lowest symbol that stands for a letter of the list. */
export const FIRST_LETTER = 2;

/** Numbers the letters of a list, so that models can count them in arrays. */
export class Alphabet {
  /** By symbol. The two symbols that are not letters have an empty string. */
  readonly letters: readonly string[];
  readonly #symbols: Map<string, number>;

  constructor(words: readonly string[]) {
    const used = new Set<string>();
    for (const word of words) for (const letter of word) used.add(letter);
    this.letters = ["", "", ...[...used].sort()];
    this.#symbols = new Map(this.letters.map((letter, symbol) => [letter, symbol]));
    this.#symbols.delete("");
  }

  /** How many symbols there are. */
  get size(): number {
    return this.letters.length;
  }

  /** A character's symbol. Spaces and punctuation that the list lacks separate words. */
  symbolOf(character: string): number {
    return this.#symbols.get(character) ?? (/[\p{Z}\p{P}]/u.test(character) ? BOUNDARY : UNKNOWN);
  }
}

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

/** The slot of a letter that is still hidden. */
export const BLANK = -1;

/** The part of a board that says which words can be behind it. */
export type Clues = Pick<Board, "pattern" | "guesses">;

/** A board in an alphabet's symbols. */
export interface Slots {
  /** By position: the symbol that shows there, or {@link BLANK}. */
  readonly shown: readonly number[];
  /** How many of the positions are blank. */
  readonly blanks: number;
  /** By symbol: 1 if it can be behind a blank. */
  readonly untried: Uint8Array;
}

/** Is given a word that fits a board, and its weight. The array is reused for the next word. */
export type AddWord = (symbols: Int32Array, weight: number) => void;

/** Translates a board into symbols. */
export function slotsOf({ pattern, guesses }: Clues, alphabet: Alphabet): Slots {
  const shown = [...pattern].map((slot) => slot === HIDDEN ? BLANK : alphabet.symbolOf(slot));
  const untried = new Uint8Array(alphabet.size).fill(1, FIRST_LETTER);
  for (const symbol of shown) if (symbol !== BLANK) untried[symbol] = 0;
  for (const guess of guesses) if (isLetter(guess)) untried[alphabet.symbolOf(guess)] = 0;
  return { shown, blanks: shown.filter((slot) => slot === BLANK).length, untried };
}

/** Whether the symbols of `text` from `start` on can fill the board from position `from` on. */
export function fits(
  { shown, untried }: Slots,
  from: number,
  text: Int32Array,
  start: number,
): boolean {
  for (let at = from; at < shown.length; at++) {
    const symbol = text[start++];
    if (shown[at] === BLANK ? !untried[symbol] : shown[at] !== symbol) return false;
  }
  return true;
}
