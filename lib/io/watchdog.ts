import type { Pulse } from "./pulse.ts";
import { LINGER_MS } from "./solver_process.ts";

/** Limits in seconds. 0 turns one off. */
export interface Timeouts {
  /** From the launch to the first guess. */
  startup: number;
  /** For each later answer. */
  answer: number;
}

/** A limit that ran out. */
export interface Expiry {
  kind: "timeout" | "not-reading";
  seconds: number;
}

/** What the watchdog must know besides the pulse. */
export interface Watch {
  timeouts: Timeouts;
  /** True once nothing more is expected of the solver: it has exited, or has played every game. */
  isSpent?(): boolean;
  /** True while the one being watched is not the one being waited for. */
  isExcused?(): boolean;
  /** How often to look, in milliseconds. */
  tickMs?: number;
}

/** Watches a pulse from the side, so that a turn costs no timer. */
export class Watchdog {
  /** Resolves if the solver is silent for too long. */
  readonly expired: Promise<Expiry>;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(pulse: Pulse, { timeouts, isSpent = () => false, isExcused, tickMs = 25 }: Watch) {
    let lookedAt = performance.now();
    let turns = 0;
    let spent = false;
    let silentMs = 0;
    this.expired = new Promise((resolve) => {
      this.#timer = setInterval(() => {
        const now = performance.now();
        // A long gap means that this program was suspended or blocked, not the solver.
        if (!isExcused?.()) silentMs += Math.min(now - lookedAt, 4 * tickMs);
        lookedAt = now;
        // The name does not restart the clock: start-up lasts until the first guess.
        if ((pulse.turns > 1 && pulse.turns !== turns) || isSpent() !== spent) silentMs = 0;
        turns = pulse.turns;
        spent = isSpent();
        const limit = turns > 1 ? timeouts.answer : timeouts.startup;
        const seconds = spent ? LINGER_MS / 1000 : limit;
        if (seconds === 0 || silentMs < 1000 * seconds) return;
        resolve({ kind: pulse.writing ? "not-reading" : "timeout", seconds });
      }, tickMs);
    });
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
