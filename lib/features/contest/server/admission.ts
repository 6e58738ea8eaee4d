import { bearerOf, isForeign } from "../../../site/access.ts";
import type { Refusal } from "../../../site/http.ts";
import type { Closure, Round } from "../round/round.ts";

/** A connection that has been let in. Until it starts, it holds one of its player's attempts. */
export interface Slot {
  /** The listed name, if there is a list of players. */
  player: string | undefined;
  /** Ends the hold, and says why `player` may not start after all, if that is so. */
  start(player: string, now: number): Refusal | undefined;
  /** Ends the hold, if it has not ended already. */
  leave(): void;
}

const CLOSED: Record<Closure, string> = {
  organiser: "Entry is closed: the organiser has closed it.",
  deadline: "Entry is closed: the deadline has passed.",
};

/** Decides who gets in. */
export class Admission {
  /** Names by token. Without them, anyone may play under any name. */
  tokens: ReadonlyMap<string, string> | undefined;
  readonly #round: Round;
  /** By listed player: the connections that hold an attempt. */
  readonly #held = new Map<string | undefined, number>();

  constructor(round: Round) {
    this.#round = round;
  }

  /** Why this request would be turned away at `now`, if it would. */
  check(request: Request, now: number): Refusal | undefined {
    if (isForeign(request)) {
      return { status: 403, reason: "Pages from other sites may not connect." };
    }
    const token = tokenOf(request);
    return this.#checkToken(token) ?? this.#checkRound(this.#playerOf(token), now);
  }

  /** Gives a slot to a request that has passed {@link check}. */
  slot(request: Request): Slot {
    const token = tokenOf(request);
    const player = this.#playerOf(token);
    const hold = (change: number): void =>
      void this.#held.set(player, (this.#held.get(player) ?? 0) + change);
    let holding = true;
    const leave = (): void => {
      if (holding) hold(-1);
      holding = false;
    };
    hold(1);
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

  #playerOf(token: string | undefined): string | undefined {
    return this.tokens?.get(token ?? "");
  }

  #checkToken(token: string | undefined): Refusal | undefined {
    if (!this.tokens || this.#playerOf(token) !== undefined) return undefined;
    const what = token === undefined ? "This contest needs a token" : "That token is not known";
    return {
      status: 401,
      reason: `${what}. Ask the organiser for yours, and give it with --token.`,
    };
  }

  #checkRound(player: string | undefined, now: number): Refusal | undefined {
    const round = this.#round;
    const closure = round.closureAt(now);
    if (closure) return { status: 403, reason: CLOSED[closure] };
    if (player === undefined) return undefined;
    if (round.balanceOf(player) > (this.#held.get(player) ?? 0)) return undefined;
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
