import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { delay } from "@std/async/delay";
import cases from "../../../fixtures/conformance.json" with { type: "json" };
import { listPlayers, pathOf, recordNames, serveClass } from "../../../support/contest.ts";
import { sandboxTest, until, WINDOWS } from "../../../support/gallows.ts";
import { playTalo, serve } from "../../../support/server.ts";

for (const name of ["seed, few words", "skip dictionary", "score data", "empty guess is a miss"]) {
  sandboxTest(`over a socket, a message for each line: ${name}`, async (box) => {
    const recorded = cases.find((recorded) => recorded.name === name);
    box.write("words.txt", recorded.words.join("\n"));
    const server = await serve(box, [...recorded.options, "-v"]);
    const encode = (text) => new TextEncoder().encode(text);
    for (
      const messages of [
        recorded.send,
        recorded.send.map((line) => encode(`${line}\n`)),
        [recorded.send.join("\r\n")],
      ]
    ) {
      const player = await server.client("/any/path");
      player.send(...messages);
      assertEquals((await player.closed).code, 1000);
      assertEquals(player.messages, recorded.receive.map((line) => `${line}\n`));
    }
    for (const [file, text] of Object.entries(recorded.files)) assertEquals(box.read(file), text);
    await until(() =>
      server.process.stderr.includes(`"${recorded.send[0]}": ${recorded.stdout[0]}\n`)
    );
    await until(() => server.process.stdout.endsWith(`> ${recorded.receive.at(-1)}\n`));
  });
}

sandboxTest("each limit has its own close reason, and frees the connection", async (box) => {
  box.write("words.txt", "talo\n");
  const server = await serve(box, ["--timeout=0.3", "--max-connections=1"]);
  for (
    const [messages, code, reason] of [
      [["bot", "t"], 1008, /timed out after 0.3 s\. Flush/],
      [["bot", "a".repeat(70_000)], 1009, /line of over 64 KiB/],
      [["bot", "a\n".repeat(600_000)], 1009, /over 1024 KiB/],
      [["bot", Uint8Array.of(0xe4)], 1007, /not UTF-8/],
    ]
  ) {
    const player = await server.client();
    assertEquals(await server.upgradeStatus("/"), 503);
    player.send(...messages);
    assertEquals((await player.closed).code, code);
    assertMatch((await player.closed).reason, reason);
  }
  assertEquals((await playTalo(server, "bot")).code, 1000);
});

sandboxTest("a client that never reads is dropped, and stalls nobody", async (box) => {
  const word = (at) => at.toString(36).padStart(250, "x");
  // Under Wine no list is too long for the buffers, and a long one only takes long to copy.
  const length = WINDOWS ? 2000 : 60_000;
  box.write("words.txt", Array.from({ length }, (_, at) => `${word(at)}\n`).join(""));
  const server = await serve(box, ["-s1", "--startup-timeout=2"]);
  const deaf = await server.rawUpgrade();
  await deaf.read(new Uint8Array(1));
  await deaf.write(Uint8Array.of(0x81, 0x81, 0, 0, 0, 0, 0x64)); // The name "d", as a frame.
  await until(async () => (await server.board()).running.length === 1);
  assertEquals(await (await server.get("/healthz")).text(), "ok\n");
  // The system's buffers may take the whole list, so that the client only seems silent.
  await until(() => /"d": .*unfinished: (?:not-reading|timeout)/.test(server.process.stderr));
  deaf.close();
});

sandboxTest("a client that floods and ignores the close is cut off", async (box) => {
  const server = await serve(box, ["-c100"], "fi");
  const flooder = await server.rawUpgrade();
  await flooder.read(new Uint8Array(1));
  const frame = [0x81, 0x81, 0, 0, 0, 0, 0x61];
  const frames = new Uint8Array(70_000).map((_, at) => frame[at % frame.length]);
  await assertRejects(async () => {
    for (let sent = 0, start = Date.now(); Date.now() - start < 30_000;) {
      sent += await flooder.write(frames.subarray(sent % frames.length));
    }
  });
  flooder.close();
  await until(() => /"a": Won/.test(server.process.stderr));
  assertEquals((await box.run(["connect", server.host, "builtin:frequency"])).code, 0);
});

sandboxTest(
  "a batched client is greeted, and gets a long list in pieces",
  async (box) => {
    const v2 = "gallows.batched.v2";
    const firstMessages = async (server, protocols) => {
      const player = await server.client("/", protocols);
      player.send("bot");
      await player.hears(/\.\n$/);
      player.socket.close();
      return player.messages;
    };
    const short = await serve(box, ["-c2", "-s7", "--results=short"]);
    const [first, ...replies] = await firstMessages(short, ["chat", v2]);
    assertEquals(replies, [`${box.read("words.txt")}\n`, ".....\n"]);
    const greeting = JSON.parse(first);
    assertEquals([Object.keys(greeting), greeting.terms.list.size], [["games", "terms"], 12]);

    const list = Array.from({ length: 4000 }, (_, at) => `${String(at).padStart(200, "ä")}\n`).join(
      "",
    );
    box.write("long.txt", list);
    const [, ...pieces] = await firstMessages(await serve(box, ["-s1"], "long.txt"), [v2]);
    assertEquals(pieces.join(""), `${list}\n${".".repeat(200)}\n`);
    assertEquals(pieces.filter((piece) => piece.length > 40_000 || !piece.endsWith("\n")), []);
  },
);

const withFiles = (limit) => ["sh", "-c", `ulimit -n ${limit} && exec "$@"`, "sh"];

/** A server with 256 descriptors, once the thread that scores its reference has come and gone. */
async function serveWithFewFiles(box) {
  box.write("words.txt", "talo\n");
  const server = await serve(box, [], "words.txt", withFiles(256));
  await until(async () => (await server.board()).reference);
  return server;
}

sandboxTest(
  "short of descriptors, it warns, refuses with 503, and stores every run",
  async (box) => {
    const server = await serveWithFewFiles(box);
    const room = Number(/only 256 files, so (\d+) players/.exec(server.process.stderr)[1]);
    const players = [];
    while (players.length < room) {
      players.push(await server.client());
      players.at(-1).send(`p${players.length}`);
    }
    assertEquals(await server.upgradeStatus("/"), 503);

    // Connections that say nothing take what is left, and make way for those that do.
    const [hostname, port] = server.host.split(":");
    const silent = await Promise.all(
      Array.from({ length: 100 }, () => Deno.connect({ hostname, port: +port })),
    );
    const finish = async (some) => {
      for (const player of some) player.send("talo");
      const endings = await Promise.all(some.map(({ closed }) => closed));
      assertEquals(endings.filter(({ code }) => code !== 1000), [], server.process.stderr);
    };
    const half = players.length >> 1;
    await finish(players.slice(0, half));
    assertEquals((await playTalo(server, "late")).code, 1000);
    await finish(players.slice(half));
    assertEquals((await server.board()).players.length, players.length + 1);
    silent.forEach((connection) => connection.close());
    assertEquals((await server.stop()).code, 0);
  },
  { ignore: WINDOWS },
);

sandboxTest("a rush past the descriptors drops nobody who got in", async (box) => {
  const server = await serveWithFewFiles(box);
  const players = [await server.client()];
  const rush = await Promise.all(Array.from({ length: 200 }, () => server.client()));
  players.push(...rush.filter(Boolean));
  players.forEach((player, at) => player.send(`p${at}\ntalo`));
  const endings = await Promise.all(players.map(({ closed }) => closed));
  assertEquals(endings.filter(({ code }) => code !== 1000), []);
  const board = await until(() => server.board().catch(() => undefined));
  assertEquals(board.players.length, players.length);
}, { ignore: WINDOWS });

sandboxTest("a server that was held up blames no player for it", async (box) => {
  box.write("words.txt", "talo\n");
  const server = await serve(box, ["--timeout=0.5"]);
  const player = await server.client();
  player.send("bot", "t");
  await player.hears(/^HIT/);
  server.process.child.kill("SIGSTOP");
  await delay(700);
  player.send("talo");
  server.process.child.kill("SIGCONT");
  assertEquals((await player.closed).code, 1000);
}, { ignore: WINDOWS });

sandboxTest("a client that hangs up during its handshake keeps no place", async (box) => {
  const server = await serve(box, ["--max-connections=20", "--startup-timeout=0"]);
  // While the server is stopped, each request and its hang-up arrive together.
  server.process.child.kill("SIGSTOP");
  for (let count = 0; count < 20; count++) (await server.rawUpgrade()).close();
  server.process.child.kill("SIGCONT");
  await until(async () => {
    const players = await Promise.all(Array.from({ length: 20 }, () => server.client()));
    for (const player of players) player?.socket.close();
    return players.every(Boolean);
  });
}, { ignore: WINDOWS });

sandboxTest("a message that never ends is cut off, and uses the attempt", async (box) => {
  box.write("words.txt", "talo\n");
  listPlayers(box, ["Ann", "Bob"]);
  const server = await serveClass(box, ["--attempts=1", "--timeout=0", "--startup-timeout=0"]);
  const thinker = await server.begin("Bob");
  const sender = await server.rawUpgrade(pathOf("Ann"));
  await sender.read(new Uint8Array(1));
  await sender.write(Uint8Array.of(0x81, 0x81, 0, 0, 0, 0, 0x61));
  await until(() => recordNames(box).length === 2);
  const fragment = new Uint8Array(8 + 0xffff).fill(0x61);
  fragment.set([0x01, 0xfe, 0xff, 0xff, 0, 0, 0, 0]);
  for (let count = 0; count < 17; count++, fragment[0] = 0) {
    for (let at = 0; at < fragment.length;) at += await sender.write(fragment.subarray(at));
  }
  const heard = new Uint8Array(await new Response(sender.readable).arrayBuffer());
  const closeFrame = heard.subarray(heard.lastIndexOf(0x88));
  assertEquals(256 * closeFrame[2] + closeFrame[3], 1009);
  await server.logs(/"Ann": .*unfinished: flooding/);
  assertEquals((await server.admission("Ann")).status, 429);
  thinker.send("talo");
  assertEquals((await thinker.closed).code, 1000);
});

sandboxTest("in a full server, a socket that sends no name makes way for a player", async (box) => {
  box.write("words.txt", "talo\n");
  const server = await serve(box, ["--max-connections=2", "--timeout=0", "--startup-timeout=0"]);
  const [thinker, idler] = [await server.client(), await server.client()];
  thinker.send("thinker");
  assertEquals(await server.upgradeStatus("/"), 503);
  await until(async () => /may play/.test(await (await server.get("/api/admission")).text()));
  assertEquals((await playTalo(server, "late")).code, 1000);
  assertMatch((await idler.closed).reason, /full, and this connection has sent no name/);
  thinker.send("talo");
  assertEquals((await thinker.closed).code, 1000);
});

sandboxTest("a feed is sent to any Accept header that allows one", async (box) => {
  const server = await serve(box, []);
  for (
    const [accept, type] of [
      ["application/json;q=0.5, Text/Event-Stream; q=0.9", /^text\/event-stream/],
      ["text/event-stream;q=0, */*", /^application\/json/],
    ]
  ) {
    const { headers, body } = await server.get("/api/leaderboard", { accept });
    assertMatch(headers.get("content-type"), type);
    await body.cancel();
  }
});
