import { ByteSliceStream } from "@std/streams/byte-slice-stream";
import { toText } from "@std/streams/to-text";
import {
  BATCHED_PROTOCOL,
  type Greeting,
  parseGreeting,
} from "../../../core/protocol/websocket.ts";
import { SocketInbox } from "../../../platform/net/socket_inbox.ts";
import { within } from "../../../platform/waiting.ts";
import { UserError } from "../../../text/user_error.ts";
import { admissionUrl, withTrailingSlash } from "./address.ts";

/** An open connection to a referee. */
export interface Connection {
  socket: WebSocket;
  inbox: SocketInbox;
  /** Only a Gallows server sends one. */
  greeting?: Greeting;
}

/** Room for the largest word list, sent as a message for each word. */
const MAX_INCOMING_BYTES = 1024 * 1024 * 1024;
const CLOSE_MS = 2000;

/** The connection, or undefined if the handshake fails. */
async function open(url: URL, protocols: readonly string[]): Promise<Connection | undefined> {
  const socket = new WebSocket(url, [...protocols]);
  const inbox = new SocketInbox(MAX_INCOMING_BYTES);
  inbox.listenTo(socket);
  const handshake = new Promise<boolean>((resolve) => {
    socket.addEventListener("open", () => resolve(true));
    socket.addEventListener("error", () => resolve(false));
  });
  const opened = await within(HANDSHAKE_MS, handshake);
  if (opened !== undefined) return opened ? { socket, inbox } : undefined;
  throw connectionError(url, { kind: "unreachable", error: "it does not answer" });
}

async function openAfterFailure(url: URL): Promise<Connection> {
  const diagnosis = await diagnose(url);
  if (diagnosis.kind === "refuses") throw connectionError(url, diagnosis);
  // A Gallows server is always asked for the subprotocol, or the solver would not learn the rules.
  // Some other servers fail a handshake that asks for one which they do not know.
  const connection = diagnosis.kind === "admits"
    ? await open(withTrailingSlash(url), [BATCHED_PROTOCOL])
    : await open(url, []);
  if (!connection) throw connectionError(url, diagnosis);
  return connection;
}

/** Connects, with batching if the server supports it. No error message contains the token. */
export async function dial(url: URL): Promise<Connection> {
  const connection = await open(url, [BATCHED_PROTOCOL]) ?? await openAfterFailure(url);
  if (!connection.socket.protocol) return connection;
  const message = await within(HANDSHAKE_MS, connection.inbox.read());
  const greeting = message && parseGreeting(new TextDecoder().decode(message));
  if (greeting) return { ...connection, greeting };
  await hangUp(connection);
  throw new UserError(
    message
      ? `${url.origin} sent a greeting that this Gallows cannot read. Upgrade Gallows.`
      : `${url.origin} accepted the connection, but did not start a run. Try again shortly.`,
  );
}

/**
 * Closes the socket and waits for the server to close its side, since until then the server
 * reserves one of the player's attempts.
 */
export async function hangUp({ socket, inbox }: Connection): Promise<void> {
  socket.close();
  await within(CLOSE_MS, inbox.ended);
}

/** How long a server has to answer a handshake or a request. */
const HANDSHAKE_MS = 15_000;
const REFUSALS = [401, 403, 429, 503];
const MAX_REASON_BYTES = 400;

/** What a plain HTTP request reveals about a server whose WebSocket handshake failed. */
type Diagnosis =
  /** A Gallows server, which would let the player in. */
  | { kind: "admits" }
  | { kind: "refuses"; reason: string }
  /** A server other than Gallows, or a proxy with no server behind it. */
  | { kind: "other"; status: number }
  | { kind: "unreachable"; error: string };

/**
 * Asks over plain HTTP. A WebSocket cannot read the body of a refusal, and over TLS it does not
 * even get the status: Deno tries again with HTTP/2, and reports only that second failure.
 */
async function diagnose(url: URL): Promise<Diagnosis> {
  try {
    const signal = AbortSignal.timeout(HANDSHAKE_MS);
    const { status, headers, body } = await fetch(admissionUrl(url), {
      redirect: "manual",
      signal,
    });
    const start = body?.pipeThrough<Uint8Array>(new ByteSliceStream(0, MAX_REASON_BYTES));
    const reason = start ? (await toText(start)).trim() : "";
    const isPlain = headers.get("content-type")?.startsWith("text/plain");
    if (isPlain && status === 200) return { kind: "admits" };
    if (isPlain && REFUSALS.includes(status)) return { kind: "refuses", reason };
    return { kind: "other", status };
  } catch (error) {
    const { message, cause } = error as Error;
    return { kind: "unreachable", error: cause instanceof Error ? cause.message : message };
  }
}

/** Deno wraps a cause in several layers of "failed to …: ", one of which contains the token. */
function innermost(error: string): string {
  return error.replace(/ \(os error.*/s, "").split(": ").at(-1)!.replace(/\?\S*/g, "");
}

/** Deno uses a proxy from the environment even for this machine's own addresses. */
function proxyAdvice({ protocol, hostname }: URL): string {
  const names = [protocol === "wss:" ? "HTTPS_PROXY" : "HTTP_PROXY", "ALL_PROXY"];
  const name = names.flatMap((name) => [name, name.toLowerCase()]).find(Deno.env.get);
  if (!name) return "";
  return ` ${name} is set: to reach the server directly, set NO_PROXY=${hostname}.`;
}

function causeAndFix(url: URL, diagnosis: Exclude<Diagnosis, { kind: "refuses" }>): string {
  if (diagnosis.kind === "admits") {
    return "the server is running, but the WebSocket handshake failed. A proxy in front of it " +
      "must pass on the Upgrade, Connection and Host headers.";
  }
  if (diagnosis.kind === "unreachable" && /certificate/i.test(diagnosis.error)) {
    const fix = /UnknownIssuer/.test(diagnosis.error)
      ? "If the organiser gave you a certificate, set DENO_CERT to its path. To trust what this " +
        "system trusts, set DENO_TLS_CA_STORE=system."
      : "Use the host name that it was made for, or tell the organiser.";
    return `its certificate is not trusted (${innermost(diagnosis.error)}). ${fix}`;
  }
  const cause = diagnosis.kind === "other"
    ? `it answered HTTP ${diagnosis.status}`
    : innermost(diagnosis.error);
  return `${cause}. Check the address, and that the server is running.${proxyAdvice(url)}`;
}

/** The error for a failed connection. Its message never contains the token. */
function connectionError(url: URL, diagnosis: Diagnosis): UserError {
  return new UserError(
    diagnosis.kind === "refuses"
      ? `${url.origin} refused the connection. ${diagnosis.reason}`
      : `cannot connect to ${url.origin}: ${causeAndFix(url, diagnosis)}`,
  );
}
