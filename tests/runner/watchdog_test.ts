import { assertEquals } from "@std/assert";
import { Progress } from "../../lib/runner/progress.ts";
import { Watchdog } from "../../lib/runner/watchdog.ts";
import { FakeClock } from "../support/fake_clock.ts";

function watch(options = {}) {
  const [clock, progress] = [new FakeClock(), new Progress()];
  const timeouts = { startup: 5, answer: 2 };
  const watchdog = new Watchdog(progress, { timeouts, clock, tickMs: 100, ...options });
  const watched = { clock, progress, watchdog, expiry: undefined };
  watchdog.expired.then((expiry) => watched.expiry = expiry);
  watched.turn = () => (progress.heard(0), progress.replied());
  watched.after = async (ms) => (await clock.advance(ms), watched.expiry);
  return watched;
}

Deno.test("start-up lasts until the first guess, whenever the name comes", async () => {
  const { after, turn } = watch();
  await after(3000);
  turn();
  assertEquals(await after(1900), undefined);
  assertEquals(await after(100), { kind: "timeout", seconds: 5 });
});

Deno.test("each answer has its whole limit", async () => {
  const { after, turn } = watch();
  turn();
  for (let answer = 0; answer < 3; answer++) {
    turn();
    assertEquals(await after(2000), undefined);
  }
  assertEquals(await after(100), { kind: "timeout", seconds: 2 });
});

Deno.test("a limit that runs out during a write is for not reading", async () => {
  const { after, progress } = watch();
  progress.heard(0);
  assertEquals(await after(5000), { kind: "not-reading", seconds: 5 });
});

Deno.test("a pause stops the clock without restarting it", async () => {
  let paused = false;
  const { after } = watch({ isPaused: () => paused });
  await after(4000);
  paused = true;
  assertEquals(await after(60_000), undefined);
  paused = false;
  assertEquals([await after(900), (await after(100)).seconds], [undefined, 5]);
});

Deno.test("a long gap between looks counts as four ticks", async () => {
  const { after, clock } = watch();
  await clock.stall(60_000);
  assertEquals([await after(4500), (await after(100)).seconds], [undefined, 5]);
});

Deno.test("0 is no limit, but a finished solver gets only a second", async () => {
  let finished = false;
  const { after } = watch({ timeouts: { startup: 0, answer: 0 }, isFinished: () => finished });
  assertEquals(await after(100_000), undefined);
  finished = true;
  assertEquals([await after(1000), (await after(100)).seconds], [undefined, 1]);
});

Deno.test("a stopped watchdog has no timer", async () => {
  const { after, clock, watchdog } = watch();
  watchdog.stop();
  assertEquals([await after(10_000), clock.timers.size], [undefined, 0]);
});
