// The front of a server: accepts connections, and relays them to `Deno.serve` on loopback. On its
// own, that cannot limit a message, keeps an idle connection for ever, and stops when the
// descriptors run out.
import { delay } from "@std/async/delay";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { ClientRelay, type RelayContext } from "./relay.ts";
import { Waits } from "./waits.ts";

/** Where to listen. */
export interface Address {
  host: string;
  /** 0 picks a free one. */
  port: number;
}

/** What a listener does with requests, and how many connections it keeps. */
export interface ListenerOptions extends Address, Pick<RelayContext, "handle" | "clock"> {
  maxConnections: number;
  /** Reports a bug in one connection, which must not end the others. */
  onBug(error: unknown): void;
}

const LOOPBACK = "127.0.0.1";
/** How many connections may wait to be accepted. Deno 1 ignores this, and has 128. */
const BACKLOG = 4096;
/** How many connections may wait for a request, however many descriptors there are. */
const MAX_IDLE = 4096;
/** How long a client may take to send a request's whole head, and then its whole body. */
const READ_MS = { usually: 60_000, whenFull: 500 };
/** How long a client may take to read a piece of a response. */
const WRITE_MS = { usually: 300_000, whenFull: 10_000 };
const CHECK_MS = 1000;
/** A full listener closes this many waiting connections at a time, and then pauses. */
const EVICTION = { batch: 32, pauseMs: 5 };

/** Serves HTTP/1.1 and WebSockets. When it is full, idle connections make way for new ones. */
export class HttpListener {
  readonly port: number;
  readonly #options: ListenerOptions;
  readonly #context: RelayContext;
  readonly #listener: Deno.TcpListener;
  #inner: { server: Deno.HttpServer; port: number };
  readonly #stopChecking: () => void;
  #open = 0;
  #isListening = true;

  constructor(options: ListenerOptions) {
    const { host: hostname, port, handle, clock } = options;
    try {
      this.#listener = Deno.listen({ hostname, port, tcpBacklog: BACKLOG });
    } catch (error) {
      throw listenError(error, options);
    }
    this.port = this.#listener.addr.port;
    this.#options = options;
    const [reading, writing] = [new Waits(clock), new Waits(clock)];
    const connect = (): Promise<Deno.TcpConn | undefined> => this.#connect();
    this.#context = { handle, connect, relays: new Map(), reading, writing, clock };
    this.#inner = this.#serveInner();
    this.#stopChecking = clock.every(CHECK_MS, () => {
      reading.closeLongest(READ_MS.usually);
      writing.closeLongest(WRITE_MS.usually);
    });
    this.#acceptAll();
  }

  /** Stops listening. */
  close(): void {
    this.#isListening = false;
    this.#stopChecking();
    this.#listener.close();
    this.#inner.server.shutdown();
  }

  async #acceptAll(): Promise<void> {
    const { reading, writing } = this.#context;
    while (this.#isListening) {
      if (this.#open >= this.#options.maxConnections || reading.size >= MAX_IDLE) {
        if (!reading.closeLongest(READ_MS.whenFull, EVICTION.batch)) {
          writing.closeLongest(WRITE_MS.whenFull, 1);
        }
        await delay(EVICTION.pauseMs);
        continue;
      }
      // It fails if the client has already gone, or if the system is short of something.
      const tcp = await this.#listener.accept().catch(() => delay(0));
      if (tcp) this.#serve(new ClientRelay(tcp, this.#context));
    }
  }

  async #serve(relay: ClientRelay): Promise<void> {
    this.#open++;
    await relay.run().catch(this.#options.onBug);
    this.#open--;
  }

  #serveInner(): { server: Deno.HttpServer; port: number } {
    let port = 0;
    const server = Deno.serve({
      hostname: LOOPBACK,
      port,
      tcpBacklog: BACKLOG,
      automaticCompression: true,
      onListen: (address) => port = address.port,
    }, (request, { remoteAddr }) => this.#respond(request, remoteAddr));
    server.finished.catch(() => {}); // The next connection finds the port closed.
    return { server, port };
  }

  /** `Deno.serve` stops if a local program uses up the descriptors through it, and is replaced. */
  async #connect(): Promise<Deno.TcpConn | undefined> {
    const { port } = this.#inner;
    try {
      return await Deno.connect({ hostname: LOOPBACK, port });
    } catch (error) {
      const hasStopped = error instanceof Deno.errors.ConnectionRefused && this.#isListening;
      if (hasStopped && port === this.#inner.port) this.#inner = this.#serveInner();
      return undefined;
    }
  }

  /** Any program on this machine can reach the inner port, but only the relays are served. */
  async #respond(request: Request, { hostname, port }: Deno.NetAddr): Promise<Response> {
    const relay = hostname === LOOPBACK ? this.#context.relays.get(port) : undefined;
    return await relay?.respond(request) ??
      new Response(null, { status: 403, headers: { connection: "close" } });
  }
}

/** Says why a server could not listen there. */
function listenError(error: unknown, { host, port }: Address): UserError {
  const cause = error instanceof Deno.errors.AddrInUse
    ? `port ${port} is in use. Stop what uses it, or choose another with --port (0 picks a free one)`
    : error instanceof Deno.errors.PermissionDenied
    ? `port ${port} needs privileges. Choose one above 1023 with --port`
    : "that is no address of this machine. Use --host 127.0.0.1, or 0.0.0.0 for the network";
  return new UserError(`cannot listen on ${quote(host)}: ${cause}.`);
}

/** Adapters of containers, virtual machines and VPNs, which a classroom cannot reach. */
const VIRTUAL =
  /^(?:docker|br-|bridge|veth|virbr|lx[cd]|podman|cni|u?tun|tap|wg|tailscale|zt)|vm|box/i;
/** Loopback, and the address that an adapter gives itself when it has no network. */
const UNREACHABLE = /^(?:127|169\.254)\./;

type Adapter = Pick<Deno.NetworkInterfaceInfo, "name" | "family" | "address">;

function adaptersHere(): Adapter[] {
  try {
    return Deno.networkInterfaces();
  } catch {
    return []; // Some sandboxes do not tell.
  }
}

/** This machine's IPv4 addresses on its networks, the one that others likeliest reach first. */
export function networkAddresses(adapters: readonly Adapter[] = adaptersHere()): string[] {
  return adapters.filter(({ family, address }) => family === "IPv4" && !UNREACHABLE.test(address))
    .sort((a, b) => Number(VIRTUAL.test(a.name)) - Number(VIRTUAL.test(b.name)))
    .map(({ address }) => address);
}
