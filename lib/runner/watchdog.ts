import type { Timeouts } from "../run/timeouts.ts";
import { LINGER_MS } from "./process/solver_process.ts";
import type { Progress } from "./progress.ts";

/** A limit that ran out. */
export interface Expiry {
  kind: "timeout" | "not-reading";
  seconds: number;
}

/** What the watchdog must know besides the progress. */
export interface Watch {
  timeouts: Timeouts;
  /** True once nothing more is expected of the solver: it has exited, or has played every game. */
  isFinished?(): boolean;
  /** True while the one being watched is not the one being waited for. */
  isPaused?(): boolean;
  /** How often to look, in milliseconds. */
  tickMs?: number;
}

/** Watches a progress from the side, so that a turn costs no timer. */
export class Watchdog {
  /** Resolves if the solver is silent for too long. */
  readonly expired: Promise<Expiry>;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    progress: Progress,
    { timeouts, isFinished = () => false, isPaused, tickMs = 25 }: Watch,
  ) {
    let lookedAt = performance.now();
    let turns = 0;
    let finished = false;
    let silentMs = 0;
    this.expired = new Promise((resolve) => {
      this.#timer = setInterval(() => {
        const now = performance.now();
        // A long gap means that this program was suspended or blocked, not the solver.
        if (!isPaused?.()) silentMs += Math.min(now - lookedAt, 4 * tickMs);
        lookedAt = now;
        // The name does not restart the clock: start-up lasts until the first guess.
        if ((progress.turns > 1 && progress.turns !== turns) || isFinished() !== finished) {
          silentMs = 0;
        }
        turns = progress.turns;
        finished = isFinished();
        const limit = turns > 1 ? timeouts.answer : timeouts.startup;
        const seconds = finished ? LINGER_MS / 1000 : limit;
        if (seconds === 0 || silentMs < 1000 * seconds) return;
        resolve({ kind: progress.writing ? "not-reading" : "timeout", seconds });
      }, tickMs);
    });
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
