import type { Challenge } from "../run/terms.ts";
import type { Timeouts } from "../run/timeouts.ts";

/** What a server has its players do. */
export interface Contest extends Challenge {
  /** The words in each attempt, at least one. */
  count: number;
  /** Without one, each attempt draws its own words. */
  seed: bigint | undefined;
  timeouts: Timeouts;
}
