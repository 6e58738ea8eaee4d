import { HIDDEN } from "../../rules/game.ts";
import { isLetter } from "../../text/text.ts";
import type { Board } from "../strategies/strategy.ts";
import { type Alphabet, FIRST_LETTER } from "./alphabet.ts";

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
