import type { Closure, Round } from "./round.ts";

/** Why someone may not play, with the HTTP status that says so. */
export interface Refusal {
  status: number;
  reason: string;
}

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

// What a request says about who sent it.

/** Browsers let any page open a socket, but say which page it is. Other clients need not. */
export function isForeign({ headers }: Request): boolean {
  const origin = headers.get("origin");
  if (origin === null) return false;
  if (!URL.canParse(origin)) return true;
  const { protocol, host } = new URL(origin);
  const own = `${protocol}//${headers.get("host")}`;
  return !URL.canParse(own) || new URL(own).host !== host;
}

/** The secret in the `Authorization` header, which a browser never adds by itself. */
export function bearerOf({ headers }: Request): string | undefined {
  return /^Bearer\s+(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

/** A player's token, from that header or from `?token=`. */
export function tokenOf(request: Request): string | undefined {
  const query = /\?([^#]*)/.exec(request.url)?.[1] ?? "";
  // No token has a space, so a plus is a plus: tokens in base64 work as they are typed.
  const typed = new URLSearchParams(query.replaceAll("+", "%2B")).get("token");
  return bearerOf(request) ?? typed ?? undefined;
}
