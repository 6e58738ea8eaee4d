import { delay } from "@std/async/delay";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { areFree, closeAll, placeholders } from "./descriptors.ts";
import { raiseFileLimit } from "./libc.ts";

/** What a listener does with requests, and how it shares the file descriptors. */
export interface ListenerOptions extends Address {
  /** It must not throw. */
  handle(request: Request, from: Deno.NetAddr): Response | Promise<Response>;
  /** How many descriptors are held back, to be freed when connections have taken all the others. */
  reserve: number;
  /** How many more must be free before it listens again. */
  room: number;
  onPause(): void;
  onResume(): void;
}

const WATCH_MS = 200;
/** How many connections may wait to be accepted. Deno 1 ignores this, and has 128. */
const BACKLOG = 4096;

/**
 * `Deno.serve`, started again whenever it ends. It accepts every connection that comes, and closes
 * its port when there is no descriptor for one. The connections that it has by then go on working.
 * It is never shut down or aborted, because on Deno 2 either closes its WebSockets.
 */
export class HttpListener {
  readonly port: number;
  readonly #options: ListenerOptions;
  #reserve: Deno.FsFile[] = [];

  constructor(options: ListenerOptions) {
    this.#options = options;
    raiseFileLimit();
    try {
      this.port = this.#listen(options.port);
    } catch (error) {
      throw listenError(error, options);
    }
    this.#watch();
  }

  /** Returns the port that it got. */
  #listen(port: number): number {
    const { host: hostname, handle, reserve } = this.#options;
    const onListen = (address: Deno.NetAddr): void => void (port = address.port);
    const server = Deno.serve(
      { hostname, port, tcpBacklog: BACKLOG, onListen },
      (request, { remoteAddr }) => handle(request, remoteAddr),
    );
    // Deno 1 tells of the end only once every HTTP connection has closed, so the port is watched.
    server.finished.catch(() => {});
    this.#reserve = placeholders(reserve);
    return port;
  }

  async #watch(): Promise<never> {
    while (true) {
      do await delay(WATCH_MS); while (!this.#isPortFree());
      closeAll(this.#reserve);
      this.#options.onPause();
      while (!this.#resume()) await delay(WATCH_MS);
      this.#options.onResume();
    }
  }

  #isPortFree(): boolean {
    try {
      Deno.listen({ hostname: this.#options.host, port: this.port }).close();
      return true;
    } catch {
      return false;
    }
  }

  /** Listens again if it can, and says whether it does. */
  #resume(): boolean {
    const { reserve, room } = this.#options;
    if (!areFree(reserve + room)) return false;
    try {
      this.#listen(this.port);
      return true;
    } catch {
      return false;
    }
  }
}

/** Where to listen. */
export interface Address {
  host: string;
  /** 0 picks a free one. */
  port: number;
}

/** Says why a server could not listen there. */
export function listenError(error: unknown, { host, port }: Address): UserError {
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
