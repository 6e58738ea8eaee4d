// How a server shares its descriptors, its disk and its time among players.
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { Limiter } from "../../lib/platform/limiter.ts";
import { Capacity } from "../../lib/server/sockets/capacity.ts";
import { splitAtLines } from "../../lib/server/sockets/list_messages.ts";
import { SendQueue } from "../../lib/server/sockets/send_queue.ts";
import { UserError } from "../../lib/text/user_error.ts";
import { Random } from "../../lib/words/random.ts";
import { settle } from "../support/fake_clock.ts";

/** A process that has 16 files open at the start. */
function descriptors(limit, free = limit - 16) {
  return { limit, freeAtStart: limit - 16, exceed: (reserve) => free > reserve };
}

Deno.test("the limit that the warning asks for is just enough", () => {
  const { maxPlayers, warning } = new Capacity(2000, descriptors(256));
  assertEquals(maxPlayers, 150);
  assertMatch(warning, /ulimit -n 2120/);
  assertEquals([2119, 2120].map((limit) => new Capacity(2000, descriptors(limit)).maxPlayers), [
    1999,
    2000,
  ]);
  assertEquals(new Capacity(2000, descriptors(Infinity)).warning, undefined);
  assertThrows(() => new Capacity(1, descriptors(57)), UserError, "too few");
});

Deno.test("a place is taken until its player leaves", async () => {
  const capacity = new Capacity(1, descriptors(1024));
  const { promise, resolve } = Promise.withResolvers();
  capacity.take(promise, new Promise(() => {}));
  assertMatch(capacity.refusal(1).reason, /full, at 1 connection/);
  resolve();
  await settle();
  assertEquals(capacity.refusal(1), undefined);
  // Its socket is still closing, and is one of the 968 connections that fit.
  assertEquals([capacity.canAccept(966), capacity.canAccept(967)], [true, false]);
});

Deno.test("sockets that linger make it refuse, but a queue of handshakes does not", () => {
  const capacity = new Capacity(100, descriptors(1024, 40));
  assertEquals([capacity.refusal(1).status, capacity.refusal(900)], [503, undefined]);
  assertEquals(new Capacity(100, descriptors(1024, 20)).canAccept(0), false);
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
  const queue = new SendQueue(1);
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
