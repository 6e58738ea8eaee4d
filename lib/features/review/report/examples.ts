// Chooses the positions that a review shows first.
import type { Habit, PositionCost, Review } from "../judging/results.ts";

/** The costliest habit has an example among this many positions. Every report shows that many. */
const EXAMPLE_PLACE = 3;

/**
 * The habit's worst guess. It is the example when the habit is not the costliest in any position.
 */
function worstGuess({ games }: Review, habit: Habit): PositionCost {
  const [{ move, example }] = games.flatMap(({ word, moves }, game) =>
    moves.flatMap((move, turn) =>
      move.habit === habit ? [{ move, example: { game, word, turn } }] : []
    )
  ).sort((a, b) => b.move.loss - a.move.loss);
  const cost = { times: 1, total: move.loss };
  return { ...cost, games: 1, guesses: [{ ...cost, guess: move.guess }], example, move };
}

/**
 * The `top` positions, with an example of the costliest habit among the first. A frequent habit can
 * cost the most in total without appearing in any of the costliest positions.
 */
export function positionsToShow(review: Review, top: number): PositionCost[] {
  const { positions, habits: [costliest] } = review;
  const at = positions.findIndex(({ move }) => move.habit === costliest.habit);
  if (!costliest?.times || at >= 0 && at < EXAMPLE_PLACE) return positions.slice(0, top);
  const example = positions[at] ?? worstGuess(review, costliest.habit);
  return positions.filter((position) => position !== example)
    .toSpliced(EXAMPLE_PLACE - 1, 0, example).slice(0, top);
}
