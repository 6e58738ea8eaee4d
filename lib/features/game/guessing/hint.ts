import { HIDDEN } from "../../../core/game.ts";
import { type Board, candidatesFor, commonestLetter } from "../../../solver/strategies/strategy.ts";
import { WordModel } from "../../../solver/unseen/word_model.ts";
import { cached } from "../logic/grouping.ts";
import { lettersOf, nonLettersOf } from "../logic/letters.ts";
import type { Word } from "../logic/setup.ts";

/** What a player sees. */
export type VisibleBoard = Pick<Board, "pattern" | "guesses">;

/** The keys that it is useless to guess: those tried, and those shown from the start. */
export function usedKeysOf({ pattern, guesses }: VisibleBoard): string[] {
  return [...guesses, ...nonLettersOf(pattern).replaceAll(HIDDEN, "")];
}

/** The keys of the words that fit the board, without duplicates. */
export function fittingKeys(words: readonly Word[], board: VisibleBoard): string[] {
  const shown = nonLettersOf(board.pattern).replaceAll(HIDDEN, "");
  const fitting = candidatesFor(words.map(({ keys }) => keys), board);
  // A blank hides only a letter.
  return [...new Set(fitting.filter((keys) => nonLettersOf(keys) === shown))];
}

/** The answer to `?`. */
export interface Hint {
  /** How many listed words fit what the player sees. */
  fitting: number;
  letter: string;
}

const modelOf = cached((words: readonly Word[]) => new WordModel(words.map(({ keys }) => keys)));

/**
 * The likeliest letter among `choices` in an unfinished game, judged by the listed words that fit
 * the board and that `keyboard` can spell. If none of these words contains one of the choices, the
 * model of `builtin:unseen` chooses.
 */
export function hintFor(
  words: readonly Word[],
  board: VisibleBoard,
  keyboard: readonly string[],
  choices = keyboard,
): Hint {
  const fitting = fittingKeys(words, board)
    .filter((keys) => lettersOf(keys).every((letter) => keyboard.includes(letter)));
  const guesses = usedKeysOf(board);
  const ruledOut = [...guesses, ...keyboard.filter((letter) => !choices.includes(letter))];
  const commonest = commonestLetter(fitting, ruledOut);
  if (commonest) return { fitting: fitting.length, letter: commonest };
  const odds = modelOf(words).letterOdds({ pattern: board.pattern, guesses });
  // The model knows only the list's letters, so the other choices come last.
  const letter = [...odds.map(({ letter }) => letter), ...choices]
    .find((letter) => choices.includes(letter) && !guesses.includes(letter))!;
  return { fitting: fitting.length, letter };
}
