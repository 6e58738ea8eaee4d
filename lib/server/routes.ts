import type { Refusal } from "../contest/admission.ts";
import { terminalSafeJson } from "../text/json.ts";
import { LEADERBOARD_FILES } from "../web/leaderboard/files.ts";
import { ORGANISER_FILES } from "../web/organiser/files.ts";
import type { Organiser } from "./contest/organiser.ts";

/** What the plain HTTP routes ask of the contest. */
export interface Site {
  leaderboard(): unknown;
  /** Why the sender could not play now, if they could not. */
  check(): Refusal | undefined;
  organiser: Organiser | undefined;
}

const HEADERS = {
  "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; " +
    "connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; " +
    "frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
};

const ORGANISER_API = "/api/organiser";
const GRADEBOOK = "/api/organiser/gradebook.csv";

function respond(body: string, type = "text/plain", status = 200, more = {}): Response {
  const headers = { ...HEADERS, "content-type": `${type}; charset=utf-8`, ...more };
  return new Response(body, { status, headers });
}

function respondJson(value: unknown): Response {
  return respond(terminalSafeJson(value), "application/json");
}

/** The answer to someone who may not do what they ask. */
export function refuse({ status, reason }: Refusal): Response {
  const challenge = status === 401 ? { "www-authenticate": "Bearer" } : {};
  return respond(`${reason}\n`, "text/plain", status, challenge);
}

async function routeOrganiser(
  request: Request,
  path: string,
  organiser: Organiser,
): Promise<Response> {
  const refusal = organiser.check(request);
  if (refusal) return refuse(refusal);
  if (path === GRADEBOOK) {
    const locale = /^[\w-]+/.exec(request.headers.get("accept-language") ?? "")?.[0];
    return respond(organiser.gradebook(locale), "text/csv");
  }
  const failure = request.method === "POST" &&
    await organiser.act(await request.text().catch(() => ""));
  return failure ? refuse(failure) : respondJson(organiser.view());
}

/** Answers a request that is not a WebSocket upgrade. */
export function route(request: Request, site: Site): Response | Promise<Response> {
  const path = URL.canParse(request.url) ? new URL(request.url).pathname : "";
  const { organiser } = site;
  const methods = ["GET", "HEAD", ...organiser && path === ORGANISER_API ? ["POST"] : []];
  if (!methods.includes(request.method)) {
    const allowed = methods.includes("POST") ? "GET and POST are" : "GET is";
    return respond(`Only ${allowed} allowed.\n`, "text/plain", 405, { allow: methods.join(", ") });
  }
  const file = LEADERBOARD_FILES.get(path) ?? (organiser && ORGANISER_FILES.get(path));
  if (file) return respond(file.text, file.type);
  if (organiser && (path === ORGANISER_API || path === GRADEBOOK)) {
    return routeOrganiser(request, path, organiser);
  }
  switch (path) {
    case "/healthz":
      return respond("ok\n");
    case "/api/leaderboard":
      return respondJson(site.leaderboard());
    // A WebSocket client cannot read why it was turned away, so it can ask here.
    case "/api/admission":
      return refuse(site.check() ?? { status: 200, reason: "You may play." });
    default:
      return respond("There is no such page. The leaderboard is at /.\n", "text/plain", 404);
  }
}
