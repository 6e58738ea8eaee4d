import { delay } from "@std/async/delay";
import { join } from "@std/path";
import { Random } from "../../lib/core/random.ts";
import { crowd, withNewcomer } from "./crowd.ts";
import { type Bench, peakMb, report, residentMb } from "./measure.ts";
import { openIdle, openNonReader, openTcp, openWithFrame } from "./players.ts";
import { awaitReference, isGallows, type Server, startServer } from "./server_process.ts";

/** `BENCH_PLAYERS` replaces each suite's number of players, for a quick look. */
function playersOr(usual: number): number {
  return Number(Deno.env.get("BENCH_PLAYERS")) || usual;
}

const IDLE = 1000;
const STORED = 10_000;
const LONG_LIST = 250_000;

/** Gives `work` a fresh server of the executable, and then one of the peer if there is a peer. */
async function onEach<T>(
  { gallows, peer, words, scratch }: Bench,
  work: (server: Server, who: string) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  for (const [who, command] of [["Gallows", [gallows]], ["peer", peer]] as const) {
    if (command.length === 0) continue;
    const server = await startServer(command, words, Deno.makeTempDirSync({ dir: scratch }));
    results.push(await work(server, who));
    await server.stop();
  }
  return results;
}

async function holdIdle(server: Server): Promise<void> {
  const idle: (WebSocket | undefined)[] = [];
  while (idle.length < IDLE) idle.push(await openIdle(server.address));
  await crowd("one player among the idle", server, 1);
  await delay(5000);
  const held = idle.filter((socket) => socket?.readyState === WebSocket.OPEN).length;
  const peak = peakMb(server.pid).toFixed(0);
  report("idle connections", `${held} of ${IDLE} held, peak ${peak} MB so far`);
  for (const socket of idle) socket?.close();
}

async function restart({ gallows, words, scratch }: Bench): Promise<void> {
  const folder = join(scratch, "gallows-results");
  const names = Array.from(Deno.readDirSync(folder), ({ name }) => name)
    .filter((name) => /^\d.*\.json$/.test(name));
  for (let copy = names.length; copy < STORED; copy++) {
    Deno.copyFileSync(join(folder, names[copy % names.length]), join(folder, `copy-${copy}.json`));
  }
  const server = await startServer([gallows], words, scratch);
  const board: { players: { attempts: number }[] } =
    await (await fetch(`http://${server.address}/api/leaderboard`)).json();
  const restored = board.players.reduce((sum, { attempts }) => sum + attempts, 0);
  report("restart", `${server.seconds.toFixed(2)} s, ${restored} of ${STORED} runs restored`);
  await server.stop();
}

/** A class: batched, among idle connections, restarted, then unbatched beside any peer. */
export async function benchServer(bench: Bench): Promise<void> {
  const players = playersOr(200);
  const server = await startServer([bench.gallows], bench.words, bench.scratch);
  await awaitReference(server);
  await withNewcomer(server, () => crowd("Gallows, batched", server, players));
  await holdIdle(server);
  await server.stop();
  await restart(bench);

  await onEach(bench, async (server, who) => {
    const unbatched = (): Promise<number> => crowd(`${who}, a message a line`, server, players, []);
    if (who === "peer" && !isGallows(bench.peer)) return await unbatched();
    const oneBatched = delay(1000).then(() => crowd("one batched player meanwhile", server, 1));
    await Promise.all([withNewcomer(server, unbatched), oneBatched]);
  });
}

/** A thousand batched players who all come at once. The peer is another release of Gallows. */
export async function benchRush(bench: Bench): Promise<void> {
  const [own, peers] = await onEach(bench, async (server, who) => {
    await awaitReference(server);
    return await withNewcomer(server, () => crowd(who, server, playersOr(1000)));
  });
  if (peers) report("turns a CPU second", `${(own / peers).toFixed(2)} times the peer's`);
}

/** The 14-byte header of a binary frame that announces this many MiB. */
function headerOf(mebibytes: number): number[] {
  return [0x82, 0xff, 0, 0, 0, 0, mebibytes >> 4, (mebibytes & 15) << 4, 0, 0, 0, 0, 0, 0];
}

/** Ways to hold a connection without playing. 1.2 allocates what is announced, hence only 8 MiB. */
const IDLERS: Record<string, (address: string) => Promise<Deno.Conn>> = {
  "say nothing": (address) => openTcp(address, ""),
  "send half a head": (address) =>
    openTcp(address, `GET / HTTP/1.1\r\nCookie: ${"a".repeat(15_000)}`),
  "announce 1 MiB": (address) => openWithFrame(address, headerOf(1)),
  "announce 8 MiB": (address) => openWithFrame(address, headerOf(8)),
};

/** The memory that 200 connections of each kind add. The peer is another release of Gallows. */
export async function benchIdle(bench: Bench): Promise<void> {
  for (const [kind, open] of Object.entries(IDLERS)) {
    await onEach(bench, async (server, who) => {
      await awaitReference(server);
      await delay(1000);
      const before = residentMb(server.pid);
      const connections: Deno.Conn[] = [];
      while (connections.length < playersOr(200)) connections.push(await open(server.address));
      await delay(1000);
      const added = (residentMb(server.pid) - before).toFixed(1);
      report(`${who}: ${connections.length} ${kind}`, `${added} MB more`);
      await crowd("one player meanwhile", server, 1);
      for (const connection of connections) connection.close();
    });
  }
}

/** Writes a long list of compounds of the given list's words. */
function writeLongList({ words, scratch }: Bench): string {
  const parts = Deno.readTextFileSync(words).trim().split(/\s+/);
  const random = new Random(1n);
  const part = (): string => parts[random.below(parts.length)];
  const compounds = Array.from({ length: LONG_LIST }, () => (part() + part()).slice(0, 12));
  const path = join(scratch, "long.txt");
  Deno.writeTextFileSync(path, `${compounds.join("\n")}\n`);
  report("the list", `${LONG_LIST} words, ${(Deno.statSync(path).size / 1e6).toFixed(1)} MB`);
  return path;
}

/** Batched players on a long list, alone and then beside as many who never read it. */
export async function benchLongList(bench: Bench): Promise<void> {
  const players = playersOr(200);
  await onEach({ ...bench, words: writeLongList(bench) }, async (server, who) => {
    await crowd(who, server, players);
    const nonReaders = await Promise.all(
      Array.from({ length: players }, (_, at) => openNonReader(server.address, `deaf ${at}`)),
    );
    await withNewcomer(server, () => crowd(`${who}, with non-readers`, server, players));
    for (const connection of nonReaders) connection.close();
  });
}
