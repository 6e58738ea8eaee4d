import { delay } from "@std/async/delay";
import { type Address, listenError } from "./listen_error.ts";

/** What `Deno.serveHttp` makes of a connection. Deno 2 has the function, but not its types. */
interface HttpConnection {
  nextRequest(): Promise<
    { request: Request; respondWith(response: Response): Promise<void> } | null
  >;
  close(): void;
}

/** What a listener does with requests, and how many connections it takes. */
export interface ListenerOptions extends Address {
  /** It must not throw. `lost` resolves if the client goes before the answer is out. */
  handle(request: Request, lost: Promise<void>): Response | Promise<Response>;
  /** Whether another connection fits, beside this many that are not WebSockets. */
  canAccept(connections: number): boolean;
  onAccept(): void;
}

/** When descriptors are short, a connection is closed after this long with no request. */
const IDLE_MS = 500;
/** And after this long with one request, as when its answer is not read. */
const REQUEST_MS = 10_000;
const RETRY_MS = 10;
/** How many connections may wait to be accepted. Deno 1 ignores this, and has 128. */
const BACKLOG = 4096;

/**
 * An HTTP server that accepts connections itself. `Deno.serve` ends when the descriptors run out,
 * and cannot keep any in reserve. It also takes one request for each pass of the event loop, so
 * that in a rush the last handshake waits for a thousand passes.
 */
export class HttpListener {
  readonly port: number;
  readonly #options: ListenerOptions;
  /** The connections that are not WebSockets, each with the time from which it may be closed. */
  readonly #open = new Map<HttpConnection, number>();

  constructor(options: ListenerOptions) {
    this.#options = options;
    let listener: Deno.TcpListener;
    try {
      listener = Deno.listen({ hostname: options.host, port: options.port, tcpBacklog: BACKLOG });
    } catch (error) {
      throw listenError(error, options);
    }
    this.port = listener.addr.port;
    this.#acceptAll(listener);
  }

  /** How many connections are open, not counting those that have become WebSockets. */
  get connections(): number {
    return this.#open.size;
  }

  /** While no descriptor can be spared, newcomers wait in the system's queue. */
  async #acceptAll(listener: Deno.TcpListener): Promise<never> {
    const { canAccept, onAccept } = this.#options;
    while (true) {
      const connection = canAccept(this.connections) && await listener.accept().catch(() => null);
      if (connection) {
        onAccept();
        this.#serve(connection);
      } else {
        for (const [http, from] of this.#open) if (Date.now() >= from) this.#close(http);
        await delay(RETRY_MS);
      }
    }
  }

  async #serve(connection: Deno.TcpConn): Promise<void> {
    let http: HttpConnection | undefined;
    try {
      // Or a reply of several messages would wait for the first to be acknowledged.
      connection.setNoDelay(true);
      http = Reflect.get(Deno, "serveHttp")(connection) as HttpConnection;
      while (true) {
        this.#open.set(http, Date.now() + IDLE_MS);
        const event = await http.nextRequest();
        if (!event) break;
        this.#open.set(http, Date.now() + REQUEST_MS);
        const lost = Promise.withResolvers<void>();
        const response = await this.#options.handle(event.request, lost.promise);
        await event.respondWith(response).catch(() => lost.resolve());
      }
    } catch { /* The client has gone, or does not speak HTTP. */ }
    this.#close(http ?? connection);
  }

  #close(connection: HttpConnection | Deno.TcpConn): void {
    this.#open.delete(connection as HttpConnection);
    try {
      connection.close();
    } catch { /* It is closed already, or is a WebSocket now. */ }
  }
}
