// Makes sense of the guesses and the secret words that people type.
import type { Casing } from "../text/casing.ts";
import { printable } from "../text/text.ts";
import type { Language } from "./language.ts";
import { cellsOf, keysOf, lettersOf, tidy } from "./letters.ts";
import type { Word } from "./setup.ts";

/** A longer phrase would not fit the screen. */
export const MAX_OWN_WORD = 60;

/** An arrow key's escape sequence, say, or bytes that were no text. */
function isGarbled(text: string): boolean {
  return printable(text) !== text || text.includes("\ufffd");
}

/** What `typed` guesses, as keys: one letter, or a solution. Undefined if it can be neither. */
export function readGuess(typed: string, word: Word, casing: Casing): string | undefined {
  const keys = keysOf(tidy(typed), casing);
  const [letters, wanted] = [lettersOf(keys), lettersOf(word.keys)];
  if (letters.length === 0 || isGarbled(typed.trim())) return undefined;
  const { length } = [...keys];
  if (length === 1) return keys;
  // What was showing anyway need not be typed: "wie gehts" solves "Wie geht's?".
  if (letters.join("") === wanted.join("")) return word.keys;
  return length === [...word.keys].length || letters.length === wanted.length ? keys : undefined;
}

/** Why a friend cannot be given this word. It is never quoted: the friend may be looking. */
export function whyNotAWord(typed: string, language: Language): string | undefined {
  const text = tidy(typed);
  if (isGarbled(text)) return language.wordNotText;
  if (lettersOf(text).length < 2) return language.wordTooShort;
  return cellsOf(text).length > MAX_OWN_WORD ? language.wordTooLong(MAX_OWN_WORD) : undefined;
}
