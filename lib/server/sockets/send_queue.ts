import { delay } from "@std/async/delay";
import type { Arrivals } from "./arrivals.ts";

/**
 * Has those with much to send take turns. Only a few go in each pass of the event loop, so that
 * however many there are, a pass stays short and everyone else is answered promptly.
 */
export class SendQueue {
  readonly #turnsPerPass: number;
  readonly #arrivals: Pick<Arrivals, "isRush">;
  readonly #waiting: (() => void)[] = [];
  #running = false;

  constructor(turnsPerPass: number, arrivals: Pick<Arrivals, "isRush">) {
    this.#turnsPerPass = turnsPerPass;
    this.#arrivals = arrivals;
  }

  /** Whether even short replies must take turns, as they do in a rush. */
  get isForAll(): boolean {
    return this.#arrivals.isRush;
  }

  /** Resolves in a later pass, after the turns of all who asked before. */
  turn(): Promise<void> {
    const turn = new Promise<void>((resolve) => this.#waiting.push(resolve));
    if (!this.#running) this.#run();
    return turn;
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      await delay(0);
      for (const start of this.#waiting.splice(0, this.#turnsPerPass)) start();
    }
    this.#running = false;
  }
}
