// Access control: refuses requests from other sites, and checks the operator's secret key.
import { encodeHex } from "@std/encoding/hex";
import { equalsSecret } from "../platform/crypto.ts";
import { type Handler, type Refusal, refuse } from "./http.ts";

/**
 * Whether a request comes from another site's page. Browsers let any page open a WebSocket, but
 * send its `Origin`. Other clients need not send one.
 */
export function isCrossOrigin({ headers }: Request): boolean {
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

/** The refusal of a request from another site (see {@link isCrossOrigin}). */
export const CROSS_ORIGIN: Refusal = {
  status: 403,
  reason: "Requests from other sites are refused.",
};

const KEY_BYTES = 16;

/** A new key for the link to a teacher's or an organiser's page. */
export function makeKey(): string {
  return encodeHex(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
}

/** Wraps handlers so that only the holder of `key` reaches them. Others are told `reason`. */
export function keyGuard(key: string, reason: () => string): (handler: Handler) => Handler {
  return (handler) => (request, from) => {
    if (isCrossOrigin(request)) return refuse(CROSS_ORIGIN);
    if (equalsSecret(bearerOf(request) ?? "", key)) return handler(request, from);
    return refuse({ status: 401, reason: reason() });
  };
}
