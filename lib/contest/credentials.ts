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
