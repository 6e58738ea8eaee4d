// Server-sent events. A feed holds no queue: whenever its reader can take more, it gets the latest.
import { delay } from "@std/async/delay";
import { SYSTEM_CLOCK } from "../platform/clock.ts";
import { respond } from "./http.ts";

/** A page that hears nothing for much longer than this knows that it has lost the network. */
const HEARTBEAT_MS = 4000;

/** Compressing would hold events back, and takes longer than making a view does. */
export const UNCOMPRESSED = { "cache-control": "no-store, no-transform" };

/** The feeds of one reader, who may have several tabs. */
export class Audience {
  readonly #most: number;
  readonly #gapMs: number;
  /** Each wakes its feed. The oldest come first. */
  readonly #feeds = new Set<() => void>();

  /** Beyond the `most` feeds the oldest is ended. Two views are at least `gapMs` apart. */
  constructor(most: number, gapMs: number) {
    this.#most = most;
    this.#gapMs = gapMs;
  }

  /** Has every feed send its view again. */
  notify(): void {
    for (const wake of this.#feeds) wake();
  }

  /** Ends every feed. Its page then asks for a new one. */
  dismiss(): void {
    const feeds = [...this.#feeds];
    this.#feeds.clear();
    for (const wake of feeds) wake();
  }

  /** An answer that sends `view` now, and after each change. */
  feed(view: () => unknown): Response {
    let hasNews = true;
    let resume = (): void => {};
    const wake = (): void => {
      hasNews = true;
      resume();
    };
    this.#admit(wake);

    let sentAt = -Infinity;
    const nextEvent = async (): Promise<string | undefined> => {
      if (!hasNews && this.#feeds.has(wake)) {
        const stopBeating = SYSTEM_CLOCK.every(HEARTBEAT_MS, () => resume());
        await new Promise<void>((resolve) => resume = resolve);
        stopBeating();
      }
      const early = sentAt + this.#gapMs - performance.now();
      if (early > 0) await delay(early);
      if (!this.#feeds.has(wake) && sentAt > -Infinity) return undefined;
      if (!hasNews) return ":\n\n";
      [hasNews, sentAt] = [false, performance.now()];
      return `data: ${JSON.stringify(view())}\n\n`;
    };

    let isCancelled = false;
    const events = new ReadableStream<Uint8Array>({
      async pull(controller): Promise<void> {
        const event = await nextEvent();
        if (isCancelled) return;
        if (event === undefined) controller.close();
        else controller.enqueue(new TextEncoder().encode(event));
      },
      cancel: () => {
        isCancelled = true;
        this.#feeds.delete(wake);
        resume();
      },
    }, { highWaterMark: 0 });
    // A proxy's buffer would hold the events back too.
    const unbuffered = { ...UNCOMPRESSED, "x-accel-buffering": "no" };
    return new Response(events, respond("", "text/event-stream", 200, unbuffered));
  }

  #admit(wake: () => void): void {
    this.#feeds.add(wake);
    if (this.#feeds.size <= this.#most) return;
    const [oldest] = this.#feeds;
    this.#feeds.delete(oldest);
    oldest();
  }
}
