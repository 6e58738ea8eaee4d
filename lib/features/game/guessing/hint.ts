import { HIDDEN } from "../../../core/game.ts";
import { type Board, candidatesFor, commonestLetter } from "../../../solver/strategies/strategy.ts";
import { WordModel } from "../../../solver/unseen/word_model.ts";
import { cached } from "../logic/grouping.ts";
import { lettersOf, nonLettersOf } from "../logic/letters.ts";
import type { Word } from "../logic/setup.ts";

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
 * The letter among `choices` that is likeliest by what the player sees, in a game that is on. If no
 * listed word that `keyboard` can spell has one of them, `builtin:unseen`'s model chooses.
 */
export function hintFor(
  words: readonly Word[],
  sight: Sight,
  keyboard: readonly string[],
  choices = keyboard,
): Hint {
  const fitting = fittingKeys(words, sight)
    .filter((keys) => lettersOf(keys).every((letter) => keyboard.includes(letter)));
  const guesses = spentKeys(sight);
  const ruledOut = [...guesses, ...keyboard.filter((letter) => !choices.includes(letter))];
  const commonest = commonestLetter(fitting, ruledOut);
  if (commonest) return { fitting: fitting.length, letter: commonest };
  const odds = modelOf(words).letterOdds({ pattern: sight.pattern, guesses });
  // The model knows only the list's letters, so the other choices come last.
  const letter = [...odds.map(({ letter }) => letter), ...choices]
    .find((letter) => choices.includes(letter) && !guesses.includes(letter))!;
  return { fitting: fitting.length, letter };
}
