import type { Refusal } from "../contest/admission.ts";
import { SYSTEM_CLOCK } from "../platform/clock.ts";
import { Descriptors } from "../platform/net/descriptors.ts";
import { HttpListener } from "../platform/net/http_listener.ts";
import type { Address } from "../platform/net/listen_error.ts";
import { CLOSE } from "../protocol/close_codes.ts";
import { chooseSubprotocol } from "../protocol/greeting.ts";
import { makeDictionary } from "../protocol/protocol.ts";
import type { TurnListener } from "../protocol/transcript.ts";
import { casingOf } from "../text/casing.ts";
import type { ContestService, Entry } from "./contest_service.ts";
import { refuse } from "./routes.ts";
import { Attempt, type AttemptContext } from "./sockets/attempt.ts";
import { Capacity } from "./sockets/capacity.ts";
import { ListMessages } from "./sockets/list_messages.ts";
import { Peer } from "./sockets/peer.ts";
import { SendQueue } from "./sockets/send_queue.ts";

/** Where to listen, for how many, and whom to tell. */
export interface ServerOptions extends Address {
  maxConnections: number;
  listener?: TurnListener;
  /** Tells the operator. */
  log(line: string): void;
}

/**
 * Deno pings a quiet socket after half of this many seconds, which keeps proxies from dropping a
 * thinking solver. It also drops a client that has not answered the ping by the end.
 */
const PING_PERIOD_SECONDS = 60;
const STOPPING = "The server is stopping.";

/** Carries a contest over HTTP and WebSockets. It listens once made. */
export class ContestServer {
  readonly port: number;
  /** What the operator should know at the start. */
  readonly warnings: readonly string[];
  readonly #service: ContestService;
  readonly #context: AttemptContext;
  readonly #capacity: Capacity;
  readonly #listener: HttpListener;
  readonly #attempts = new Set<Attempt>();
  // A turn is one piece of the list, or some hundreds of lines, which cost far more. With a queue
  // each, batched players never wait behind the others.
  readonly #batchedQueue = new SendQueue(16);
  readonly #unbatchedQueue = new SendQueue(1);
  #stopping = false;

  constructor(service: ContestService, options: ServerOptions) {
    const { contest } = service;
    this.#service = service;
    this.#context = {
      contest,
      list: new ListMessages(
        contest.terms.skipDictionary ? "" : makeDictionary(contest.dictionary),
      ),
      casing: casingOf(contest.dictionary),
      clock: SYSTEM_CLOCK,
      listener: options.listener,
      onBug: (error) => options.log(`gallows: a bug: ${(error as Error).stack ?? error}`),
    };
    const descriptors = new Descriptors();
    this.#capacity = new Capacity(options.maxConnections, descriptors);
    this.warnings = this.#capacity.warning ? [this.#capacity.warning] : [];
    this.#listener = new HttpListener({
      host: options.host,
      port: options.port,
      handle: (request, lost) => this.#handle(request, lost),
      canAccept: (connections) => this.#capacity.canAccept(connections),
      onAccept: () => descriptors.taken(),
    });
    this.port = this.#listener.port;
  }

  /** Turns newcomers away, and resolves when every attempt in progress is stored and closed. */
  async stop(): Promise<void> {
    this.#stopping = true;
    const attempts = [...this.#attempts];
    for (const attempt of attempts) attempt.cancel({ code: CLOSE.goingAway, reason: STOPPING });
    await Promise.all(attempts.map(({ closed }) => closed));
  }

  get #busy(): Refusal | undefined {
    if (this.#stopping) return { status: 503, reason: STOPPING };
    return this.#capacity.refusal(this.#listener.connections);
  }

  async #handle(request: Request, lost: Promise<void>): Promise<Response> {
    try {
      if (request.headers.get("upgrade")?.toLowerCase() !== "websocket") {
        return await this.#service.answer(request, this.#busy);
      }
      const entry = this.#service.admit(request, this.#busy);
      return "status" in entry ? refuseUpgrade(entry) : this.#upgrade(request, entry, lost);
    } catch (error) {
      this.#context.onBug(error);
      return refuse({ status: 500, reason: "The server met a bug. Tell the organiser." });
    }
  }

  #upgrade(request: Request, entry: Entry, lost: Promise<void>): Response {
    const protocol = chooseSubprotocol(request.headers.get("sec-websocket-protocol"));
    let upgrade: Deno.WebSocketUpgrade;
    try {
      upgrade = Deno.upgradeWebSocket(request, { protocol, idleTimeout: PING_PERIOD_SECONDS });
    } catch {
      entry.leave();
      return refuseUpgrade({ status: 400, reason: "That is not a valid WebSocket handshake." });
    }
    const queue = protocol ? this.#batchedQueue : this.#unbatchedQueue;
    const peer = new Peer(upgrade.socket, protocol, queue);
    const attempt = new Attempt(this.#context, peer, entry);
    this.#capacity.take(peer.left, attempt.closed);
    this.#attempts.add(attempt);
    attempt.closed.then(() => this.#attempts.delete(attempt));
    // A socket whose handshake fails has no event at all.
    lost.then(() => attempt.cancel({ code: CLOSE.goingAway, reason: "" }));
    return upgrade.response;
  }
}

/** The connection is closed too, so that its descriptor is free for the next in line. */
function refuseUpgrade(refusal: Refusal): Response {
  const response = refuse(refusal);
  response.headers.set("connection", "close");
  return response;
}
