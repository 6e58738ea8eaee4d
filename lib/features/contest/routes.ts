import {
  fileRoutes,
  type Handler,
  notFound,
  refuse,
  respond,
  respondJson,
  type Route,
  type Routes,
} from "../../site/http.ts";
import { LEADERBOARD_FILES, ORGANISER_FILES } from "./pages/files.ts";
import type { LiveContest } from "./server/live_contest.ts";
import type { Organiser } from "./server/organiser.ts";
import { contestPlaygroundRoutes } from "./server/playground.ts";
import type { SolverSockets } from "./server/sockets/sockets.ts";

function organiserRoutes(organiser: Organiser): Record<string, Route> {
  const withKey = (handler: Handler): Handler => (request) => {
    const refusal = organiser.check(request);
    return refusal ? refuse(refusal) : handler(request);
  };
  return {
    ...fileRoutes(ORGANISER_FILES),
    // The address is relative for a proxy's sake. A browser takes the key after the # along.
    "/organiser/": { GET: () => respond("", "text/plain", 308, { location: "../organiser" }) },
    "/api/organiser": {
      GET: withKey(() => respondJson(organiser.view())),
      POST: withKey(async (request) => {
        const failure = await organiser.act(await request.text().catch(() => ""));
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

/** All that a contest serves. */
export function contestRoutes(live: LiveContest, sockets: SolverSockets): Routes {
  return {
    ...fileRoutes(LEADERBOARD_FILES),
    ...live.organiser && organiserRoutes(live.organiser),
    ...live.practice && contestPlaygroundRoutes(live, live.practice),
    "/healthz": { GET: () => respond("ok\n") },
    "/api/leaderboard": { GET: () => respondJson(live.leaderboard()) },
    // A WebSocket client cannot read why it was turned away, so it can ask here.
    "/api/admission": {
      GET: (request) =>
        refuse(live.check(request, sockets.busy) ?? { status: 200, reason: "You may play." }),
    },
    // Hirsipuutin takes a solver on any path, so its clients may ask for any.
    "*": {
      ...notFound("The leaderboard is at /."),
      socket: (request, from) => sockets.accept(request, from),
    },
  };
}
