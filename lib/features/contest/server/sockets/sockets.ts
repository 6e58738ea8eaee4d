import { makeDictionary } from "../../../../core/protocol/protocol.ts";
import type { TurnListener } from "../../../../core/protocol/transcript.ts";
import { BATCHED_PROTOCOL, CLOSE, offersBatching } from "../../../../core/protocol/websocket.ts";
import { SYSTEM_CLOCK } from "../../../../platform/clock.ts";
import { countDescriptors } from "../../../../platform/net/descriptors.ts";
import { type HttpAnswer } from "../../../../platform/net/relay.ts";
import { ServerSocket } from "../../../../platform/net/server_socket.ts";
import { type Log, logBug, type Refusal, refuse } from "../../../../site/http.ts";
import { casingOf } from "../../../../text/casing.ts";
import { Attempt, type AttemptContext } from "./attempt.ts";
import { Capacity } from "./capacity.ts";
import type { ContestService } from "./contest_service.ts";
import { Arrivals, SendQueue } from "./pacing.ts";
import { ListMessages, MAX_INCOMING_BYTES, Peer } from "./peer.ts";

export interface SocketOptions {
  maxConnections: number;
  listener?: TurnListener;
  log: Log;
}

/** In a full server, a client that has sent no name for this long makes way for a newcomer. */
const NAMELESS_MS = 5000;
const EVICTED = "The server is full, and this connection has sent no name.";
const STOPPING = "The server is stopping.";

/** Carries a contest's attempts over WebSockets. */
export class SolverSockets {
  /** Warnings to print when the server starts. */
  readonly warnings: readonly string[];
  readonly #service: ContestService;
  readonly #context: AttemptContext;
  readonly #capacity: Capacity;
  /** When each attempt connected, oldest first. */
  readonly #attempts = new Map<Attempt, number>();
  readonly #arrivals = new Arrivals(SYSTEM_CLOCK);
  // A turn sends one piece of the list, or some hundreds of single lines, which cost far more.
  // Separate queues keep batched clients from waiting behind unbatched ones.
  readonly #batchedQueue = new SendQueue(16, this.#arrivals);
  readonly #unbatchedQueue = new SendQueue(1, this.#arrivals);
  #stopping = false;

  constructor(service: ContestService, options: SocketOptions) {
    const { contest } = service;
    this.#service = service;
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
    const attempts = [...this.#attempts.keys()];
    for (const attempt of attempts) attempt.cancel({ code: CLOSE.goingAway, reason: STOPPING });
    await Promise.all(attempts.map(({ closed }) => closed));
  }

  /** Why no connection can be taken now, if none can. */
  get busy(): Refusal | undefined {
    if (this.#stopping) return { status: 503, reason: STOPPING };
    const { refusal } = this.#capacity;
    return refusal && !this.#idleAttempt ? refusal : undefined;
  }

  /** Accepts a WebSocket handshake and starts an attempt, or responds with the refusal. */
  accept(handshake: Request): HttpAnswer {
    const seat = this.#service.admit(handshake, this.busy);
    if ("status" in seat) return refuse(seat);
    if (this.#capacity.refusal) this.#idleAttempt?.cancel({ code: CLOSE.policy, reason: EVICTED });
    const isBatched = offersBatching(handshake.headers.get("sec-websocket-protocol"));
    const socket = new ServerSocket(handshake, {
      protocol: isBatched ? BATCHED_PROTOCOL : undefined,
      maxBytes: MAX_INCOMING_BYTES,
      clock: SYSTEM_CLOCK,
    });
    const queue = isBatched ? this.#batchedQueue : this.#unbatchedQueue;
    const attempt = new Attempt(this.#context, new Peer(socket, isBatched, queue), seat);
    this.#arrivals.add();
    this.#capacity.take(socket.inbox.ended);
    this.#attempts.set(attempt, SYSTEM_CLOCK.now());
    attempt.closed.then(() => this.#attempts.delete(attempt));
    return socket;
  }

  /** The oldest attempt that has been nameless for too long to keep its place. */
  get #idleAttempt(): Attempt | undefined {
    const latest = SYSTEM_CLOCK.now() - NAMELESS_MS;
    for (const [attempt, since] of this.#attempts) {
      if (attempt.isNameless) return since < latest ? attempt : undefined;
    }
    return undefined;
  }
}
