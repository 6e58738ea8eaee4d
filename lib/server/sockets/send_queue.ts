import { delay } from "@std/async/delay";

/**
 * Has those with much to send take turns. Only a few go in each pass of the event loop, so that
 * however many there are, a pass stays short and everyone else is answered promptly.
 */
export class SendQueue {
  readonly #turnsPerPass: number;
  readonly #waiting: (() => void)[] = [];
  #running = false;

  constructor(turnsPerPass: number) {
    this.#turnsPerPass = turnsPerPass;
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
