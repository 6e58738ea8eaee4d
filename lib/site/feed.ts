// The server's end of a live page: its view as server-sent events. A feed holds no queue. Whenever
// its reader can take more, it gets the latest view.
import { delay } from "@std/async/delay";
import { SYSTEM_CLOCK } from "../platform/clock.ts";
import { respond } from "./http.ts";
import { FEED_TYPE, type Stamped } from "./pages/live_feed.ts";

/** A page that hears nothing for much longer than this knows that it has lost the network. */
const HEARTBEAT_MS = 4000;

/** Compressing would hold events back, and takes longer than making a view does. */
export const UNCOMPRESSED = { "cache-control": "no-store, no-transform" };

const STARTED_AT = Date.now();
let viewsMade = 0;

/** Numbers a view, so that a page can tell which of two is the later. */
export function stamp<View>(view: View): Stamped<View> {
  return { start: STARTED_AT, serial: ++viewsMade, view };
}

/** How an {@link Audience} is served. */
export interface AudienceOptions {
  /** A feed beyond these ends after one view, so its page polls. No open feed is displaced. */
  maxFeeds: number;
  /** The least time between two views. */
  gapMs?: number;
  /** If set, the view is sent this often even without news. */
  refreshMs?: number;
}

/** The open feeds of all who get the same view. */
export class Audience {
  readonly #options: AudienceOptions;
  /** Each wakes its feed. */
  readonly #feeds = new Set<() => void>();

  constructor(options: AudienceOptions) {
    this.#options = options;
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
    const { maxFeeds, gapMs = 0, refreshMs } = this.#options;
    let hasNews = true;
    let resume = (): void => {};
    const wake = (): void => {
      hasNews = true;
      resume();
    };
    if (this.#feeds.size < maxFeeds) this.#feeds.add(wake);

    let sentAt = -Infinity;
    const nextEvent = async (): Promise<string | undefined> => {
      if (!hasNews && this.#feeds.has(wake)) {
        const stopTimer = refreshMs
          ? SYSTEM_CLOCK.every(refreshMs, wake)
          : SYSTEM_CLOCK.every(HEARTBEAT_MS, () => resume());
        await new Promise<void>((resolve) => resume = resolve);
        stopTimer();
      }
      const early = sentAt + gapMs - performance.now();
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
    return new Response(events, respond("", FEED_TYPE, 200, unbuffered));
  }
}
