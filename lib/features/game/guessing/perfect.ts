// Replays a finished round with the computer as the guesser.
import type { Rules } from "../../../core/rules.ts";
import { bestGuess, unlessStopped } from "../../../solver/search/best_guess.ts";
import { Lexicon } from "../../../solver/search/lexicon.ts";
import { Search } from "../../../solver/search/search.ts";
import { commonestLetter } from "../../../solver/strategies/strategy.ts";
import { lettersOf, nonLettersOf } from "../logic/letters.ts";
import { candidateWordsOf, gameOf, keyboardOf, type WordRound } from "../logic/round.ts";
import type { GameSetup } from "../logic/setup.ts";
import { fittingKeys, hintFor, usedKeysOf, type VisibleBoard } from "./hint.ts";

/** How the computer would have done, without the clue. */
export interface Replay {
  /**
   * "perfect": it knows the list, and makes the fewest misses on average. "nearlyPerfect": a search
   * had to be narrowed to stay within the work limit. "unlisted": the word is not in the list, so
   * it guesses the letters that hints would give.
   */
  guesser: "perfect" | "nearlyPerfect" | "unlisted";
  /** The number of words that the guesser knows. */
  listed: number;
  /** The round with the computer's guesses. */
  round: WordRound;
}

/**
 * The search widths (letters tried in each position). The first search that finishes within
 * `WORK_LIMIT` is used.
 */
const WIDTHS = [Infinity, 3, 1];
/** The work limit of one search: about a tenth of a second on a laptop. */
const WORK_LIMIT = 1_000_000;

/** The letter that leads to the fewest misses, and whether that is proven. */
function bestLetter(
  fitting: readonly string[],
  board: VisibleBoard,
  lives: number,
): [string, boolean] {
  const rules: Rules = {
    maxMisses: lives,
    wrongWord: "miss",
    lettersOnly: true,
    scoring: "misses",
  };
  const lexicon = new Lexicon(fitting);
  const showing = new Set([...lettersOf(board.pattern), ...nonLettersOf(fitting[0])]);
  const position = { members: lexicon.everyWord(), lives, found: showing.size };
  const tried = usedKeysOf(board);
  for (const width of WIDTHS) {
    const search = new Search(lexicon, width, rules);
    const isLate = (): boolean => search.work > WORK_LIMIT;
    const choice = unlessStopped(search, isLate, () => bestGuess(search, position, tried));
    if (choice) return [choice.guess, width === Infinity];
  }
  return [commonestLetter(fitting, tried)!, false];
}

/** Plays a round again from the start. An evil round is replayed with its final word. */
export function replay(played: WordRound, setup: GameSetup): Replay {
  const words = candidateWordsOf(played, setup);
  const isListed = words.some(({ keys }) => keys === played.word.keys);
  let guesser: Replay["guesser"] = isListed ? "perfect" : "unlisted";
  let round: WordRound = { ...played, guesses: [] };

  for (let game = gameOf(round); !game.outcome; game = gameOf(round)) {
    const fitting = fittingKeys(words, game);
    let guess: string;
    if (!isListed) guess = hintFor(words, game, keyboardOf(round, setup)).letter;
    else if (fitting.length === 1) guess = fitting[0];
    else {
      const lives = Math.max(1, round.attempts) - game.misses;
      const [letter, isProven] = bestLetter(fitting, game, lives);
      if (!isProven) guesser = "nearlyPerfect";
      guess = letter;
    }
    round = { ...round, guesses: [...round.guesses, guess] };
  }
  return { guesser, listed: words.length, round };
}
