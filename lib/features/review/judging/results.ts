// The results of a review, as the reports read them.
import type { GameRecord, Run } from "../../../core/run/run.ts";
import type { SkillResult } from "../../../core/run/statistics.ts";

/** The ways in which a guess can be worse than the best one. */
export type Habit =
  | "ruledOut"
  | "noSplit"
  | "cannotFit"
  | "tooEarly"
  | "tooLate"
  | "notALetter"
  | "dictionaryWord"
  | "weaker";

/**
 * What guesses are judged by. If the dictionary has the secrets, a search of it gives each guess's
 * loss in the points of the rules. If not, `builtin:unseen` estimates each letter's chance, and the
 * loss is the chance of a hit that the guess gave up.
 */
export type Basis = "search" | "estimate";

/** What a solver could see when it made a guess. */
export interface Situation {
  pattern: string;
  /** The game's earlier misses. */
  missed: readonly string[];
}

/** One guess, judged by what the solver could know when it made it. */
export interface JudgedMove extends Situation {
  guess: string;
  hit: boolean;
  /** The guess itself, if it loses nothing. */
  better: string;
  /** Its expected loss compared with `better`, averaged over the possible words. */
  loss: number;
  /** Null if it loses nothing. */
  habit: Habit | null;
  /** Whether it was certain to miss, though that cost nothing, or too little to count. */
  sureMiss?: boolean;
  /** From a search: whether the position was so large that it got only a narrow one. */
  rough?: boolean;
  /** From a search: how many words still fitted, and which, if they were few. */
  fitting?: { count: number; words: readonly string[] };
  /** From an estimate: each guess's chance of a hit. A word that could be right has none. */
  chances?: { guess: number; better: number };
}

/** How a built-in solver did with one word. */
export type RivalGame = Pick<GameRecord, "won" | "points">;

/** How a built-in solver did on the same words, game by game. */
export interface Rival {
  name: string;
  games: readonly RivalGame[];
}

/** A finished game with its guesses judged. */
export interface JudgedGame extends GameRecord {
  moves: readonly JudgedMove[];
  /** The board as the game ended. */
  last: Situation;
}

/** Some or all of a run's games, judged. */
export interface JudgedRun {
  run: Run;
  basis: Basis;
  games: readonly JudgedGame[];
  /** Whether the solver was seen to drop the words already played, and was judged accordingly. */
  remembers: boolean;
}

/** Some poor guesses, counted and added up. */
export interface Cost {
  times: number;
  /** The sum of their losses. */
  total: number;
}

/** What one habit cost over a run. */
export interface HabitCost extends Cost {
  habit: Habit;
}

/** What the poor guesses in one position cost over a run. */
export interface PositionCost extends Cost {
  /** In how many games they were made. */
  games: number;
  /** Each guess that lost something there, costliest first. */
  guesses: (Cost & { guess: string })[];
  /** One time that the first of those was made: the game's index and word, and the move's index. */
  example: { game: number; word: string; turn: number };
  move: JudgedMove;
}

/** The games of one word length, beside the yardstick's. */
export interface LengthResult {
  length: number;
  games: number;
  own: { won: number; points: number };
  yardstick: { won: number; points: number };
}

/** All that is known about a run. If it has no finished game, the lists are empty. */
export interface Review extends JudgedRun {
  skill: SkillResult;
  /** Weakest first. */
  rivals: readonly Rival[];
  /** The rival to compare with: the built-in solver that has the same knowledge as the solver. */
  yardstick: Rival;
  lengths: readonly LengthResult[];
  /** Each habit that can cost something under the run's rules, costliest first. */
  habits: readonly HabitCost[];
  /** The positions with a poor guess, most important first. */
  positions: readonly PositionCost[];
  /** A shell command that shows this word's game again, if there is one. */
  replayCommand(word: string): string | undefined;
}
