import type { Script } from "../../core/protocol/dialogue.ts";
import type { TurnListener } from "../../core/protocol/transcript.ts";
import type { GameRecord } from "../../core/run/run.ts";
import { type Fifos, makeFifos, removeQuietly } from "../../platform/scratch.ts";
import { type Call, Thread } from "../../platform/threads.ts";
import { within } from "../../platform/waiting.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { Exchange, type ExchangeReport } from "../exchange.ts";
import { type Link, pipeLink, playExchange, READ_BYTES } from "../link.ts";
import type { Progress } from "../progress.ts";
import { FIFO_SERVICE, type FifoPlayer } from "./fifos.ts";
import { type Launch, SolverProcess } from "./solver_process.ts";

/** A solver process, and an exchange being played with it. */
export interface Transport {
  process: SolverProcess;
  /** Resolves when the exchange is over. That may never happen. */
  over: Promise<unknown>;
  /** Frees the resources and returns the report. Stop the progress and the process first. */
  finish(): Promise<ExchangeReport>;
}

/** The script to play, and the observers to update during play. */
export interface Playing {
  script: Script;
  progress: Progress;
  listener?: TurnListener;
  /** Called a few times a second with newly ended games. It may miss the last ones. */
  onGames?(games: readonly GameRecord[]): void;
}

const GAMES_EVERY_MS = 100;
const NEWLINE = Uint8Array.of(0x0a);

/** Plays an exchange on this thread, and passes its games to `onGames` as they end. */
export async function playOnThisThread(
  exchange: Exchange,
  link: Link,
  { onGames }: Playing,
): Promise<void> {
  if (!onGames) return await playExchange(exchange, link);
  const timer = setInterval(() => {
    onGames(exchange.takeGames());
    if (exchange.over) clearInterval(timer);
  }, GAMES_EVERY_MS);
  await playExchange(exchange, link).finally(() => clearInterval(timer));
}

/** Plays an exchange in a worker, and passes its games to `onGames` as they end. */
async function playInWorker(call: Call<FifoPlayer>, { onGames }: Playing): Promise<ExchangeReport> {
  if (onGames) {
    // Several calls stay queued in the worker, so the solver never waits for this thread.
    const playMore = (): Promise<GameRecord[] | null> => call("playFor", GAMES_EVERY_MS);
    const ahead = [playMore(), playMore(), playMore()];
    for (let games; (games = await ahead.shift());) {
      ahead.push(playMore());
      onGames(games);
    }
  }
  return await call("finish");
}

/** Below this many words, starting a worker takes longer than it saves. */
const WORKER_WORDS = 150;

/** How many workers are playing. More than one for each core would only cost memory and files. */
let workers = 0;
/** The workers whose runs are over. Starting a new one costs as much as refereeing a short run. */
const idleThreads: Thread[] = [];

/** Plays on this thread, over the process's own pipes. This works everywhere. */
function overStreams(launch: Launch, playing: Playing): Transport {
  const exchange = new Exchange(playing.script, playing.progress, playing.listener);
  const process = new SolverProcess(launch);
  const link = pipeLink(process.child);
  const over = playOnThisThread(exchange, link, playing).then(link.close);
  const finish = (): Promise<ExchangeReport> => {
    const report = exchange.report();
    link.release();
    return Promise.resolve(report);
  };
  return { process, over, finish };
}

/**
 * Waits for a worker that may be blocked on a pipe: the solver was stopped before it opened its
 * ends, or a descendant that left its process group holds them. Opening the solver's ends here, and
 * then reading and writing them, unblocks the worker.
 */
async function release(report: Promise<ExchangeReport>, fifos: Fifos): Promise<ExchangeReport> {
  const freed = await within(200, report);
  if (freed) return freed;
  const [input, output] = [fifos.input, fifos.output].map((path) =>
    Deno.openSync(path, { read: true, write: true })
  );
  const reported = report.then(() => null);
  const written = output.write(NEWLINE).catch(() => {});
  const read = (): Promise<number | null> =>
    input.read(new Uint8Array(READ_BYTES)).catch(() => null);
  let reading = read();
  while (await Promise.race([reported, reading]) !== null) reading = read();
  // The last read is still pending, and would keep its descriptor open for ever.
  const waker = Deno.openSync(fifos.input, { read: true, write: true });
  Promise.allSettled([written, reading, waker.write(NEWLINE)])
    .then(() => [input, output, waker].forEach((file) => file.close()));
  return report;
}

/**
 * Plays in a worker with blocking calls on named pipes, where a turn costs about half of what it
 * does over streams. This thread stays free for the watchdog and for signals.
 */
function overFifos(launch: Launch, playing: Playing): Transport | undefined {
  const { script, progress } = playing;
  const fifos = workers < navigator.hardwareConcurrency ? makeFifos() : undefined;
  if (!fifos) return undefined;
  const process = new SolverProcess(launch, fifos);
  const thread = idleThreads.pop() ?? new Thread();
  workers++;
  const call = thread.start(FIFO_SERVICE, { script, fifos, progress: progress.buffer });
  const over = playInWorker(call, playing);
  const finish = async (): Promise<ExchangeReport> => {
    const report = await release(over, fifos);
    await call("close");
    idleThreads.push(thread);
    workers--;
    Object.values(fifos).forEach(removeQuietly);
    return report;
  };
  return { process, over, finish };
}

function wantsFifos(script: Script): boolean {
  const choice = Deno.env.get("GALLOWS_TRANSPORT") || undefined;
  if (choice !== undefined && choice !== "streams" && choice !== "fifos") {
    throw new UserError(`GALLOWS_TRANSPORT is ${quote(choice)}. Set it to streams or fifos.`);
  }
  return choice ? choice === "fifos" : script.words.length >= WORKER_WORDS;
}

/** Launches a solver and starts to play it, by the fastest means that suits the run. */
export function startTransport(launch: Launch, playing: Playing): Transport {
  // A listener lives on this thread, so the turns must be played here too.
  const isFast = !playing.listener && wantsFifos(playing.script);
  return (isFast ? overFifos(launch, playing) : undefined) ?? overStreams(launch, playing);
}
