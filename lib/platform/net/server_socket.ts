// The server's end of a WebSocket: Deno's own, with an inbox and a close that always ends.
import { CLOSE, type CloseReason } from "../../core/protocol/websocket.ts";
import type { Clock } from "../clock.ts";
import { within } from "../waiting.ts";
import type { FrameFault } from "./frames.ts";
import { SocketInbox } from "./socket_inbox.ts";

/** How a socket is served. */
export interface ServerSocketOptions {
  /** The subprotocol, which the client must have offered. */
  protocol?: string;
  /** The size limit of one message, and of all those that wait in the inbox. */
  maxBytes: number;
  clock: Clock;
}

/** Reading `bufferedAmount` is too slow for every turn, so it is read only after this much text. */
const UNCHECKED_CHARACTERS = 1024;
/** The longest interval at which a client that is not reading is polled. */
const MAX_POLL_MS = 100;
/** How long a client has to read what is left and close its side. */
const CLOSE_MS = 2000;
/** The longest reason that fits in a close frame. */
const MAX_REASON_BYTES = 123;
const DROPPED: CloseReason = { code: CLOSE.dropped, reason: "" };

/** Whether a request is a valid WebSocket handshake. A body could hide frames from the relay. */
export function isHandshake({ method, headers }: Request): boolean {
  const lists = (name: string, item: string): boolean =>
    (headers.get(name) ?? "").toLowerCase().split(/ *, */).includes(item);
  return method === "GET" && lists("upgrade", "websocket") && lists("connection", "upgrade") &&
    headers.has("sec-websocket-key") && !headers.has("transfer-encoding") &&
    (headers.get("content-length") ?? "0") === "0";
}

/** Deno finds a subprotocol only after a comma and a space, and some clients send no space. */
function offerOnly(handshake: Request, protocol: string): void {
  const headers = new Headers(handshake.headers);
  headers.set("sec-websocket-protocol", protocol);
  Object.defineProperty(handshake, "headers", { value: headers });
}

/**
 * A handler returns one to accept a handshake. It can be used at once: what it sends waits until
 * the handshake has been answered.
 */
export class ServerSocket {
  /** The client's messages. It ends as soon as either side begins to close. */
  readonly inbox: SocketInbox;
  readonly maxBytes: number;
  /** The answer to the handshake. */
  readonly response: Response;
  /** Resolves when the connection has ended, or is to be cut. */
  readonly dropped: Promise<void>;
  readonly #dropping = Promise.withResolvers<void>();
  readonly #socket: WebSocket;
  readonly #clock: Clock;
  /** What to do once the handshake has been answered. Undefined from then on. */
  #onOpen: (() => void)[] | undefined = [];
  #buffered = 0;
  /** The frame that Deno writes for {@link close}. */
  #closeFrame: number[] | undefined;

  /** `handshake` must pass {@link isHandshake}. */
  constructor(handshake: Request, { protocol, maxBytes, clock }: ServerSocketOptions) {
    if (protocol) offerOnly(handshake, protocol);
    // The relay sends the pings. Deno 1's timer for them would double the cost of a message.
    const { socket, response } = Deno.upgradeWebSocket(handshake, { protocol, idleTimeout: 0 });
    this.inbox = new SocketInbox(maxBytes);
    this.inbox.listenTo(socket);
    this.maxBytes = maxBytes;
    this.response = response;
    this.dropped = this.#dropping.promise;
    this.#socket = socket;
    this.#clock = clock;
    socket.onopen = () => {
      const actions = this.#onOpen!;
      this.#onOpen = undefined;
      for (const action of actions) action();
    };
  }

  get isOpen(): boolean {
    return !this.inbox.closing;
  }

  /** About how many bytes have been sent that the system has not yet taken. */
  get bufferedBytes(): number {
    if (this.#buffered > UNCHECKED_CHARACTERS && this.#socket.readyState === WebSocket.OPEN) {
      this.#buffered = this.#socket.bufferedAmount;
    }
    return this.#buffered;
  }

  /** Sends a text message. Does nothing once the socket is closing. */
  send(text: string): void {
    if (!this.isOpen) return;
    this.#buffered += text.length;
    this.#whenOpen(() => this.#socket.send(text));
  }

  /** Resolves when little is left to send, or the socket is closing. Deno has no event for that. */
  async flushed(): Promise<void> {
    const isFlushed = (): boolean => !this.isOpen || this.bufferedBytes <= UNCHECKED_CHARACTERS;
    for (let ms = 1; !isFlushed() && ms < MAX_POLL_MS; ms *= 2) await this.#clock.sleep(ms);
    if (isFlushed()) return;
    // The wait may now be long, so all waiting sockets share the clock's one timer.
    const { promise, resolve } = Promise.withResolvers<void>();
    await promise.finally(this.#clock.every(MAX_POLL_MS, () => isFlushed() && resolve()));
  }

  /** Closes after what has been sent, and drops a client that does not close its side in time. */
  async close({ code, reason }: CloseReason): Promise<void> {
    const bytes = new Uint8Array(MAX_REASON_BYTES);
    const { read, written } = new TextEncoder().encodeInto(reason, bytes);
    this.#closeFrame ??= [0x88, 2 + written, code >> 8, code & 0xff, ...bytes.subarray(0, written)];
    this.#whenOpen(() => this.#socket.close(code, reason.slice(0, read)));
    this.inbox.close({ code, reason });
    await within(CLOSE_MS, this.dropped);
    this.drop();
  }

  /** Whether these bytes of Deno's end with the frame that it writes for {@link close}. */
  endsWithClose(bytes: Uint8Array): boolean {
    return !!this.#closeFrame?.every((byte, at, { length }) => bytes.at(at - length) === byte);
  }

  /** Ends the inbox, since the relay has refused a frame. */
  refuse(fault: FrameFault): void {
    // The inbox's reader closes the socket, as it does when too many messages wait.
    if (fault === "tooBig") this.inbox.overflow();
    else this.close({ code: CLOSE.protocolError, reason: "That is not a valid frame." });
  }

  /** Cuts the connection, if there still is one. */
  drop(): void {
    this.inbox.close(DROPPED);
    this.#dropping.resolve();
  }

  #whenOpen(action: () => void): void {
    if (this.#onOpen) this.#onOpen.push(action);
    else if (this.#socket.readyState === WebSocket.OPEN) action();
  }
}
