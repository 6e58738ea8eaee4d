import type { Clock } from "../clock.ts";
import { endpointOf, tcpConnections } from "./libc.ts";
import { catchReadFailure } from "./socket_internals.ts";

const CHECK_MS = 50;
/** The connections are looked at whenever the process has grown by this much. */
const GROWTH_BYTES = 8 * 1024 * 1024;
/** Or after this many new sockets, so that those that have ended are forgotten. */
const MAX_NEW_SOCKETS = 1000;

/** A socket, and what was known of it at the last look. */
interface Watched {
  receivedBytes: number;
  /** The most that the whole messages which have come since can account for. */
  deliveredBytes: number;
  /** Gone once the socket has closed. Deno 1 goes on reading then, so it is still watched. */
  onTooBig?(): void;
}

/** A frame's header has up to 14 bytes. Twice that allows for a message in two. */
const HEADER_BYTES = 28;

function mostBytesOf(data: string | ArrayBuffer): number {
  return HEADER_BYTES + (typeof data === "string" ? 3 * data.length : data.byteLength);
}

/**
 * Cuts off a WebSocket in the middle of a huge message. Deno has no limit of its own, and shows
 * nothing of a message until it is whole. But the process grows meanwhile, and the system knows
 * which connection is bringing in the bytes.
 */
export class MessageGuard {
  readonly #maxBytes: number;
  #byEndpoint = new Map<string, Watched>();
  #newSockets = 0;
  /** The least memory that the process has had since the last look. */
  #lowestBytes = Infinity;

  /** `maxBytes` is how much a connection may bring in without ending a message. */
  constructor(maxBytes: number, clock: Clock) {
    this.#maxBytes = maxBytes;
    clock.every(CHECK_MS, () => this.#check());
  }

  /** Calls `onTooBig` before the socket is cut. It must not have opened yet. */
  watch(socket: WebSocket, from: Deno.NetAddr, onTooBig: () => void): void {
    const watched: Watched = { receivedBytes: 0, deliveredBytes: 0, onTooBig };
    this.#byEndpoint.set(endpointOf(from), watched);
    this.#newSockets++;
    socket.addEventListener("message", ({ data }) => watched.deliveredBytes += mostBytesOf(data));
    socket.addEventListener("close", () => watched.onTooBig = undefined);
    // Where the system does not tell, a text can get through that is too long to be a string.
    catchReadFailure(socket, onTooBig);
  }

  #check(): void {
    if (this.#byEndpoint.size === 0) return;
    const { rss } = Deno.memoryUsage();
    this.#lowestBytes = Math.min(this.#lowestBytes, rss);
    if (rss - this.#lowestBytes < GROWTH_BYTES && this.#newSockets < MAX_NEW_SOCKETS) return;
    this.#lowestBytes = rss;
    this.#newSockets = 0;
    this.#look();
  }

  #look(): void {
    const connections = tcpConnections();
    const before = this.#byEndpoint;
    if (!connections) {
      this.#byEndpoint = new Map([...before].filter(([, { onTooBig }]) => onTooBig));
      return;
    }
    this.#byEndpoint = new Map();
    for (const { endpoint, receivedBytes, cut } of connections) {
      const watched = before.get(endpoint);
      if (!watched) continue;
      if (receivedBytes - watched.receivedBytes - watched.deliveredBytes > this.#maxBytes) {
        watched.onTooBig?.();
        watched.onTooBig = undefined;
        cut();
      }
      this.#byEndpoint.set(endpoint, Object.assign(watched, { receivedBytes, deliveredBytes: 0 }));
    }
  }
}
