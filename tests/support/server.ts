// Starts a server on loopback, and talks to it as clients of other makes would.
import { assert } from "@std/assert";
import { TextLineStream } from "@std/streams/text-line-stream";
import { GALLOWS, until } from "./gallows.ts";

/** `launcher` is a command that runs the rest of its arguments. */
export async function serve(box, args, list = "words.txt", launcher = []) {
  const process = box.spawn([...launcher, ...GALLOWS, list, "--server", "--port=0", ...args]);
  let hasEnded = false;
  process.finished.then(() => hasEnded = true);
  const [, host] = await until(() => {
    assert(!hasEnded, process.stderr);
    return /listening on http:\/\/(\S+)\n/.exec(process.stderr);
  });
  const get = (path, headers = {}) => fetch(`http://${host}${path}`, { headers });
  return {
    process,
    host,
    get,
    board: async () => (await get("/api/leaderboard")).json(),
    stop(signal = "SIGTERM") {
      process.child.kill(signal);
      return process.finished;
    },
    client: (path = "/", protocols = []) => client(`ws://${host}${path}`, protocols),
    /** Sends an upgrade request by hand, and gives the connection without reading from it. */
    async rawUpgrade(path = "/", headers = []) {
      const [hostname, port] = host.split(":");
      const connection = await Deno.connect({ hostname, port: Number(port) });
      const request = [
        `GET ${path} HTTP/1.1`,
        `Host: ${host}`,
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        `Sec-WebSocket-Key: ${btoa("0123456789abcdef")}`,
        ...headers,
      ];
      await connection.write(new TextEncoder().encode(`${request.join("\r\n")}\r\n\r\n`));
      return connection;
    },
    /** The HTTP status of an upgrade. */
    async upgradeStatus(path, headers) {
      const { readable } = await this.rawUpgrade(path, headers);
      const lines = readable.pipeThrough(new TextDecoderStream()).pipeThrough(new TextLineStream());
      for await (const line of lines) return Number(line.split(" ")[1]);
    },
  };
}

/** A plain WebSocket, or undefined if it is refused. */
async function client(url, protocols) {
  const socket = new WebSocket(url, protocols);
  const messages = [];
  socket.onmessage = ({ data }) => messages.push(data);
  const closed = new Promise((resolve) =>
    socket.onclose = ({ code, reason }) => resolve({ code, reason })
  );
  const opened = await Promise.race([new Promise((resolve) => socket.onopen = resolve), closed]);
  if (!(opened instanceof Event)) return undefined;
  return {
    socket,
    messages,
    closed,
    send: (...all) => all.forEach((message) => socket.send(message)),
    hears: (pattern) => until(() => messages.some((message) => pattern.test(message))),
  };
}

/** Plays a list of only "talo" with `misses` misses, for a score of 15000 − 1000 × misses. */
export async function playTalo(server, name, misses = 0, path = "/") {
  const player = await server.client(path);
  player.send([name, ..."bcdefgh".slice(0, misses), "talo"].join("\n"));
  return await player.closed;
}
