// The server's end of a WebSocket. Deno's own cannot limit a message, and Deno 1 allocates as much
// as a frame's header announces.
import { encodeBase64 } from "@std/encoding/base64";
import { CLOSE, type CloseReason } from "../../core/protocol/websocket.ts";
import type { Clock } from "../clock.ts";
import { within } from "../waiting.ts";
import type { ClientConnection } from "./client_connection.ts";
import { FrameReader, joinFrames, makeFrame, makeTextFrame, OPCODE } from "./frames.ts";
import { headerLists, makeResponseHead } from "./http_head.ts";
import { SocketInbox } from "./socket_inbox.ts";

/** How a socket is served. */
export interface ServerSocketOptions {
  /** The subprotocol, which the client must have offered. */
  protocol?: string;
  /** The size limit of one message, and of all those that wait in the inbox. */
  maxBytes: number;
  clock: Clock;
}

/** RFC 6455 has a server prove that it speaks WebSocket by hashing the client's key with this. */
const HANDSHAKE_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
const TICK_MS = 10_000;
/** A quiet client is pinged, which keeps proxies from dropping it, and must then answer. */
const QUIET_TICKS = { ping: 3, drop: 6 };
/** How long a client has to read what is left and close its side. */
const CLOSE_MS = 2000;
/** The longest reason that fits in a close frame. */
const MAX_REASON_BYTES = 123;
const DROPPED: CloseReason = { code: CLOSE.dropped, reason: "" };

const encoder = new TextEncoder();

/** Whether a request to upgrade is a valid WebSocket handshake. */
export function isHandshake({ method, headers }: Request): boolean {
  return method === "GET" && headerLists(headers, "connection", "upgrade") &&
    headers.has("sec-websocket-key");
}

function makeCloseFrame({ code, reason }: CloseReason): Uint8Array {
  const payload = new Uint8Array(2 + MAX_REASON_BYTES);
  new DataView(payload.buffer).setUint16(0, code);
  const { written } = encoder.encodeInto(reason, payload.subarray(2));
  return makeFrame(OPCODE.close, payload.subarray(0, 2 + written));
}

/**
 * A handler returns one to accept a handshake. It can be used at once: what it sends waits until
 * the handshake has been answered.
 */
export class ServerSocket {
  /** The client's messages. It ends as soon as either side begins to close. */
  readonly inbox: SocketInbox;
  /** How many bytes have been sent that the system has not yet taken. */
  bufferedBytes = 0;
  readonly #key: string;
  readonly #options: ServerSocketOptions;
  readonly #dropped = Promise.withResolvers<void>();
  readonly #accepted = Promise.withResolvers<ClientConnection>();
  #frames: Uint8Array[] = [];
  /** Only the latest ping needs an answer, so a client that does not read cannot pile them up. */
  #pong: Uint8Array | undefined;
  /** Set while there are frames to write. */
  #writing: Promise<void> | undefined;
  #quietTicks = 0;

  /** `handshake` must pass {@link isHandshake}. */
  constructor(handshake: Request, options: ServerSocketOptions) {
    this.inbox = new SocketInbox(options.maxBytes);
    this.#key = handshake.headers.get("sec-websocket-key")!;
    this.#options = options;
  }

  get isOpen(): boolean {
    return !this.inbox.closing;
  }

  /** Sends a text message. Does nothing once the socket is closing. */
  send(text: string): void {
    if (this.isOpen) this.#queue(makeTextFrame(text));
  }

  /** Resolves when the system has taken all that was sent, or the connection has been dropped. */
  flushed(): Promise<void> {
    return Promise.race([this.#writing, this.#dropped.promise]);
  }

  /** Closes after what has been sent, and drops a client that does not close its side in time. */
  async close(reason: CloseReason): Promise<void> {
    if (this.isOpen) this.#queue(makeCloseFrame(reason));
    this.inbox.close(reason);
    await within(CLOSE_MS, this.#dropped.promise);
    this.drop();
  }

  /** Cuts the connection, if there still is one. */
  drop(): void {
    this.inbox.close(DROPPED);
    this.#dropped.resolve();
  }

  /** Answers the handshake, and resolves when the connection has ended. */
  async serve(client: ClientConnection): Promise<void> {
    this.#dropped.promise.then(() => client.close());
    const stopPings = this.#options.clock.every(TICK_MS, () => this.#checkQuiet());
    try {
      await client.write(await this.#makeHandshakeAnswer());
      this.#accepted.resolve(client);
      await this.#read(client);
      this.inbox.close(DROPPED);
      await within(CLOSE_MS, this.flushed());
    } finally {
      stopPings();
      this.drop();
    }
    await this.#writing;
  }

  async #makeHandshakeAnswer(): Promise<Uint8Array> {
    const hash = await crypto.subtle.digest("SHA-1", encoder.encode(this.#key + HANDSHAKE_GUID));
    const { protocol } = this.#options;
    const headers = new Headers({
      "connection": "Upgrade",
      "upgrade": "websocket",
      "sec-websocket-accept": encodeBase64(hash),
      ...protocol && { "sec-websocket-protocol": protocol },
    });
    return makeResponseHead(101, headers);
  }

  /** Reads until the client closes. */
  async #read(client: ClientConnection): Promise<void> {
    const frames = new FrameReader(this.#options.maxBytes);
    for (let bytes = await client.read(); bytes; bytes = await client.read()) {
      this.#quietTicks = 0;
      for (const received of frames.read(bytes)) {
        switch (received.kind) {
          case "message":
            this.inbox.add(received.payload);
            break;
          case "ping":
            if (this.isOpen) this.#pong = makeFrame(OPCODE.pong, received.payload);
            this.#writing ??= this.#write();
            break;
          case "close":
            if (this.isOpen) this.#queue(makeFrame(OPCODE.close, received.payload.slice(0, 2)));
            return;
          case "tooBig":
            // The inbox's reader closes the socket, as it does when too many messages wait.
            this.inbox.overflow();
            return await client.discardInput();
          case "invalid":
            this.close({ code: CLOSE.protocolError, reason: "That is not a valid frame." });
            return await client.discardInput();
        }
      }
    }
  }

  #queue(frame: Uint8Array): void {
    this.#frames.push(frame);
    this.bufferedBytes += frame.length;
    this.#writing ??= this.#write();
  }

  /** Frames that were sent together go out in one write. */
  async #write(): Promise<void> {
    const client = await this.#accepted.promise;
    while (this.#frames.length > 0 || this.#pong) {
      const [frames, pong] = [joinFrames(this.#frames), this.#pong];
      [this.#frames, this.#pong] = [[], undefined];
      if (!await client.write(pong ? joinFrames([pong, frames]) : frames)) this.drop();
      this.bufferedBytes -= frames.length;
    }
    this.#writing = undefined;
  }

  #checkQuiet(): void {
    if (++this.#quietTicks === QUIET_TICKS.drop) this.drop();
    else if (this.#quietTicks === QUIET_TICKS.ping && this.isOpen) {
      this.#queue(makeFrame(OPCODE.ping, new Uint8Array()));
    }
  }
}
