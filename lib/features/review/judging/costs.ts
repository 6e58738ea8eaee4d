// Adds up judged guesses by habit, by position and by word length.
import type {
  Basis,
  Cost,
  Habit,
  HabitCost,
  JudgedGame,
  JudgedMove,
  LengthResult,
  PositionCost,
  Rival,
  RivalGame,
} from "./results.ts";

/** A poor guess, and where in the run it was made. */
interface Mistake {
  move: JudgedMove;
  example: PositionCost["example"];
}

function mistakesIn(games: readonly JudgedGame[]): Mistake[] {
  return games.flatMap(({ word, moves }, game) =>
    moves.flatMap((move, turn) => move.habit ? [{ move, example: { game, word, turn } }] : [])
  );
}

function costOf(mistakes: readonly Mistake[]): Cost {
  return { times: mistakes.length, total: mistakes.reduce((sum, { move }) => sum + move.loss, 0) };
}

function costliestFirst(a: Cost, b: Cost): number {
  return b.total - a.total;
}

/** What each of `habits` cost, costliest first. */
export function costByHabit(games: readonly JudgedGame[], habits: readonly Habit[]): HabitCost[] {
  const byHabit = Map.groupBy(mistakesIn(games), ({ move }) => move.habit);
  return habits.map((habit) => ({ habit, ...costOf(byHabit.get(habit) ?? []) }))
    .sort(costliestFirst);
}

/** A position is a board and its misses, in whichever order they came. */
function positionKey({ move: { pattern, missed } }: Mistake): string {
  return [pattern, ...missed.toSorted()].join("\n");
}

function positionCost(mistakes: readonly Mistake[]): PositionCost {
  const byGuess = Map.groupBy(mistakes, ({ move }) => move.guess);
  const guesses = Array.from(byGuess, ([guess, same]) => ({ guess, ...costOf(same) }))
    .sort(costliestFirst);
  const games = new Set(mistakes.map(({ example }) => example.game)).size;
  return { ...costOf(mistakes), games, guesses, ...byGuess.get(guesses[0].guess)![0] };
}

/**
 * The positions with poor guesses, ranked by total cost. Estimates are ranked by the loss of a
 * single guess instead, since a small difference, however frequent, may be the estimate's own
 * error. Only each game's worst position is then kept, because one overlooked letter makes every
 * later guess look bad.
 */
export function costByPosition(games: readonly JudgedGame[], basis: Basis): PositionCost[] {
  const positions = Array.from(Map.groupBy(mistakesIn(games), positionKey).values(), positionCost);
  positions.sort(costliestFirst);
  if (basis === "search") return positions;
  positions.sort((a, b) => b.move.loss - a.move.loss);
  return Array.from(
    Map.groupBy(positions, ({ example }) => example.game).values(),
    ([worst]) => worst,
  );
}

function tally(games: readonly RivalGame[]): LengthResult["own"] {
  const won = games.filter((game) => game.won).length;
  return { won, points: games.reduce((sum, { points }) => sum + points, 0) };
}

/** The wins and points of each word length beside the yardstick's, shortest first. */
export function resultsByLength(games: readonly JudgedGame[], yardstick: Rival): LengthResult[] {
  const byLength = Map.groupBy(games.keys(), (at) => [...games[at].word].length);
  return Array.from(byLength, ([length, indices]) => ({
    length,
    games: indices.length,
    own: tally(indices.map((at) => games[at])),
    yardstick: tally(indices.map((at) => yardstick.games[at])),
  })).sort((a, b) => a.length - b.length);
}
