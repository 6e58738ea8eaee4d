// Serves the page. The game runs in the browser, so the server has nothing to store or to log.
import { type Address, listenError } from "../../platform/net/listen_error.ts";
import { networkAddresses } from "../../platform/net/network_addresses.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stdout } from "../../platform/terminal/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import { describeInvitation, invitationTo, makeQrPage, QR_PATH } from "./invitation.ts";
import { MESSAGES } from "./messages/messages.ts";

function answer(request: Request, pages: ReadonlyMap<string, string>): Response {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return new Response("Only GET is allowed.\n", { status: 405, headers: { allow: "GET, HEAD" } });
  }
  const page = URL.canParse(request.url) && pages.get(new URL(request.url).pathname);
  if (!page) return new Response("There is no such page. The game is at /.\n", { status: 404 });
  // The next lesson's words may be served at the same address.
  const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" };
  return new Response(page, { headers });
}

/** Serves `page` until the program is interrupted. */
export async function servePage(page: string, address: Address, language: string): Promise<void> {
  const messages = MESSAGES[language];
  const pages = new Map([["/", page]]);
  const interrupted = aborted(catchInterrupts());
  let { port } = address;
  try {
    const onListen = (bound: Deno.NetAddr): void => void (port = bound.port);
    Deno.serve({ hostname: address.host, port, onListen }, (request) => answer(request, pages));
  } catch (error) {
    throw listenError(error, address);
  }
  const invitation = invitationTo(address.host, port, networkAddresses());
  pages.set(QR_PATH, makeQrPage(invitation.addresses[0], language, messages));
  stdout.write(`${describeInvitation(invitation, messages, stdout.hasColour)}\n`);
  await interrupted;
}
