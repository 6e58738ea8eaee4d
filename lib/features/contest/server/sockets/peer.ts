import type { CloseReason } from "../../../../core/protocol/websocket.ts";
import type { Clock } from "../../../../platform/clock.ts";
import { SocketInbox } from "../../../../platform/net/socket_inbox.ts";
import { dropSocket, relaxPingTimer } from "../../../../platform/net/socket_internals.ts";
import { within } from "../../../../platform/waiting.ts";
import type { SendQueue } from "./pacing.ts";

/** The most that one message, or all that a client has sent ahead, may hold. */
export const MAX_INCOMING_BYTES = 1024 * 1024;

/** With this much waiting beyond the system's own buffers, nothing more is sent until it is read. */
const MAX_UNREAD_BYTES = 4096;
/** Asking Deno how much is unread costs too much to do for every turn. */
const LOOK_AFTER_CHARACTERS = 1024;
/** The longest pause between two looks at a client that does not read. */
const MAX_POLL_MS = 100;
/** A client that goes on sending after it has been told to close is cut off at this many messages. */
const MAX_IGNORED = 5000;
/** How long a client has to read what is left and close its side. */
const CLOSE_MS = 2000;
/** A close frame has no room for more. */
const MAX_REASON_BYTES = 123;

/** A client's socket, with limits in both directions. */
export class Peer {
  readonly inbox: SocketInbox;
  /** Without one, each line is a message. */
  readonly isBatched: boolean;
  /** Resolves when the handshake is over, however it went. */
  readonly opened: Promise<unknown>;
  /** Resolves as soon as either side begins to close. */
  readonly left: Promise<unknown>;
  /** Whether sending waits for the client to read, as opposed to waiting for its turn. */
  blocked = false;
  readonly #socket: WebSocket;
  readonly #queue: SendQueue;
  readonly #clock: Clock;
  readonly #leaving = Promise.withResolvers<void>();
  #sentSinceLook = 0;
  #closing: Promise<void> | undefined;

  constructor(
    socket: WebSocket,
    isBatched: boolean,
    queue: SendQueue,
    clock: Clock,
  ) {
    this.#clock = clock;
    this.#socket = socket;
    this.isBatched = isBatched;
    this.#queue = queue;
    this.inbox = new SocketInbox(socket, MAX_INCOMING_BYTES);
    const opening = new Promise((resolve) => socket.addEventListener("open", resolve));
    this.opened = Promise.race([opening, this.inbox.ended]);
    this.left = Promise.race([this.#leaving.promise, this.inbox.ended]);
    relaxPingTimer(socket);
  }

  /** Sends a short reply. Only if that has to wait, which is rare, is there a promise. */
  send(reply: string): Promise<void> | undefined {
    this.#sentSinceLook += reply.length;
    if (this.#sentSinceLook > LOOK_AFTER_CHARACTERS) {
      this.#sentSinceLook = 0;
      if (this.#isFull) return this.#awaitRoom().then(() => this.sendNow(reply));
    }
    if (this.#queue.isForAll) return this.#queue.turn().then(() => this.sendNow(reply));
    this.sendNow(reply);
  }

  /** Sends a short reply, however much is unread. A socket that has closed drops it. */
  sendNow(reply: string): void {
    if (!this.#isOpen) return;
    if (this.isBatched) this.#socket.send(reply);
    else for (const line of splitAtLines(reply, 1)) this.#socket.send(line);
  }

  /** Sends any number of messages, in turns with others and no faster than the client reads. */
  async sendAll(messages: Iterable<string>): Promise<void> {
    await this.#queue.turn();
    for (const message of messages) {
      if (this.#isFull) await this.#awaitRoom();
      if (!this.#isOpen) return;
      this.#socket.send(message);
    }
  }

  /** Closes after what has been sent, and cuts off a client that does not close its side. */
  close(reason: CloseReason): Promise<void> {
    this.#leaving.resolve();
    return this.#closing ??= this.#close(reason);
  }

  /** Cuts the connection, if there still is one. */
  drop(): void {
    this.#leaving.resolve();
    dropSocket(this.#socket);
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  get #isFull(): boolean {
    return this.#isOpen && this.#socket.bufferedAmount > MAX_UNREAD_BYTES;
  }

  /** A socket has no event for having room, so it is polled, less and less often. */
  async #awaitRoom(): Promise<void> {
    // Deno writes between passes of the event loop, so only after one can the client be at fault.
    await this.#queue.turn();
    if (!this.#isFull) return;
    this.blocked = true;
    for (let ms = 1; this.#isFull && ms < MAX_POLL_MS; ms *= 2) await this.#clock.sleep(ms);
    // From here on it may be long, so all who wait share the clock's one timer.
    if (this.#isFull) {
      const { promise, resolve } = Promise.withResolvers<void>();
      await promise.finally(this.#clock.every(MAX_POLL_MS, () => this.#isFull || resolve()));
    }
    this.blocked = false;
    await this.#queue.turn();
  }

  async #close({ code, reason }: CloseReason): Promise<void> {
    const socket = this.#socket;
    if (socket.readyState === WebSocket.CONNECTING) await within(CLOSE_MS, this.opened);
    if (!this.#isOpen) return;
    let ignored = 0;
    socket.addEventListener("message", () => ++ignored === MAX_IGNORED && dropSocket(socket));
    const closed = new Promise((resolve) => socket.addEventListener("close", resolve));
    const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(MAX_REASON_BYTES));
    socket.close(code, reason.slice(0, read));
    if (!await within(CLOSE_MS, closed)) dropSocket(socket);
  }
}

/**
 * A piece ends with the line that reaches this many characters. Deno keeps a buffer the size of a
 * socket's largest message for as long as the socket is open.
 */
const PIECE_LENGTH = 32 * 1024;

/** `text` in parts of whole lines, each as short as can be while it has `length` characters. */
export function* splitAtLines(text: string, length: number): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf("\n", start + length - 1) + 1 || text.length;
    yield text.slice(start, end);
  }
}

/** The word list as messages. All players share one copy of it. */
export class ListMessages {
  /** As `makeDictionary` writes it, or nothing when it is skipped. */
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** The reply to a player's name: the list, then the first `board`. */
  *firstReply(board: string, isBatched: boolean): Generator<string> {
    yield* splitAtLines(this.text, isBatched ? PIECE_LENGTH : 1);
    yield board;
  }
}
