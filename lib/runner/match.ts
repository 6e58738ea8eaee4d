import { classifyFault, type Evidence, makeFault } from "../core/protocol/fault.ts";
import type { Fault, Outcome } from "../core/run/run.ts";
import type { Timeouts } from "../core/run/terms.ts";
import { isComputing } from "../platform/process/process_group.ts";
import { isBeingDebugged } from "../platform/process/program.ts";
import { aborted } from "../platform/waiting.ts";
import { Exchange, type ExchangeReport } from "./exchange.ts";
import type { Link } from "./link.ts";
import { type Launch, LINGER_MS } from "./process/solver_process.ts";
import {
  type Playing,
  playOnThisThread,
  startTransport,
  type Transport,
} from "./process/transport.ts";
import { type Watch, Watchdog } from "./watchdog.ts";

/** One solver playing one script. */
export interface Match extends Playing {
  /** Ends the match early, with the games so far and no fault. */
  signal: AbortSignal;
}

/** Plays over a link. The player is not a child process, so no timeouts apply. */
export async function playLink(link: Link, match: Match): Promise<Outcome> {
  const { script, progress, signal, listener } = match;
  const exchange = new Exchange(script, progress, listener);
  await Promise.race([playOnThisThread(exchange, link, match), aborted(signal)]);
  progress.stop();
  const { state, problem, player, games, times } = exchange.report();
  const excused = signal.aborted || games.length === script.words.length;
  const fault = excused ? null : makeFault(classifyFault({ problem }), state);
  return { player, games, times, fault };
}

/**
 * Waits until the exchange is `over`, the solver times out, or `signal` aborts, and then stops the
 * process. Returns a function that works out the fault from the exchange's final state.
 */
export async function supervise(
  { process, over }: Pick<Transport, "process" | "over">,
  { progress, signal }: Pick<Match, "progress" | "signal">,
  watch: Watch,
): Promise<(report: Pick<ExchangeReport, "state" | "problem">, more?: Evidence) => Fault | null> {
  const isFinished = (): boolean => process.status !== undefined || !!watch.isFinished?.();
  const watchdog = new Watchdog(progress, { ...watch, isFinished });
  const expiry = await Promise.race([
    watchdog.expired,
    over.then(() => undefined),
    aborted(signal),
  ]);
  watchdog.stop();
  progress.stop();
  const interrupted = signal.aborted;
  const computing = !!expiry && await isComputing(process.child.pid);
  // The end of the output comes a moment before the exit status, which the message needs.
  await process.stop(expiry || interrupted ? 0 : LINGER_MS);
  return ({ state, problem }, more) => {
    if (interrupted) return null;
    process.checkRuntime(more?.error?.message);
    const kind = classifyFault({ problem, exited: process.exitedByItself, expiry });
    const { ending: status, stderrTail: stderr } = process;
    const unrunnable = [126, 127].includes(process.status?.code ?? 0);
    return makeFault(kind, state, {
      ...more,
      seconds: expiry?.seconds,
      adjustable: true,
      computing,
      unrunnable,
      status,
      stderr,
    });
  };
}

/**
 * Launches a solver and plays it. It returns and leaves no process behind, whatever the solver
 * does.
 */
export async function playProcess(
  launch: Launch,
  timeouts: Timeouts,
  match: Match,
): Promise<Outcome> {
  const { script, progress } = match;
  const transport = startTransport(launch, match);
  const allPlayed = (): boolean => progress.games === script.words.length;
  // If standard error is captured, nobody can be debugging the solver at the terminal.
  const isPaused = (): boolean => !launch.captureStderr && !allPlayed() && isBeingDebugged(launch);
  const explain = await supervise(transport, match, { timeouts, isFinished: allPlayed, isPaused });
  const { state, problem, reports = {}, ...played } = await transport.finish();
  const evidence = { ...reports, listWithheld: script.dictionary === "" };
  const fault = allPlayed() ? null : explain({ state, problem }, evidence);
  return { ...played, fault, ...reports.skipped && { skipped: reports.skipped } };
}
