import { keyGuard } from "../../site/access.ts";
import { Audience, stamp } from "../../site/feed.ts";
import {
  fileRoutes,
  type Handler,
  headerLists,
  notFound,
  refuse,
  respond,
  respondJson,
  type Route,
  type Routes,
} from "../../site/http.ts";
import { readRequest } from "../../site/limits.ts";
import { FEED_TYPE } from "../../site/pages/live_feed.ts";
import { LEADERBOARD_FILES, ORGANISER_FILES } from "./pages/files.ts";
import type { LiveContest } from "./server/live_contest.ts";
import type { Organiser } from "./server/organiser.ts";
import { contestPlaygroundRoutes, NO_PLAYGROUND_ROUTES } from "./server/playground.ts";
import type { SolverSockets } from "./server/sockets/sockets.ts";
import { ACTION } from "./store/formats.ts";

const NEEDS_KEY = "This needs the organiser's key. Open the link that the server printed when it " +
  "last started.";
const MAX_ACTION_BYTES = 4096;
/** Progress and the clock change constantly, so the feeds send their view at this interval. */
const REFRESH_MS = 1000;
/** Each open feed holds a connection that a player could use. Further pages poll. */
const MAX_FEEDS = { leaderboard: 24, organiser: 4 };

/** Serves the view as server-sent events if the request asks for them, and otherwise as JSON. */
function viewHandler(audience: Audience, view: () => unknown): Handler {
  return ({ headers }) =>
    headerLists(headers, "accept", FEED_TYPE)
      ? audience.feed(() => stamp(view()))
      : respondJson(view());
}

function organiserRoutes(organiser: Organiser): Record<string, Route> {
  const withKey = keyGuard(organiser.key, () => NEEDS_KEY);
  const audience = new Audience({ maxFeeds: MAX_FEEDS.organiser, refreshMs: REFRESH_MS });
  return {
    ...fileRoutes(ORGANISER_FILES),
    // The redirect is relative, so it works behind a proxy. Browsers keep the #key fragment.
    "/organiser/": { GET: () => respond("", "text/plain", 308, { location: "../organiser" }) },
    "/api/organiser": {
      GET: withKey(viewHandler(audience, () => organiser.view())),
      POST: withKey(async (request) => {
        const read = await readRequest(request, ACTION, MAX_ACTION_BYTES);
        const failure = "reason" in read ? read : await organiser.act(read.sent);
        audience.notify();
        return failure ? refuse(failure) : respondJson(organiser.view());
      }),
    },
    "/api/organiser/gradebook.csv": {
      GET: withKey(({ headers }) => {
        const locale = /^[\w-]+/.exec(headers.get("accept-language") ?? "")?.[0];
        return respond(organiser.gradebook(locale), "text/csv");
      }),
    },
  };
}

/** The routes of a contest's server. */
export function contestRoutes(live: LiveContest, sockets: SolverSockets): Routes {
  const audience = new Audience({ maxFeeds: MAX_FEEDS.leaderboard, refreshMs: REFRESH_MS });
  return {
    ...fileRoutes(LEADERBOARD_FILES),
    ...live.organiser && organiserRoutes(live.organiser),
    ...live.practice
      ? contestPlaygroundRoutes(live, live.practice, () => !!sockets.busy)
      : NO_PLAYGROUND_ROUTES,
    "/healthz": { GET: () => respond("ok\n") },
    "/api/leaderboard": { GET: viewHandler(audience, () => live.leaderboard()) },
    // A WebSocket client cannot read why it was refused, so it can ask here.
    "/api/admission": {
      GET: (request) =>
        refuse(live.check(request, sockets.busy) ?? { status: 200, reason: "You may play." }),
    },
    // Hirsipuutin accepts a solver on any path, so its clients may use any path.
    "*": {
      ...notFound("The leaderboard is at /."),
      socket: (handshake) => sockets.accept(handshake),
    },
  };
}
