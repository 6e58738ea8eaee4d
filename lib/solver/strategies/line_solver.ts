import { HIDDEN } from "../../core/game.ts";
import { type InProcessSolver, parseRefereeLine } from "../../core/protocol/protocol.ts";
import type { Rules } from "../../core/rules.ts";
import { UserError } from "../../text/user_error.ts";
import { type Builtin, BUILTIN_PREFIX } from "./builtins.ts";
import { rankLetters, type Strategy } from "./strategy.ts";

/** The error for a built-in solver that is not sent the list. */
export function needsListError(name: string): UserError {
  return new UserError(`${name} needs the word list. Run the referee without --skip-dictionary.`);
}

/** A built-in strategy that speaks the protocol, and knows only what the referee's lines say. */
export class LineSolver implements InProcessSolver {
  readonly name: string;
  readonly #builtin: Builtin;
  readonly #rules: Rules;
  readonly #words: string[] = [];
  #strategy: Strategy | undefined;
  #rankedLetters: string[] | undefined;
  #guesses: string[] = [];
  #misses = 0;

  constructor(builtin: Builtin, rules: Rules) {
    this.#rules = rules;
    this.name = BUILTIN_PREFIX + builtin.name;
    this.#builtin = builtin;
  }

  hear(line: string): string | undefined {
    if (!this.#strategy) return void this.#readList(line);
    const heard = parseRefereeLine(line);
    if (heard.type === "board") {
      const board = { pattern: heard.pattern, guesses: this.#guesses, misses: this.#misses };
      const guess = this.#strategy.guess(board) ?? this.#commonLetter();
      this.#guesses = [...this.#guesses, guess];
      return guess;
    }
    if (heard.type === "end") {
      this.#strategy.reveal?.(heard.word);
      this.#guesses = [];
      this.#misses = 0;
    } else if (!heard.hit) this.#misses++;
  }

  /** The commonest untried letter: the fallback when no listed word fits the board. */
  #commonLetter(): string {
    this.#rankedLetters ??= rankLetters(this.#words);
    return this.#rankedLetters.find((letter) => !this.#guesses.includes(letter)) ?? "";
  }

  #readList(line: string): void {
    if (line === "") this.#strategy = this.#builtin.makeStrategy(this.#words, this.#rules);
    else if (this.#words.length === 0 && line === HIDDEN.repeat(line.length)) {
      throw needsListError(this.name);
    } else this.#words.push(line);
  }
}
