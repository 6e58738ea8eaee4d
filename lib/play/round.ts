import { Game, HIDDEN } from "../rules/game.ts";
import { HIRSIPUUTIN_RULES } from "../rules/rules.ts";
import { candidatesFor, commonestLetter } from "../solver/strategies/candidates.ts";
import { normalise } from "../text/text.ts";

/** One word being guessed. */
export interface Round {
  readonly word: string;
  readonly attempts: number;
  readonly guesses: readonly string[];
}

/** What `?` tells. */
export interface Hint {
  /** How many listed words fit what the player sees. */
  fitting: number;
  letter: string | undefined;
}

/** The letters in `text`. Everything else in a word is shown from the start. */
export function lettersOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}]/gu) ?? [];
}

function nonLettersOf(text: string): string {
  return text.replace(/[\p{L}\p{M}]/gu, "");
}

/** Puts what was typed in the form in which it is compared, whichever keyboard it came from. */
export function tidy(typed: string): string {
  return normalise(typed.trim()).replace(/\s+/g, " ").replace(/[’‘´`]/g, "'").replace(
    /[‐‑–]/g,
    "-",
  );
}

/** The round as the rules see it. */
export function gameOf({ word, attempts, guesses }: Round): Game {
  const game = new Game(
    word,
    { ...HIRSIPUUTIN_RULES, maxMisses: attempts, wrongWord: "lose" },
    nonLettersOf(word),
  );
  for (const guess of guesses) game.guess(guess);
  return game;
}

/** The likeliest letter. It is not given the word, so it cannot use more than the player sees. */
export function hintFor(
  words: readonly string[],
  pattern: string,
  guesses: readonly string[],
): Hint {
  const shown = nonLettersOf(pattern.replaceAll(HIDDEN, ""));
  const fitting = candidatesFor(words, { pattern, guesses })
    .filter((word) => nonLettersOf(word) === shown);
  // A friend's word may fit nothing. The letters that are common in the whole list then do best.
  const pool = (fitting.length > 0 ? fitting : words).map((word) => lettersOf(word).join(""));
  return { fitting: fitting.length, letter: commonestLetter(pool, guesses) };
}
