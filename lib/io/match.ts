import type { Outcome } from "../game/run.ts";
import type { Script } from "../referee/dialogue.ts";
import { makeFault } from "../referee/fault.ts";
import type { TurnListener } from "../referee/transcript.ts";
import { Exchange } from "./exchange.ts";
import { carry, type Link } from "./link.ts";
import type { Pulse } from "./pulse.ts";
import { type Launch, LINGER_MS } from "./solver_process.ts";
import { startTransport } from "./transport.ts";
import { aborted } from "./waiting.ts";
import { type Timeouts, Watchdog } from "./watchdog.ts";

/** One solver playing one script. */
export interface Match {
  script: Script;
  pulse: Pulse;
  /** Ends the match early, with the games so far and no fault. */
  signal: AbortSignal;
  listener?: TurnListener;
}

/** Plays someone who is not a process of ours, and so has no timeouts. */
export async function playLink(link: Link, match: Match): Promise<Outcome> {
  const { script, pulse, signal, listener } = match;
  const exchange = new Exchange(script, pulse, listener);
  await Promise.race([carry(exchange, link), aborted(signal)]);
  pulse.stop();
  const { scene, problem, ...played } = exchange.report();
  const excused = signal.aborted || played.games.length === script.words.length;
  return { ...played, fault: excused ? null : makeFault(problem ?? "closed-output", scene) };
}

/** Launches a solver and plays it. However that goes, it returns, and leaves no process behind. */
export async function playProcess(
  launch: Launch,
  timeouts: Timeouts,
  { script, pulse, signal, listener }: Match,
): Promise<Outcome> {
  const { process, over, finish } = startTransport(launch, script, pulse, listener);
  const allPlayed = (): boolean => pulse.games === script.words.length;
  const watchdog = new Watchdog(pulse, {
    timeouts,
    isSpent: () => process.status !== undefined || allPlayed(),
  });
  const expiry = await Promise.race([
    watchdog.expired,
    over.then(() => undefined),
    aborted(signal).then(() => undefined),
  ]);
  watchdog.stop();
  pulse.stop();
  const interrupted = signal.aborted;
  // The end of the output comes a moment before the exit status, which the message needs.
  await process.stop(expiry || interrupted ? 0 : LINGER_MS);

  const { scene, problem, ...played } = await finish();
  if (interrupted || allPlayed()) return { ...played, fault: null };
  const kind = problem ?? (process.exitedByItself ? "exited" : expiry?.kind ?? "closed-output");
  const fault = makeFault(kind, scene, {
    seconds: expiry?.seconds,
    adjustable: true,
    status: process.ending,
    stderr: process.stderrTail,
  });
  return { ...played, fault };
}
