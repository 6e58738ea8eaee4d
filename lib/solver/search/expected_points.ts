import { costOfGuess } from "./best_guess.ts";
import type { Position, Search } from "./search.ts";

/**
 * The mean final points over a position's candidates, if the search plays the game on from there.
 * `tried` are the game's guesses so far. A repeated hit is charged as in a game that is won.
 */
export function expectedPoints(
  search: Search,
  position: Position,
  tried: readonly string[],
): number {
  return meanPoints(search, position, tried, search.cost(position));
}

/** Like {@link expectedPoints}, if the next guess is `guess`, however poor that is. */
export function expectedPointsOfGuess(
  search: Search,
  position: Position,
  tried: readonly string[],
  guess: string,
): number {
  return meanPoints(search, position, tried, costOfGuess(search, position, tried, guess));
}

function meanPoints(
  { lexicon, rules, costs }: Search,
  { members, lives }: Position,
  tried: readonly string[],
  costToCome: number,
): number {
  let ceiling = 0;
  for (const word of members) ceiling += costs.ceiling(lexicon.distinct[word]);
  const misses = rules.maxMisses - lives;
  const spent = (tried.length - misses) * costs.hit + misses * costs.miss;
  return (ceiling - costToCome) / members.length - spent;
}
