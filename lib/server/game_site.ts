// Serves the browser game. It runs in the browser, so the server has nothing to store or to log.
import type { LanguageCode } from "../i18n/languages.ts";
import { type Address, networkAddresses } from "../platform/net/http_listener.ts";
import { makeQrPage } from "../web/qr/page.tsx";
import { type Addresses, addressesOf } from "./addresses.ts";
import { type Log, notFound, type Routes, serveRoutes } from "./http.ts";

/** Where the page with the large code is. */
export const QR_PATH = "/qr";

/** These pages carry their own policy, and may be framed. The next lesson's may take their place. */
function respondPage(page: string): Response {
  const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" };
  return new Response(page, { headers });
}

/** Serves the game's `page` for as long as the program runs, and says where. */
export function serveGame(
  page: string,
  language: LanguageCode,
  address: Address,
  log: Log,
): Addresses {
  const routes: Routes = {
    "/": { GET: () => respondPage(page) },
    [QR_PATH]: {
      GET: async () =>
        respondPage(await makeQrPage(`http://${addresses.best}`, language, addresses.obstacle)),
    },
    "*": notFound("The game is at /."),
  };
  const port = serveRoutes(routes, address, log);
  const addresses: Addresses = addressesOf(address.host, port, networkAddresses());
  return addresses;
}
