import type { Phase, Times } from "../run/run.ts";

/** Adds the time that a solver took for a line. Until its first guess, that is start-up. */
export function addAnswerTime(times: Times, phase: Phase, ms: number): void {
  if (phase !== "game") times.startupMs += ms;
  else {
    times.answers++;
    times.totalMs += ms;
    if (ms > times.maxMs) times.maxMs = ms;
  }
}
