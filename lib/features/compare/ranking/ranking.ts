import type { Measure, PlayedEntrant } from "../../../core/run/comparison.ts";
import { meanAnswerMs, totalsOf } from "../../../core/run/run.ts";
import { ALPHA, type Estimate, isWorse } from "../../../core/run/statistics.ts";
import { differenceOf, measureOf } from "./differences.ts";

/** An entry's place in a comparison. */
export interface RankedEntrant extends PlayedEntrant {
  /** Its index in the order that the entries were given. */
  given: number;
  /** From 1. Equal figures share a rank. */
  rank: number;
  score: number;
  /** The score with its interval. */
  estimate: Estimate;
  /**
   * The figure that it is ranked by: its score or its skill. Null if that is a skill that it lacks.
   */
  measured: Estimate | null;
  lost: number;
  guessesPerWord: number;
  answerMs: number;
  /** The difference from the leader. Null for the leader, and if either has no figure. */
  difference: Estimate | null;
  /**
   * `unfinished` is for an entry that cannot be compared with the leader, or is clearly ahead of it
   * despite a fault.
   */
  verdict: "leader" | "worse" | "too close to call" | "unfinished";
}

/** Entries in order. */
export interface Ranking {
  measure: Measure;
  /** Best first. */
  standings: readonly RankedEntrant[];
  /** The best entry without a fault. */
  leader: RankedEntrant | undefined;
  /** The probability that one difference's interval misses the true value. */
  alpha: number;
}

type Measured = Omit<RankedEntrant, "rank" | "difference" | "verdict">;

function measureEntry(entry: PlayedEntrant, given: number, measure: Measure): Measured {
  const { games, times } = entry.run;
  const { score, lost } = totalsOf(entry.run);
  const guesses = games.reduce((sum, game) => sum + game.guesses.length, 0);
  return {
    ...entry,
    given,
    score,
    estimate: measureOf(entry, "score")!,
    measured: measureOf(entry, measure),
    lost,
    guessesPerWord: games.length === 0 ? 0 : guesses / games.length,
    answerMs: meanAnswerMs(times),
  };
}

/** Entries without a skill come last, by their scores. */
function byMerit(a: Measured, b: Measured): number {
  if (a.measured && b.measured) return b.measured.mean - a.measured.mean;
  return Number(!a.measured) - Number(!b.measured) || b.estimate.mean - a.estimate.mean;
}

function verdictOf(difference: Estimate | null): RankedEntrant["verdict"] {
  if (!difference || (difference.interval?.low ?? 0) > 0) return "unfinished";
  return isWorse(difference) ? "worse" : "too close to call";
}

/** Ranks runs on the same terms, each complete or ended by a fault. Scores need the same words. */
export function rankEntries(
  entries: readonly PlayedEntrant[],
  measure: Measure = "score",
): Ranking {
  const sorted = entries.map((entry, given) => measureEntry(entry, given, measure))
    .sort((a, b) => byMerit(a, b) || Number(!!a.run.fault) - Number(!!b.run.fault));
  const best = sorted.find(({ run, measured }) => !run.fault && measured);
  // Any entry that played could have been the leader, so alpha is divided among all pairs
  // (Bonferroni).
  const { length } = sorted.filter(({ run, measured }) => measured && run.games.length > 0);
  const alpha = ALPHA / Math.max(1, length * (length - 1) / 2);
  const standings = sorted.map((entry): RankedEntrant => {
    const rank = 1 + sorted.findIndex((other) => byMerit(other, entry) === 0);
    if (entry === best) return { ...entry, rank, difference: null, verdict: "leader" };
    const difference = best ? differenceOf(entry, best, measure, alpha) : null;
    return { ...entry, rank, difference, verdict: verdictOf(difference) };
  });
  const leader = standings.find(({ verdict }) => verdict === "leader");
  return { measure, standings, leader, alpha };
}
