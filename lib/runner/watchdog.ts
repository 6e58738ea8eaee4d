import type { Timeouts } from "../core/run/terms.ts";
import { type Clock, SYSTEM_CLOCK } from "../platform/clock.ts";
import { LINGER_MS } from "./process/solver_process.ts";
import type { Progress } from "./progress.ts";

/** A time limit that was exceeded. */
export interface Expiry {
  kind: "timeout" | "not-reading";
  seconds: number;
}

/** What the watchdog must know besides the progress. */
export interface Watch {
  timeouts: Timeouts;
  /** True once nothing more is expected of the solver: it has exited, or has played every game. */
  isFinished?(): boolean;
  /** True while the solver's clock is stopped, because the wait is for someone else. */
  isPaused?(): boolean;
  /** How often to check, in milliseconds. */
  tickMs?: number;
  /**
   * The most time that is counted between two checks. A longer gap means that this program was
   * suspended or busy, not the solver. By default, four ticks.
   */
  maxGapMs?: number;
  clock?: Clock;
}

/** Detects timeouts by polling a {@link Progress}, so that no timer is set for each turn. */
export class Watchdog {
  /** Resolves if the solver is silent for too long. */
  readonly expired: Promise<Expiry>;
  /** Ends the watch, and frees its timer. */
  readonly stop: () => void;
  readonly #progress: Progress;
  readonly #watch: Watch;
  #turns = 0;
  #finished = false;
  #silentMs = 0;

  constructor(progress: Progress, watch: Watch) {
    const { clock = SYSTEM_CLOCK, tickMs = 25, maxGapMs = 4 * tickMs } = watch;
    const { promise, resolve } = Promise.withResolvers<Expiry>();
    this.#progress = progress;
    this.#watch = watch;
    this.expired = promise;
    let checkedAt = clock.now();
    this.stop = clock.every(tickMs, (now) => {
      const expiry = this.#check(Math.min(now - checkedAt, maxGapMs));
      checkedAt = now;
      if (expiry) resolve(expiry);
    });
  }

  #check(elapsedMs: number): Expiry | undefined {
    const { timeouts, isFinished, isPaused } = this.#watch;
    const { turns, writing } = this.#progress;
    const finished = isFinished?.() ?? false;
    // The name does not restart the clock: start-up lasts until the first guess.
    const answered = turns > 1 && turns !== this.#turns;
    if (answered || finished !== this.#finished) this.#silentMs = 0;
    else if (!isPaused?.()) this.#silentMs += elapsedMs;
    this.#turns = turns;
    this.#finished = finished;

    const limit = turns > 1 ? timeouts.answer : timeouts.startup;
    const seconds = finished ? LINGER_MS / 1000 : limit;
    if (seconds === 0 || this.#silentMs < 1000 * seconds) return undefined;
    return { kind: writing ? "not-reading" : "timeout", seconds };
  }
}
