import { delay } from "@std/async/delay";

/** A rush is this many handshakes in one period. It lasts until a period has fewer. */
const RUSH_HANDSHAKES = 10;
const PERIOD_MS = 200;
/** However long a rush lasts, nobody waits for its end for more periods than this. */
const MAX_PERIODS = 10;

/**
 * Tells when players come in a rush. `Deno.serve` takes only a few requests in each pass of the
 * event loop, so passes must then be short, or the last handshake would wait for many long ones.
 */
export class Arrivals {
  /** The handshakes of this period. */
  #count = 0;
  #isRush = false;
  #watching: Promise<void> | undefined;

  get isRush(): boolean {
    return this.#isRush;
  }

  /** Counts a handshake. */
  add(): void {
    this.#watching ??= this.#watch();
    if (++this.#count >= RUSH_HANDSHAKES) this.#isRush = true;
  }

  /** In a rush, a promise of its end. */
  get lull(): Promise<void> | undefined {
    return this.#isRush ? this.#watching : undefined;
  }

  async #watch(): Promise<void> {
    let periods = 0;
    do {
      this.#count = 0;
      await delay(PERIOD_MS);
    } while (this.#count >= RUSH_HANDSHAKES && ++periods < MAX_PERIODS);
    this.#isRush = false;
    this.#watching = undefined;
  }
}
