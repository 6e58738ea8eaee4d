// What a WebSocket adds to the protocol: subprotocols, a greeting, and reasons for closing.
import * as v from "valibot";
import { checked, COUNT } from "../../text/stored_json.ts";
import { TERMS } from "../run/run_format.ts";
import type { Terms } from "../run/terms.ts";

/**
 * The WebSocket subprotocols, best first. In both, a message holds many lines, and the server's
 * first message is a greeting. In v1 that has only the number of games.
 */
export const SUBPROTOCOLS = ["gallows.batched.v2", "gallows.batched.v1"] as const;
export type Subprotocol = typeof SUBPROTOCOLS[number];

/** What a client is told before it plays, since the lines do not say it. No word or seed is in it. */
export interface Greeting {
  games: number;
  terms?: Terms;
  /** The name under which the results go, if the server has a list of players. */
  player?: string;
}

/** The best of the subprotocols in a `Sec-WebSocket-Protocol` header. */
export function chooseSubprotocol(header: string | null): Subprotocol | undefined {
  const offered = header?.split(/\s*,\s*/) ?? [];
  return SUBPROTOCOLS.find((name) => offered.includes(name));
}

/** The server's first message. */
export function makeGreeting(protocol: Subprotocol, { games, terms, player }: Greeting): string {
  if (protocol === "gallows.batched.v1") return `GAMES ${games}\n`;
  return `${JSON.stringify({ games, terms, player })}\n`;
}

const GREETING = v.object({
  games: v.pipe(COUNT, v.minValue(1), v.ltValue(1e8)),
  terms: TERMS,
  player: v.optional(v.string()),
});

/** Reads the greeting of either subprotocol. Undefined if `message` is not one. */
export function parseGreeting(message: string): Greeting | undefined {
  const count = /^GAMES ([1-9]\d{0,7})\s*$/.exec(message)?.[1];
  if (count) return { games: Number(count) };
  try {
    return checked(GREETING, JSON.parse(message));
  } catch {
    return undefined;
  }
}

/** The WebSocket close codes in use. */
export const CLOSE = {
  normal: 1000,
  goingAway: 1001,
  /** Never sent: it stands for a close frame that had no code. */
  noCode: 1005,
  badData: 1007,
  /** A time limit ran out, or the name was refused. */
  policy: 1008,
  tooBig: 1009,
  serverError: 1011,
} as const;

/** How a connection is closed. */
export interface CloseReason {
  code: number;
  reason: string;
}
