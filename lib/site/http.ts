// The HTTP server that all features share. It serves a table of routes.
import { SYSTEM_CLOCK } from "../platform/clock.ts";
import { countDescriptors } from "../platform/net/descriptors.ts";
import { type Address, HttpListener } from "../platform/net/http_listener.ts";
import { type HttpAnswer } from "../platform/net/relay.ts";
import { isHandshake } from "../platform/net/server_socket.ts";
import { terminalSafeJson } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { SiteFile } from "./pages/document.tsx";

/** Answers a request. `from` is the client's address, which behind a proxy is the proxy's. */
export type Handler = (request: Request, from: Deno.NetAddr) => Response | Promise<Response>;

/** The handlers of one path. `GET` also handles HEAD, and `socket` handles WebSocket upgrades. */
export interface Route {
  GET?: Handler;
  POST?: Handler;
  socket?(handshake: Request, from: Deno.NetAddr): HttpAnswer;
}

/** Routes by path. `*` handles all other paths, and WebSockets on a path that has no `socket`. */
export type Routes = Record<string, Route | undefined> & { "*": Route };

/** Writes a line to the server's log. */
export type Log = (line: string) => void;

const HEADERS = {
  "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; " +
    "connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; " +
    "frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
};
const BAD_URL: Refusal = { status: 400, reason: "That is not a valid host and path." };
const BAD_HANDSHAKE: Refusal = { status: 400, reason: "That is not a valid WebSocket handshake." };

/** A response that is never cached, and whose page may load resources only from this server. */
export function respond(body: string, type = "text/plain", status = 200, more = {}): Response {
  const headers = { ...HEADERS, "content-type": `${type}; charset=utf-8`, ...more };
  return new Response(body, { status, headers });
}

/** Like {@link respond}, with a JSON body. */
export function respondJson(value: unknown): Response {
  return respond(terminalSafeJson(value), "application/json");
}

/** The response to a refused request. */
export function refuse({ status, reason }: Refusal): Response {
  const challenge = status === 401 ? { "www-authenticate": "Bearer" } : {};
  return respond(`${reason}\n`, "text/plain", status, challenge);
}

/** Whether a header that is a list, such as `Upgrade` or `Accept`, has `item` and allows it. */
export function headerLists(headers: Headers, name: string, item: string): boolean {
  return (headers.get(name) ?? "").toLowerCase().split(",").some((entry) => {
    const [value, ...parameters] = entry.split(";").map((part) => part.trim());
    return value === item && !parameters.some((parameter) => /^q=0(?:\.0*)?$/.test(parameter));
  });
}

/** A route for each of a page's files. */
export function fileRoutes(files: Record<string, SiteFile>): Record<string, Route> {
  return Object.fromEntries(
    Object.entries(files).map(([path, { type, text }]) => {
      return [path, { GET: async () => respond(await text(), type) }];
    }),
  );
}

/** The route for paths that have no page. `advice` says where the pages are. */
export function notFound(advice: string): Route {
  return { GET: () => refuse({ status: 404, reason: `There is no such page. ${advice}` }) };
}

/** Logs an unexpected error that must not stop the server. */
export function logBug(log: Log, error: unknown): void {
  log(`gallows: a bug: ${(error as Error).stack ?? error}`);
}

function wrongMethod({ POST }: Route): Response {
  const [allowed, allow] = POST ? ["GET and POST are", "GET, HEAD, POST"] : ["GET is", "GET, HEAD"];
  return respond(`Only ${allowed} allowed.\n`, "text/plain", 405, { allow });
}

async function answer(request: Request, from: Deno.NetAddr, routes: Routes): Promise<HttpAnswer> {
  if (!URL.canParse(request.url)) return refuse(BAD_URL);
  const route = routes[new URL(request.url).pathname] ?? routes["*"];
  const wantsSocket = headerLists(request.headers, "upgrade", "websocket");
  const socket = wantsSocket && (route.socket ?? routes["*"].socket);
  if (socket) return isHandshake(request) ? socket(request, from) : refuse(BAD_HANDSHAKE);
  const { method } = request;
  const handler = method === "POST" ? route.POST : /^(?:GET|HEAD)$/.test(method) && route.GET;
  return handler ? await handler(request, from) : wrongMethod(route);
}

/** Serves `routes` for as long as the program runs, and returns the port that it got. */
export function serveRoutes(routes: Routes, address: Address, log: Log): number {
  const handle = (request: Request, from: Deno.NetAddr): Promise<HttpAnswer> =>
    answer(request, from, routes).catch((error) => {
      if (error instanceof UserError) log(`gallows: ${error.message}`);
      else logBug(log, error);
      return refuse({ status: 500, reason: "The server met a bug. Tell the organiser." });
    });
  return new HttpListener({
    ...address,
    handle,
    maxConnections: Math.max(1, countDescriptors().connections),
    clock: SYSTEM_CLOCK,
    onBug: (error) => logBug(log, error),
  }).port;
}

/** Why a request is refused, with the HTTP status that says so. */
export interface Refusal {
  status: number;
  reason: string;
}
