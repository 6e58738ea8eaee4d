import { delay } from "@std/async/delay";
import { join } from "@std/path";
import { SocketInbox } from "../../lib/platform/socket_inbox.ts";
import type { SolverEnd } from "../../lib/protocol/protocol.ts";
import { scoreOf } from "../../lib/run/run.ts";
import { memoryLink } from "../../lib/runner/link.ts";
import { type Connection, dial } from "../../lib/runner/remote/dial.ts";
import { Relay } from "../../lib/runner/remote/relay.ts";
import { giveUp } from "../build.ts";
import { type Bench, cpuSeconds, peakMb, report } from "./measure.ts";

const CLIENTS = 200;
const WORDS_EACH = 100;
const IDLE = 1000;
const STORED = 10_000;
/** Hirsipuutin's server has no option for another port. */
const ADDRESS = "127.0.0.1:8090";
const SOCKET_URL = new URL(`ws://${ADDRESS}`);

interface Started {
  pid: number;
  /** From the launch until it answered. */
  seconds: number;
  stop(): Promise<unknown>;
}

async function startServer(
  [program, ...args]: readonly string[],
  { words, scratch }: Bench,
): Promise<Started> {
  const answers = (): Promise<boolean> =>
    fetch(`http://${ADDRESS}/healthz`).then((response) => response.text()).then(
      () => true,
      () => false,
    );
  if (await answers()) giveUp(`Something already listens on ${ADDRESS}. Stop it first.`);
  const start = performance.now();
  const child = new Deno.Command(program, {
    args: [...args, words, "--server", "--count", String(WORDS_EACH)],
    cwd: scratch,
    stdout: "null",
    stderr: "null",
  }).spawn();
  const kill = (): void => child.kill();
  addEventListener("unload", kill);
  while (!await answers()) {
    if (performance.now() - start > 60_000) giveUp(`${program} did not start to listen.`);
    await delay(10);
  }
  const stop = (): Promise<unknown> => {
    removeEventListener("unload", kill);
    kill();
    return child.status;
  };
  return { pid: child.pid, seconds: (performance.now() - start) / 1000, stop };
}

/** Costs the client next to nothing, so that the server is what is measured. */
function fixedOrder(name: string): SolverEnd {
  const letters = [..."aitesnlkuoämvrjhypdögbfcwz"];
  let [listening, next] = [false, 0];
  return {
    name,
    hear(line: string): string | undefined {
      if (/^(?:WIN|LOSE) /.test(line)) next = 0;
      else if (listening && !/^(?:HIT|MISS) /.test(line)) return letters[next++ % letters.length];
      listening ||= line === "";
    },
  };
}

async function dialUnbatched(): Promise<Connection> {
  const socket = new WebSocket(SOCKET_URL);
  const inbox = new SocketInbox(socket, Infinity);
  await new Promise((resolve) => socket.onopen = resolve);
  return { socket, inbox };
}

/** Plays every client at once, checks each score against its games, and reports the pace. */
async function crowd(
  label: string,
  server: Started,
  clients: number,
  connect: () => Promise<Connection>,
): Promise<void> {
  const [start, cpuBefore] = [performance.now(), cpuSeconds(server.pid)];
  const turns = await Promise.all(Array.from({ length: clients }, async (_, at) => {
    const relay = new Relay(await connect());
    await relay.run(memoryLink(fixedOrder(`client ${at}`)));
    const { games } = relay.dialogue;
    const earned = scoreOf(games.reduce((sum, { points }) => sum + points, 0), WORDS_EACH);
    if (!relay.complete || relay.dialogue.totals(false).score !== earned) {
      giveUp(`Client ${at} did not finish with the right score. ${relay.serverEnding}`);
    }
    return relay.progress.turns;
  }));
  const seconds = (performance.now() - start) / 1000;
  const pace = Math.round(turns.reduce((sum, count) => sum + count) / seconds);
  const cpu = (cpuSeconds(server.pid) - cpuBefore).toFixed(1);
  report(
    label,
    `${seconds.toFixed(1)} s (server CPU ${cpu} s), ${pace} turns a second, scores right`,
  );
}

/** The longest that the page's data takes to come, while `work` lasts. */
async function slowestPage(work: Promise<void>): Promise<number> {
  let [slowest, working] = [0, true];
  work.then(() => working = false);
  while (working) {
    const start = performance.now();
    await (await fetch(`http://${ADDRESS}/api/leaderboard`)).json();
    slowest = Math.max(slowest, performance.now() - start);
    await delay(100);
  }
  return slowest;
}

async function holdIdle(server: Started): Promise<void> {
  const idle: Connection[] = [];
  while (idle.length < IDLE) idle.push(await dial(SOCKET_URL));
  await crowd("one client among the idle", server, 1, () => dial(SOCKET_URL));
  await delay(5000);
  const held = idle.filter(({ socket }) => socket.readyState === WebSocket.OPEN).length;
  report(
    "idle connections",
    `${held} of ${IDLE} held, peak ${peakMb(server.pid).toFixed(0)} MB so far`,
  );
  for (const { socket } of idle) socket.close();
}

async function restart(bench: Bench): Promise<void> {
  const folder = join(bench.scratch, "gallows-results");
  const names = Array.from(Deno.readDirSync(folder), ({ name }) => name);
  for (let copy = names.length; copy < STORED; copy++) {
    Deno.copyFileSync(join(folder, names[copy % names.length]), join(folder, `copy-${copy}.json`));
  }
  const server = await startServer([bench.gallows], bench);
  const board: { players: { attempts: number }[] } =
    await (await fetch(`http://${ADDRESS}/api/leaderboard`)).json();
  const restored = board.players.reduce((sum, { attempts }) => sum + attempts, 0);
  report("restart", `${server.seconds.toFixed(2)} s, ${restored} of ${STORED} runs restored`);
  await server.stop();
}

/** A crowded server, beside a peer that listens on loopback only. */
export async function benchServer(bench: Bench): Promise<void> {
  const server = await startServer([bench.gallows], bench);
  const slowest = await slowestPage(
    crowd(`${CLIENTS} clients`, server, CLIENTS, () => dial(SOCKET_URL)),
  );
  report(
    "meanwhile",
    `the page took at most ${slowest.toFixed(0)} ms, peak ${peakMb(server.pid).toFixed(0)} MB`,
  );
  await holdIdle(server);
  await crowd(`${CLIENTS} clients, a message a line`, server, CLIENTS, dialUnbatched);
  report("peak memory", `${peakMb(server.pid).toFixed(0)} MB`);
  await server.stop();
  await restart(bench);

  if (bench.peer.length === 0) return;
  const peer = await startServer(bench.peer, bench);
  await crowd(`peer, ${CLIENTS} clients`, peer, CLIENTS, dialUnbatched);
  report("peer's peak memory", `${peakMb(peer.pid).toFixed(0)} MB`);
  await peer.stop();
}
