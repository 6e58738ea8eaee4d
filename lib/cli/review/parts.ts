import type { Run } from "../../run/run.ts";
import type { Part } from "../../solver/review/review.ts";

/** What to find out about a run. */
export interface PartsRequest {
  run: Run;
  /** The indices of the games to judge, if not all. The rivals then need not play. */
  only?: ReadonlySet<number>;
  /** Told how many more games' worth of the work is done. */
  onProgress(games: number): void;
}

/** What was found out about a run, in no particular order. */
export interface Parts {
  parts: Part[];
  /** Whether the solver was seen to drop the words already played. */
  remembers: boolean;
}

/** Judges runs on one challenge, on threads that it keeps from one run to the next. */
export interface PartMaker {
  partsOf(request: PartsRequest): Promise<Parts>;
  /** Ends the threads. */
  close(): void;
}
