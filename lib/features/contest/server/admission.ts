import { bearerOf, isCrossOrigin } from "../../../site/access.ts";
import type { Refusal } from "../../../site/http.ts";
import { playerWithToken } from "../roster/tokens.ts";
import type { Closure, Round } from "../round/round.ts";

/** An admitted connection. Until it starts, it reserves one of its player's attempts. */
export interface Slot {
  /** The listed name, if there is a list of players. */
  player: string | undefined;
  /** Releases the reservation, and returns a refusal if `player` may no longer start. */
  start(player: string, now: number): Refusal | undefined;
  /** Releases the reservation. It may be called more than once. */
  leave(): void;
}

const REFUSALS: Record<Closure | "reserved", Refusal> = {
  organiser: { status: 403, reason: "Entry is closed: the organiser has closed it." },
  deadline: { status: 403, reason: "Entry is closed: the deadline has passed." },
  reserved: {
    status: 429,
    reason: "Another connection has reserved your last attempt, but has not started it. " +
      "Close that one, or try again shortly.",
  },
};

/** Decides which connections are admitted. */
export class Admission {
  /** Names by token. Without them, anyone may play under any name. */
  tokens: ReadonlyMap<string, string> | undefined;
  readonly #round: Round;
  /** How many attempts each listed player's connections have reserved. */
  readonly #reserved = new Map<string | undefined, number>();

  constructor(round: Round) {
    this.#round = round;
  }

  /** Why this request would be refused at `now`, if it would. */
  check(request: Request, now: number): Refusal | undefined {
    if (isCrossOrigin(request)) {
      return { status: 403, reason: "Pages from other sites may not connect." };
    }
    const token = tokenOf(request);
    return this.#checkToken(token) ?? this.#checkRound(this.playerOf(token), now);
  }

  /** Gives a slot to a request that has passed {@link check}. */
  slot(request: Request): Slot {
    const token = tokenOf(request);
    const player = this.playerOf(token);
    const reserve = (change: number): void =>
      void this.#reserved.set(player, (this.#reserved.get(player) ?? 0) + change);
    let isReserved = true;
    const leave = (): void => {
      if (isReserved) reserve(-1);
      isReserved = false;
    };
    reserve(1);
    return {
      player,
      leave,
      start: (name, now) => {
        leave();
        // The players file may have changed meanwhile, and the token with it.
        return this.#checkToken(token) ?? this.#checkRound(name, now);
      },
    };
  }

  /** The listed player who has this token, if any. */
  playerOf(token: string | undefined): string | undefined {
    return this.tokens && playerWithToken(this.tokens, token ?? "");
  }

  /** What keeps `player` from starting an attempt at `now`, or null if nothing does. */
  blockerOf(player: string | undefined, now: number): Closure | "noAttempts" | "reserved" | null {
    const closure = this.#round.closureAt(now);
    if (closure || player === undefined) return closure;
    const balance = this.#round.attemptBalance(player);
    if (balance <= 0) return "noAttempts";
    return balance <= (this.#reserved.get(player) ?? 0) ? "reserved" : null;
  }

  #checkToken(token: string | undefined): Refusal | undefined {
    if (!this.tokens || this.playerOf(token) !== undefined) return undefined;
    const what = token === undefined ? "This contest needs a token" : "That token is not known";
    return {
      status: 401,
      reason: `${what}. Ask the organiser for yours, and give it with --token.`,
    };
  }

  #checkRound(player: string | undefined, now: number): Refusal | undefined {
    const blocker = this.blockerOf(player, now);
    if (!blocker) return undefined;
    if (blocker === "noAttempts") return this.#noAttemptsLeft(player!);
    return REFUSALS[blocker];
  }

  #noAttemptsLeft(player: string): Refusal {
    const round = this.#round;
    const granted = round.grantedTo(player);
    const extra = granted > 0 ? `, and you had ${granted} more` : "";
    const reason = `No attempts are left: each player has ${round.settings.attempts}${extra}.` +
      (round.hasRunSetAside(player) ? " The organiser has set a run of yours aside." : "");
    return { status: 429, reason };
  }
}

/** A player's token, from the `Authorization` header or from `?token=`. */
export function tokenOf(request: Request): string | undefined {
  const query = /\?([^#]*)/.exec(request.url)?.[1] ?? "";
  // No token has a space, so a plus is a plus: tokens in base64 work as they are typed.
  const typed = new URLSearchParams(query.replaceAll("+", "%2B")).get("token");
  return bearerOf(request) ?? typed ?? undefined;
}
