// A contest's playground. Its page enters runs over the same WebSocket as any other solver.
import { decodeHex } from "@std/encoding/hex";
import { type Refusal, refuse, respond, respondJson, type Route } from "../../../site/http.ts";
import { languageCodeFor } from "../../../text/languages.ts";
import {
  makeTurnedOffPage,
  PLAYGROUND_FILES,
  playgroundPage,
  practiceFile,
} from "../../playground/pages/files.tsx";
import { cachedFile, playgroundFolderRoutes } from "../../playground/routes.ts";
import {
  type EntryStatus,
  PLAYGROUND_FOLDER,
  type Practice,
  SIGN_IN_PATH,
  TOKEN_HEADER,
  TOKEN_PROTOCOL,
} from "../../playground/setup.ts";

/** What the playground needs to know of a contest. */
export interface PlaygroundContest {
  /**
   * Undefined if a token is needed and `token` is not valid. `name` is for contests without tokens.
   */
  entryStatus(token: string | undefined, name: string): EntryStatus | undefined;
}

const NO_TOKEN: Refusal = { status: 401, reason: "This contest needs the token on your slip." };

/** Decodes a page's token. Pages send it in hex in a header, since proxies log URLs. */
function tokenIn(hex: string | null | undefined): string | undefined {
  if (!hex || !/^(?:[\da-f]{2})+$/.test(hex)) return undefined;
  return new TextDecoder().decode(decodeHex(hex));
}

/** Moves a page's token from the subprotocol header to the URL, where other solvers send it. */
export function withPageToken(request: Request): Request {
  const offered = request.headers.get("sec-websocket-protocol")?.split(/\s*,\s*/);
  const protocol = offered?.find((name) => name.startsWith(TOKEN_PROTOCOL));
  const token = tokenIn(protocol?.slice(TOKEN_PROTOCOL.length));
  if (token === undefined) return request;
  return new Request(`http://contest/?token=${encodeURIComponent(token)}`, {
    headers: request.headers,
  });
}

/**
 * The playground's routes. Like the word list, the practice words are only for admitted players.
 */
export function contestPlaygroundRoutes(
  contest: PlaygroundContest,
  practice: () => Promise<Practice>,
  isBusy: () => boolean,
): Record<string, Route> {
  const statusOf = ({ url, headers }: Request): EntryStatus | undefined =>
    contest.entryStatus(
      tokenIn(headers.get(TOKEN_HEADER)),
      new URL(url).searchParams.get("name") ?? "",
    );
  const page = { GET: cachedFile(playgroundPage({ isContest: true, isSite: false })) };
  const words = cachedFile(practiceFile(practice));
  const folder = `/${PLAYGROUND_FOLDER}`;
  return {
    ...playgroundFolderRoutes(PLAYGROUND_FILES),
    [folder]: page,
    [`/${SIGN_IN_PATH}`]: page,
    [`${folder}/`]: { GET: () => respond("", "text/plain", 308, { location: `..${folder}` }) },
    [`${folder}/practice.json`]: {
      GET: (request, from) => statusOf(request) ? words(request, from) : refuse(NO_TOKEN),
    },
    [`${folder}/entry`]: {
      GET: (request) => {
        const status = statusOf(request);
        if (!status) return refuse(NO_TOKEN);
        return respondJson({ ...status, bar: status.bar ?? (isBusy() ? "busy" : null) });
      },
    },
  };
}

/** The routes under `--skip-playground`. Slips may have been printed with its address. */
export const NO_PLAYGROUND_ROUTES: Record<string, Route> = {
  // The empty fragment replaces the token, which the browser would otherwise keep in the address.
  [`/${SIGN_IN_PATH}`]: {
    GET: () => respond("", "text/plain", 303, { location: `${PLAYGROUND_FOLDER}#` }),
  },
  [`/${PLAYGROUND_FOLDER}`]: {
    GET: async ({ headers }) => {
      const language = languageCodeFor(headers.get("accept-language")?.split(/\s*[,;]\s*/) ?? []);
      // The page has its own security policy, which allows its styles.
      const policy = { "content-security-policy": "frame-ancestors 'none'" };
      return respond(await makeTurnedOffPage(language), "text/html", 404, policy);
    },
  },
};
