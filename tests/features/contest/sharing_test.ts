// How a server shares its descriptors, its disk and its time among players.
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { Capacity } from "../../../lib/features/contest/server/sockets/capacity.ts";
import { Arrivals, SendQueue } from "../../../lib/features/contest/server/sockets/pacing.ts";
import { splitAtLines } from "../../../lib/features/contest/server/sockets/peer.ts";
import { Limiter } from "../../../lib/platform/waiting.ts";
import { UserError } from "../../../lib/text/user_error.ts";
import { FakeClock, settle } from "../../support/fake_clock.ts";

/** A process that has 16 files open at the start. */
function descriptors(limit) {
  return { limit, connections: Math.floor((limit - 88) / 3), reserved: 16 + 72 };
}

Deno.test("the limit that the warning asks for is just enough", () => {
  const { maxPlayers, warning } = new Capacity(2000, descriptors(256));
  assertEquals(maxPlayers, 42);
  assertMatch(warning, /ulimit -n 6280/);
  assertEquals([6279, 6280].map((limit) => new Capacity(2000, descriptors(limit)).maxPlayers), [
    1999,
    2000,
  ]);
  assertEquals(new Capacity(2000, descriptors(Infinity)).warning, undefined);
  assertThrows(() => new Capacity(1, descriptors(89)), UserError, "too few");
});

Deno.test("a place is taken until its player leaves", async () => {
  const capacity = new Capacity(1, descriptors(1024));
  const { promise, resolve } = Promise.withResolvers();
  capacity.take(promise);
  assertMatch(capacity.refusal.reason, /full, at 1 connection/);
  resolve();
  await settle();
  assertEquals(capacity.refusal, undefined);
});

Deno.test("a limiter starts jobs in order, and a failure frees its place", async () => {
  const limiter = new Limiter(2);
  const started = [];
  const jobs = [0, 1, 2, 3].map(() => Promise.withResolvers());
  jobs.forEach((job, at) => limiter.run(() => (started.push(at), job.promise)).catch(() => {}));
  await settle();
  assertEquals(started, [0, 1]);
  jobs[1].reject(new Error("full disk"));
  await settle();
  assertEquals(started, [0, 1, 2]);
});

Deno.test("senders take turns, and other work runs between them", async () => {
  const queue = new SendQueue(1, { isBurst: false });
  let order = "";
  await Promise.all([..."ab"].map(async (sender) => {
    for (let turn = 0; turn < 2; turn++) {
      await queue.turn();
      order += sender;
      setTimeout(() => order += ".");
    }
  }));
  await settle();
  assertMatch(order, /^a\.?b\.+a\.?b\.+$/);
});

Deno.test("ten handshakes make a burst, which ends even if they keep coming", async () => {
  const clock = new FakeClock();
  const arrivals = new Arrivals(clock);
  for (let count = 0; count < 9; count++) arrivals.add();
  assertEquals([arrivals.isBurst, arrivals.burstEnd], [false, undefined]);
  arrivals.add();
  assert(arrivals.isBurst);
  clock.every(5, () => arrivals.add());
  for (let period = 0; period < 9; period++) await clock.advance(200);
  assert(arrivals.isBurst);
  await clock.advance(200);
  assertEquals(arrivals.isBurst, false);
});

Deno.test("pieces are whole lines that join up again", () => {
  const random = new Random(1n);
  for (let round = 0; round < 200; round++) {
    const lines = Array.from(
      { length: random.below(30) },
      () => `${"ä".repeat(random.below(9))}\n`,
    );
    const [text, length] = [lines.join(""), 1 + random.below(40)];
    const pieces = [...splitAtLines(text, length)];
    assertEquals(pieces.join(""), text);
    assert(pieces.every((piece) => piece.endsWith("\n") && piece.length < length + 9));
    assertEquals([...splitAtLines(text, 1)], lines);
  }
});
