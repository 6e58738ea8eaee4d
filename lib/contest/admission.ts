import { counted } from "../text/text.ts";
import type { Contest } from "./contest.ts";
import type { Leaderboard } from "./leaderboard.ts";

/** Why someone may not play, with the HTTP status that says so. */
export interface Refusal {
  status: number;
  reason: string;
}

/** A connection's place in the contest. */
export interface Slot {
  /** The listed name, if there is a list of players. */
  player: string | undefined;
  /** Counts an attempt for `player`, or says why there is none left. */
  start(player: string): Refusal | undefined;
  /** Gives the place up, if it has not been already. */
  leave(): void;
}

/** Browsers let any page open a socket, but say which page it is. Other clients need not. */
function isForeign({ headers }: Request): boolean {
  const origin = headers.get("origin");
  if (origin === null) return false;
  if (!URL.canParse(origin)) return true;
  const { protocol, host } = new URL(origin);
  const own = `${protocol}//${headers.get("host")}`;
  return !URL.canParse(own) || new URL(own).host !== host;
}

function tokenOf({ headers, url }: Request): string | undefined {
  const bearer = /^Bearer\s+(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  const query = /\?([^#]*)/.exec(url)?.[1] ?? "";
  // No token has a space, so a plus is a plus: tokens in base64 work as they are typed.
  return bearer ?? new URLSearchParams(query.replaceAll("+", "%2B")).get("token") ?? undefined;
}

/** Decides who gets in, before the upgrade. */
export class Admission {
  /** Set when the server is stopping. */
  closed = false;
  readonly #contest: Contest;
  readonly #board: Leaderboard;
  readonly #maxConnections: number;
  readonly #slots = new Set<Slot>();
  /** By listed player: connections that have not started yet, each holding an attempt. */
  readonly #held = new Map<string, number>();

  constructor(contest: Contest, board: Leaderboard, maxConnections: number) {
    this.#contest = contest;
    this.#board = board;
    this.#maxConnections = maxConnections;
  }

  /** Why this request would be turned away now, if it would. */
  check(request: Request): Refusal | undefined {
    if (isForeign(request)) {
      return { status: 403, reason: "Pages from other sites may not connect." };
    }
    const player = this.#playerOf(request);
    if (this.#contest.players && player === undefined) {
      const what = tokenOf(request) === undefined
        ? "This contest needs a token"
        : "That token is not known";
      return {
        status: 401,
        reason: `${what}. Ask the organiser for yours, and give it with --token.`,
      };
    }
    if (this.closed) return { status: 503, reason: "The server is stopping." };
    if (this.#slots.size >= this.#maxConnections) {
      const full = counted(this.#maxConnections, "connection");
      return { status: 503, reason: `The server is full, at ${full}. Try again shortly.` };
    }
    return player === undefined ? undefined : this.#checkAttempts(player);
  }

  /** Gives a slot to a request that has passed {@link check}. */
  slot(request: Request): Slot {
    const player = this.#playerOf(request);
    let holding = false;
    const hold = (wanted: boolean): void => {
      if (player === undefined || holding === wanted) return;
      holding = wanted;
      this.#held.set(player, (this.#held.get(player) ?? 0) + (wanted ? 1 : -1));
    };
    hold(true);
    const slot: Slot = {
      player,
      start: (name) => {
        hold(false);
        const refusal = this.#checkAttempts(name);
        if (!refusal) this.#board.countAttempt(name);
        return refusal;
      },
      leave: () => {
        hold(false);
        this.#slots.delete(slot);
      },
    };
    this.#slots.add(slot);
    return slot;
  }

  #playerOf(request: Request): string | undefined {
    return this.#contest.players?.get(tokenOf(request) ?? "");
  }

  #checkAttempts(player: string): Refusal | undefined {
    const { attempts = Infinity } = this.#contest;
    if (this.#board.attemptsOf(player) + (this.#held.get(player) ?? 0) < attempts) return undefined;
    return { status: 429, reason: `No attempts are left: each player has ${attempts}.` };
  }
}
