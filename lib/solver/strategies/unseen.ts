import { HIDDEN } from "../../core/game.ts";
import type { Rules, Scoring } from "../../core/rules.ts";
import { LookAhead } from "../unseen/look_ahead.ts";
import { FEW_LISTED, type WordModel } from "../unseen/word_model.ts";
import type { Board, Strategy } from "./strategy.ts";

/** How many of the likeliest letters may be played out. */
const MOST_LETTERS = 3;
/** How close to the best chance they must be. A safe letter is worth less if hits cost points. */
const CLOSE: Record<Scoring, number> = { points: 0.25, wins: 0.06, misses: 0.06 };
/** Lighter candidates are left out of the games that are played out. */
const LEAST_WEIGHT = 1 / 2000;
/** Playing out a sample overrates what a guess tells, so a likelier hit gets these points more. */
const HIT_BONUS = 0.1;

/** The best guess that the model finds, or undefined if every letter of its list has been tried. */
export function chooseGuess(
  model: WordModel,
  board: Board,
  rules: Rules,
  listedShare: number,
): string | undefined {
  const odds = model.letterOdds(board, listedShare);
  const letters = odds.slice(0, MOST_LETTERS).filter(({ chance }) =>
    chance > odds[0].chance - CLOSE[rules.scoring]
  );
  const candidates = model.candidates(board, listedShare).filter(({ weight }) =>
    weight > LEAST_WEIGHT
  );
  // A word hits only when each of its letters would, so it gains only where guesses cost points.
  const triesWord = !rules.lettersOnly && rules.scoring === "points";
  if (candidates.length === 0 || (letters.length < 2 && !triesWord)) return odds[0]?.letter;

  const ahead = new LookAhead(rules, model.alphabet.size);
  const found = new Set(board.pattern.replaceAll(HIDDEN, "")).size;
  const progress = { found, guesses: board.guesses.length, misses: board.misses };
  const options = letters.map(({ letter, chance }) => ({
    guess: letter,
    value: ahead.ofLetter(candidates, model.alphabet.symbolOf(letter), progress) +
      HIT_BONUS * chance,
  }));
  if (triesWord) {
    const word = candidates.reduce((best, other) => other.weight > best.weight ? other : best);
    const value = ahead.ofWord(candidates, word, progress);
    options.push({ guess: model.spell(board.pattern, word), value });
  }
  return options.reduce((best, other) => other.value > best.value ? other : best).guess;
}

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
