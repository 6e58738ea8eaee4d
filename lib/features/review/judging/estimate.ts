// Judges guesses at words that the dictionary lacks, by a model's estimate of each letter's chance.
import type { Rules } from "../../../core/rules.ts";
import { type Board, candidatesFor, type Strategy } from "../../../solver/strategies/strategy.ts";
import { unseenStrategy } from "../../../solver/strategies/unseen.ts";
import { FEW_LISTED, type LetterOdds, WordModel } from "../../../solver/unseen/word_model.ts";
import { isLetter } from "../../../text/text.ts";
import { type DealtGame, type Turn, turnsOf } from "./replay.ts";
import type { Habit, JudgedMove, RivalGame } from "./results.ts";
import type { Part } from "./review.ts";
import { playWord } from "./rivals.ts";

/** A letter whose chance is within this much of the best is judged to be equally good. */
const LEAST_GAP = 0.05;
/** Boards with up to this many guesses recur often, so their odds are cached. */
const OPENING_GUESSES = 5;
const MAX_CACHED = 20_000;

/** What a solver was given to learn from. */
export interface EstimatorSetup {
  dictionary: readonly string[];
  rules: Rules;
  /** The share of the secrets that the dictionary has. */
  listedShare: number;
}

/** Some games that one of the run's jobs played one after another. */
export interface Batch {
  games: readonly DealtGame[];
  /** The words that the job had been shown before these. */
  earlier: readonly string[];
}

/** Trains a word model on the solver's dictionary, and judges any number of games with it. */
export class Estimator {
  readonly #rules: Rules;
  readonly #listedShare: number;
  readonly #model: WordModel;
  readonly #openingOdds = new Map<string, readonly LetterOdds[]>();
  #rival: Strategy;

  constructor({ dictionary, rules, listedShare }: EstimatorSetup) {
    this.#rules = rules;
    this.#listedShare = listedShare;
    this.#model = new WordModel(dictionary);
    this.#rival = unseenStrategy(this.#model, rules);
  }

  /** Judges every guess of the games, and has `builtin:unseen` play their words. */
  judge({ games, earlier }: Batch): Part {
    // Earlier games change the rival's play only if they show that some secrets are listed.
    if (this.#listedShare > 0) {
      this.#rival = unseenStrategy(this.#model, this.#rules);
      for (const word of earlier) this.#rival.reveal?.(word);
    }
    const rivalGames: RivalGame[] = [];
    // One game at a time, so that boards that both players reach are still in the model's cache.
    const moves = games.map((game) => {
      const judged = turnsOf(game, this.#rules).map((turn) => this.#judgeMove(turn));
      rivalGames.push(playWord(this.#rival, game.word, this.#rules));
      return judged;
    });
    return { games, moves, rivals: [{ name: "unseen", games: rivalGames }] };
  }

  #judgeMove(turn: Turn): JudgedMove {
    const { pattern, missed, tried, guess, hit } = turn;
    const sound = { pattern, missed, guess, hit, better: guess, loss: 0, habit: null };
    const waste = this.#certainWaste(turn);
    // A whole word that could be right is left unjudged: only letters are ever advised.
    if (!waste && !isLetter(guess)) return sound;
    const board = { pattern, guesses: tried, misses: missed.length };
    const odds = this.#oddsOn(board);
    const chance = odds.find(({ letter }) => letter === guess)?.chance ?? 0;
    const loss = (odds[0]?.chance ?? 0) - chance;
    // The rival uses rollouts, and may have good reason not to guess the likeliest letter.
    if (loss < LEAST_GAP || (!waste && guess === this.#rival.guess(board))) {
      const sureMiss = !!waste && !hit;
      return { ...sound, chances: { guess: chance, better: chance }, ...sureMiss && { sureMiss } };
    }
    const chances = { guess: chance, better: odds[0].chance };
    return { ...sound, better: odds[0].letter, loss, habit: waste ?? "weaker", chances };
  }

  /** Why a guess is certain to find nothing, if it is. */
  #certainWaste({ pattern, tried, guess }: Turn): Habit | undefined {
    if (isLetter(guess)) return tried.includes(guess) ? "ruledOut" : undefined;
    if (this.#rules.lettersOnly) return "notALetter";
    if (candidatesFor([guess], { pattern, guesses: tried }).length === 0) return "cannotFit";
    return this.#listedShare === 0 && this.#model.has(guess) ? "dictionaryWord" : undefined;
  }

  #oddsOn(board: Board): readonly LetterOdds[] {
    const cache = this.#openingOdds;
    const key = [board.pattern, ...board.guesses].join("\n");
    const odds = cache.get(key) ??
      this.#model.letterOdds(board, Math.max(FEW_LISTED, this.#listedShare));
    if (board.guesses.length <= OPENING_GUESSES && cache.size < MAX_CACHED) cache.set(key, odds);
    return odds;
  }
}
