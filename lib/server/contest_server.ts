import { SYSTEM_CLOCK } from "../platform/clock.ts";
import { areFree, countDescriptors } from "../platform/net/descriptors.ts";
import { HttpListener } from "../platform/net/http_listener.ts";
import type { Address } from "../platform/net/listen_error.ts";
import { within } from "../platform/waiting.ts";
import { CLOSE } from "../protocol/close_codes.ts";
import { chooseSubprotocol } from "../protocol/greeting.ts";
import { makeDictionary } from "../protocol/protocol.ts";
import type { TurnListener } from "../protocol/transcript.ts";
import { casingOf } from "../text/casing.ts";
import type { ContestService, Entry } from "./contest_service.ts";
import { refuse } from "./routes.ts";
import { Arrivals } from "./sockets/arrivals.ts";
import { Attempt, type AttemptContext } from "./sockets/attempt.ts";
import { Capacity, FOR_FILES, RESERVE } from "./sockets/capacity.ts";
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
/** On Deno 1, a socket whose handshake fails may have no event at all. It is given up this late. */
const HANDSHAKE_MS = 10_000;
const STOPPING = "The server is stopping.";
const PAUSED = "gallows: warning: connections have taken every file descriptor, so newcomers " +
  "cannot connect until some close. Runs in progress go on. Raise the limit with ulimit -n.";

/** Carries a contest over HTTP and WebSockets. It listens once made. */
export class ContestServer {
  readonly port: number;
  /** What the operator should know at the start. */
  readonly warnings: readonly string[];
  readonly #service: ContestService;
  readonly #context: AttemptContext;
  readonly #capacity: Capacity;
  readonly #attempts = new Set<Attempt>();
  readonly #arrivals = new Arrivals();
  // A turn is one piece of the list, or some hundreds of lines, which cost far more. With a queue
  // each, batched players never wait behind the others.
  readonly #batchedQueue = new SendQueue(16, this.#arrivals);
  readonly #unbatchedQueue = new SendQueue(1, this.#arrivals);
  #stopping = false;

  constructor(service: ContestService, options: ServerOptions) {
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
      onBug: (error) => options.log(`gallows: a bug: ${(error as Error).stack ?? error}`),
    };
    this.#capacity = new Capacity(options.maxConnections, countDescriptors());
    this.warnings = this.#capacity.warning ? [this.#capacity.warning] : [];
    const listener = new HttpListener({
      host: options.host,
      port: options.port,
      handle: (request) => this.#handle(request),
      reserve: RESERVE,
      room: FOR_FILES,
      onPause: () => options.log(PAUSED),
      onResume: () => options.log("newcomers can connect again"),
    });
    this.port = listener.port;
  }

  /** Turns newcomers away, and resolves when every attempt in progress is stored and closed. */
  async stop(): Promise<void> {
    this.#stopping = true;
    const attempts = [...this.#attempts];
    for (const attempt of attempts) attempt.cancel({ code: CLOSE.goingAway, reason: STOPPING });
    await Promise.all(attempts.map(({ closed }) => closed));
  }

  async #handle(request: Request): Promise<Response> {
    try {
      const isShort = !areFree(FOR_FILES);
      const busy = this.#stopping
        ? { status: 503, reason: STOPPING }
        : this.#capacity.refusal(isShort);
      if (request.headers.get("upgrade")?.toLowerCase() !== "websocket") {
        const response = await this.#service.answer(request, busy);
        return isShort ? thenClose(response) : response;
      }
      const entry = this.#service.admit(request, busy);
      return "status" in entry ? thenClose(refuse(entry)) : this.#upgrade(request, entry);
    } catch (error) {
      this.#context.onBug(error);
      return refuse({ status: 500, reason: "The server met a bug. Tell the organiser." });
    }
  }

  #upgrade(request: Request, entry: Entry): Response {
    const protocol = chooseSubprotocol(request.headers.get("sec-websocket-protocol"));
    let upgrade: Deno.WebSocketUpgrade;
    try {
      upgrade = Deno.upgradeWebSocket(request, { protocol, idleTimeout: PING_PERIOD_SECONDS });
    } catch {
      entry.leave();
      return thenClose(refuse({ status: 400, reason: "That is not a valid WebSocket handshake." }));
    }
    const queue = protocol ? this.#batchedQueue : this.#unbatchedQueue;
    const peer = new Peer(upgrade.socket, protocol, queue);
    const attempt = new Attempt(this.#context, peer, entry);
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

/** Has the connection closed after this answer, so that its descriptor is free for the next. */
function thenClose(response: Response): Response {
  response.headers.set("connection", "close");
  return response;
}
