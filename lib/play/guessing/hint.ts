import { HIDDEN } from "../../rules/game.ts";
import { type Board, candidatesFor, commonestLetter } from "../../solver/strategies/strategy.ts";
import { WordModel } from "../../solver/unseen/word_model.ts";
import { cached } from "../grouping.ts";
import { lettersOf, nonLettersOf } from "../letters.ts";
import type { Word } from "../setup.ts";

/** What a player sees. */
export type Sight = Pick<Board, "pattern" | "guesses">;

/** The keys that are no use to guess: those tried, and those that showed from the start. */
export function spentKeys({ pattern, guesses }: Sight): string[] {
  return [...guesses, ...nonLettersOf(pattern).replaceAll(HIDDEN, "")];
}

/** The keys of the words that could be behind the board, each once. */
export function fittingKeys(words: readonly Word[], sight: Sight): string[] {
  const shown = nonLettersOf(sight.pattern).replaceAll(HIDDEN, "");
  const fitting = candidatesFor(words.map(({ keys }) => keys), sight);
  // A blank hides only a letter.
  return [...new Set(fitting.filter((keys) => nonLettersOf(keys) === shown))];
}

/** What `?` tells. */
export interface Hint {
  /** How many listed words fit what the player sees. */
  fitting: number;
  letter: string;
}

const modelOf = cached((words: readonly Word[]) => new WordModel(words.map(({ keys }) => keys)));

/**
 * The likeliest letter of `keyboard`, for a game that is on. This is not given the word, so it
 * cannot use more than the player sees. If nothing fits, `builtin:unseen`'s model chooses.
 */
export function hintFor(words: readonly Word[], sight: Sight, keyboard: readonly string[]): Hint {
  const fitting = fittingKeys(words, sight)
    .filter((keys) => lettersOf(keys).every((letter) => keyboard.includes(letter)));
  const guesses = spentKeys(sight);
  if (fitting.length > 0) {
    return { fitting: fitting.length, letter: commonestLetter(fitting, guesses)! };
  }
  const odds = modelOf(words).letterOdds({ pattern: sight.pattern, guesses });
  // The model knows only the list's letters, so the keyboard's others come last.
  const letter = [...odds.map(({ letter }) => letter), ...keyboard]
    .find((letter) => keyboard.includes(letter) && !guesses.includes(letter))!;
  return { fitting: 0, letter };
}
