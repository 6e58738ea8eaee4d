import { printable, quote } from "../game/text.ts";
import { UserError } from "../game/user_error.ts";
import { BATCHED_PROTOCOL } from "../referee/protocol.ts";
import { Admission, type Refusal } from "./admission.ts";
import { Attempt, type Venue } from "./attempt.ts";
import { CLOSE, Peer } from "./peer.ts";
import { refuse, route } from "./routes.ts";

/** Where to listen, and for how many. */
export interface Door {
  host: string;
  port: number;
  maxConnections: number;
}

/**
 * Deno pings a quiet socket after half of this many seconds, which keeps proxies from dropping a
 * thinking solver. It also drops a client that has not answered the ping by the end.
 */
const PING_PERIOD_SECONDS = 60;

function listenError(error: unknown, { host, port }: Door): UserError {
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
  readonly #venue: Venue;
  readonly #admission: Admission;
  readonly #attempts = new Map<Attempt, Promise<unknown>>();

  constructor(venue: Venue, door: Door) {
    this.#venue = venue;
    this.#admission = new Admission(venue.contest, venue.board, door.maxConnections);
    let port = door.port;
    try {
      const onListen = (address: Deno.NetAddr): void => void (port = address.port);
      Deno.serve({ hostname: door.host, port, onListen }, (request) => this.#handle(request));
    } catch (error) {
      throw listenError(error, door);
    }
    this.port = port;
  }

  /** Turns newcomers away, and resolves when every attempt in progress is stored and closed. */
  async stop(): Promise<void> {
    this.#admission.closed = true;
    for (const attempt of this.#attempts.keys()) {
      attempt.callOff(CLOSE.goingAway, "The server is stopping.");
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
    const seat = this.#admission.seat(request);
    const offered = request.headers.get("sec-websocket-protocol") ?? "";
    const batched = offered.split(/\s*,\s*/).includes(BATCHED_PROTOCOL);
    let upgrade: Deno.WebSocketUpgrade;
    try {
      const protocol = batched ? BATCHED_PROTOCOL : undefined;
      upgrade = Deno.upgradeWebSocket(request, { protocol, idleTimeout: PING_PERIOD_SECONDS });
    } catch {
      seat.leave();
      return refuse({ status: 400, reason: "That is not a valid WebSocket handshake." });
    }
    const attempt = new Attempt(this.#venue, new Peer(upgrade.socket, batched), seat);
    // A bug in one attempt is shown, but must not end everyone else's.
    const running = attempt.run().catch((error) => console.error("gallows: a bug:", error)).finally(
      seat.leave,
    );
    this.#attempts.set(attempt, running.then(() => this.#attempts.delete(attempt)));
    return upgrade.response;
  }

  #leaderboard(): unknown {
    const { contest, board } = this.#venue;
    const running = [...this.#attempts.keys()].flatMap(({ player, pulse }) =>
      player === undefined || pulse.stopped
        ? []
        : [{ player: printable(player), games: pulse.games }]
    );
    return {
      ...board.table(),
      running,
      reference: this.reference,
      contest: {
        list: printable(contest.list.identity.name),
        listSize: contest.list.words.length,
        games: contest.count,
        attempts: contest.attempts ?? null,
        needsToken: contest.players !== undefined,
      },
    };
  }
}
