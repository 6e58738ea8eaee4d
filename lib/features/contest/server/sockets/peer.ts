import type { CloseReason } from "../../../../core/protocol/websocket.ts";
import type { Clock } from "../../../../platform/clock.ts";
import { SocketInbox } from "../../../../platform/net/socket_inbox.ts";
import { dropSocket, relaxPingTimer } from "../../../../platform/net/socket_internals.ts";
import { within } from "../../../../platform/waiting.ts";
import type { SendQueue } from "./pacing.ts";

/** The size limit of one message, and of all the unprocessed messages of one client. */
export const MAX_INCOMING_BYTES = 1024 * 1024;

/** With more than this buffered beyond the system's own buffers, sending waits for the client. */
const MAX_UNREAD_BYTES = 4096;
/** Reading `bufferedAmount` is too slow for every turn, so it is checked after this much text. */
const CHECK_AFTER_CHARACTERS = 1024;
/** The longest interval at which a client that is not reading is polled. */
const MAX_POLL_MS = 100;
/** A client that goes on sending after it has been told to close is cut off at this many messages. */
const MAX_IGNORED = 5000;
/** How long a client has to read what is left and close its side. */
const CLOSE_MS = 2000;
/** The longest reason that fits in a close frame. */
const MAX_REASON_BYTES = 123;

/** A client's socket, with limits in both directions. */
export class Peer {
  readonly inbox: SocketInbox;
  /** Whether the batched subprotocol is in use. Without it, each line is a separate message. */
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
  #sentSinceCheck = 0;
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

  /** Sends a short reply. Returns a promise only if sending has to wait, which is rare. */
  send(reply: string): Promise<void> | undefined {
    this.#sentSinceCheck += reply.length;
    if (this.#sentSinceCheck > CHECK_AFTER_CHARACTERS) {
      this.#sentSinceCheck = 0;
      if (this.#isFull) return this.#awaitRoom().then(() => this.sendNow(reply));
    }
    if (this.#queue.queuesShortReplies) return this.#queue.turn().then(() => this.sendNow(reply));
    this.sendNow(reply);
  }

  /**
   * Sends a short reply without waiting for buffer space. Does nothing if the socket has closed.
   */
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
    // Deno writes between passes of the event loop, so wait one pass before blaming the client.
    await this.#queue.turn();
    if (!this.#isFull) return;
    this.blocked = true;
    for (let ms = 1; this.#isFull && ms < MAX_POLL_MS; ms *= 2) await this.#clock.sleep(ms);
    // The wait may now be long, so all waiting sockets share the clock's one timer.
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
 * The word list is sent in pieces of about this many characters, since Deno keeps a buffer the size
 * of a socket's largest message for as long as the socket is open.
 */
const PIECE_LENGTH = 32 * 1024;

/**
 * Splits `text` at line ends. Each part ends with the line that brings it to `length` characters.
 */
export function* splitAtLines(text: string, length: number): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf("\n", start + length - 1) + 1 || text.length;
    yield text.slice(start, end);
  }
}

/** The word list as messages. All players share one copy of it. */
export class ListMessages {
  /** The list as `makeDictionary` writes it. Empty with `--skip-dictionary`. */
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
