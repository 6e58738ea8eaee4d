// Uses an executable as its users will: a long run of a real solver, a review, and a contest.
// The release workflow runs this with each system's own file, before it publishes any.
import { resolve } from "@std/path";
import { TextLineStream } from "@std/streams/text-line-stream";
import { giveUp } from "./build.ts";

/** Enough for the referee to play on its worker thread, where a system has that. */
const WORDS = "200";

if (Deno.args.length !== 1) giveUp("Usage: scripts/try_release.ts EXECUTABLE");
const executable = resolve(Deno.args[0]);
const cwd = Deno.makeTempDirSync();

/** Runs a command, which must succeed and print something like `wanted`. Returns what it printed. */
async function gallows(line: string, wanted: RegExp): Promise<string> {
  const { code, stdout } = await new Deno.Command(executable, {
    args: line.split(" "),
    cwd,
    stderr: "inherit",
  }).output();
  const printed = new TextDecoder().decode(stdout);
  if (code !== 0 || !wanted.test(printed)) {
    throw new Error(`gallows ${line} exited with ${code}:\n${printed}`);
  }
  console.log(`ok: gallows ${line}`);
  return printed;
}

/** Waits until a server says where it listens. The rest of its log is passed on. */
function addressOf(server: Deno.ChildProcess): Promise<string> {
  const { promise, resolve, reject } = Promise.withResolvers<string>();
  const write = (line: string): void => {
    console.error(line);
    const address = /^listening on http:\/\/(\S+)/.exec(line)?.[1];
    if (address) resolve(address);
  };
  server.stderr.pipeThrough(new TextDecoderStream()).pipeThrough(new TextLineStream())
    .pipeTo(new WritableStream({ write })).finally(() => reject(new Error("The server has ended")));
  return promise;
}

async function holdContest(summary: RegExp): Promise<void> {
  const args = ["fi", "--server", "--port=0", `--count=${WORDS}`, "--seed=1", "--rank=skill"];
  const server = new Deno.Command(executable, { args, cwd, stderr: "piped" }).spawn();
  try {
    const address = await addressOf(server);
    await gallows(`connect ${address} --name Owl solver.js`, summary);
    for (const path of ["/", "/page.js", "/api/leaderboard"]) {
      const response = await fetch(`http://${address}${path}`);
      if (!response.ok || await response.text() === "") throw new Error(`${path} is not served`);
    }
  } finally {
    server.kill();
    await server.status;
  }
  await gallows("results --csv grades.csv", /1\s+Owl/);
}

await gallows("init javascript", /solver\.js/);
const summary = await gallows(
  `fi --count ${WORDS} --seed 1 --json run.json solver.js`,
  /^Won: \d+/,
);
await gallows("review fi run.json --html review.html", /^Skill \d+/m);
await holdContest(new RegExp(summary.trim()));
Deno.removeSync(cwd, { recursive: true });
