// A worker that times /healthz and a handshake, again and again, each on a new connection. It has a
// thread of its own, so that the time is the server's and not that of a thousand busy clients.
import { delay } from "@std/async/delay";
import { openIdle } from "./players.ts";

/** The longest waits so far, in milliseconds. The worker posts them after each try. */
export interface Waits {
  healthMs: number;
  handshakeMs: number;
}

const scope = globalThis as unknown as Pick<Worker, "onmessage" | "postMessage">;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function askHealth(address: string): Promise<void> {
  const client = Deno.createHttpClient({});
  await (await fetch(`http://${address}/healthz`, { client })).text();
  client.close();
}

scope.onmessage = async ({ data: address }: MessageEvent<string>): Promise<void> => {
  const waits: Waits = { healthMs: 0, handshakeMs: 0 };
  while (true) {
    const [healthMs, handshakeMs] = await Promise.all([
      timed(() => askHealth(address)),
      timed(async () => (await openIdle(address))!.close()),
    ]);
    waits.healthMs = Math.max(waits.healthMs, healthMs);
    waits.handshakeMs = Math.max(waits.handshakeMs, handshakeMs);
    scope.postMessage(waits);
    await delay(200);
  }
};
