import type { Rules } from "../../rules/rules.ts";
import { candidatesFor, commonestLetter } from "./candidates.ts";
import type { Board, Strategy } from "./strategy.ts";

/** A position that has come up before, and the positions that it has led to, by their pattern. */
interface Position {
  candidates: readonly string[];
  guess: string | undefined;
  next: Map<string, Position>;
}

/** Guesses the most common letter among the words still possible, then the word if it may. */
export function frequencyStrategy(words: readonly string[], { lettersOnly }: Rules): Strategy {
  const start: Position = { candidates: [...new Set(words)], guess: undefined, next: new Map() };
  let current = start;
  return {
    guess(board: Board): string | undefined {
      const previous = board.guesses.length === 0 ? start : current;
      let position = previous.next.get(board.pattern);
      if (!position) {
        const candidates = candidatesFor(previous.candidates, board);
        const guess = candidates.length === 1 && !lettersOnly
          ? candidates[0]
          : commonestLetter(candidates, board.guesses);
        position = { candidates, guess, next: new Map() };
        previous.next.set(board.pattern, position);
      }
      current = position;
      return position.guess;
    },
  };
}
