// Serves the browser game. It runs in the browser, so the server has nothing to store or to log.
import { type Address, networkAddresses } from "../../platform/net/http_listener.ts";
import { type Addresses, addressesOf } from "../../site/addresses.ts";
import { type Log, notFound, type Route, type Routes, serveRoutes } from "../../site/http.ts";
import { makeQrPage, QR_PATH } from "../../site/pages/qr_page.tsx";
import { LANGUAGE_CODES, type LanguageCode } from "../../text/languages.ts";
import type { MakeServer } from "./pages/make/share.tsx";
import { makeGamePage } from "./pages/play/page.tsx";
import { PICTURES } from "./pages/play/page_data.ts";
import { builtInTopics } from "./store.ts";

/** The path of the page that makes a game from a teacher's list. */
export const MAKE_PATH = "/make";

/**
 * These pages contain their own Content Security Policy, and may be shown in a frame. They are sent
 * with `no-cache`, because the next lesson may serve another game at the same URL.
 */
function respondPage(page: string): Response {
  const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" };
  return new Response(page, { headers });
}

/**
 * The game with the built-in topics. Like every game, it also opens a link that contains a list.
 */
function makeBuiltInGame(): Promise<string> {
  const lists = new Map(LANGUAGE_CODES.map((code) => [code, builtInTopics(code)]));
  return makeGamePage(
    { language: "en", picture: PICTURES[0], settings: {}, followsBrowser: true },
    lists,
  );
}

async function loadMakePage(
  game: string,
  language?: LanguageCode,
  server?: MakeServer,
): Promise<string> {
  return (await import("./pages/make/page.tsx")).makeMakePage(game, language, server);
}

/** A route for a page that is made when it is first asked for. */
function pageRoute(make: () => Promise<string>): Route {
  let page: Promise<string> | undefined;
  return { GET: async () => respondPage(await (page ??= make())) };
}

/**
 * The page that makes a game, and the game that its links lead to. `server` is called once the
 * server is listening.
 */
export function makePageRoutes(
  language: LanguageCode,
  server: () => MakeServer,
): Record<string, Route> {
  return {
    [MAKE_PATH]: pageRoute(() => loadMakePage("play", language, server())),
    "/play": pageRoute(makeBuiltInGame),
  };
}

/** The same two pages as files, by relative path. They work from any folder of any web host. */
export async function makeStaticGameFiles(): Promise<Record<string, string>> {
  return { "play.html": await makeBuiltInGame(), "make.html": await loadMakePage("play.html") };
}

/** Serves the game's `page` for as long as the program runs, and returns its addresses. */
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
    ...makePageRoutes(
      language,
      () => addresses.obstacle ? {} : { address: `http://${addresses.best}` },
    ),
    "*": notFound("The game is at /."),
  };
  const port = serveRoutes(routes, address, log);
  const addresses: Addresses = addressesOf(address.host, port, networkAddresses());
  return addresses;
}
