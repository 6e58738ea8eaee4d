import type { Clock } from "../clock.ts";
import type { ClientConnection } from "./client_connection.ts";

/** The connections on which a server is waiting for the client. */
export class Waits {
  readonly #clock: Clock;
  /** When each wait began. A map keeps its order, so the longest wait is first. */
  readonly #since = new Map<ClientConnection, number>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get size(): number {
    return this.#since.size;
  }

  /** Counts `client` as waiting until `work` is done. */
  async during<T>(client: ClientConnection, work: Promise<T>): Promise<T> {
    this.#since.set(client, this.#clock.now());
    try {
      return await work;
    } finally {
      this.#since.delete(client);
    }
  }

  /** Closes up to `most` of those that have waited for over `ms`, and says whether there were any. */
  closeLongest(ms: number, most = Infinity): boolean {
    let closed = 0;
    for (const [client, since] of this.#since) {
      if (closed === most || this.#clock.now() - since <= ms) break;
      this.#since.delete(client);
      client.close();
      closed++;
    }
    return closed > 0;
  }
}
