// A worker that times /healthz and a handshake, again and again, each on a new connection. It has a
// thread of its own, so that the time is the server's and not that of a thousand busy clients.
import { delay } from "@std/async/delay";
import { openIdle } from "./players.ts";

/** The longest waits so far, in milliseconds. The worker posts them after each try. */
export interface Waits {
  healthMs: number;
  handshakeMs: number;
  /** How many tries got no answer at all. */
  failures: number;
}

const waits: Waits = { healthMs: 0, handshakeMs: 0, failures: 0 };
const scope = globalThis as unknown as Pick<Worker, "onmessage" | "postMessage">;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work().catch(() => waits.failures++);
  return performance.now() - start;
}

async function askHealth(address: string): Promise<void> {
  const client = Deno.createHttpClient({});
  await (await fetch(`http://${address}/healthz`, { client })).text();
  client.close();
}

async function shakeHands(address: string): Promise<void> {
  const socket = await openIdle(address);
  if (!socket) throw new Error(`Cannot connect to ${address}`);
  socket.close();
}

scope.onmessage = async ({ data: address }: MessageEvent<string>): Promise<void> => {
  while (true) {
    const [healthMs, handshakeMs] = await Promise.all([
      timed(() => askHealth(address)),
      timed(() => shakeHands(address)),
    ]);
    waits.healthMs = Math.max(waits.healthMs, healthMs);
    waits.handshakeMs = Math.max(waits.handshakeMs, handshakeMs);
    scope.postMessage(waits);
    await delay(200);
  }
};
