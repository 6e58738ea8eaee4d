import { Game } from "../../../core/game.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Searches } from "../../../solver/search/searches.ts";
import { type Builtin, BUILTINS } from "../../../solver/strategies/builtins.ts";
import type { Strategy } from "../../../solver/strategies/strategy.ts";
import type { DealtWord } from "./replay.ts";
import type { Rival, RivalGame } from "./results.ts";

/** The built-in solvers that a run on listed words is compared with, weakest first. */
export const LISTED_RIVALS: readonly Builtin[] = BUILTINS.filter(({ secrets }) =>
  secrets === "listed"
);

/** Has a strategy play its next word. It is shown only what the protocol would tell it. */
export function playWord(strategy: Strategy, word: string, rules: Rules): RivalGame {
  const game = new Game(word, rules);
  while (!game.outcome) {
    const { pattern, guesses, misses } = game;
    game.guess(strategy.guess({ pattern, guesses: [...guesses], misses }) ?? "");
  }
  strategy.reveal?.(word);
  return { won: game.outcome === "won", points: game.points };
}

/**
 * What each of the {@link LISTED_RIVALS} earns on games of one length, whose listed words are
 * `words`. Like the solver, a rival has a memory of its own in each of the run's jobs.
 */
export function playRivals(
  games: readonly DealtWord[],
  words: readonly string[],
  searches: Searches,
): Rival[] {
  const { rules } = searches;
  return LISTED_RIVALS.map(({ name, makeStrategy }) => {
    const byJob = new Map<number, Strategy>();
    const play = ({ job, word }: DealtWord): RivalGame => {
      if (!byJob.has(job)) byJob.set(job, makeStrategy(words, rules, searches));
      return playWord(byJob.get(job)!, word, rules);
    };
    return { name, games: games.map(play) };
  });
}
