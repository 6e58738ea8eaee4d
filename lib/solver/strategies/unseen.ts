import { HIDDEN } from "../../core/game.ts";
import type { Rules, Scoring } from "../../core/rules.ts";
import { Rollout } from "../unseen/rollout.ts";
import { FEW_LISTED, type WordModel } from "../unseen/word_model.ts";
import type { Board, Strategy } from "./strategy.ts";

/** How many of the likeliest letters get a rollout. */
const MOST_LETTERS = 3;
/**
 * How close a letter's chance must be to the best chance for it to get a rollout. The margin is
 * wider where hits cost points, because a safe letter is worth less there.
 */
const CHANCE_MARGIN: Record<Scoring, number> = { points: 0.25, wins: 0.06, misses: 0.06 };
/** Rollouts skip candidates whose weight is no more than this. */
const LEAST_WEIGHT = 1 / 2000;
/**
 * Rollouts on a sample overrate how informative a guess is. To compensate, a letter gets this many
 * extra points times its chance of a hit.
 */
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
    chance > odds[0].chance - CHANCE_MARGIN[rules.scoring]
  );
  const candidates = model.candidates(board, listedShare).filter(({ weight }) =>
    weight > LEAST_WEIGHT
  );
  // A word hits only when each of its letters would, so it gains only where guesses cost points.
  const triesWord = !rules.lettersOnly && rules.scoring === "points";
  if (candidates.length === 0 || (letters.length < 2 && !triesWord)) return odds[0]?.letter;

  const rollout = new Rollout(rules, model.alphabet.size);
  const found = new Set(board.pattern.replaceAll(HIDDEN, "")).size;
  const progress = { found, guesses: board.guesses.length, misses: board.misses };
  const options = letters.map(({ letter, chance }) => ({
    guess: letter,
    value: rollout.ofLetter(candidates, model.alphabet.symbolOf(letter), progress) +
      HIT_BONUS * chance,
  }));
  if (triesWord) {
    const word = candidates.reduce((best, other) => other.weight > best.weight ? other : best);
    const value = rollout.ofWord(candidates, word, progress);
    options.push({ guess: model.spell(board.pattern, word), value });
  }
  return options.reduce((best, other) => other.value > best.value ? other : best).guess;
}

/** Boards with up to this many guesses recur often, so the guesses for them are cached. */
const OPENING_GUESSES = 5;
const MAX_CACHED = 100_000;

/**
 * Estimates the share of secrets that are listed. It is quantised so that the cache stays useful.
 */
function estimateListedShare(listed: number, unlisted: number): number {
  const odds = Math.min(1024, 4 ** Math.round(Math.log2(listed / (unlisted + 1)) / 2));
  return Math.max(FEW_LISTED, odds / (odds + 1));
}

/**
 * Guesses by a model of what words look like, so the secret need not be in the list. The more
 * secrets turn out to be listed, the more weight listed words get. Until the first listed secret,
 * earlier games make no difference.
 */
export function unseenStrategy(model: WordModel, rules: Rules): Strategy {
  const cache = new Map<string, string | undefined>();
  let listed = 0;
  let unlisted = 0;
  return {
    guess(board: Board): string | undefined {
      const share = estimateListedShare(listed, unlisted);
      const key = JSON.stringify([board.pattern, board.guesses, board.misses, share]);
      if (cache.has(key)) return cache.get(key);
      const guess = chooseGuess(model, board, rules, share);
      if (board.guesses.length <= OPENING_GUESSES && cache.size < MAX_CACHED) cache.set(key, guess);
      return guess;
    },
    reveal(word: string): void {
      if (model.has(word)) listed++;
      else unlisted++;
    },
  };
}
