import { type CloseReason } from "../../core/protocol/websocket.ts";

const NEWLINE = 0x0a;
const encoder = new TextEncoder();

/**
 * What each waiting message is reckoned to take besides its bytes, so that empty ones count too.
 */
const MESSAGE_OVERHEAD = 48;

/** A WebSocket's incoming messages, text or binary, as whole lines in a queue that has a limit. */
export class SocketInbox {
  /** Resolves once the socket has closed, or has sent more than may wait. */
  readonly ended: Promise<undefined>;
  /** Set once the socket has closed. */
  closing: CloseReason | undefined;
  /** Set once it has sent more than may wait. Nothing is read after that. */
  overflowed = false;
  /** Is called whenever there is more to {@link take}. {@link read} replaces it. */
  onReadable = (): void => {};
  readonly #maxBytes: number;
  readonly #ending = Promise.withResolvers<undefined>();
  #waiting: (string | Uint8Array)[] = [];
  #next = 0;
  #size = 0;

  constructor(maxBytes: number) {
    this.ended = this.#ending.promise;
    this.#maxBytes = maxBytes;
  }

  /** Takes in a socket's messages, and ends when it closes. */
  listenTo(socket: WebSocket): void {
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) =>
      this.add(typeof data === "string" ? data : new Uint8Array(data));
    socket.onclose = ({ code, reason }) => this.close({ code, reason });
  }

  /** Queues a message, unless the inbox has ended. */
  add(data: string | Uint8Array): void {
    if (this.overflowed || this.closing) return;
    this.#size += sizeOf(data);
    if (this.#size > this.#maxBytes + MESSAGE_OVERHEAD) return this.overflow();
    this.#waiting.push(data);
    this.onReadable();
  }

  /** Ends it after the messages that are waiting. */
  close(closing: CloseReason): void {
    this.closing ??= closing;
    this.#end();
  }

  /** Ends it, since the socket has sent too much. */
  overflow(): void {
    this.overflowed = true;
    this.#end();
  }

  /** The next message, ending in a newline whether or not it had one, or null after the last. */
  async read(): Promise<Uint8Array | null> {
    let message = this.take();
    while (message === undefined) {
      await new Promise<void>((resolve) => this.onReadable = resolve);
      message = this.take();
    }
    return message;
  }

  /** Like {@link read}, but gives undefined where that would wait. */
  take(): Uint8Array | null | undefined {
    if (this.overflowed) return null;
    if (this.#waiting.length === 0) return this.closing ? null : undefined;
    const data = this.#waiting[this.#next++];
    if (2 * this.#next >= this.#waiting.length) {
      this.#waiting = this.#waiting.slice(this.#next);
      this.#next = 0;
    }
    this.#size -= sizeOf(data);
    if (typeof data === "string") return encodeLine(data);
    if (data.at(-1) === NEWLINE) return data;
    const line = new Uint8Array(data.length + 1).fill(NEWLINE);
    line.set(data);
    return line;
  }

  #end(): void {
    this.#ending.resolve(undefined);
    this.onReadable();
  }
}

/** Most messages are one letter, and encoding one costs more than the rest of its turn. */
const LETTER_LINES = Array.from(
  { length: 256 },
  (_, code) => encoder.encode(`${String.fromCharCode(code)}\n`),
);

function encodeLine(text: string): Uint8Array {
  const line = text.endsWith("\n") ? text : `${text}\n`;
  return line.length === 2 && LETTER_LINES[line.charCodeAt(0)] || encoder.encode(line);
}

function sizeOf(data: string | Uint8Array): number {
  return data.length + MESSAGE_OVERHEAD;
}
