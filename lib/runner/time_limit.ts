// `--time-limit`: a limit on a solver's whole run, restarts included.
import type { Fault, Run } from "../core/run/run.ts";
import { type Clock, SYSTEM_CLOCK } from "../platform/clock.ts";

const TICK_MS = 50;
/** A longer gap between two ticks means that this program was suspended, as by Ctrl-Z. */
const MAX_GAP_MS = 2000;

/** Calls `expire` once, after `seconds` of running time. Returns a function that cancels it. */
export function startTimeLimit(
  seconds: number,
  expire: () => void,
  clock: Clock = SYSTEM_CLOCK,
): () => void {
  let [checkedAt, leftMs] = [clock.now(), 1000 * seconds];
  const cancel = clock.every(TICK_MS, (now) => {
    leftMs -= Math.min(now - checkedAt, MAX_GAP_MS);
    checkedAt = now;
    if (leftMs > 0) return;
    cancel();
    expire();
  });
  return cancel;
}

/** A run that was stopped at its limit. That is a fault, so that being slow never pays. */
export function stoppedAtTimeLimit(run: Run, seconds: number): Run {
  const stopped = `The solver reached the time limit of ${seconds} s for the whole run.`;
  const phase = run.times.answers > 0 ? "game" : run.player ? "list" : "name";
  const fault: Fault = run.fault
    ? { ...run.fault, message: `${run.fault.message}\n\n${stopped}` }
    : { kind: "timeout", phase, word: null, message: stopped };
  return { ...run, fault, timeLimitReached: seconds };
}
