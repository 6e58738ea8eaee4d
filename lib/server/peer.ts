import { delay } from "@std/async/delay";
import { dropSocket } from "../platform/drop_socket.ts";
import { SocketInbox } from "../platform/socket_inbox.ts";
import { within } from "../platform/waiting.ts";

/** The most that one message, or all that a client has sent ahead, may hold. */
export const MAX_INCOMING_BYTES = 1024 * 1024;

/**
 * With this much waiting beyond the system's own buffers, nothing more is sent until it is read.
 */
const MAX_UNREAD_BYTES = 4096;
/** After this many messages with no pause, the other connections get their turn. */
const BURST = 500;
/**
 * A client that goes on sending after it has been told to close is cut off at this many messages.
 */
const MAX_IGNORED = 5000;
/** How long a client has to read what is left and close its side. */
const CLOSE_MS = 2000;
/** A close frame has no room for more. */
const MAX_REASON_BYTES = 123;

/** The WebSocket close codes in use. */
export const CLOSE = {
  normal: 1000,
  goingAway: 1001,
  badData: 1007,
  policy: 1008,
  tooBig: 1009,
  serverError: 1011,
} as const;

/** A client's socket, with limits in both directions. */
export class Peer {
  readonly inbox: SocketInbox;
  /** Whether it asked for each reply as one message. */
  readonly batched: boolean;
  readonly #socket: WebSocket;
  /** Resolves when the handshake is over, however it went. */
  readonly opened: Promise<unknown>;
  #sent = 0;

  constructor(socket: WebSocket, batched: boolean) {
    this.#socket = socket;
    this.batched = batched;
    this.inbox = new SocketInbox(socket, MAX_INCOMING_BYTES);
    let ignored = 0;
    socket.addEventListener("message", () => {
      if (socket.readyState !== WebSocket.OPEN && ++ignored === MAX_IGNORED) dropSocket(socket);
    });
    const opening = new Promise((resolve) => socket.addEventListener("open", resolve));
    this.opened = Promise.race([opening, this.inbox.ended]);
  }

  /** Sends lines no faster than the client reads them. A socket that has closed drops them. */
  async send(text: string): Promise<void> {
    const socket = this.#socket;
    for (let start = 0, end; start < text.length; start = end) {
      end = this.batched ? text.length : text.indexOf("\n", start) + 1;
      if (socket.bufferedAmount > MAX_UNREAD_BYTES) await this.#drain(MAX_UNREAD_BYTES / 2);
      if (socket.readyState !== WebSocket.OPEN) return;
      socket.send(text.slice(start, end));
      if (++this.#sent % BURST === 0) await delay(0);
    }
  }

  /** Closes after what has been sent, and cuts off a client that does not close its side. */
  async close(code: number, reason = ""): Promise<void> {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(MAX_REASON_BYTES));
    this.#socket.close(code, reason.slice(0, read));
    const closed = new Promise((resolve) => this.#socket.addEventListener("close", resolve));
    if (!await within(CLOSE_MS, closed)) dropSocket(this.#socket);
  }

  /** A socket has no event for this, so it is polled, less and less often. */
  async #drain(bytes: number): Promise<void> {
    const socket = this.#socket;
    for (let ms = 0; socket.readyState === WebSocket.OPEN && socket.bufferedAmount > bytes;) {
      await delay(ms);
      ms = Math.min(2 * ms + 1, 100);
    }
  }
}
