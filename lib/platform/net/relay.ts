// Passes one client's bytes to `Deno.serve` and back. It passes on one request's head at a time,
// and what Deno makes of that says what comes next: a body, another head, or frames.
import type { Clock } from "../clock.ts";
import { FrameMeter } from "./frames.ts";
import { ServerSocket } from "./server_socket.ts";
import { TcpConnection } from "./tcp_connection.ts";
import type { Waits } from "./waits.ts";

/** A response, or the WebSocket that takes over the connection. */
export type HttpAnswer = Response | ServerSocket;

/** What all of a server's relays share. */
export interface RelayContext {
  /** It must not throw. */
  handle(request: Request, from: Deno.NetAddr): HttpAnswer | Promise<HttpAnswer>;
  /** Opens an inner connection, to `Deno.serve`. Undefined if it cannot. */
  connect(): Promise<Deno.TcpConn | undefined>;
  /** The relays, by the local port of their inner connection. */
  relays: Map<number, ClientRelay>;
  /** The relays that wait for their clients to send. */
  reading: Waits;
  /** The relays that wait for their clients to read. */
  writing: Waits;
  clock: Clock;
}

/** A request whose head Deno has parsed. */
interface ParsedRequest {
  /** A body of unknown length is not passed on, and no request can follow it. */
  bodyBytes: number | undefined;
  /** Passing on more would reset the inner connection, and Windows would lose the response. */
  isLast: boolean;
  answer: Promise<HttpAnswer>;
}

const MAX_HEAD_BYTES = 16 * 1024;
/** A response is written in pieces, so that a slow download is seen to make progress. */
const PIECE_BYTES = 64 * 1024;
const [CR, LF] = [0x0d, 0x0a];
/** TLS may never send an empty line, and in HTTP/2, which starts with PRI, it ends no request. */
const MAY_BE_HTTP_1 = /^(?!PRI )(?:[A-Z]|$)/;

/** What is passed on while a WebSocket closes: enough to reach the client's reply, but no flood. */
const MAX_CLOSING_BYTES = 16 * 1024;

const TICK_MS = 10_000;
/** A quiet WebSocket is pinged, which keeps proxies from dropping it, and must then answer. */
const QUIET_TICKS = { ping: 3, drop: 6 };
const PING = Uint8Array.of(0x89, 0);

/** The length of a request's body. Undefined if it is not stated. */
function bodyBytesOf({ headers }: Request): number | undefined {
  const length = headers.get("content-length") ?? "0";
  return /^\d+$/.test(length) && !headers.has("transfer-encoding") ? Number(length) : undefined;
}

/** A client's connection, and the inner connection to `Deno.serve` that its first request opens. */
export class ClientRelay {
  readonly #context: RelayContext;
  readonly #from: Deno.NetAddr;
  readonly #client: TcpConnection;
  #inner: TcpConnection | undefined;
  #passingRequests: Promise<void> | undefined;
  #passingResponses: Promise<void> | undefined;
  /** Set from when a head is passed on until Deno has parsed it. */
  #onParsed: ((request?: ParsedRequest) => void) | undefined;
  /** What the passing of requests waits for. */
  #waits: Waits | undefined;
  /** Where the relay is counted as waiting, which a response can change. */
  #countedIn: Waits | undefined;
  #isWriting = false;
  #isFeeding = false;
  #responseBytes = 0;
  #socket: ServerSocket | undefined;
  #quietTicks = 0;
  /** Set while a ping is being written, which Deno's frames must wait for. */
  #pinging: Promise<unknown> | undefined;

  constructor(tcp: Deno.TcpConn, context: RelayContext) {
    this.#context = context;
    this.#from = tcp.remoteAddr;
    this.#client = new TcpConnection(tcp);
  }

  /** Resolves when both connections are closed. */
  async run(): Promise<void> {
    try {
      await (this.#passingRequests = this.#passRequests());
      await this.#inner?.closeWrite();
      await this.#passingResponses;
    } finally {
      this.#waitIn(undefined);
      this.close();
      this.#socket?.drop();
    }
  }

  /** Cuts the client off. */
  close(): void {
    this.#client.close();
    // Until then the inner connection is read, or a write to it could be stuck for ever on Deno 1.
    const closeInner = (): void => this.#inner?.close();
    this.#passingRequests?.then(closeInner, closeInner);
  }

  /** Answers the request whose head was just passed on. Undefined if none was. */
  async respond(request: Request): Promise<Response | undefined> {
    const onParsed = this.#onParsed;
    if (!onParsed) return undefined;
    this.#onParsed = undefined;
    const bodyBytes = bodyBytesOf(request);
    const isLast = /\bclose\b/i.test(request.headers.get("connection") ?? "");
    const answer = Promise.resolve(this.#context.handle(request, this.#from));
    onParsed({ bodyBytes, isLast, answer });
    const response = await answer;
    if (response instanceof ServerSocket) return (this.#socket = response).response;
    if (bodyBytes === undefined) response.headers.set("connection", "close");
    const isFeed = response.headers.get("content-type")?.startsWith("text/event-stream");
    return isFeed ? this.#feed(response) : response;
  }

  /** Server-sent events may pause for any time, so the connection is not idle until they end. */
  #feed(response: Response): Response {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    this.#isFeeding = true;
    response.body!.pipeTo(writable).catch(() => {}).then(() => {
      this.#isFeeding = false;
      this.#updateWait();
    });
    return new Response(readable, response);
  }

  /** Resolves when the client has closed, or has been cut off. */
  async #passRequests(): Promise<void> {
    let answer = await this.#passRequest();
    while (answer instanceof Response) answer = await this.#passRequest();
    if (answer instanceof ServerSocket) await this.#passFrames(answer);
    this.#waitIn(this.#context.reading);
    await this.#client.discardInput();
  }

  /** Passes on the next request, and returns its answer. Undefined if there is no such request. */
  async #passRequest(): Promise<HttpAnswer | undefined> {
    const { reading, writing } = this.#context;
    this.#waitIn(reading);
    const headBytes = await this.#readHead();
    if (!headBytes) return undefined;
    // Deno parses a request only when the client has taken the response before it.
    this.#waitIn(writing);
    this.#responseBytes = 0;
    if (!this.#inner) {
      const tcp = await this.#context.connect();
      if (!tcp) return await this.#refuse("503 Service Unavailable");
      this.#passingResponses = this.#passResponses(tcp);
    }
    const parsed = new Promise<ParsedRequest | undefined>((resolve) => this.#onParsed = resolve);
    const request = await this.#client.passTo(this.#inner!, headBytes) ? await parsed : undefined;
    if (request?.bodyBytes === undefined) return undefined;
    // The whole body is one wait, so that a trickle of bytes cannot keep the connection.
    this.#waitIn(reading);
    for (let left = request.bodyBytes; left > 0;) {
      if (this.#client.heldBytes === 0 && !await this.#client.read()) return undefined;
      const count = Math.min(left, this.#client.heldBytes);
      if (!await this.#client.passTo(this.#inner!, count)) return undefined;
      left -= count;
    }
    this.#waitIn(undefined);
    const answer = await request.answer;
    return request.isLast && answer instanceof Response ? undefined : answer;
  }

  /** Reads until a whole head is held, and returns its length. Undefined if there is none. */
  async #readHead(): Promise<number | undefined> {
    const client = this.#client;
    let searched = 0;
    do {
      // Empty lines may come before a request.
      const start = client.held.findIndex((byte) => byte !== CR && byte !== LF);
      client.consume(start < 0 ? client.heldBytes : start);
      const head = client.held.subarray(0, MAX_HEAD_BYTES);
      if (!MAY_BE_HTTP_1.test(String.fromCharCode(...head.subarray(0, 4)))) {
        return await this.#refuse("400 Bad Request");
      }
      for (let at = head.indexOf(LF, searched); at >= 0; at = head.indexOf(LF, at + 1)) {
        if (head[at - 1] === LF || head[at - 1] === CR && head[at - 2] === LF) return at + 1;
      }
      searched = head.length;
    } while (searched < MAX_HEAD_BYTES && await client.read());
    if (searched === MAX_HEAD_BYTES) await this.#refuse("431 Request Header Fields Too Large");
  }

  /** Ends the connection. It gives the status only if no response of Deno's can be on its way. */
  async #refuse(status: string): Promise<undefined> {
    const head = `HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`;
    if (!this.#inner) await this.#client.write(new TextEncoder().encode(head));
    await (this.#inner ?? this.#client).closeWrite();
  }

  /** Passes on whole frames only, since Deno 1 allocates as much as a header announces. */
  async #passFrames(socket: ServerSocket): Promise<void> {
    socket.dropped.then(() => this.close());
    const meter = new FrameMeter(socket.maxBytes);
    const stopPings = this.#context.clock.every(TICK_MS, () => this.#checkQuiet());
    let closingBytes = 0;
    do {
      this.#quietTicks = 0;
      const count = meter.measure(this.#client.held);
      if (!socket.isOpen && (closingBytes += count) > MAX_CLOSING_BYTES) break;
      if (count > 0 && !await this.#client.passTo(this.#inner!, count)) break;
    } while (!meter.fault && await this.#client.read());
    stopPings();
    if (meter.fault) socket.refuse(meter.fault);
  }

  async #passResponses(tcp: Deno.TcpConn): Promise<void> {
    const [{ relays }, { port }] = [this.#context, tcp.localAddr];
    const inner = this.#inner = new TcpConnection(tcp, PIECE_BYTES);
    relays.set(port, this);
    while (await inner.read()) {
      const isLast = this.#socket?.endsWithClose(inner.held);
      if (this.#pinging) await this.#pinging;
      this.#responseBytes += inner.heldBytes;
      this.#setWriting(true);
      if (!await inner.passTo(this.#client, inner.heldBytes)) this.close();
      this.#setWriting(false);
      // Deno 1 answers the client's reply with a second close frame. Browsers then lose the reason.
      if (isLast) await inner.discardInput();
    }
    inner.close();
    // If the connection was closed earlier, the port may be another relay's by now.
    if (relays.get(port) === this) relays.delete(port);
    this.#onParsed?.();
    this.#waitIn(this.#context.reading);
    await this.#client.closeWrite();
  }

  /** Deno has written nothing for several ticks, so a ping cannot land inside one of its frames. */
  #checkQuiet(): void {
    if (++this.#quietTicks === QUIET_TICKS.drop) this.#socket!.drop();
    else if (this.#quietTicks === QUIET_TICKS.ping && !this.#isWriting) {
      this.#pinging = this.#client.write(PING).then(() => this.#pinging = undefined);
    }
  }

  #setWriting(isWriting: boolean): void {
    this.#isWriting = isWriting;
    this.#quietTicks = 0;
    this.#updateWait();
  }

  #waitIn(waits: Waits | undefined): void {
    this.#waits = waits;
    this.#updateWait();
  }

  /** Starts the wait again. */
  #updateWait(): void {
    this.#countedIn?.end(this);
    this.#countedIn = this.#currentWaits;
    this.#countedIn?.begin(this);
  }

  /** A response suspends the wait for the next request. A WebSocket has its pings instead. */
  get #currentWaits(): Waits | undefined {
    if (this.#socket) return this.#waits;
    if (this.#isWriting) return this.#context.writing;
    if (this.#isFeeding || !this.#waits) return undefined;
    // The relay cannot tell the end of a download from a pause between its pieces.
    return this.#responseBytes > PIECE_BYTES ? this.#context.writing : this.#waits;
  }
}
