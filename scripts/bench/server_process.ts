import { delay } from "@std/async/delay";
import { giveUp } from "../build.ts";

/** The words in each player's run. */
export const WORDS_EACH = 100;
/** Hirsipuutin's server has no option for another port. */
const HIRSIPUUTIN_ADDRESS = "127.0.0.1:8090";

/** A server on loopback. */
export interface Server {
  address: string;
  pid: number;
  /** From the launch until it answered. */
  seconds: number;
  stop(): Promise<unknown>;
}

function answers(address: string): Promise<boolean> {
  return fetch(`http://${address}/healthz`).then((response) => response.text()).then(
    () => true,
    () => false,
  );
}

function freeAddress(): string {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  listener.close();
  return `127.0.0.1:${listener.addr.port}`;
}

/** Whether a command is some release of Gallows. */
export function isGallows([program, ...args]: readonly string[]): boolean {
  const { stdout } = new Deno.Command(program, { args: [...args, "--version"] }).outputSync();
  return new TextDecoder().decode(stdout).startsWith("gallows ");
}

/** Starts a Gallows or Hirsipuutin server in `folder`, where it keeps its results. */
export async function startServer(
  command: readonly string[],
  words: string,
  folder: string,
): Promise<Server> {
  const [program, ...args] = command;
  const hasPort = isGallows(command);
  const address = hasPort ? freeAddress() : HIRSIPUUTIN_ADDRESS;
  const port = hasPort ? ["--port", address.split(":")[1]] : [];
  if (await answers(address)) giveUp(`Something already listens on ${address}. Stop it first.`);
  const start = performance.now();
  const child = new Deno.Command(program, {
    args: [...args, words, "--server", "--count", String(WORDS_EACH), ...port],
    cwd: folder,
    stdout: "null",
    stderr: "null",
  }).spawn();
  const kill = (): void => child.kill();
  addEventListener("unload", kill);
  while (!await answers(address)) {
    if (performance.now() - start > 60_000) giveUp(`${program} did not start to listen.`);
    await delay(10);
  }
  const stop = (): Promise<unknown> => {
    removeEventListener("unload", kill);
    kill();
    return child.status;
  };
  return { address, pid: child.pid, seconds: (performance.now() - start) / 1000, stop };
}

/** Waits until a Gallows server has scored its reference, so that players are not billed for it. */
export async function awaitReference({ address }: Server): Promise<void> {
  for (let tries = 0; tries < 600; tries++) {
    const { reference } = await (await fetch(`http://${address}/api/leaderboard`)).json();
    if (reference) return;
    await delay(200);
  }
}
