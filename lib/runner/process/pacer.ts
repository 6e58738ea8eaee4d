/** The pauses to choose from, in spins of about 10 ns. */
const PAUSES = [0, 350, 500, 700, 1000];
const TRIAL_TURNS = 100;
const SETTLED_TURNS = 4000;

/**
 * Puts a busy pause of a few microseconds before each blocking read.
 *
 * A read that finds the pipe empty puts its core to sleep, and waking that core costs more than a
 * quick solver's whole answer. After the right pause the answer is already there. The right pause
 * depends on the machine and the solver, and is none when they share a core, so now and then each
 * is timed and the fastest is kept.
 */
export class Pacer {
  /** For each pause, how long its trials have taken, with the older ones fading. */
  readonly #costs = PAUSES.map(() => 0);
  /** Loads from shared memory are a loop that the compiler cannot remove. */
  readonly #cell = new Int32Array(new SharedArrayBuffer(4));
  /** The pause on trial, or `PAUSES.length` while the fastest one is in use. */
  #trial = PAUSES.length;
  #spins = 0;
  #turnsLeft = TRIAL_TURNS;
  #startedAt = 0;

  pause(): void {
    if (--this.#turnsLeft === 0) this.#nextStretch();
    const { load } = Atomics;
    for (let spin = this.#spins; spin > 0; spin--) load(this.#cell, 0);
  }

  #nextStretch(): void {
    const now = performance.now();
    const costs = this.#costs;
    if (this.#trial < PAUSES.length) {
      // The logarithm keeps one long stall from ruling a pause out for many rounds.
      costs[this.#trial] = 0.7 * costs[this.#trial] + Math.log(now - this.#startedAt + 0.001);
    }
    this.#trial = (this.#trial + 1) % (PAUSES.length + 1);
    const settled = this.#trial === PAUSES.length;
    this.#spins = PAUSES[settled ? costs.indexOf(Math.min(...costs)) : this.#trial];
    this.#turnsLeft = settled ? SETTLED_TURNS : TRIAL_TURNS;
    this.#startedAt = now;
  }
}
