/** Why someone may not play, with the HTTP status that says so. */
export interface Refusal {
  status: number;
  reason: string;
}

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
