// What a WebSocket adds to the protocol: a subprotocol, a greeting, and reasons for closing.
import * as v from "valibot";
import { checked, COUNT } from "../../text/stored_json.ts";
import { TERMS } from "../run/run_format.ts";
import type { Terms } from "../run/terms.ts";

/**
 * The subprotocol in which one message can contain many lines. It starts with a server greeting.
 */
export const BATCHED_PROTOCOL = "gallows.batched.v2";

/**
 * What a client needs to know that the protocol's lines do not say. It has no words and no seed.
 */
export interface Greeting {
  games: number;
  terms: Terms;
  /** The name that the results are stored under, if the server has a roster. */
  player?: string;
}

/** Whether a `Sec-WebSocket-Protocol` header offers {@link BATCHED_PROTOCOL}. */
export function offersBatching(header: string | null): boolean {
  return header?.split(/\s*,\s*/).includes(BATCHED_PROTOCOL) ?? false;
}

/** The server's first message. */
export function makeGreeting({ games, terms, player }: Greeting): string {
  return `${JSON.stringify({ games, terms, player })}\n`;
}

const GREETING = v.object({
  games: v.pipe(COUNT, v.minValue(1), v.ltValue(1e8)),
  terms: TERMS,
  player: v.optional(v.string()),
});

/** Reads a greeting. Undefined if `message` is not one. */
export function parseGreeting(message: string): Greeting | undefined {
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
  protocolError: 1002,
  /** Never sent: it stands for a close frame that had no code. */
  noCode: 1005,
  /** Never sent: it stands for a connection that ended without a close frame. */
  dropped: 1006,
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
