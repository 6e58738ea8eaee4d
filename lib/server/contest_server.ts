import { Admission, type Refusal } from "../contest/admission.ts";
import { BATCHED_PROTOCOL } from "../protocol/protocol.ts";
import { printable, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { Attempt, type ContestContext } from "./attempt.ts";
import { CLOSE, Peer } from "./peer.ts";
import { refuse, route } from "./routes.ts";

/** Where to listen, and for how many. */
export interface ListenOptions {
  host: string;
  port: number;
  maxConnections: number;
}

/**
 * Deno pings a quiet socket after half of this many seconds, which keeps proxies from dropping a
 * thinking solver. It also drops a client that has not answered the ping by the end.
 */
const PING_PERIOD_SECONDS = 60;

function listenError(error: unknown, { host, port }: ListenOptions): UserError {
  const cause = error instanceof Deno.errors.AddrInUse
    ? `port ${port} is in use. Stop what uses it, or choose another with --port (0 picks a free one)`
    : error instanceof Deno.errors.PermissionDenied
    ? `port ${port} needs privileges. Choose one above 1023 with --port`
    : "that is no address of this machine. Use --host 127.0.0.1, or 0.0.0.0 for the network";
  return new UserError(`cannot listen on ${quote(host)}: ${cause}.`);
}

/** Plays the protocol with whoever connects, and shows the standings. It listens once made. */
export class ContestServer {
  /** A built-in solver's score on the same terms, once it is known. */
  reference: { name: string; score: number } | null = null;
  readonly port: number;
  readonly #context: ContestContext;
  readonly #admission: Admission;
  readonly #attempts = new Map<Attempt, Promise<unknown>>();

  constructor(context: ContestContext, options: ListenOptions) {
    this.#context = context;
    this.#admission = new Admission(context.contest, context.board, options.maxConnections);
    let port = options.port;
    try {
      const onListen = (address: Deno.NetAddr): void => void (port = address.port);
      Deno.serve({ hostname: options.host, port, onListen }, (request) => this.#handle(request));
    } catch (error) {
      throw listenError(error, options);
    }
    this.port = port;
  }

  /** Turns newcomers away, and resolves when every attempt in progress is stored and closed. */
  async stop(): Promise<void> {
    this.#admission.closed = true;
    for (const attempt of this.#attempts.keys()) {
      attempt.cancel(CLOSE.goingAway, "The server is stopping.");
    }
    await Promise.all(this.#attempts.values());
  }

  #handle(request: Request): Response {
    if (request.headers.get("upgrade")?.toLowerCase() !== "websocket") {
      const check = (request: Request): Refusal | undefined => this.#admission.check(request);
      return route(request, { leaderboard: () => this.#leaderboard(), check });
    }
    const refusal = this.#admission.check(request);
    if (refusal) return refuse(refusal);
    // The request cannot be read after the upgrade.
    const slot = this.#admission.slot(request);
    const offered = request.headers.get("sec-websocket-protocol") ?? "";
    const batched = offered.split(/\s*,\s*/).includes(BATCHED_PROTOCOL);
    let upgrade: Deno.WebSocketUpgrade;
    try {
      const protocol = batched ? BATCHED_PROTOCOL : undefined;
      upgrade = Deno.upgradeWebSocket(request, { protocol, idleTimeout: PING_PERIOD_SECONDS });
    } catch {
      slot.leave();
      return refuse({ status: 400, reason: "That is not a valid WebSocket handshake." });
    }
    const attempt = new Attempt(this.#context, new Peer(upgrade.socket, batched), slot);
    // A bug in one attempt is shown, but must not end everyone else's.
    const running = attempt.run().catch((error) =>
      this.#context.log(`gallows: a bug: ${error.stack}`)
    ).finally(
      slot.leave,
    );
    this.#attempts.set(attempt, running.then(() => this.#attempts.delete(attempt)));
    return upgrade.response;
  }

  #leaderboard(): unknown {
    const { contest, board } = this.#context;
    const running = [...this.#attempts.keys()].flatMap(({ player, progress }) =>
      player === undefined || progress.stopped
        ? []
        : [{ player: printable(player), games: progress.games }]
    );
    return {
      ...board.table(),
      running,
      reference: this.reference,
      contest: {
        list: printable(contest.terms.list.name),
        listSize: contest.secrets.length,
        games: contest.count,
        attempts: contest.attempts ?? null,
        needsToken: contest.players !== undefined,
      },
    };
  }
}
