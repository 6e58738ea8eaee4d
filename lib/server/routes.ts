import type { Refusal } from "../contest/admission.ts";
import { terminalSafeJson } from "../text/json.ts";
import icon from "../web/leaderboard/icon.svg" with { type: "text" };
import html from "../web/leaderboard/index.html" with { type: "text" };
import style from "../web/leaderboard/page.css" with { type: "text" };
import script from "../web/leaderboard/page.js" with { type: "text" };

/** What the plain HTTP routes ask of the server. */
export interface Site {
  leaderboard(): unknown;
  check(request: Request): Refusal | undefined;
}

const HEADERS = {
  "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; " +
    "connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; " +
    "frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
};

function respond(body: string, type = "text/plain", status = 200, more = {}): Response {
  const headers = { ...HEADERS, "content-type": `${type}; charset=utf-8`, ...more };
  return new Response(body, { status, headers });
}

/** The answer to someone who may not play. */
export function refuse({ status, reason }: Refusal): Response {
  return respond(
    `${reason}\n`,
    "text/plain",
    status,
    status === 401 ? { "www-authenticate": "Bearer" } : {},
  );
}

/** Answers a request that is not a WebSocket upgrade. */
export function route(request: Request, site: Site): Response {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return respond("Only GET is allowed.\n", "text/plain", 405, { allow: "GET, HEAD" });
  }
  switch (URL.canParse(request.url) && new URL(request.url).pathname) {
    case "/":
      return respond(html, "text/html");
    case "/page.css":
      return respond(style, "text/css");
    case "/page.js":
      return respond(script, "text/javascript");
    case "/icon.svg":
      return respond(icon, "image/svg+xml");
    case "/healthz":
      return respond("ok\n");
    case "/api/leaderboard":
      return respond(terminalSafeJson(site.leaderboard()), "application/json");
    // A WebSocket client cannot read why it was turned away, so it can ask here.
    case "/api/admission":
      return refuse(site.check(request) ?? { status: 200, reason: "You may play." });
    default:
      return respond("There is no such page. The leaderboard is at /.\n", "text/plain", 404);
  }
}
