// Times the playground beside the executable, and a contest while a class loads it. Needs Chromium.
//   GALLOWS_BIN=dist/gallows scripts/deno run --allow-all scripts/bench/playground.ts
import { delay } from "@std/async/delay";
import { join } from "@std/path";
import javascript from "../../lib/core/functions/starter.js" with { type: "text" };
import python from "../../lib/core/functions/starter.py" with { type: "text" };
import { parseRunJson } from "../../lib/core/run/run_format.ts";
import type { LeaderboardView } from "../../lib/features/contest/views/leaderboard.ts";
import { PLAYGROUND_FILES } from "../../lib/features/playground/pages/files.tsx";
import { readStored } from "../../lib/platform/files.ts";
import { grouped } from "../../lib/text/text.ts";
import { cpuSeconds, measure, peakMb, report } from "./measure.ts";
import { awaitReference, startServer } from "./server_process.ts";

/** The tests' helpers have no types, so they are kept from the type checker. */
const support = (name: string) => import(import.meta.resolve(`../../tests/support/${name}.ts`));
const { GALLOWS, Sandbox } = await support("gallows");
const { openBrowser } = await support("browser");
const { servePlaygroundIn, studentAt } = await support("playground");

const ROUNDS = 3;
const STUDENTS = 30;
/** Takes 5 ms for each answer, so that its attempt outlasts the loading. */
const STEADY_SOLVER = `export const guess = ({ tried }) =>
  new Promise((resolve) => setTimeout(resolve, 5, "esiarntolcdupmghbyfvkwzxqj"[tried.size]));`;
const PATHS = ["", "/practice.json", ...Object.keys(PLAYGROUND_FILES).map((name) => `/${name}`)];

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Each round reloads the page, so that its judges have searched nothing yet. */
async function timeRuns(box: typeof Sandbox): Promise<void> {
  const address = await servePlaygroundIn(box);
  const browser = await openBrowser(box);
  const student = studentAt(browser);
  const run = (): Promise<number> => secondsOf(() => student.click("#run").then(student.outcome));
  for (const [file, code] of [["solver.py", python], ["solver.js", javascript]]) {
    box.write(file, code);
    const command = [
      ...GALLOWS,
      "en",
      "-c",
      "200",
      "-s",
      "1",
      "--review",
      `${box.path(file)}:guess`,
    ];
    const [executable, first, again, longest]: number[][] = [[], [], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      await browser.open("about:blank");
      await browser.open(address);
      await student.sees("#lesson li");
      await student.runs(file, code, "#try");
      await browser.evaluate(`longest = 0; new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
      }).observe({ type: "longtask" })`);
      executable.push((await measure(command)).seconds);
      first.push(await run());
      again.push(await run());
      longest.push(await browser.evaluate("longest"));
    }
    const [own, page, later] = [executable, first, again].map(median);
    report(`${file}, 200 games and a review`, `executable ${own.toFixed(2)} s`);
    report(
      "",
      `page ${page.toFixed(2)} s (${(page / own).toFixed(2)} times), again ${later.toFixed(2)} s`,
    );
    report("", `the page's longest task: ${median(longest) || "under 50"} ms`);
  }
  await browser.close();
}

/** On a connection of its own, as a browser's is. Gives the bytes that came, and the file's tag. */
async function download(address: string, path: string, tag = ""): Promise<[number, string]> {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port: +address.split(":")[1] });
  const headers = `Host: a\r\nAccept-Encoding: gzip\r\nIf-None-Match: ${tag}\r\nConnection: close`;
  await connection.write(
    new TextEncoder().encode(`GET /playground${path} HTTP/1.1\r\n${headers}\r\n\r\n`),
  );
  let [bytes, head] = [0, ""];
  for await (const piece of connection.readable) {
    head ||= new TextDecoder().decode(piece.subarray(0, 1000));
    bytes += piece.length;
  }
  return [bytes, /^etag: (\S+)/im.exec(head)![1]];
}

async function timeClass(folder: string): Promise<void> {
  const server = await startServer(GALLOWS, "en", folder);
  await awaitReference(server);
  const { address, pid } = server;
  const visit = (tags: string[] = []): Promise<[number, string][]> =>
    Promise.all(PATHS.map((path, at) => download(address, path, tags[at])));
  const bytesOf = (files: [number, string][]): string =>
    grouped(files.reduce((sum, [bytes]) => sum + bytes, 0));

  const solver = join(folder, "steady.js");
  Deno.writeTextFileSync(solver, STEADY_SOLVER);
  const attempt = measure([...GALLOWS, "connect", address, `${solver}:guess`]);
  const board = async (): Promise<LeaderboardView> =>
    (await fetch(`http://${address}/api/leaderboard`)).json();
  while (!(await board()).running[0]?.games) await delay(20);
  const cpuBefore = cpuSeconds(pid);
  const loading = Promise.all(Array.from({ length: STUDENTS }, () => visit()));
  const seconds = await secondsOf(() => loading);
  const cpu = (cpuSeconds(pid) - cpuBefore).toFixed(1);
  report(
    `${STUDENTS} first visits at once`,
    `${seconds.toFixed(1)} s, server CPU ${cpu} s, peak ${peakMb(pid).toFixed(0)} MB`,
  );
  await attempt;
  const [record] = [...Deno.readDirSync(join(folder, "gallows-results"))].filter(({ name }) =>
    /\.json$/.test(name)
  );
  const { times } = parseRunJson(
    readStored(join(folder, "gallows-results", record.name), "the run"),
    record.name,
  );
  report("an attempt meanwhile", `its slowest answer ${times.maxMs.toFixed(0)} ms`);
  const [first] = await loading;
  const second = await visit(first.map(([, tag]) => tag));
  report("bytes, first and second visit", `${bytesOf(first)} and ${bytesOf(second)}`);
  await server.stop();
}

const box = new Sandbox();
try {
  await timeRuns(box);
  await timeClass(box.dir);
} finally {
  await box.close();
}
