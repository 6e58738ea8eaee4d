import { SocketInbox } from "../../platform/net/socket_inbox.ts";
import { within } from "../../platform/waiting.ts";
import { type Greeting, parseGreeting, SUBPROTOCOLS } from "../../protocol/greeting.ts";
import { UserError } from "../../text/user_error.ts";
import { withLastSlash } from "./address.ts";
import { connectionError, diagnose, HANDSHAKE_MS } from "./diagnosis.ts";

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
  const inbox = new SocketInbox(socket, MAX_INCOMING_BYTES);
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
  // A Gallows server is always asked for a subprotocol, or the solver would not learn the rules.
  // Some other servers fail a handshake that asks for one which they do not know.
  const connection = diagnosis.kind === "admits"
    ? await open(withLastSlash(url), SUBPROTOCOLS)
    : await open(url, []);
  if (!connection) throw connectionError(url, diagnosis);
  return connection;
}

/** Connects, with the best subprotocol that the server has. No message has the token in it. */
export async function dial(url: URL): Promise<Connection> {
  const connection = await open(url, SUBPROTOCOLS) ?? await openAfterFailure(url);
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

/** Closes, and waits until the server has too: until then, it keeps an attempt for the player. */
export async function hangUp({ socket, inbox }: Connection): Promise<void> {
  socket.close();
  await within(CLOSE_MS, inbox.ended);
}
