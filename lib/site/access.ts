// Who may ask a server what: requests from other sites, and the secret key of its operator.
import { encodeHex } from "@std/encoding/hex";
import { isSecret } from "../platform/crypto.ts";
import { type Handler, type Refusal, refuse } from "./http.ts";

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

/** The answer to a request for which {@link isForeign} holds. */
export const FOREIGN: Refusal = { status: 403, reason: "Pages from other sites may not ask." };

const KEY_BYTES = 16;

/** A new key for the link to a teacher's or an organiser's page. */
export function makeKey(): string {
  return encodeHex(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
}

/** Wraps handlers so that only the holder of `key` reaches them. Others are told `reason`. */
export function keyGuard(key: string, reason: () => string): (handler: Handler) => Handler {
  return (handler) => (request) => {
    if (isForeign(request)) return refuse(FOREIGN);
    if (isSecret(bearerOf(request) ?? "", key)) return handler(request);
    return refuse({ status: 401, reason: reason() });
  };
}
