import type { Outcome } from "./run.ts";

/** Deals the words out in turn, so that the shares are alike even if the list is sorted. */
export function shareWords(words: readonly string[], jobs: number): string[][] {
  const shares = Array.from({ length: Math.min(jobs, words.length) }, (): string[] => []);
  words.forEach((word, at) => shares[at % shares.length].push(word));
  return shares;
}

/** Puts the outcomes of {@link shareWords}'s shares together, with the games in planned order. */
export function joinOutcomes(outcomes: readonly Outcome[]): Outcome {
  const rounds = Math.max(...outcomes.map(({ games }) => games.length));
  const times = outcomes.map(({ times }) => times);
  return {
    player: outcomes.find(({ player }) => player !== "")?.player ?? "",
    games: Array.from({ length: rounds }).flatMap((_, round) =>
      outcomes.flatMap(({ games }) => games.slice(round, round + 1))
    ),
    fault: outcomes.find(({ fault }) => fault)?.fault ?? null,
    times: {
      startupMs: Math.max(...times.map(({ startupMs }) => startupMs)),
      answers: times.reduce((sum, { answers }) => sum + answers, 0),
      totalMs: times.reduce((sum, { totalMs }) => sum + totalMs, 0),
      maxMs: Math.max(...times.map(({ maxMs }) => maxMs)),
    },
  };
}
