import type { Clock } from "../clock.ts";

interface Closable {
  close(): void;
}

/** The connections on which a server is waiting for the client. */
export class Waits {
  readonly #clock: Clock;
  /** When each wait began. A map keeps its order, so the longest wait is first. */
  readonly #since = new Map<Closable, number>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get size(): number {
    return this.#since.size;
  }

  begin(connection: Closable): void {
    this.#since.set(connection, this.#clock.now());
  }

  end(connection: Closable): void {
    this.#since.delete(connection);
  }

  /** Closes up to `most` of those that have waited for over `ms`, and says whether there were any. */
  closeLongest(ms: number, most = Infinity): boolean {
    let closed = 0;
    for (const [connection, since] of this.#since) {
      if (closed === most || this.#clock.now() - since <= ms) break;
      this.#since.delete(connection);
      connection.close();
      closed++;
    }
    return closed > 0;
  }
}
