// Judges guesses at words that the dictionary lacks, by a model's estimate of each letter's chance.
import type { Rules } from "../../rules/rules.ts";
import { isLetter } from "../../text/text.ts";
import { candidatesFor } from "../strategies/candidates.ts";
import type { Strategy } from "../strategies/strategy.ts";
import { unseenStrategy } from "../strategies/unseen.ts";
import { FEW_LISTED, type WordModel } from "../unseen/word_model.ts";
import { type DealtGame, type Turn, turnsOf } from "./replay.ts";
import type { Habit, JudgedMove, RivalGame } from "./results.ts";
import type { Part } from "./review.ts";
import { playWord } from "./rivals.ts";

/** A letter within this much of the likeliest one's chance is as good, for all the model knows. */
const LEAST_GAP = 0.05;

/** Some games that one of the run's jobs played one after another. */
export interface EstimateRequest {
  games: readonly DealtGame[];
  /** The words that the job had been shown before these. */
  earlier: readonly string[];
  rules: Rules;
  /** The share of the secrets that the dictionary has. */
  listedShare: number;
}

/** What a solver could have learnt from its dictionary, and a rival that has. */
interface Knowledge extends Pick<EstimateRequest, "rules" | "listedShare"> {
  model: WordModel;
  rival: Strategy;
}

/** Why a guess is certain to find nothing, if it is. */
function certainWaste({ pattern, tried, guess }: Turn, known: Knowledge): Habit | undefined {
  if (isLetter(guess)) return tried.includes(guess) ? "ruledOut" : undefined;
  if (known.rules.lettersOnly) return "notALetter";
  if (candidatesFor([guess], { pattern, guesses: tried }).length === 0) return "cannotFit";
  return known.listedShare === 0 && known.model.has(guess) ? "dictionaryWord" : undefined;
}

function estimateMove(turn: Turn, known: Knowledge): JudgedMove {
  const { pattern, missed, tried, guess, hit } = turn;
  const sound = { pattern, missed, guess, hit, better: guess, loss: 0, habit: null };
  const waste = certainWaste(turn, known);
  // A whole word that could be right is left unjudged: only letters are ever advised.
  if (!waste && !isLetter(guess)) return sound;
  const board = { pattern, guesses: tried, misses: missed.length };
  const odds = known.model.letterOdds(board, Math.max(FEW_LISTED, known.listedShare));
  const chance = odds.find(({ letter }) => letter === guess)?.chance ?? 0;
  const loss = (odds[0]?.chance ?? 0) - chance;
  // The rival looks ahead, and may have good reason to pass over the likeliest letter.
  if (loss < LEAST_GAP || (!waste && guess === known.rival.guess(board))) {
    return { ...sound, chances: { guess: chance, better: chance } };
  }
  const chances = { guess: chance, better: odds[0].chance };
  return { ...sound, better: odds[0].letter, loss, habit: waste ?? "weaker", chances };
}

/** Judges every guess of some games, and has `builtin:unseen` play their words. */
export function estimateGames(request: EstimateRequest, model: WordModel): Part {
  const { games, earlier, rules } = request;
  const rival = unseenStrategy(model, rules);
  for (const word of earlier) rival.reveal?.(word);
  const known = { ...request, model, rival };
  const rivalGames: RivalGame[] = [];
  // One game at a time, so that the model still has the boards that the two players share.
  const moves = games.map((game) => {
    const judged = turnsOf(game, rules).map((turn) => estimateMove(turn, known));
    rivalGames.push(playWord(rival, game.word, rules));
    return judged;
  });
  return { games, moves, rivals: [{ name: "unseen", games: rivalGames }] };
}
