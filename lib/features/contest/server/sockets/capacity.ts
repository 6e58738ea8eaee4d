import type { Descriptors } from "../../../../platform/net/descriptors.ts";
import { DESCRIPTORS_FOR_FILES, type Refusal, RESERVE } from "../../../../site/http.ts";
import { counted, grouped } from "../../../../text/text.ts";
import { UserError } from "../../../../text/user_error.ts";

/**
 * Descriptors for what starts later: two threads at seven each, and the reference solver's pipes.
 */
const FOR_THREADS = 20;
/** The most descriptors to reserve for HTTP: serving the pages, and answering 503. */
const MAX_FOR_HTTP = 64;

/** Budgets the file descriptors, which limit how many players may be connected at once. */
export class Capacity {
  readonly maxPlayers: number;
  /** Set if the descriptors allow fewer players than were asked for. */
  readonly warning: string | undefined;
  #players = 0;

  constructor(wanted: number, { limit, free }: Descriptors) {
    const connections = free - DESCRIPTORS_FOR_FILES - RESERVE - FOR_THREADS;
    const room = connections - Math.min(MAX_FOR_HTTP, Math.ceil(connections / 4));
    this.maxPlayers = Math.min(wanted, room);
    if (room >= wanted) return;
    const needed = limit - connections + MAX_FOR_HTTP + wanted;
    const cause = `this process may open only ${grouped(limit)} files`;
    const fix = `Start it after "ulimit -n ${needed}"`;
    if (room < 1) throw new UserError(`${cause}, which is too few for a server. ${fix}.`);
    this.warning = `${cause}, so ${counted(room, "player")} can connect at once, not ` +
      `${grouped(wanted)}. ${fix}, or with --max-connections ${room}.`;
  }

  /** A refusal if the server is full. `isShort`: too few descriptors are free for writing files. */
  refusal(isShort: boolean): Refusal | undefined {
    const full = (detail: string): Refusal => ({
      status: 503,
      reason: `The server is full${detail}. Try again shortly.`,
    });
    if (this.#players >= this.maxPlayers) {
      return full(`, at ${counted(this.maxPlayers, "connection")}`);
    }
    // Not only players hold descriptors: so do idle HTTP connections, and a client that was cut off
    // for not reading, since Deno cannot close a socket in the middle of a write.
    return isShort ? full("") : undefined;
  }

  /** Counts a player until it has `left`. */
  take(left: Promise<unknown>): void {
    this.#players++;
    left.then(() => this.#players--);
  }
}
