import { delay } from "@std/async/delay";
import { pointsForForfeit, type Rules } from "../../../core/rules.ts";
import type { Service } from "../../../platform/threads.ts";
import { type LengthPar, type ParProgress, ParSearch } from "../../../solver/search/par.ts";
import { type LengthSetup, type PoolOptions, SearchPool } from "./search_pool.ts";

/** The work between two checks of the signal, when the search runs on the caller's thread. */
const SLICE = 2_000_000;

/** Runs the par search for one word length, a step at a time. */
export const PAR_SERVICE: Service<LengthSetup, ParSearch> = {
  name: "par",
  start: ({ words, rules }) => new ParSearch(words, rules),
};

/** Finds par for a list, with its word lengths spread over threads. */
export class ParFinder {
  readonly #rules: Rules;
  readonly #signal: AbortSignal | undefined;
  readonly #pool: SearchPool<ParSearch>;
  readonly #progress = new Map<number, ParProgress>();
  readonly #running = new Set<number>();

  constructor(words: readonly string[], rules: Rules, options: PoolOptions = {}) {
    this.#rules = rules;
    this.#signal = options.signal;
    this.#pool = new SearchPool(PAR_SERVICE, words, rules, options);
    for (const length of this.#pool.lengths) {
      // For the first figures, the lengths with the most words go first.
      this.#progress.set(length, { rounds: 0, work: -this.#pool.wordsOf(length).length });
    }
  }

  /** The figures so far, shortest length first. */
  get lengths(): LengthPar[] {
    return Array.from(this.#progress, ([length, { par }]) => par ?? this.#unsearched(length));
  }

  /** Gives every length a first, rough figure, unless the signal is aborted. */
  estimate(): Promise<void> {
    return this.#search(1);
  }

  /** Searches until every length is proven, or the signal is aborted. */
  prove(): Promise<void> {
    return this.#search(Infinity);
  }

  /** Ends the threads. The figures stay. */
  close(): void {
    this.#pool.close();
  }

  async #search(rounds: number): Promise<void> {
    const loops = Math.max(1, this.#pool.threads);
    try {
      await Promise.all(Array.from({ length: loops }, () => this.#searchInTurn(rounds)));
    } catch (error) {
      if (error !== this.#signal?.reason) throw error;
    }
  }

  async #searchInTurn(rounds: number): Promise<void> {
    const slice = this.#pool.threads === 0 ? SLICE : Infinity;
    for (let length; (length = this.#nextLength(rounds)) !== undefined;) {
      this.#running.add(length);
      const progress = this.#progress.get(length)!;
      const advanced = await this.#pool.run(length, (call) => call("advance", progress, slice));
      this.#progress.set(length, advanced);
      this.#running.delete(length);
      // Each round starts afresh, so two hard lengths never have to share a thread.
      this.#pool.release(length);
      if (slice < Infinity) await delay(0); // Lets timers and Ctrl-C through.
    }
  }

  /**
   * All lengths finish a round before any starts the next. Within a round, the quickest go first.
   */
  #nextLength(maxRounds: number): number | undefined {
    return [...this.#progress]
      .filter(([length, { par, rounds }]) =>
        !this.#running.has(length) && !par?.proven && rounds < maxRounds
      )
      .sort(([, a], [, b]) => a.rounds - b.rounds || a.work - b.work)[0]?.[0];
  }

  #unsearched(length: number): LengthPar {
    const words = new Set(this.#pool.wordsOf(length)).size;
    const points = words * pointsForForfeit(this.#rules);
    return { length, words, points, firstGuess: "", proven: false };
  }
}
