// The server's side of a live page: sends the page's view as server-sent events. A feed has no
// queue. Whenever the client is ready for more, it gets the latest view.
import { delay } from "@std/async/delay";
import { SYSTEM_CLOCK } from "../platform/clock.ts";
import { respond } from "./http.ts";
import { FEED_TYPE, type Stamped } from "./pages/live_feed.ts";

/** The heartbeat's interval. A page treats a much longer silence as a lost connection. */
const HEARTBEAT_MS = 4000;

/**
 * Headers that turn compression off. It would delay events, and takes longer than making a view.
 */
export const UNCOMPRESSED = { "cache-control": "no-store, no-transform" };

const STARTED_AT = Date.now();
let viewsMade = 0;

/** Numbers a view, so that a page can tell which of two is the later. */
export function stamp<View>(view: View): Stamped<View> {
  return { start: STARTED_AT, serial: ++viewsMade, view };
}

/** How an {@link Audience} is served. */
export interface AudienceOptions {
  /**
   * Past this many open feeds, a new one ends after one view, so its page polls. Open feeds stay
   * open.
   */
  maxFeeds: number;
  /** The same limit for the feeds of one address, so that one client cannot hold them all. */
  maxPerAddress?: number;
  /** The least time between two views. */
  gapMs?: number;
  /** If set, the view is sent this often even if nothing has changed. */
  refreshMs?: number;
}

/** The open feeds of all the clients that get the same view. */
export class Audience {
  readonly #options: AudienceOptions;
  /** For each open feed, the function that wakes it, and its client's address. */
  readonly #feeds = new Map<() => void, string>();

  constructor(options: AudienceOptions) {
    this.#options = options;
  }

  /** Makes every feed send its view again. */
  notify(): void {
    for (const wake of this.#feeds.keys()) wake();
  }

  /** Ends every feed. Its page then asks for a new one. */
  dismiss(): void {
    const feeds = [...this.#feeds.keys()];
    this.#feeds.clear();
    for (const wake of feeds) wake();
  }

  /** A streaming response that sends `view` now, and after each change. */
  feed(view: () => unknown, address = ""): Response {
    const { gapMs = 0, refreshMs } = this.#options;
    let hasChanged = true;
    let resume = (): void => {};
    const wake = (): void => {
      hasChanged = true;
      resume();
    };
    if (this.#hasRoomFor(address)) this.#feeds.set(wake, address);

    let sentAt = -Infinity;
    const nextEvent = async (): Promise<string | undefined> => {
      if (!hasChanged && this.#feeds.has(wake)) {
        const stopTimer = refreshMs
          ? SYSTEM_CLOCK.every(refreshMs, wake)
          : SYSTEM_CLOCK.every(HEARTBEAT_MS, () => resume());
        await new Promise<void>((resolve) => resume = resolve);
        stopTimer();
      }
      const early = sentAt + gapMs - performance.now();
      if (early > 0) await delay(early);
      if (!this.#feeds.has(wake) && sentAt > -Infinity) return undefined;
      if (!hasChanged) return ":\n\n";
      [hasChanged, sentAt] = [false, performance.now()];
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
    // A proxy's buffering would also delay the events.
    const unbuffered = { ...UNCOMPRESSED, "x-accel-buffering": "no" };
    return new Response(events, respond("", FEED_TYPE, 200, unbuffered));
  }

  #hasRoomFor(address: string): boolean {
    const { maxFeeds, maxPerAddress = maxFeeds } = this.#options;
    return this.#feeds.size < maxFeeds &&
      [...this.#feeds.values()].filter((other) => other === address).length < maxPerAddress;
  }
}
