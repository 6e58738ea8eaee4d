// What the search finds out about a run, in the form in which reports take it.

/** The ways in which a guess can be worse than the best one. */
export const HABITS = [
  "ruledOut",
  "noSplit",
  "cannotFit",
  "tooEarly",
  "tooLate",
  "weaker",
] as const;
export type Habit = typeof HABITS[number];

/** One guess, judged by what the solver could know when it made it. */
export interface JudgedMove {
  /** The hidden word, which has no part in the judgement. */
  word: string;
  pattern: string;
  /** The game's earlier misses. */
  missed: readonly string[];
  /** How many words still fitted. */
  fitting: number;
  guess: string;
  better: string;
  /** The points that it loses against `better`, on average over the words that fitted. */
  loss: number;
  /** Null if it loses nothing. */
  habit: Habit | null;
}

/** Every guess of some games, judged. */
export interface Judgement {
  moves: JudgedMove[];
  /** Whether the solver was seen to drop the words already played, and was judged accordingly. */
  remembers: boolean;
  /** Whether some large positions got only a narrow search. */
  rough: boolean;
}

/** What a built-in solver earned on the same words, game by game. */
export interface Rival {
  name: string;
  points: readonly number[];
}
