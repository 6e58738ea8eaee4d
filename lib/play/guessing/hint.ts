import { commonestLetter } from "../../solver/strategies/candidates.ts";
import { WordModel } from "../../solver/unseen/word_model.ts";
import { cached } from "../cached.ts";
import { lettersOf } from "../letters.ts";
import type { Word } from "../setup.ts";
import { fittingKeys, type Sight, spentKeys } from "./fitting.ts";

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
