import { HIDDEN } from "../../rules/game.ts";
import { candidatesFor } from "../../solver/strategies/candidates.ts";
import type { Board } from "../../solver/strategies/strategy.ts";
import { nonLettersOf } from "../letters.ts";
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
