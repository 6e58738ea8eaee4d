// Finishes a run that a fault or an interruption cut short.
import { UserError } from "../../text/user_error.ts";
import type { SavedRun } from "./planning.ts";
import { gamesByWord, isComplete, joinTimes, type Plan, type Run } from "./run.ts";

/** Refuses a run that has nothing left to play, or that was played on a server or by hand. */
export function checkResumable({ path, run }: SavedRun): void {
  if (run.command.length === 0 || run.drawnByServer || run.unrevealed) {
    throw new UserError(
      `${path} was played on a server or by hand, so it cannot be resumed. Play a new run.`,
    );
  }
  if (isComplete(run)) throw new UserError(`${path} is complete. Leave out --resume.`);
}

/** The part of a plan for which `before` has no finished game. */
export function planRest(plan: Plan, before: Run): Plan {
  const games = gamesByWord(plan.words, before.games);
  return { ...plan, words: plan.words.filter((_, at) => !games[at]) };
}

/** The whole run, from its earlier part and the run of {@link planRest}. */
export function joinResumed(before: Run, rest: Run): Run {
  const later = gamesByWord(rest.words, rest.games);
  let next = 0;
  return {
    ...rest,
    words: before.words,
    player: rest.player || before.player,
    games: gamesByWord(before.words, before.games).flatMap((game) => game ?? later[next++] ?? []),
    times: joinTimes([before.times, rest.times]),
    jobs: Math.max(before.jobs, rest.jobs),
  };
}
