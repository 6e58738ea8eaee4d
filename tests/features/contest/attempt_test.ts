import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { HIRSIPUUTIN_RULES } from "../../../lib/core/rules.ts";
import { Attempt } from "../../../lib/features/contest/server/sockets/attempt.ts";
import {
  ListMessages,
  MAX_INCOMING_BYTES,
  Peer,
} from "../../../lib/features/contest/server/sockets/peer.ts";
import { SocketInbox } from "../../../lib/platform/net/socket_inbox.ts";
import { FakeClock, settle } from "../../support/fake_clock.ts";
import { until } from "../../support/gallows.ts";

const TERMS = { rules: HIRSIPUUTIN_RULES, skipDictionary: false };
const GREETING = `${JSON.stringify({ games: 2, terms: TERMS })}\n`;
const STOPPING = { code: 1001, reason: "stopping" };

/** The server's end of a socket whose client closes as soon as it is asked to. */
class FakeSocket {
  inbox = new SocketInbox(MAX_INCOMING_BYTES);
  bufferedBytes = 0;
  sent = "";
  read = Promise.withResolvers();

  get isOpen() {
    return !this.closing;
  }

  send(text) {
    if (this.isOpen) this.sent += text;
  }

  flushed() {
    return this.read.promise;
  }

  close(reason) {
    this.inbox.close(this.closing ??= reason);
    return Promise.resolve();
  }

  drop() {}
}

/** An attempt at "talo" and "yö". Each write to the disk, and each turn to send, can be held up. */
function start(breakIt = (_parts) => {}) {
  const [clock, socket] = [new FakeClock(), new FakeSocket()];
  const test = { clock, socket, records: [], bugs: [], left: false, closed: false };
  const store = (run) => (test.records.push(structuredClone(run)), Promise.resolve(test.disk));
  const entry = {
    plan: () => ({ ...TERMS, words: ["talo", "yö"] }),
    begin: (run, _progress, namedAt) => (test.namedAt = namedAt, store(run)),
    finish: store,
    leave: () => test.left = true,
  };
  const context = {
    contest: { terms: TERMS, count: 2, timeouts: { startup: 5, answer: 2 } },
    list: new ListMessages("talo\nyö\n\n"),
    arrivals: {
      get burstEnd() {
        return test.burstEnd;
      },
    },
    clock,
    onBug: (error) => test.bugs.push(error.message),
  };
  breakIt({ entry, context, socket });
  const peer = new Peer(socket, true, {
    turn: () => Promise.resolve(test.turn),
    get queuesShortReplies() {
      return test.isBurst;
    },
  });
  test.attempt = new Attempt(context, peer, entry);
  test.attempt.closed.then(() => test.closed = true);
  test.say = (...lines) => {
    for (const data of lines) socket.inbox.add(data);
    return settle();
  };
  test.holdUp = (what) => {
    const { promise, resolve } = Promise.withResolvers();
    test[what] = promise;
    return (result?) => (test[what] = undefined, resolve(result), settle());
  };
  return test;
}

/** Asserts that the timer, the place and the socket are free, and gives the stored faults. */
function assertOver({ clock, socket, left, closed, records }, code) {
  assertEquals([clock.timers.size, left, closed, socket.closing.code], [0, true, true, code]);
  return records.map(({ fault }) => fault?.kind ?? null);
}

Deno.test("the first board and the last result each wait for the disk", async () => {
  const test = start();
  let stored = test.holdUp("disk");
  await test.say("bot");
  assertEquals(test.socket.sent, GREETING);
  await stored();
  assertEquals(test.socket.sent, `${GREETING}talo\nyö\n\n....\n`);
  stored = test.holdUp("disk");
  await test.say("talo", "yö");
  assertNotMatch(test.socket.sent, /WIN .* yö/);
  await stored();
  assertMatch(test.socket.sent, /WIN .* yö\n$/);
  assertEquals(assertOver(test, 1000), [null, null]);
  assertEquals(test.records.map(({ games }) => games.length), [0, 2]);
});

Deno.test("a silent player times out, and uses an attempt only once it has a name", async () => {
  for (
    const [lines, ms, faults] of [
      [[], 5000, []],
      [["bot"], 5000, [null, "timeout"]],
      [["bot", "t"], 2100, [null, "timeout"]],
    ]
  ) {
    const test = start();
    await test.say(...lines);
    await test.clock.advance(ms - 100);
    assertEquals(test.socket.closing, undefined);
    await test.clock.advance(100);
    assertEquals(assertOver(test, 1008), faults);
  }
});

Deno.test("a slow disk, a wait to be sent the list and a busy server are not charged", async () => {
  const test = start();
  const waits = [test.holdUp("disk"), test.holdUp("turn")];
  await test.say("bot");
  for (const release of waits) {
    await test.clock.advance(60_000);
    await release();
  }
  await test.say("talo");
  for (let pass = 0; pass < 15; pass++) await test.clock.stall(60_000);
  await test.say("yö");
  assertEquals(assertOver(test, 1000), [null, null]);
});

Deno.test("in a burst, the start and each reply wait, and are not charged", async () => {
  const test = start();
  const burstEnd = test.holdUp("burstEnd");
  await test.say("bot");
  await test.clock.advance(60_000);
  assertEquals(test.records, []);
  const heldAt = Date.now();
  await until(() => Date.now() > heldAt);
  await burstEnd();
  assertEquals(test.namedAt <= heldAt, true);
  test.isBurst = true;
  const turn = test.holdUp("turn");
  await test.say("talo");
  await test.clock.advance(60_000);
  assertNotMatch(test.socket.sent, /WIN/);
  await turn();
  await test.say("yö");
  assertEquals(assertOver(test, 1000), [null, null]);
});

Deno.test("a player that does not read is charged", async () => {
  const test = start();
  test.socket.bufferedBytes = 5000;
  await test.say("bot");
  await test.clock.advance(5000);
  assertEquals(assertOver(test, 1008), [null, "not-reading"]);
});

Deno.test("a stop is nobody's fault, and waits for a write in progress", async () => {
  const test = start();
  const stored = test.holdUp("disk");
  await test.say("bot");
  test.attempt.cancel(STOPPING);
  assertEquals([test.records.length, test.socket.closing], [1, undefined]);
  await stored();
  assertEquals(assertOver(test, 1001), [null, null]);
  assertEquals(test.socket.sent, GREETING);
});

Deno.test("a stop after the last guess leaves the run complete", async () => {
  const test = start();
  await test.say("bot", "talo");
  const stored = test.holdUp("disk");
  await test.say("yö");
  test.attempt.cancel(STOPPING);
  await stored();
  assertEquals(assertOver(test, 1000), [null, null]);
});

Deno.test("a player that leaves or floods while its start is stored is at fault", async () => {
  for (
    const [misbehave, code, kind] of [
      [(test) => test.socket.close({ code: 1000, reason: "" }), 1000, "disconnected"],
      [(test) => test.say("a".repeat(2 ** 21)), 1009, "flooding"],
    ]
  ) {
    const test = start();
    const stored = test.holdUp("disk");
    await test.say("bot");
    await misbehave(test);
    assertEquals(test.socket.closing.code, code);
    await stored();
    assertEquals(assertOver(test, code), [null, kind]);
  }
});

Deno.test("a refusal or a failed write sends no more of the game", async () => {
  for (const [kind, code] of [["refused", 1008], ["not-stored", 1011]]) {
    const test = start();
    test.disk = { kind, reason: "why" };
    await test.say("bot");
    assertEquals(assertOver(test, code), [null]);
    assertEquals([test.socket.sent, test.socket.closing.reason], [GREETING, "why"]);
  }
});

Deno.test("an exception anywhere frees the timer, the place and the socket", async (context) => {
  const fail = () => {
    throw new Error("bug");
  };
  const reject = () => Promise.reject(new Error("bug"));
  const failOn = (pattern) => ({ socket }) => socket.send = (text) => pattern.test(text) && fail();
  const breaks = {
    "greeting": failOn(/"games"/),
    "drawing the words": ({ entry }) => entry.plan = fail,
    "the listener": ({ context }) => context.listener = fail,
    "begin throws": ({ entry }) => entry.begin = fail,
    "begin rejects": ({ entry }) => entry.begin = reject,
    "sending the list": failOn(/^talo/),
    "sending a reply": failOn(/WIN .* talo/),
    "finish throws": ({ entry }) => entry.finish = fail,
    "finish rejects": ({ entry }) => entry.finish = reject,
  };
  for (const [name, breakIt] of Object.entries(breaks)) {
    await context.step(name, async () => {
      const test = start(breakIt);
      await test.say("bot", "talo", "yö");
      assertOver(test, 1011);
      assertEquals(test.bugs, ["bug"]);
    });
  }
  const whileClosing = {
    "sending the last result": failOn(/WIN .* yö/),
    "leaving": ({ entry }) => entry.leave = fail,
    "closing": ({ socket }) => socket.close = fail,
  };
  for (const [name, breakIt] of Object.entries(whileClosing)) {
    await context.step(name, async () => {
      const test = start(breakIt);
      await test.say("bot", "talo", "yö");
      await until(() => test.closed);
      assertEquals([test.clock.timers.size, test.bugs[0]], [0, "bug"]);
      assertEquals(test.left, name !== "leaving");
    });
  }
});

Deno.test("a player that reads again after a long pause gets the rest", async () => {
  const test = start();
  test.socket.bufferedBytes = 5000;
  await test.say("bot", "talo", "yö");
  await test.clock.advance(1000);
  assertEquals(test.socket.sent, GREETING);
  test.socket.bufferedBytes = 0;
  test.socket.read.resolve();
  await settle();
  assertEquals(assertOver(test, 1000), [null, null]);
});
