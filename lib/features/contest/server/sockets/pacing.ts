import { delay } from "@std/async/delay";
import type { Clock } from "../../../../platform/clock.ts";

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
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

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
      await this.#clock.sleep(PERIOD_MS);
    } while (this.#count >= RUSH_HANDSHAKES && ++periods < MAX_PERIODS);
    this.#isRush = false;
    this.#watching = undefined;
  }
}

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
