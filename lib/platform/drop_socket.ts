/** The little of Deno's internals that {@link dropSocket} needs. */
interface Internals {
  core?: { tryClose?(resource: number): void };
}

/**
 * Cuts a connection without waiting for the client to agree.
 *
 * `close()` only asks. Deno goes on reading from a client that ignores it, and a flood then starves
 * every other connection. There is no public way to stop that, so this closes the resource behind
 * the socket. Should a later Deno hide it, this does nothing, and the server's flood test fails.
 */
export function dropSocket(socket: WebSocket): void {
  const key = Object.getOwnPropertySymbols(socket).find(({ description }) =>
    description === "[[rid]]"
  );
  const resource: unknown = key && Reflect.get(socket, key);
  const internals: Internals | undefined = Reflect.get(Deno, Reflect.get(Deno, "internal"));
  if (typeof resource === "number") internals?.core?.tryClose?.(resource);
}
