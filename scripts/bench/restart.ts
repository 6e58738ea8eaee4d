// Times a server's start over a folder of many runs: first with none judged, then with all.
// Usage: deno run --allow-all scripts/bench/restart.ts [RUNS]
import { delay } from "@std/async/delay";
import { join } from "@std/path";
import { TextLineStream } from "@std/streams/text-line-stream";
import { HIRSIPUUTIN_RULES as rules } from "../../lib/core/rules.ts";
import { drawWords } from "../../lib/core/word_list.ts";
import { RoundFolder } from "../../lib/features/contest/store/round_folder.ts";
import { loadWordList } from "../../lib/lists/store.ts";
import { giveUp, ROOT } from "../build.ts";
import { makeClass, runOf } from "./class/students.ts";

const COUNT = 200;
const [runs = "2000"] = Deno.args;
const results = Deno.makeTempDirSync({ prefix: "gallows-bench-" });
addEventListener("unload", () => Deno.removeSync(results, { recursive: true }));

async function storeRuns(): Promise<void> {
  const { identity, words: secrets } = await loadWordList("en");
  const terms = { list: identity, dictionary: null, rules, skipDictionary: false };
  const students = makeClass({ terms, secrets, dictionary: secrets }, 5);
  const folder = new RoundFolder(results, null);
  for (let at = 0; at < Number(runs); at++) {
    const { name, games } = students[at % students.length];
    const played = drawWords(secrets, COUNT, BigInt(at)).map((word) => games.get(word)!);
    await folder.store(folder.newRecord(name), runOf(terms, name, played));
  }
}

async function addressOf(log: ReadableStream<BufferSource>): Promise<string> {
  const lines: AsyncIterable<string> = log.pipeThrough(new TextDecoderStream()).pipeThrough(
    new TextLineStream(),
  );
  for await (const line of lines) if (line.startsWith("listening on ")) return line.split(" ")[2];
  return giveUp("The server did not start. Run: deno task compile");
}

async function timeStart(title: string): Promise<void> {
  const start = performance.now();
  const seconds = (): string => ((performance.now() - start) / 1000).toFixed(1);
  const args = ["en", "--server", "--port=0", `-c${COUNT}`, "--rank=skill", "--results", results];
  const server = new Deno.Command(join(ROOT, "dist", "gallows"), { args, stderr: "piped" }).spawn();
  const address = await addressOf(server.stderr);
  const listening = seconds();
  let slowestMs = 0;
  while (true) {
    const asked = performance.now();
    const board = await (await fetch(`${address}/api/leaderboard`)).text();
    slowestMs = Math.max(slowestMs, performance.now() - asked);
    if (!board.includes('"state":"judging"')) break;
    await delay(100);
  }
  console.log(
    `${title}: listening after ${listening} s, all ranked after ${seconds()} s; ` +
      `the slowest leaderboard took ${slowestMs.toFixed(0)} ms`,
  );
  server.kill();
  await server.status;
}

await storeRuns();
await timeStart(`${runs} runs of ${COUNT} words, none judged`);
await timeStart("the same again");
