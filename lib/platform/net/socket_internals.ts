// What a server needs of a WebSocket, and only Deno's internals give.

interface Internals {
  core?: { tryClose?(resource: number): void };
}

/** How stale the timer that sends pings may get. */
const PING_TIMER_SLACK_MS = 1000;

function symbolOf(object: object, name: string): symbol | undefined {
  return Object.getOwnPropertySymbols(object).find(({ description }) => description === name);
}

/**
 * Cuts a connection without waiting for the client to agree.
 *
 * `close()` only asks. Deno goes on reading from a client that ignores it, and a flood then starves
 * every other connection. There is no public way to stop that, so this closes the resource behind
 * the socket. Should a later Deno hide it, this does nothing, and the server's flood test fails.
 */
export function dropSocket(socket: WebSocket): void {
  const key = symbolOf(socket, "[[rid]]");
  const resource: unknown = key && Reflect.get(socket, key);
  const internals: Internals | undefined = Reflect.get(Deno, Reflect.get(Deno, "internal"));
  if (typeof resource === "number") internals?.core?.tryClose?.(resource);
}

/**
 * Has Deno restart a server socket's ping timer at most once a second. It does so for every
 * message, which on Deno 1 costs as much as all the rest of a turn. Should a later Deno hide the
 * method, this does nothing, and pings work as before.
 */
export function relaxPingTimer(socket: WebSocket): void {
  const key = symbolOf(WebSocket.prototype, "[[serverHandleIdleTimeout]]");
  const restart: unknown = key && Reflect.get(socket, key);
  if (!key || typeof restart !== "function") return;
  let restartedAt = 0;
  Reflect.set(socket, key, () => {
    const now = Date.now();
    if (Math.abs(now - restartedAt) < PING_TIMER_SLACK_MS) return;
    restartedAt = now;
    restart.call(socket);
  });
}

/**
 * Calls `onFailure` if Deno's own loop throws while it reads a server socket, which would otherwise
 * end the process. It does so for a text of over 512 MiB. The socket must not have opened yet.
 */
export function catchReadFailure(socket: WebSocket, onFailure: () => void): void {
  const key = symbolOf(WebSocket.prototype, "[[eventLoop]]");
  const read: unknown = key && Reflect.get(socket, key);
  if (!key || typeof read !== "function") return;
  Reflect.set(socket, key, () => Promise.resolve(read.call(socket)).catch(onFailure));
}
