import { ByteSliceStream } from "@std/streams/byte-slice-stream";
import { toText } from "@std/streams/to-text";
import { SocketInbox } from "../../platform/socket_inbox.ts";
import { within } from "../../platform/waiting.ts";
import { BATCHED_PROTOCOL, DEFAULT_PORT } from "../../protocol/protocol.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";

/** An open connection to a referee. */
export interface Connection {
  socket: WebSocket;
  inbox: SocketInbox;
}

const HANDSHAKE_MS = 15_000;
const NO_ANSWER = "it does not answer";
/** Room for the largest word list, sent as a message for each word. */
const MAX_INCOMING_BYTES = 1024 * 1024 * 1024;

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

/** The connection, or why there is none. */
async function open(url: URL, protocols: string[]): Promise<Connection | string> {
  const socket = new WebSocket(url, protocols);
  const inbox = new SocketInbox(socket, MAX_INCOMING_BYTES);
  const outcome = new Promise<Connection | string>((resolve) => {
    socket.addEventListener("open", () => resolve({ socket, inbox }));
    socket.addEventListener("error", (event) => resolve((event as ErrorEvent).message));
  });
  return await within(HANDSHAKE_MS, outcome) ?? NO_ANSWER;
}

/** A WebSocket cannot read the body of a refusal, so a Gallows server tells it over plain HTTP. */
async function askWhyRefused(url: URL): Promise<string | undefined> {
  const path = `${url.pathname.replace(/\/$/, "")}/api/admission${url.search}`;
  try {
    const response = await fetch(url.origin.replace(/^ws/, "http") + path, {
      redirect: "error",
      signal: AbortSignal.timeout(HANDSHAKE_MS),
    });
    const plain = response.headers.get("content-type")?.startsWith("text/plain");
    const refused = [401, 403, 429, 503].includes(response.status);
    if (!plain || !refused) return undefined;
    const start = response.body!.pipeThrough<Uint8Array>(new ByteSliceStream(0, 200));
    return (await toText(start)).trim();
  } catch {
    return undefined;
  }
}

/** Connects, with batched lines if the server offers them. No message has the token in it. */
export async function dial(url: URL): Promise<Connection> {
  const batched = await open(url, [BATCHED_PROTOCOL]);
  if (typeof batched !== "string") return batched;
  // Some servers fail a handshake that asks for a subprotocol which they do not know.
  const plain = batched === NO_ANSWER ? batched : await open(url, []);
  if (typeof plain !== "string") return plain;
  const status = /status code: (\d+)/i.exec(plain)?.[1];
  const refusal = status && await askWhyRefused(url);
  if (refusal) throw new UserError(`${url.origin} refused the connection. ${refusal}`);
  // Deno wraps the cause in several layers of "failed to …: ".
  const cause = status
    ? `it answered HTTP ${status}`
    : plain.replace(/ \(os error.*/s, "").split(": ").at(-1);
  throw new UserError(
    `cannot connect to ${url.origin}: ${cause}. Check the address, and that the server is running.`,
  );
}
