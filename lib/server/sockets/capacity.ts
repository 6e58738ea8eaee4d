import type { Refusal } from "../../contest/admission.ts";
import type { Descriptors } from "../../platform/net/descriptors.ts";
import { counted, grouped } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";

/** How many records may be written at once. Each holds a file descriptor meanwhile. */
export const MAX_STORES = 16;
/** The descriptors that must always be free: for those records, and a few other files. */
const FOR_FILES = MAX_STORES + 4;
/** For what starts after the server: two threads at seven each, and the reference solver's pipes. */
const FOR_THREADS = 20;
/** The most that are kept from players, for the page and for saying 503. */
const MAX_FOR_HTTP = 64;

/** Shares the file descriptors out, and says how many players may be connected at once. */
export class Capacity {
  readonly maxPlayers: number;
  /** Set if the descriptors allow fewer players than were asked for. */
  readonly warning: string | undefined;
  readonly #descriptors: Descriptors;
  readonly #maxConnections: number;
  readonly #forHttp: number;
  #players = 0;
  /** The players' sockets, and those that are still closing. */
  #sockets = 0;

  constructor(wanted: number, descriptors: Descriptors) {
    const { limit, freeAtStart } = descriptors;
    this.#descriptors = descriptors;
    this.#maxConnections = freeAtStart - FOR_FILES - FOR_THREADS;
    this.#forHttp = Math.min(MAX_FOR_HTTP, Math.ceil(this.#maxConnections / 4));
    const room = this.#maxConnections - this.#forHttp;
    this.maxPlayers = Math.min(wanted, room);
    if (room >= wanted) return;
    const needed = limit - this.#maxConnections + MAX_FOR_HTTP + wanted;
    const cause = `this process may open only ${grouped(limit)} files`;
    const fix = `Start it after "ulimit -n ${needed}"`;
    if (room < 1) throw new UserError(`${cause}, which is too few for a server. ${fix}.`);
    this.warning = `${cause}, so ${counted(room, "player")} can connect at once, not ` +
      `${grouped(wanted)}. ${fix}, or with --max-connections ${room}.`;
  }

  /** Whether one more connection of any kind fits, beside this many that are not WebSockets. */
  canAccept(httpConnections: number): boolean {
    return httpConnections + this.#sockets < this.#maxConnections &&
      this.#descriptors.exceed(FOR_FILES);
  }

  /** Why no more may play, if so. */
  refusal(httpConnections: number): Refusal | undefined {
    const full = (detail: string): Refusal => ({
      status: 503,
      reason: `The server is full${detail}. Try again shortly.`,
    });
    if (this.#players >= this.maxPlayers) {
      return full(`, at ${counted(this.maxPlayers, "connection")}`);
    }
    // Deno cannot close a socket in the middle of a write. So a client that was cut off for not
    // reading is counted nowhere, but keeps its descriptor until it hangs up.
    const owedToHttp = this.#forHttp / 2 - httpConnections;
    const isShort = owedToHttp > 0 && !this.#descriptors.exceed(FOR_FILES + owedToHttp);
    return isShort ? full("") : undefined;
  }

  /** Counts a player until it has `left`, and its socket until that has `closed`. */
  take(left: Promise<unknown>, closed: Promise<unknown>): void {
    this.#players++;
    this.#sockets++;
    left.then(() => this.#players--);
    closed.then(() => this.#sockets--);
  }
}
