import { commonestLetter } from "../../solver/strategies/candidates.ts";
import { WordModel } from "../../solver/unseen/word_model.ts";
import { cached } from "../cached.ts";
import type { Word } from "../setup.ts";
import { fittingKeys, type Sight, spentKeys } from "./fitting.ts";

/** What `?` tells. */
export interface Hint {
  /** How many listed words fit what the player sees. */
  fitting: number;
  letter: string | undefined;
}

const modelOf = cached((words: readonly Word[]) => new WordModel(words.map(({ keys }) => keys)));

/**
 * The likeliest letter of `keyboard`. This is not given the word, so it cannot use more than the
 * player sees. A friend's word may fit nothing, and then `builtin:unseen`'s model chooses.
 */
export function hintFor(words: readonly Word[], sight: Sight, keyboard: readonly string[]): Hint {
  const fitting = fittingKeys(words, sight);
  const guesses = spentKeys(sight);
  const letter = fitting.length > 0
    ? commonestLetter(fitting, guesses)
    : modelOf(words).letterOdds({ pattern: sight.pattern, guesses })
      .find(({ letter }) => keyboard.includes(letter))?.letter;
  return { fitting: fitting.length, letter };
}
