import { UserError } from "../text/user_error.ts";
import { drawWords } from "../words/selection.ts";
import type { WordList } from "../words/word_list.ts";
import type { Language } from "./language.ts";
import { lettersOf, tidy } from "./round.ts";

/** What stays the same for as long as the game runs. */
export interface Setup {
  readonly language: Language;
  /** Each once. */
  readonly words: readonly string[];
  /** The language's letters, then the list's other ones. */
  readonly alphabet: readonly string[];
  readonly seed: bigint;
}

/** A list with more foreign letters than this has a script that no row could show. */
const MAX_EXTRA_LETTERS = 40;

/** Prepares a list for the console game. */
export function makeSetup(language: Language, list: WordList, seed: bigint): Setup {
  const words = [...new Set(list.words.map(tidy))].filter((word) => lettersOf(word).length > 0);
  if (words.length === 0) {
    throw new UserError(`${list.identity.name} has no word with a letter in it. Use another list.`);
  }
  const extra = [...new Set(lettersOf(words.join("")))]
    .filter((letter) => !language.alphabet.includes(letter)).sort();
  const alphabet = [...language.alphabet, ...(extra.length <= MAX_EXTRA_LETTERS ? extra : [])];
  return { language, words, alphabet, seed };
}

/** The random word that follows `drawn` earlier ones. None repeats until the list is used up. */
export function randomWord({ words, seed }: Setup, drawn: number): string {
  const pass = BigInt(Math.floor(drawn / words.length));
  return drawWords(words, 0, seed + (pass << 64n))[drawn % words.length];
}
