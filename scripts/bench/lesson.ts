// Times the guesses of 200 pupils in one lesson, while a teacher and a projector watch:
//
//     scripts/deno run -A scripts/bench/lesson.ts [EXECUTABLE]
import { delay } from "@std/async/delay";
import { join } from "@std/path";
import { TextLineStream } from "@std/streams/text-line-stream";
import { Random } from "../../lib/core/random.ts";
import { type Pace, PACES } from "../../lib/features/lesson/logic/journal.ts";
import type {
  PupilRequest,
  Sent,
  TeacherPage,
  TeacherRequest,
} from "../../lib/features/lesson/logic/messages.ts";
import type { PupilView } from "../../lib/features/lesson/logic/views.ts";
import { grouped } from "../../lib/text/text.ts";
import { giveUp, ROOT } from "../build.ts";
import { cpuSeconds, peakMb, report } from "./measure.ts";

const PUPILS = 200;
const WORDS = 20;
/** The mean time between one pupil's guesses. A quick child takes about twice as long. */
const THINKING_MS = 1000;
const SECONDS = 30;
const LETTERS = "eaoirtnslcudpmhgbfywkvxzjq";

interface LessonServer {
  origin: string;
  key: string;
  child: Deno.ChildProcess;
}

function linesOf(bytes: ReadableStream<BufferSource>): ReadableStream<string> {
  return bytes.pipeThrough(new TextDecoderStream()).pipeThrough(new TextLineStream());
}

async function startLesson(gallows: string, pace: Pace, folder: string): Promise<LessonServer> {
  const options = [`--pace=${pace}`, `--count=${WORDS}`, `--results=${join(folder, pace)}`];
  const args = ["play", "--server", "--class", "--port=0", "--lang=en", "--seed=1", ...options];
  const child = new Deno.Command(gallows, { args, stdout: "piped" }).spawn();
  for await (const line of linesOf(child.stdout).values({ preventCancel: true })) {
    const [, origin, key] = /(http:\S+)\/teacher#key=(\w+)/.exec(line) ?? [];
    if (key) return { origin, key, child };
  }
  return giveUp(`${gallows} did not start a lesson.`);
}

/** One page: it keeps a feed open, and has the latest view. */
class BenchPage<View> {
  latest?: Sent<View>;
  readonly #url: string;
  readonly #options: RequestInit & { client: Deno.HttpClient };

  /** Each `device` has its own loopback address, since the server limits what one address can do. */
  constructor(url: string, secret: string, device = 0) {
    this.#url = url;
    const client = Deno.createHttpClient({ localAddress: `127.0.0.${1 + device}` });
    this.#options = { client, headers: { authorization: `Bearer ${secret}` } };
  }

  /** Opens the feed, which is then read until the server ends. */
  async listen(): Promise<void> {
    const { body } = await fetch(this.#url, this.#options);
    const write = (line: string): void => {
      if (line.startsWith("data: ")) this.#take(JSON.parse(line.slice("data: ".length)));
    };
    linesOf(body!).pipeTo(new WritableStream({ write })).catch(() => {});
  }

  async send(request: PupilRequest | TeacherRequest): Promise<void> {
    const options = { ...this.#options, method: "POST", body: JSON.stringify(request) };
    const response = await fetch(this.#url, options);
    if (!response.ok) giveUp(await response.text());
    this.#take(await response.json());
  }

  #take(sent: Sent<View>): void {
    if (sent.serial > (this.latest?.serial ?? 0)) this.latest = sent;
  }
}

async function joinAsPupil(origin: string, number: number): Promise<BenchPage<PupilView>> {
  const page = new BenchPage<PupilView>(
    `${origin}/api/pupil`,
    String(number).padStart(16, "0"),
    number,
  );
  await page.send({ kind: "join", name: `Pupil ${number}` });
  await page.listen();
  return page;
}

/** Plays until `end`, and returns how long each guess took to be answered. */
async function playAsPupil(
  page: BenchPage<PupilView>,
  random: Random,
  end: number,
): Promise<number[]> {
  const times: number[] = [];
  while (performance.now() < end) {
    await delay(random.below(2 * THINKING_MS));
    const { lesson, view: { pupil, screen } } = page.latest!;
    if (screen.name !== "word" || (screen.isOver && screen.pace === "together")) continue;
    const untried = [...LETTERS].filter((letter) =>
      screen.board.keys.some((key) => key.letter === letter && key.result === "untried")
    );
    const guess = { type: "guess", text: screen.hint?.letter ?? untried[random.below(3)] } as const;
    const move = screen.isOver
      ? { type: "next" } as const
      : random.below(10)
      ? guess
      : { type: "hint" } as const;
    const start = performance.now();
    await page.send({ kind: "move", lesson, turn: screen.turn, moves: pupil!.moves, move });
    if (move === guess) times.push(performance.now() - start);
  }
  return times;
}

/** Shows each answer after ten seconds, and starts the next word a second later. */
async function leadTogether(teacher: BenchPage<TeacherPage>, end: number): Promise<void> {
  for (let turn = 0; performance.now() + 11_000 < end; turn++) {
    for (const [kind, wait] of [["reveal", 10_000], ["next", 1000]] as const) {
      await delay(wait);
      await teacher.send({ lesson: teacher.latest!.lesson, action: { kind, turn } });
    }
  }
}

async function measureLesson(gallows: string, pace: Pace, folder: string): Promise<void> {
  const { origin, key, child } = await startLesson(gallows, pace, folder);
  const stop = (): void => child.kill();
  addEventListener("unload", stop);
  const teacher = new BenchPage<TeacherPage>(`${origin}/api/teacher`, key);
  await teacher.listen();
  await new BenchPage(`${origin}/api/projector`, "").listen();
  const start = performance.now();
  const pages = await Promise.all(
    Array.from({ length: PUPILS }, (_, at) => joinAsPupil(origin, at + 1)),
  );
  report(
    `${PUPILS} pupils, pace ${pace}`,
    `all join at once in ${(performance.now() - start).toFixed(0)} ms`,
  );
  const end = performance.now() + 1000 * SECONDS;
  const pupils = pages.map((page, at) => playAsPupil(page, new Random(BigInt(at)), end));
  if (pace === "together") await leadTogether(teacher, end);
  const times = (await Promise.all(pupils)).flat().sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * (times.length - 1))].toFixed(1);
  report(
    "",
    `${grouped(times.length)} guesses: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`,
  );
  report(
    "",
    `server CPU ${cpuSeconds(child.pid).toFixed(1)} s, peak ${peakMb(child.pid).toFixed(0)} MB`,
  );
  removeEventListener("unload", stop);
  stop();
  await child.status;
}

const [gallows = join(ROOT, "dist", "gallows")] = Deno.args;
const folder = Deno.makeTempDirSync({ prefix: "gallows-bench-" });
for (const pace of PACES) await measureLesson(gallows, pace, folder);
Deno.removeSync(folder, { recursive: true });
