import { makeDictionary } from "../../../../core/protocol/protocol.ts";
import type { TurnListener } from "../../../../core/protocol/transcript.ts";
import { BATCHED_PROTOCOL, CLOSE, offersBatching } from "../../../../core/protocol/websocket.ts";
import { SYSTEM_CLOCK } from "../../../../platform/clock.ts";
import { areFree, countDescriptors } from "../../../../platform/net/descriptors.ts";
import { MessageGuard } from "../../../../platform/net/message_guard.ts";
import { within } from "../../../../platform/waiting.ts";
import {
  DESCRIPTORS_FOR_FILES,
  type Log,
  logBug,
  type Refusal,
  refuse,
} from "../../../../site/http.ts";
import { casingOf } from "../../../../text/casing.ts";
import { quote } from "../../../../text/text.ts";
import { Attempt, type AttemptContext } from "./attempt.ts";
import { Capacity } from "./capacity.ts";
import type { ContestService, Seat } from "./contest_service.ts";
import { Arrivals, SendQueue } from "./pacing.ts";
import { ListMessages, MAX_INCOMING_BYTES, Peer } from "./peer.ts";

export interface SocketOptions {
  maxConnections: number;
  listener?: TurnListener;
  log: Log;
}

/**
 * Deno pings a quiet socket after half of this many seconds, which keeps proxies from dropping a
 * thinking solver. It also drops a client that has not answered the ping by the end.
 */
const PING_PERIOD_SECONDS = 60;
/** On Deno 1, a failed handshake may fire no event at all, so it is abandoned after this long. */
const HANDSHAKE_MS = 10_000;
const STOPPING = "The server is stopping.";

/** Carries a contest's attempts over WebSockets. */
export class SolverSockets {
  /** Warnings to print when the server starts. */
  readonly warnings: readonly string[];
  readonly #service: ContestService;
  readonly #log: Log;
  readonly #context: AttemptContext;
  readonly #capacity: Capacity;
  readonly #attempts = new Set<Attempt>();
  readonly #arrivals = new Arrivals(SYSTEM_CLOCK);
  // Frames have headers, so a message within the limit can take somewhat more than that.
  readonly #guard = new MessageGuard(2 * MAX_INCOMING_BYTES, SYSTEM_CLOCK);
  // A turn sends one piece of the list, or some hundreds of single lines, which cost far more.
  // Separate queues keep batched clients from waiting behind unbatched ones.
  readonly #batchedQueue = new SendQueue(16, this.#arrivals);
  readonly #unbatchedQueue = new SendQueue(1, this.#arrivals);
  #stopping = false;

  constructor(service: ContestService, options: SocketOptions) {
    const { contest } = service;
    this.#service = service;
    this.#log = options.log;
    this.#context = {
      contest,
      list: new ListMessages(
        contest.terms.skipDictionary ? "" : makeDictionary(contest.dictionary),
      ),
      arrivals: this.#arrivals,
      casing: casingOf(contest.dictionary),
      clock: SYSTEM_CLOCK,
      listener: options.listener,
      onBug: (error) => logBug(options.log, error),
    };
    this.#capacity = new Capacity(options.maxConnections, countDescriptors());
    this.warnings = this.#capacity.warning ? [this.#capacity.warning] : [];
  }

  /** Refuses new connections, and resolves when every attempt in progress is stored and closed. */
  async stop(): Promise<void> {
    this.#stopping = true;
    const attempts = [...this.#attempts];
    for (const attempt of attempts) attempt.cancel({ code: CLOSE.goingAway, reason: STOPPING });
    await Promise.all(attempts.map(({ closed }) => closed));
  }

  /** Why no connection can be taken now, if none can. */
  get busy(): Refusal | undefined {
    if (this.#stopping) return { status: 503, reason: STOPPING };
    return this.#capacity.refusal(!areFree(DESCRIPTORS_FOR_FILES));
  }

  /** Upgrades a WebSocket request and starts an attempt, or responds with the refusal. */
  accept(request: Request, from: Deno.NetAddr): Response {
    const seat = this.#service.admit(request, this.busy);
    return "status" in seat ? refuse(seat) : this.#upgrade(request, from, seat);
  }

  #upgrade(request: Request, from: Deno.NetAddr, seat: Seat): Response {
    const isBatched = offersBatching(request.headers.get("sec-websocket-protocol"));
    const protocol = isBatched ? BATCHED_PROTOCOL : undefined;
    let upgrade: Deno.WebSocketUpgrade;
    try {
      upgrade = Deno.upgradeWebSocket(request, { protocol, idleTimeout: PING_PERIOD_SECONDS });
    } catch {
      seat.leave();
      return refuse({ status: 400, reason: "That is not a valid WebSocket handshake." });
    }
    const queue = isBatched ? this.#batchedQueue : this.#unbatchedQueue;
    const peer = new Peer(upgrade.socket, isBatched, queue, SYSTEM_CLOCK);
    this.#guard.watch(upgrade.socket, from, () => {
      const who = seat.player === undefined ? "a client" : quote(seat.player);
      this.#log(`cut off ${who} at ${from.hostname}, for a message that is far too long`);
      peer.inbox.overflow();
    });
    const attempt = new Attempt(this.#context, peer, seat);
    this.#arrivals.add();
    this.#capacity.take(peer.left);
    this.#attempts.add(attempt);
    attempt.closed.then(() => this.#attempts.delete(attempt));
    within(HANDSHAKE_MS, peer.opened.then(() => true)).then((isOver) => {
      if (!isOver) attempt.cancel({ code: CLOSE.goingAway, reason: "" });
    });
    return upgrade.response;
  }
}
