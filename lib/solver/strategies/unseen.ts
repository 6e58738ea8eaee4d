import type { Rules } from "../../rules/rules.ts";
import { FEW_LISTED, type WordModel } from "../unseen/word_model.ts";
import type { Board, Strategy } from "./strategy.ts";

/** Guesses by a model of what words look like, so the secret need not be in the list. */
export function unseenStrategy(model: WordModel, rules: Rules): Strategy {
  let games = 0;
  let listed = 0;
  return {
    guess(board: Board): string | undefined {
      const listedShare = Math.max(FEW_LISTED, listed / (games + 1));
      if (!rules.lettersOnly && rules.scoring === "points" && rules.wrongWord === "miss") {
        const [best] = model.candidates(board, listedShare);
        if (best?.weight > 0.6 && board.misses + 1 < rules.maxMisses) return model.spell(best);
      }
      return model.letterOdds(board, listedShare)[0]?.letter;
    },
    reveal(word: string): void {
      games++;
      if (model.has(word)) listed++;
    },
  };
}
