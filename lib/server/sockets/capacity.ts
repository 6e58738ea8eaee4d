import type { Refusal } from "../../contest/admission.ts";
import type { Descriptors } from "../../platform/net/descriptors.ts";
import { counted, grouped } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";

/** How many records may be written at once. Each holds a file descriptor meanwhile. */
export const MAX_STORES = 16;
/** The descriptors that no connection may take: for those records, threads and other files. */
export const RESERVED_DESCRIPTORS: number = MAX_STORES + 12;
/** The most that are kept from players, for the page and for saying 503. */
const MAX_HTTP_DESCRIPTORS = 64;

/** How many players may be connected at once. */
export class Capacity {
  readonly max: number;
  /** Set if the descriptors allow fewer players than were asked for. */
  readonly warning: string | undefined;
  readonly #descriptors: Pick<Descriptors, "exceed">;
  readonly #forHttp: number;
  #taken = 0;

  constructor(wanted: number, descriptors: Pick<Descriptors, "limit" | "freeAtStart" | "exceed">) {
    const { limit, freeAtStart } = descriptors;
    const usable = freeAtStart - RESERVED_DESCRIPTORS;
    this.#descriptors = descriptors;
    this.#forHttp = Math.min(MAX_HTTP_DESCRIPTORS, Math.ceil(usable / 4));
    const room = usable - this.#forHttp;
    this.max = Math.min(wanted, room);
    if (room >= wanted) return;
    const needed = limit - usable + MAX_HTTP_DESCRIPTORS + wanted;
    const cause = `this process may open only ${grouped(limit)} files`;
    const fix = `Start it after "ulimit -n ${needed}"`;
    if (room < 1) throw new UserError(`${cause}, which is too few for a server. ${fix}.`);
    this.warning = `${cause}, so ${counted(room, "player")} can connect at once, not ` +
      `${grouped(wanted)}. ${fix}, or with --max-connections ${room}.`;
  }

  /** Why no more may connect, if so. `httpConnections` is how many are open besides players'. */
  refusal(httpConnections: number): Refusal | undefined {
    // Deno cannot close a socket in the middle of a write. So a client that was cut off for not
    // reading has no place, but keeps its descriptor until it hangs up.
    const owedToHttp = this.#forHttp / 2 - httpConnections;
    const isShort = owedToHttp > 0 && !this.#descriptors.exceed(RESERVED_DESCRIPTORS + owedToHttp);
    if (this.#taken < this.max && !isShort) return undefined;
    const full = this.#taken < this.max ? "" : `, at ${counted(this.max, "connection")}`;
    return { status: 503, reason: `The server is full${full}. Try again shortly.` };
  }

  /** Takes a place until `left` resolves. */
  take(left: Promise<unknown>): void {
    this.#taken++;
    left.then(() => this.#taken--);
  }
}
