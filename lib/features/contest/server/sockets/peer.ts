import { type ServerSocket } from "../../../../platform/net/server_socket.ts";
import type { SendQueue } from "./pacing.ts";

/** The size limit of one message, and of all the unprocessed messages of one client. */
export const MAX_INCOMING_BYTES = 1024 * 1024;

/** With more than this buffered beyond the system's own buffers, sending waits for the client. */
const MAX_UNREAD_BYTES = 4096;

/** A client's socket, with limits in both directions. */
export class Peer {
  readonly socket: ServerSocket;
  /** Whether the batched subprotocol is in use. Without it, each line is a separate message. */
  readonly isBatched: boolean;
  /** Whether sending waits for the client to read, as opposed to waiting for its turn. */
  blocked = false;
  readonly #queue: SendQueue;

  constructor(socket: ServerSocket, isBatched: boolean, queue: SendQueue) {
    this.socket = socket;
    this.isBatched = isBatched;
    this.#queue = queue;
  }

  /** Sends a short reply. Returns a promise only if sending has to wait, which is rare. */
  send(reply: string): Promise<void> | undefined {
    if (this.#isFull) return this.#awaitRoom().then(() => this.sendNow(reply));
    if (this.#queue.queuesShortReplies) return this.#queue.turn().then(() => this.sendNow(reply));
    this.sendNow(reply);
  }

  /**
   * Sends a short reply without waiting for buffer space. Does nothing if the socket has closed.
   */
  sendNow(reply: string): void {
    if (this.isBatched) this.socket.send(reply);
    else for (const line of splitAtLines(reply, 1)) this.socket.send(line);
  }

  /** Sends any number of messages, in turns with others and no faster than the client reads. */
  async sendAll(messages: Iterable<string>): Promise<void> {
    await this.#queue.turn();
    for (const message of messages) {
      if (this.#isFull) await this.#awaitRoom();
      if (!this.socket.isOpen) return;
      this.socket.send(message);
    }
  }

  get #isFull(): boolean {
    return this.socket.isOpen && this.socket.bufferedBytes > MAX_UNREAD_BYTES;
  }

  async #awaitRoom(): Promise<void> {
    // A write takes a pass of the event loop, so wait one pass before blaming the client.
    await this.#queue.turn();
    if (!this.#isFull) return;
    this.blocked = true;
    await this.socket.flushed();
    this.blocked = false;
    await this.#queue.turn();
  }
}

/**
 * The word list is sent in pieces of about this many characters, one in each turn. Deno keeps a
 * buffer the size of a socket's largest message for as long as the socket is open.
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
