import { Limiter } from "../../../platform/waiting.ts";
import type { DealtGame, DealtWord, Guessed } from "../judging/replay.ts";

/** The games of a run that is still being played, for work that can start before it ends. */
export class LiveGames {
  readonly planned: readonly DealtWord[];
  /** The games that have ended, in the planned order, up to the first that has not. */
  readonly finished: DealtGame[] = [];
  /** How many cores the solver leaves idle. */
  readonly idleCores: number;
  readonly #limiter: Limiter;
  /** By word: the places in the plan that have no game yet. */
  readonly #open: Map<string, DealtWord[]>;
  /** By index: the games that ended before an earlier game did, which happens with several jobs. */
  readonly #early = new Map<number, DealtGame>();
  #news = Promise.withResolvers<void>();
  #hasEnded = false;

  constructor(words: readonly string[], jobs: number, idleCores: number) {
    this.planned = words.map((word, index) => ({ index, job: index % jobs, word }));
    this.idleCores = idleCores;
    this.#limiter = new Limiter(idleCores);
    this.#open = Map.groupBy(this.planned, ({ word }) => word);
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Takes games that have just ended, in any order. */
  add(games: readonly Guessed[]): void {
    const { finished } = this;
    for (const { word, guesses } of games) {
      const place = this.#open.get(word)?.shift();
      if (place) this.#early.set(place.index, { ...place, guesses });
    }
    for (let game; (game = this.#early.get(finished.length));) {
      this.#early.delete(game.index);
      finished.push(game);
    }
    this.#announce();
  }

  /** Starts no more work. What is under way goes on. */
  end(): void {
    this.#hasEnded = true;
    this.#announce();
  }

  /**
   * Runs `step` on an idle core: once straight away, and then whenever more games have finished,
   * until the run ends. Each call gets the games that are new since the previous call.
   */
  async follow(step: (games: DealtGame[]) => Promise<unknown>): Promise<void> {
    let given = 0;
    try {
      while (!this.#hasEnded) {
        await this.#limiter.run(async () => {
          if (!this.#hasEnded) await step(this.finished.slice(given, given = this.finished.length));
        });
        while (given === this.finished.length && !this.#hasEnded) await this.#news.promise;
      }
    } catch (error) {
      // After the run ends, a step may fail because its thread has been closed.
      if (!this.#hasEnded) throw error;
    }
  }

  #announce(): void {
    this.#news.resolve();
    this.#news = Promise.withResolvers();
  }
}
