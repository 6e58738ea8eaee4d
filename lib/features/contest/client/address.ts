import { DEFAULT_PORT } from "../../../core/protocol/protocol.ts";
import { quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";

/** Reads a server's address as people write it: with ws, wss, http or https, or with no scheme. */
export function parseServerUrl(typed: string, token: string | undefined): URL {
  const hasScheme = /^[a-z]+:\/\//i.test(typed);
  const text = hasScheme ? typed.replace(/^http/i, "ws") : `ws://${typed}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^wss?:$/.test(url.protocol)) {
    const address = quote(typed.split("?")[0]);
    throw new UserError(`${address} is not a server's address. Write ws://HOST:${DEFAULT_PORT}.`);
  }
  if (!hasScheme && !/^[^/?]*:\d/.test(typed)) url.port = String(DEFAULT_PORT);
  url.hash = "";
  if (token !== undefined) url.searchParams.set("token", token);
  return url;
}

/** Adds a trailing slash to the URL's path, which a proxy requires for a sub-path. */
export function withTrailingSlash(url: URL): URL {
  const folder = new URL(url);
  folder.pathname = url.pathname.replace(/\/?$/, "/");
  return folder;
}

/** The HTTP URL at which a Gallows server reports whether it would admit this URL's token. */
export function admissionUrl(url: URL): URL {
  const asked = withTrailingSlash(url);
  asked.pathname += "api/admission";
  return new URL(asked.href.replace(/^ws/, "http"));
}
