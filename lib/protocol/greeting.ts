import { parseTerms } from "../run/run_format.ts";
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

/** Reads the greeting of either subprotocol. Undefined if `message` is not one. */
export function parseGreeting(message: string): Greeting | undefined {
  const count = /^GAMES ([1-9]\d{0,7})\s*$/.exec(message)?.[1];
  if (count) return { games: Number(count) };
  try {
    const { games, terms: sent, player } = JSON.parse(message);
    const terms = parseTerms(sent);
    const isCount = Number.isInteger(games) && games >= 1 && games < 1e8;
    if (!terms || !isCount) return undefined;
    return typeof player === "string" ? { games, terms, player } : { games, terms };
  } catch {
    return undefined;
  }
}
