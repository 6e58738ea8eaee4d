// Puts the parts of a review together. They may have been worked out on several threads.
import { HIDDEN } from "../../../core/game.ts";
import type { Rules } from "../../../core/rules.ts";
import type { GameRecord, Run } from "../../../core/run/run.ts";
import type { Terms } from "../../../core/run/terms.ts";
import { costByHabit, costByPosition, resultsByLength } from "./costs.ts";
import { searchedHabits } from "./judge.ts";
import type { DealtGame } from "./replay.ts";
import type { Basis, Habit, JudgedGame, JudgedMove, JudgedRun, Review, Rival } from "./results.ts";
import { LISTED_RIVALS } from "./rivals.ts";

/** Some of a run's games, and what was found out about them. */
export interface Part {
  games: readonly DealtGame[];
  /** For each game, its moves. */
  moves: readonly JudgedMove[][];
  /** Empty if the built-in solvers were not asked to play. */
  rivals: readonly Rival[];
}

/**
 * How to judge a run's guesses: by search if the dictionary has every secret, or else by estimate.
 */
export function basisOf({ list, dictionary }: Terms): Basis {
  return dictionary && dictionary.secrets < list.size ? "estimate" : "search";
}

function judgedGame(game: GameRecord, moves: readonly JudgedMove[]): JudgedGame {
  const guessesThat = (hit: boolean): string[] =>
    moves.filter((move) => move.hit === hit).map(({ guess }) => guess);
  const hits = guessesThat(true);
  const pattern = Array.from(
    game.word,
    (letter) => game.won || hits.includes(letter) ? letter : HIDDEN,
  );
  return { ...game, moves, last: { pattern: pattern.join(""), missed: guessesThat(false) } };
}

/** What `pick` gives for each game of each part, in the run's order. */
function inRunOrder<T>(parts: readonly Part[], pick: (part: Part, at: number) => T): T[] {
  return parts.flatMap((part) => part.games.map(({ index }, at) => ({ index, part, at })))
    .sort((a, b) => a.index - b.index).map(({ part, at }) => pick(part, at));
}

/** The games that the parts cover, judged. */
export function joinParts(run: Run, parts: readonly Part[], remembers: boolean): JudgedRun {
  const games = inRunOrder(
    parts,
    ({ games, moves }, at) => judgedGame(run.games[games[at].index], moves[at]),
  );
  return { run, basis: basisOf(run), games, remembers };
}

function estimatedHabits({ lettersOnly }: Rules): Habit[] {
  return lettersOnly
    ? ["ruledOut", "notALetter", "weaker"]
    : ["ruledOut", "cannotFit", "dictionaryWord", "weaker"];
}

/** Builds a run's review. The parts must cover all of its finished games. */
export function makeReview(
  run: Run,
  parts: readonly Part[],
  { remembers, ...rest }: Pick<Review, "remembers" | "skill" | "replayCommand">,
): Review {
  const judged = joinParts(run, parts, remembers);
  const { games, basis } = judged;
  const searched = basis === "search";
  const names = searched ? LISTED_RIVALS.map(({ name }) => name) : ["unseen"];
  const rivals = names.map((name, which): Rival => ({
    name,
    games: inRunOrder(parts, (part, at) => part.rivals[which].games[at]),
  }));
  const yardstickName = !searched ? "unseen" : remembers ? "champion" : "optimal";
  const yardstick = rivals[names.indexOf(yardstickName)];
  return {
    ...judged,
    ...rest,
    rivals,
    yardstick,
    lengths: resultsByLength(games, yardstick),
    habits: costByHabit(games, searched ? searchedHabits(run.rules) : estimatedHabits(run.rules)),
    positions: costByPosition(games, basis),
  };
}
