import { delay } from "@std/async/delay";
import type { Clock } from "../../../../platform/clock.ts";

/** A burst starts at this many handshakes in one period, and lasts until a period has fewer. */
const BURST_HANDSHAKES = 10;
const PERIOD_MS = 200;
/** The most periods that anyone waits for a burst to end. */
const MAX_PERIODS = 10;

/**
 * Detects bursts of connections. A handshake takes several passes of the event loop, so during a
 * burst the passes must stay short, or the last handshake would wait too long.
 */
export class Arrivals {
  /** The handshakes of this period. */
  #count = 0;
  #isBurst = false;
  #watching: Promise<void> | undefined;
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isBurst(): boolean {
    return this.#isBurst;
  }

  /** Counts a handshake. */
  add(): void {
    this.#watching ??= this.#watch();
    if (++this.#count >= BURST_HANDSHAKES) this.#isBurst = true;
  }

  /** During a burst, a promise that resolves when it ends. */
  get burstEnd(): Promise<void> | undefined {
    return this.#isBurst ? this.#watching : undefined;
  }

  async #watch(): Promise<void> {
    let periods = 0;
    do {
      this.#count = 0;
      await this.#clock.sleep(PERIOD_MS);
    } while (this.#count >= BURST_HANDSHAKES && ++periods < MAX_PERIODS);
    this.#isBurst = false;
    this.#watching = undefined;
  }
}

/**
 * Makes connections with much to send take turns. Only a few send in each pass of the event loop,
 * so a pass stays short however many are waiting, and everyone else is answered promptly.
 */
export class SendQueue {
  readonly #turnsPerPass: number;
  readonly #arrivals: Pick<Arrivals, "isBurst">;
  readonly #waiting: (() => void)[] = [];
  #running = false;

  constructor(turnsPerPass: number, arrivals: Pick<Arrivals, "isBurst">) {
    this.#turnsPerPass = turnsPerPass;
    this.#arrivals = arrivals;
  }

  /** Whether even short replies must be queued, as they are during a burst. */
  get queuesShortReplies(): boolean {
    return this.#arrivals.isBurst;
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
