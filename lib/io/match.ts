import type { Fault, Outcome } from "../game/run.ts";
import type { Script } from "../referee/dialogue.ts";
import { type Evidence, makeFault } from "../referee/fault.ts";
import type { TurnListener } from "../referee/transcript.ts";
import { Exchange, type ExchangeReport } from "./exchange.ts";
import { carry, type Link } from "./link.ts";
import type { Pulse } from "./pulse.ts";
import { type Launch, LINGER_MS } from "./solver_process.ts";
import { startTransport, type Transport } from "./transport.ts";
import { aborted } from "./waiting.ts";
import { type Timeouts, type Watch, Watchdog } from "./watchdog.ts";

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

/**
 * Waits until a solver's part is `over`, it times out, or `signal` calls it off, and then stops it.
 * Returns a function that explains, from how things were left, what went wrong.
 */
export async function supervise(
  { process, over }: Pick<Transport, "process" | "over">,
  { pulse, signal }: Pick<Match, "pulse" | "signal">,
  watch: Watch,
): Promise<(report: Pick<ExchangeReport, "scene" | "problem">, more?: Evidence) => Fault | null> {
  const isSpent = (): boolean => process.status !== undefined || !!watch.isSpent?.();
  const watchdog = new Watchdog(pulse, { ...watch, isSpent });
  const expiry = await Promise.race([
    watchdog.expired,
    over.then(() => undefined),
    aborted(signal),
  ]);
  watchdog.stop();
  pulse.stop();
  const interrupted = signal.aborted;
  // The end of the output comes a moment before the exit status, which the message needs.
  await process.stop(expiry || interrupted ? 0 : LINGER_MS);
  return ({ scene, problem }, more) => {
    if (interrupted) return null;
    const kind = problem ?? (process.exitedByItself ? "exited" : expiry?.kind ?? "closed-output");
    const { ending: status, stderrTail: stderr } = process;
    const unrunnable = [126, 127].includes(process.status?.code ?? 0);
    return makeFault(kind, scene, {
      ...more,
      seconds: expiry?.seconds,
      adjustable: true,
      unrunnable,
      status,
      stderr,
    });
  };
}

/** Launches a solver and plays it. However that goes, it returns, and leaves no process behind. */
export async function playProcess(
  launch: Launch,
  timeouts: Timeouts,
  match: Match,
): Promise<Outcome> {
  const { script, pulse, listener } = match;
  const transport = startTransport(launch, script, pulse, listener);
  const allPlayed = (): boolean => pulse.games === script.words.length;
  const explain = await supervise(transport, match, { timeouts, isSpent: allPlayed });
  const { scene, problem, ...played } = await transport.finish();
  return {
    ...played,
    fault: allPlayed()
      ? null
      : explain({ scene, problem }, { listWithheld: script.dictionary === "" }),
  };
}
