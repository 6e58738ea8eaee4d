import {
  type Descriptors,
  DESCRIPTORS_PER_CONNECTION,
} from "../../../../platform/net/descriptors.ts";
import { type Refusal } from "../../../../site/http.ts";
import { counted, grouped } from "../../../../text/text.ts";
import { UserError } from "../../../../text/user_error.ts";

/** The most connections to reserve for HTTP: serving the pages, and answering 503. */
const MAX_FOR_HTTP = 64;

/** Budgets the file descriptors, which limit how many players may be connected at once. */
export class Capacity {
  readonly maxPlayers: number;
  /** Set if the descriptors allow fewer players than were asked for. */
  readonly warning: string | undefined;
  #players = 0;

  constructor(wanted: number, { limit, connections, reserved }: Descriptors) {
    const room = connections - Math.min(MAX_FOR_HTTP, Math.ceil(connections / 4));
    this.maxPlayers = Math.min(wanted, room);
    if (room >= wanted) return;
    const needed = reserved + DESCRIPTORS_PER_CONNECTION * (MAX_FOR_HTTP + wanted);
    const cause = `this process may open only ${grouped(limit)} files`;
    const fix = `Start it after "ulimit -n ${needed}"`;
    if (room < 1) throw new UserError(`${cause}, which is too few for a server. ${fix}.`);
    this.warning = `${cause}, so ${counted(room, "player")} can connect at once, not ` +
      `${grouped(wanted)}. ${fix}, or with --max-connections ${room}.`;
  }

  /** A refusal if the server is full. */
  get refusal(): Refusal | undefined {
    if (this.#players < this.maxPlayers) return undefined;
    const limit = counted(this.maxPlayers, "connection");
    return { status: 503, reason: `The server is full, at ${limit}. Try again shortly.` };
  }

  /** Counts a player until it has `left`. */
  take(left: Promise<unknown>): void {
    this.#players++;
    left.then(() => this.#players--);
  }
}
