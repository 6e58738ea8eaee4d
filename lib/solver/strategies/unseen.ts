import type { Rules } from "../../rules/rules.ts";
import { chooseGuess } from "../unseen/choose_guess.ts";
import { FEW_LISTED, type WordModel } from "../unseen/word_model.ts";
import type { Board, Strategy } from "./strategy.ts";

/** Boards with up to this many guesses come up again and again, so their guesses are kept. */
const OPENING_GUESSES = 5;
const MOST_KEPT = 100_000;

/** The share of secrets that seem to be listed. It moves in steps, so kept guesses stay of use. */
function estimateListedShare(listed: number, unlisted: number): number {
  const odds = Math.min(1024, 4 ** Math.round(Math.log2(listed / (unlisted + 1)) / 2));
  return Math.max(FEW_LISTED, odds / (odds + 1));
}

/**
 * Guesses by a model of what words look like, so the secret need not be in the list. It trusts the
 * list more as secrets turn out to be in it. Until one does, earlier games make no difference.
 */
export function unseenStrategy(model: WordModel, rules: Rules): Strategy {
  const kept = new Map<string, string | undefined>();
  let listed = 0;
  let unlisted = 0;
  return {
    guess(board: Board): string | undefined {
      const share = estimateListedShare(listed, unlisted);
      const key = JSON.stringify([board.pattern, board.guesses, board.misses, share]);
      if (kept.has(key)) return kept.get(key);
      const guess = chooseGuess(model, board, rules, share);
      if (board.guesses.length <= OPENING_GUESSES && kept.size < MOST_KEPT) kept.set(key, guess);
      return guess;
    },
    reveal(word: string): void {
      if (model.has(word)) listed++;
      else unlisted++;
    },
  };
}
