import { delay } from "@std/async/delay";

/** Time, as a value that a test can replace. */
export interface Clock {
  /** The monotonic time, in milliseconds. */
  now(): number;
  /** Resolves after `ms`. */
  sleep(ms: number): Promise<void>;
  /** Calls `tick` with the time, about every `ms`, until the returned function is called. */
  every(ms: number, tick: (now: number) => void): () => void;
}

interface Interval {
  timer: ReturnType<typeof setInterval>;
  ticks: Set<(now: number) => void>;
}

/**
 * The running intervals, by period. Callers share them, since a thousand timers alone would keep
 * Deno 1 busy.
 */
const intervals = new Map<number, Interval>();

function startInterval(ms: number): Interval {
  const ticks: Interval["ticks"] = new Set();
  const timer = setInterval(() => {
    const now = performance.now();
    for (const tick of ticks) tick(now);
  }, ms);
  return { timer, ticks };
}

/** The real time. */
export const SYSTEM_CLOCK: Clock = {
  now: (): number => performance.now(),
  sleep: (ms: number): Promise<void> => delay(ms),
  every(ms: number, tick: (now: number) => void): () => void {
    const interval = intervals.get(ms) ?? startInterval(ms);
    intervals.set(ms, interval);
    interval.ticks.add(tick);
    return () => {
      if (!interval.ticks.delete(tick) || interval.ticks.size > 0) return;
      clearInterval(interval.timer);
      intervals.delete(ms);
    };
  },
};
