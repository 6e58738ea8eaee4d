// Accepts a server's connections, and limits what their clients can hold. `Deno.serve` cannot do
// that: it keeps an idle connection for ever, and stops when the descriptors run out.
import { delay } from "@std/async/delay";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { Clock } from "../clock.ts";
import { ClientConnection } from "./client_connection.ts";
import { HttpConnection, type HttpContext } from "./http_connection.ts";
import { Waits } from "./waits.ts";

/** Where to listen. */
export interface Address {
  host: string;
  /** 0 picks a free one. */
  port: number;
}

/** What a listener does with requests, and how many connections it keeps. */
export interface ListenerOptions extends Address, Pick<HttpContext, "handle"> {
  maxConnections: number;
  clock: Clock;
  /** Reports a bug in one connection, which must not end the others. */
  onBug(error: unknown): void;
}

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
  readonly #context: HttpContext;
  readonly #listener: Deno.TcpListener;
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
    this.#context = { handle, reading, writing };
    this.#stopChecking = clock.every(CHECK_MS, () => {
      reading.closeLongest(READ_MS.usually);
      writing.closeLongest(WRITE_MS.usually);
    });
    this.#acceptAll();
  }

  /** Stops listening. The connections that are open go on. */
  close(): void {
    this.#isListening = false;
    this.#stopChecking();
    this.#listener.close();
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
      if (tcp) this.#serve(new ClientConnection(tcp));
    }
  }

  async #serve(client: ClientConnection): Promise<void> {
    this.#open++;
    await new HttpConnection(client, this.#context).serve().catch(this.#options.onBug);
    client.close();
    this.#open--;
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
