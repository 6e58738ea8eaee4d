import type { Scoring } from "../rules/rules.ts";
import { isComplete, type Run, type Totals, totalsOf } from "../run/run.ts";
import { type Estimate, estimateScore } from "../run/statistics.ts";
import { printable } from "../text/text.ts";

/** A player's place, by their best complete attempt. */
export interface Place extends Totals {
  /** From 1. Equal scores share a rank, and whoever got there first is listed first. */
  rank: number;
  player: string;
  /** 95%, or null if there were too few words. */
  interval: Estimate["interval"];
  /** Starts, finished or not. */
  attempts: number;
}

/** The table as the page and the API show it. Nothing in it tells of the words or the seed. */
export interface Table {
  players: Place[];
  /** Those who have started, but never finished. */
  unranked: { player: string; attempts: number }[];
}

interface Best {
  totals: Totals;
  points: Int16Array;
  scoring: Scoring;
  /** Worked out when first shown, since most are beaten before that. */
  interval?: Estimate["interval"];
}

/** Each player's attempts and best result in one contest. */
export class Leaderboard {
  readonly #attempts = new Map<string, number>();
  /** In the order in which they were set. */
  readonly #bests = new Map<string, Best>();

  attemptsOf(player: string): number {
    return this.#attempts.get(player) ?? 0;
  }

  /** Counts a start, or with -1, takes back one that came to nothing. */
  countAttempt(player: string, change = 1): void {
    const attempts = this.attemptsOf(player) + change;
    if (attempts > 0) this.#attempts.set(player, attempts);
    else this.#attempts.delete(player);
  }

  /** Takes a run's result, if it is complete and its player's best. */
  record(run: Run): void {
    if (!isComplete(run)) return;
    const totals = totalsOf(run);
    if (totals.score <= (this.#bests.get(run.player)?.totals.score ?? -Infinity)) return;
    this.#bests.delete(run.player);
    this.#bests.set(run.player, {
      totals,
      scoring: run.rules.scoring,
      points: Int16Array.from(run.games, ({ points }) => points),
    });
  }

  table(): Table {
    const sorted = [...this.#bests].sort(([, a], [, b]) => b.totals.score - a.totals.score);
    let rank = 0;
    const players = sorted.map(([player, best], at): Place => {
      if (best.totals.score !== sorted[at - 1]?.[1].totals.score) rank = at + 1;
      const interval = best.interval ??= estimateScore([...best.points], best.scoring).interval;
      return {
        rank,
        player: printable(player),
        ...best.totals,
        interval,
        attempts: this.attemptsOf(player),
      };
    });
    const unranked = [...this.#attempts].filter(([player]) => !this.#bests.has(player))
      .map(([player, attempts]) => ({ player: printable(player), attempts }));
    return { players, unranked };
  }
}
