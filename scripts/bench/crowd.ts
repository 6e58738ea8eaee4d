import { grouped } from "../../lib/text/text.ts";
import { cpuSeconds, peakMb, report } from "./measure.ts";
import type { Waits } from "./newcomer.ts";
import { play } from "./players.ts";
import { type Server, WORDS_EACH } from "./server_process.ts";

/** Plays `count` players at once, and reports how they fared. Returns turns a second of CPU. */
export async function crowd(
  label: string,
  { address, pid }: Server,
  count: number,
  protocols?: readonly string[],
): Promise<number> {
  const [start, cpuBefore] = [performance.now(), cpuSeconds(pid)];
  const players = await Promise.all(
    Array.from({ length: count }, (_, at) => play(address, `${label} ${at}`, protocols)),
  );
  const seconds = (performance.now() - start) / 1000;
  const cpu = cpuSeconds(pid) - cpuBefore;
  const turns = players.reduce((sum, player) => sum + player.turns, 0);
  const failed = players.filter(({ games, scoreIsRight }) => games < WORDS_EACH || !scoreIsRight);
  report(
    label,
    `${count - failed.length} of ${count} finished with the right score in ` +
      `${seconds.toFixed(1)} s, peak ${peakMb(pid).toFixed(0)} MB`,
  );
  const pace = Math.round(turns / cpu);
  if (count > 1) report("", `server CPU ${cpu.toFixed(1)} s, ${grouped(pace)} turns a CPU second`);
  if (failed.length > 0) report("", `the first failure: ${failed[0].reason || "no reason given"}`);
  return pace;
}

/** Reports the longest that a newcomer waits while `work` lasts. */
export async function withNewcomer<T>({ address }: Server, work: () => Promise<T>): Promise<T> {
  const worker = new Worker(new URL("newcomer.ts", import.meta.url), { type: "module" });
  const nextWaits = (): Promise<Waits> =>
    new Promise((resolve) => worker.onmessage = ({ data }) => resolve(data));
  worker.postMessage(address);
  await nextWaits();
  const result = await work();
  const { healthMs, handshakeMs, failures } = await nextWaits();
  worker.terminate();
  const [health, handshake] = [healthMs, handshakeMs].map(Math.round);
  report("", `/healthz took at most ${health} ms, a newcomer's handshake ${handshake} ms`);
  if (failures > 0) report("", `${failures} of those tries failed`);
  return result;
}
