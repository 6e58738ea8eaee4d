import { HIDDEN } from "../../core/game.ts";
import { isLetter } from "../../text/text.ts";
import type { Board } from "../strategies/strategy.ts";

/** The symbol before and after every word. */
export const BOUNDARY = 0;
/** The symbol for every letter that the list does not have. */
export const UNKNOWN = 1;
/** The lowest symbol that stands for a letter of the list. */
export const FIRST_LETTER = 2;

const CODE_POINTS = 0x110000;
/** A higher code point takes two UTF-16 code units. */
const LAST_SINGLE_UNIT = 0xffff;

/** Numbers the letters of a list, so that models can count them in arrays. */
export class Alphabet {
  /** By symbol. The two symbols that are not letters have an empty string. */
  readonly letters: readonly string[];
  readonly #symbols: Map<string, number>;

  constructor(words: readonly string[]) {
    const text = words.join("");
    const used: number[] = [];
    const isUsed = new Uint8Array(CODE_POINTS);
    for (let at = 0; at < text.length; at++) {
      const code = text.codePointAt(at)!;
      if (code > LAST_SINGLE_UNIT) at++;
      if (!isUsed[code]) used.push(code);
      isUsed[code] = 1;
    }
    this.letters = ["", "", ...used.map((code) => String.fromCodePoint(code)).sort()];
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

/** A sequence of symbols. */
export type SymbolText = Uint8Array | Int32Array;

/**
 * Uses bytes if possible: the text is accessed at random, which is faster if it fits in the cache.
 */
function makeText(length: number, symbols: number): SymbolText {
  return symbols <= 256 ? new Uint8Array(length) : new Int32Array(length);
}

/** A list's words in symbols. A word's number is its place in alphabetical order. */
export class Spellings {
  /** How many words there are, and how many symbols the alphabet has. */
  readonly count: number;
  readonly symbols: number;
  /** All the words, with a boundary before and after each. */
  readonly text: SymbolText;
  /** By word: where it starts in the text. The last entry is the text's length. */
  readonly start: Int32Array;
  /** By word: the length of the prefix that it shares with the previous word. */
  readonly shared: Int32Array;
  /** The words in the alphabetical order of their reversals. */
  readonly byEnd: Int32Array;

  constructor(symbols: number, text: SymbolText, start: Int32Array, byEnd?: Int32Array) {
    this.count = start.length - 1;
    this.symbols = symbols;
    this.text = text;
    this.start = start;
    this.shared = new Int32Array(this.count);
    for (let word = 1; word < this.count; word++) {
      let letters = 0;
      while (text[start[word] + letters] === text[start[word - 1] + letters]) letters++;
      this.shared[word] = letters;
    }
    this.byEnd = byEnd ?? this.#sortByEnd();
  }

  /** How many letters a word has. */
  lengthOf(word: number): number {
    return this.start[word + 1] - this.start[word] - 1;
  }

  /** The same words, each written from right to left. */
  reversed(): Spellings {
    const text = makeText(this.text.length, this.symbols);
    const start = new Int32Array(this.count + 1).fill(1);
    const byEnd = new Int32Array(this.count);
    for (let word = 0, end = 1; word < this.count; word++) {
      const original = this.byEnd[word];
      const first = this.start[original];
      for (let at = this.start[original + 1] - 2; at >= first; at--) text[end++] = this.text[at];
      start[word + 1] = ++end;
      byEnd[original] = word;
    }
    return new Spellings(this.symbols, text, start, byEnd);
  }

  /**
   * A radix sort whose most significant key is the last letter. A word enters the order, at the
   * front, in the pass that reaches its first letter.
   */
  #sortByEnd(): Int32Array {
    const { count, symbols, text, start } = this;
    const byLength: number[][] = [];
    for (let word = 0; word < count; word++) (byLength[this.lengthOf(word)] ??= []).push(word);
    const order = new Int32Array(count);
    const symbolOf = new Int32Array(count);
    for (let depth = byLength.length - 1, first = count; depth > 0; depth--) {
      const joining = byLength[depth] ?? [];
      order.set(joining, first -= joining.length);
      const words = order.slice(first);
      const next = new Int32Array(symbols + 1);
      for (let at = 0; at < words.length; at++) {
        symbolOf[at] = text[start[words[at] + 1] - 1 - depth];
      }
      for (let at = 0; at < words.length; at++) next[symbolOf[at] + 1]++;
      for (let symbol = 0; symbol < symbols; symbol++) next[symbol + 1] += next[symbol];
      for (let at = 0; at < words.length; at++) order[first + next[symbolOf[at]]++] = words[at];
    }
    return order;
  }
}

/**
 * Encodes words as symbols of their alphabet. They must be distinct and not empty, in any order.
 */
export function spellWords(words: readonly string[], { letters, size }: Alphabet): Spellings {
  const symbolOf = new Int32Array(CODE_POINTS);
  for (let symbol = FIRST_LETTER; symbol < size; symbol++) {
    symbolOf[letters[symbol].codePointAt(0)!] = symbol;
  }
  const sorted = [...words].sort();
  const start = new Int32Array(words.length + 1).fill(1);
  const text = makeText(words.reduce((length, word) => length + word.length + 1, 1), size);
  let end = 1;
  for (let number = 0; number < sorted.length; number++) {
    const word = sorted[number];
    for (let at = 0; at < word.length; at++) {
      const code = word.codePointAt(at)!;
      if (code > LAST_SINGLE_UNIT) at++;
      text[end++] = symbolOf[code];
    }
    text[end++] = BOUNDARY;
    start[number + 1] = end;
  }
  return new Spellings(size, text.subarray(0, end), start);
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

/** Receives a word that fits a board, and its weight. The array is reused for the next word. */
export type AddWord = (symbols: Int32Array, weight: number) => void;

/** Translates a board into symbols. */
export function slotsOf({ pattern, guesses }: Clues, alphabet: Alphabet): Slots {
  const shown = [...pattern].map((slot) => slot === HIDDEN ? BLANK : alphabet.symbolOf(slot));
  const untried = new Uint8Array(alphabet.size).fill(1, FIRST_LETTER);
  for (const symbol of shown) if (symbol !== BLANK) untried[symbol] = 0;
  for (const guess of guesses) if (isLetter(guess)) untried[alphabet.symbolOf(guess)] = 0;
  return { shown, blanks: shown.filter((slot) => slot === BLANK).length, untried };
}

/** A symbol's bit in a mask. Symbols from 32 on have none, which only makes a check slower. */
export function bitOf(symbol: number): number {
  return symbol >= 0 && symbol < 32 ? 1 << symbol : 0;
}

/** The bits of the symbols that cannot be behind a blank. */
export function triedBits({ untried }: Slots): number {
  return untried.subarray(0, 32).reduce((all, is, symbol) => is ? all : all | bitOf(symbol), 0);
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
