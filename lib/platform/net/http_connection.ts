// Answers the HTTP requests of one connection, one at a time and in order.
import type { ClientConnection } from "./client_connection.ts";
import {
  END_OF_HEAD,
  headerLists,
  makeResponseHead,
  MAX_HEAD_BYTES,
  parseRequestHead,
  type RequestHead,
} from "./http_head.ts";
import { ServerSocket } from "./server_socket.ts";
import type { Waits } from "./waits.ts";

/** A response, or the WebSocket that takes over the connection. */
export type HttpAnswer = Response | ServerSocket;

/** What all of a server's connections share. */
export interface HttpContext {
  /** It must not throw. */
  handle(request: Request, from: Deno.NetAddr): HttpAnswer | Promise<HttpAnswer>;
  /** The connections that wait for their clients to send. */
  reading: Waits;
  /** The connections that wait for their clients to read. */
  writing: Waits;
}

/** A smaller body is not worth compressing. */
const MIN_GZIP_BYTES = 1024;
/** A body is written in pieces, so that a slow download is seen to make progress. */
const PIECE_BYTES = 64 * 1024;

/** A whole body, gzipped if both sides allow that. Sets the `headers` that describe it. */
async function encodeBody(
  response: Response,
  headers: Headers,
  takesGzip: boolean,
): Promise<Uint8Array> {
  let body = await response.arrayBuffer();
  const mayGzip = body.byteLength >= MIN_GZIP_BYTES && !headers.has("content-encoding") &&
    !headerLists(headers, "cache-control", "no-transform");
  if (mayGzip) headers.append("vary", "accept-encoding");
  if (mayGzip && takesGzip) {
    const gzipped = new Blob([body]).stream().pipeThrough(new CompressionStream("gzip"));
    body = await new Response(gzipped).arrayBuffer();
    headers.set("content-encoding", "gzip");
  }
  if (response.status !== 204 && response.status !== 304) {
    headers.set("content-length", String(body.byteLength));
  }
  return new Uint8Array(body);
}

/** The HTTP side of one client's connection. */
export class HttpConnection {
  readonly #client: ClientConnection;
  readonly #context: HttpContext;
  /** How much of the current request's body has not been read. */
  #bodyBytesLeft = 0;

  constructor(client: ClientConnection, context: HttpContext) {
    this.#client = client;
    this.#context = context;
  }

  /** Resolves when the connection can be closed. */
  async serve(): Promise<void> {
    const [client, { reading }] = [this.#client, this.#context];
    while (true) {
      const text = await reading.during(client, this.#readHead());
      if (text === undefined) return;
      const head = text.length <= MAX_HEAD_BYTES && parseRequestHead(text);
      if (!head) {
        const headers = new Headers({ "connection": "close", "content-length": "0" });
        await this.#write(makeResponseHead(text.length > MAX_HEAD_BYTES ? 431 : 400, headers));
        break;
      }
      const answer = await this.#handle(head);
      if (answer instanceof ServerSocket) return await answer.serve(client);
      if (answer.headers.get("content-type")?.startsWith("text/event-stream")) {
        return await this.#sendEvents(head, answer);
      }
      if (!await this.#respond(head, answer)) break;
    }
    await client.closeWrite();
    await reading.during(client, client.discardInput());
  }

  /** The next head, or as much as shows that it is too long. Undefined if the connection ends. */
  async #readHead(): Promise<string | undefined> {
    let text = "";
    // What starts otherwise is no request, and may never have an empty line: TLS, for one.
    while (text.length <= MAX_HEAD_BYTES && /^(?:[A-Z\r\n]|$)/.test(text)) {
      const bytes = await this.#client.read();
      if (!bytes) return undefined;
      const before = text.length;
      text += String.fromCharCode(...bytes);
      const end = END_OF_HEAD.exec(text);
      if (!end) continue;
      const length = end.index + end[0].length;
      this.#client.unread(bytes.subarray(length - before));
      return text.slice(0, length);
    }
    return text;
  }

  async #handle(head: RequestHead): Promise<HttpAnswer> {
    const [client, { handle, reading }] = [this.#client, this.#context];
    const { method, url, headers, bodyBytes } = head;
    this.#bodyBytesLeft = bodyBytes;
    if (bodyBytes === 0 || method === "GET" || method === "HEAD") {
      return await handle(new Request(url, { method, headers }), client.from);
    }
    // The whole body is one wait, so that a trickle of bytes cannot keep the connection.
    const { promise: bodyRead, resolve } = Promise.withResolvers<void>();
    const body = this.#streamBody(head, resolve);
    const answer = handle(new Request(url, { method, headers, body }), client.from);
    await reading.during(client, Promise.race([bodyRead, answer]));
    return await answer;
  }

  /** A request's body, which is read only as the handler asks for it. */
  #streamBody({ headers, bodyBytes }: RequestHead, onEnd: () => void): ReadableStream<Uint8Array> {
    const client = this.#client;
    return new ReadableStream({
      pull: async (controller) => {
        if (this.#bodyBytesLeft === bodyBytes && headerLists(headers, "expect", "100-continue")) {
          await this.#write(makeResponseHead(100, new Headers()));
        }
        const bytes = await client.read();
        if (!bytes) return controller.error(new Error("The connection ended within a request."));
        const piece = bytes.slice(0, this.#bodyBytesLeft);
        client.unread(bytes.subarray(piece.length));
        this.#bodyBytesLeft -= piece.length;
        controller.enqueue(piece);
        if (this.#bodyBytesLeft > 0) return;
        controller.close();
        onEnd();
      },
    }, { highWaterMark: 0 });
  }

  /**
   * Sends a response, and says whether another request may follow. One that states its length is
   * streamed.
   */
  async #respond(request: RequestHead, response: Response): Promise<boolean> {
    const headers = new Headers(response.headers);
    const keepsAlive = request.keepsAlive && this.#bodyBytesLeft === 0;
    if (!keepsAlive) headers.set("connection", "close");
    const takesGzip = headerLists(request.headers, "accept-encoding", "gzip");
    const body = headers.has("content-length")
      ? response.body ?? []
      : [await encodeBody(response, headers, takesGzip)];
    return await this.#send(request, response.status, headers, body) && keepsAlive;
  }

  /** Sends server-sent events. They have no length, so they end with the connection. */
  async #sendEvents(request: RequestHead, response: Response): Promise<void> {
    const headers = new Headers(response.headers);
    headers.set("connection", "close");
    const events = response.body!.getReader();
    // The source learns at once that its client has gone, and not only at its next event.
    this.#client.discardInput().then(() => events.cancel()).catch(() => {});
    await this.#send(request, response.status, headers, chunksOf(events));
  }

  /** Says whether all of it was sent. */
  async #send(
    { method }: RequestHead,
    status: number,
    headers: Headers,
    body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  ): Promise<boolean> {
    headers.set("date", new Date().toUTCString());
    if (!await this.#write(makeResponseHead(status, headers))) return false;
    if (method === "HEAD") return true;
    for await (const chunk of body) if (!await this.#write(chunk)) return false;
    return true;
  }

  async #write(bytes: Uint8Array): Promise<boolean> {
    const client = this.#client;
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const piece = bytes.subarray(at, at + PIECE_BYTES);
      if (!await this.#context.writing.during(client, client.write(piece))) return false;
    }
    return true;
  }
}

async function* chunksOf(
  reader: ReadableStreamDefaultReader<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
}
