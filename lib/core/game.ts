import { isLetter } from "../text/text.ts";
import { pointsOf, type Rules } from "./rules.ts";

/** A game is lost after this many repeated hits, so that every game ends. */
const MAX_REPEATS = 32;

/** Stands for a letter that has not been found. */
export const HIDDEN = ".";

/** One game of hangman. Words and guesses must already be normalised. */
export class Game {
  readonly word: string;
  readonly rules: Rules;
  readonly guesses: string[] = [];
  hits = 0;
  misses = 0;
  /** Hits on letters that were showing already. */
  repeats = 0;
  /** Undefined while the game is on. */
  outcome: "won" | "lost" | undefined;
  readonly #hidden: Set<string>;
  readonly #distinctLetters: number;
  #pattern: string | undefined;

  /** The characters in `shown`, such as a phrase's spaces, need no guessing. */
  constructor(word: string, rules: Rules, shown = "") {
    this.word = word;
    this.rules = rules;
    this.#hidden = new Set(word);
    for (const character of shown) this.#hidden.delete(character);
    this.#distinctLetters = this.#hidden.size;
  }

  /** Plays a letter or, if `guess` is anything else, a whole word. Returns whether it hit. */
  guess(guess: string): boolean {
    if (this.outcome) throw new Error(`Cannot guess: the game is already ${this.outcome}`);
    this.guesses.push(guess);
    const letter = isLetter(guess);
    if (!this.#isHit(guess, letter)) {
      this.misses++;
      const fatal = !letter && this.rules.wrongWord === "lose";
      if (fatal || this.misses >= this.rules.maxMisses) this.outcome = "lost";
      return false;
    }
    this.hits++;
    if (!letter) this.#hidden.clear();
    else if (!this.#hidden.delete(guess) && ++this.repeats >= MAX_REPEATS) this.outcome = "lost";
    if (this.#hidden.size === 0) this.outcome = "won";
    this.#pattern = undefined;
    return true;
  }

  /** What the finished game earns. */
  get points(): number {
    const { hits, misses } = this;
    const found = this.#distinctLetters - this.#hidden.size;
    const won = this.outcome === "won";
    return pointsOf({ won, found, guesses: hits + misses, misses }, this.rules);
  }

  /** The word as the player sees it, with {@link HIDDEN} for each letter still to find. */
  get pattern(): string {
    if (this.#pattern !== undefined) return this.#pattern;
    let pattern = "";
    for (const letter of this.word) pattern += this.#hidden.has(letter) ? HIDDEN : letter;
    return this.#pattern = pattern;
  }

  #isHit(guess: string, letter: boolean): boolean {
    if (this.rules.lettersOnly) return this.#hidden.has(guess);
    return letter ? this.word.includes(guess) : guess === this.word;
  }
}
