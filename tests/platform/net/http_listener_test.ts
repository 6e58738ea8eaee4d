// A listener in this process, on loopback, with a clock that the tests move.
import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { HttpListener } from "../../../lib/platform/net/http_listener.ts";
import { isHandshake, ServerSocket } from "../../../lib/platform/net/server_socket.ts";
import { FakeClock } from "../../support/fake_clock.ts";
import { clientFrame } from "../../support/frames.ts";
import { until } from "../../support/gallows.ts";

const HANDSHAKE =
  "GET /socket HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
  "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n";
const LONG_TEXT = "hangman ".repeat(1000);
const DOWNLOAD_BYTES = 32 * 2 ** 20;

const get = (path, more = "") => `GET ${path} HTTP/1.1\r\nHost: a\r\n${more}\r\n`;
const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const frame = (...args) => textOf(clientFrame(...args));
const statusesIn = (text) => Array.from(text.matchAll(/HTTP\/1\.1 (\d+)/g), ([, code]) => +code);

function echoSocket(request, clock) {
  if (!isHandshake(request)) return new Response(null, { status: 400 });
  const protocol = request.headers.has("sec-websocket-protocol") ? "b" : undefined;
  const socket = new ServerSocket(request, { protocol, maxBytes: 100_000, clock });
  (async () => {
    for (let line; (line = await socket.inbox.read());) socket.send(new TextDecoder().decode(line));
    await socket.close({ code: socket.inbox.overflowed ? 1009 : 1000, reason: "ä".repeat(99) });
  })();
  return socket;
}

/** Runs `body` with a listener, and closes every connection that it made with `connect`. */
function listenerTest(name, body, maxConnections = 100) {
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async () => {
    const test = { clock: new FakeClock(), feeds: 0 };
    const [bugs, connections] = [[], []];
    const routes = {
      "/socket": (request) => echoSocket(request, test.clock),
      "/echo": async (request) => new Response(`<${await request.text().catch(() => "cut")}>`),
      "/long": () => new Response(LONG_TEXT),
      "/download": () => new Response(new Uint8Array(DOWNLOAD_BYTES)),
      "/feed": () => {
        const start = (controller) => void (test.feed = controller, test.feeds++);
        const events = new ReadableStream({ start, cancel: () => void test.feeds-- });
        return new Response(events, { headers: { "content-type": "text/event-stream" } });
      },
    };
    const listener = new HttpListener({
      host: "127.0.0.1",
      port: 0,
      maxConnections,
      clock: test.clock,
      onBug: (error) => bugs.push(error),
      handle: (request, from) =>
        routes[new URL(request.url).pathname]?.(request) ??
          new Response(`<${request.url} ${from.hostname}:${from.port}>`),
    });
    test.host = `127.0.0.1:${listener.port}`;
    test.open = async (text = "", port = listener.port) => {
      const tcp = await Deno.connect({ hostname: "127.0.0.1", port });
      connections.push(tcp);
      if (text) await tcp.write(bytesOf(text));
      return tcp;
    };
    test.connect = async (text, port?) => {
      const tcp = await test.open(text, port);
      const client = { tcp, heard: "", hasEnded: false, say: (text) => tcp.write(bytesOf(text)) };
      client.hears = (text) => until(() => client.heard.includes(text), text);
      client.ended = (async () => {
        const buffer = new Uint8Array(4096);
        for (let count; (count = await tcp.read(buffer).catch(() => null));) {
          client.heard += textOf(buffer.subarray(0, count));
        }
        client.hasEnded = true;
        return client.heard;
      })();
      return client;
    };
    try {
      await body(test);
      assertEquals(bugs, []);
    } finally {
      listener.close();
      for (const tcp of connections) tcp.close();
    }
  });
}

listenerTest("pipelined requests are answered in order, and know their client", async (test) => {
  const post = `POST /echo HTTP/1.1\r\nContent-Length: ${get("/x").length}\r\n\r\n${get("/x")}`;
  const last = "GET http://b/last HTTP/1.1\nHost: b\nConnection: TE, close\n\n";
  const requests = `${get("/first")}${post}\r\nHEAD /head HTTP/1.1\r\n\r\n${last}${get("/never")}`;
  const [atOnce, byByte] = [await test.connect(requests), await test.connect()];
  for (const character of requests) await byByte.say(character);
  for (const { tcp, ended } of [atOnce, byByte]) {
    const from = `127.0.0.1:${tcp.localAddr.port}`;
    assertEquals((await ended).match(/<[^>]*>/g), [
      `<http://a/first ${from}>`,
      `<${get("/x")}>`,
      `<http://b/last ${from}>`,
    ]);
    assertEquals(statusesIn(await ended), [200, 200, 200, 200]);
  }
});

listenerTest("a bad head is refused, and an unread body is never a request", async (test) => {
  for (
    const [request, status] of [
      ["\x16\x03\x01", 400],
      ["PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", 400],
      [get("/", "Name : value\r\n"), 400],
      [get("/", "A: b\r\n folded\r\n"), 400],
      [get("/", "Content-Length: 1\r\nContent-Length: 2\r\n"), 400],
      [get("/", "Content-Length: -1\r\n"), 400],
      [get("/", `A: ${"b".repeat(17_000)}\r\n`), 431],
    ]
  ) {
    const { ended } = await test.connect(request + get("/next"));
    assertEquals(statusesIn(await ended), [status], request.slice(0, 70));
  }
  for (const body of [`Content-Length: ${get("/next").length}`, "Transfer-Encoding: chunked"]) {
    const client = await test.connect(get("/first", `${body}\r\n`) + get("/next"));
    await client.hears("/first");
    await client.tcp.closeWrite();
    assertEquals(statusesIn(await client.ended), [200], body);
  }
});

listenerTest("an answer arrives although the request's body was not read", async (test) => {
  for (const length of [10, 3000, 20_000, 1_000_000]) {
    for (let round = 0; round < 10; round++) {
      const body = "a".repeat(length);
      const response = await fetch(`http://${test.host}/unread`, { method: "POST", body });
      assertMatch(await response.text(), /unread/);
    }
  }
});

listenerTest("the inner port serves only the listener's own connections", async (test) => {
  // Without a Host header, the URL is that of the inner server.
  const [, port] = /<http:\/\/[^:]*:(\d+)/.exec(
    await (await test.connect("GET / HTTP/1.0\r\n\r\n")).ended,
  );
  assertNotEquals(`127.0.0.1:${port}`, test.host);
  for (const request of [get("/"), HANDSHAKE]) {
    await (await test.connect(request, +port)).hears(" 403 ");
  }
});

listenerTest("a long body is read and gzipped, and 100-continue is answered", async (test) => {
  const body = LONG_TEXT.repeat(40);
  const response = await fetch(`http://${test.host}/echo`, { method: "POST", body });
  assertEquals(await response.text(), `<${body}>`);
  for (const [encodings, isGzipped] of [["br, gzip", true], ["gzip;q=0", false]]) {
    const asked = get("/long", `Accept-Encoding: ${encodings}\r\nConnection: close\r\n`);
    assertEquals((await (await test.connect(asked)).ended).length < 500, isGzipped);
  }
  const client = await test.connect(
    "POST /echo HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n",
  );
  await client.hears("HTTP/1.1 100");
  await client.say("ok");
  await client.hears("<ok>");
});

listenerTest("an unfinished request times out, and a feed or a download does not", async (test) => {
  const unfinished = [
    await test.connect(),
    await test.connect("GET / HTTP/1.1\r\nA: "),
    await test.connect("POST /echo HTTP/1.1\r\nContent-Length: 9\r\n\r\nab"),
    await test.connect(get("/kept-alive")),
  ];
  const download = await test.open(get("/download", "Connection: close\r\n"));
  const feed = await test.connect(get("/feed"));
  await feed.hears("text/event-stream");
  await test.clock.advance(59_000);
  await Promise.all([unfinished[1].say("a trickle"), unfinished[2].say("c")]);
  await (await test.connect(get("/meanwhile"))).hears("/meanwhile");
  assertEquals(unfinished.filter(({ hasEnded }) => hasEnded), []);
  await test.clock.advance(2000);
  await until(() => unfinished.every(({ hasEnded }) => hasEnded));
  let [received, sincePause] = [0, 0];
  const buffer = new Uint8Array(2 ** 20);
  for (let count; (count = await download.read(buffer));) {
    received += count;
    if ((sincePause += count) < DOWNLOAD_BYTES / 4) continue;
    sincePause = 0;
    await test.clock.stall(200_000);
  }
  assert(received > DOWNLOAD_BYTES);
  test.feed.enqueue(bytesOf("data: still here\n\n"));
  await feed.hears("still here");
  await feed.tcp.closeWrite();
  await until(() => test.feeds === 0);
});

listenerTest("a connection is idle again once its feed has ended", async (test) => {
  const [ended, headOnly] = [await test.connect(get("/feed")), await test.connect()];
  await ended.hears("200");
  test.feed.close();
  await headOnly.say(get("/feed").replace("GET", "HEAD"));
  await Promise.all([ended.hears("\r\n0\r\n"), headOnly.hears("200")]);
  await until(async () => {
    await test.clock.stall(61_000);
    return ended.hasEnded && headOnly.hasEnded;
  });
});

listenerTest("in a full listener, idle connections make way, and others stay", async (test) => {
  const [feed, socket] = [await test.connect(get("/feed")), await test.connect(HANDSHAKE)];
  await Promise.all([feed.hears("200"), socket.hears("101")]);
  const idle = [];
  while (idle.length < 20) idle.push(await test.connect(idle.length % 2 ? "GET / HT" : ""));
  const newcomer = await test.connect(get("/newcomer"));
  await until(async () => {
    if (newcomer.heard.includes("/newcomer")) return true;
    await test.clock.advance(300);
  });
  assert(idle.filter(({ hasEnded }) => hasEnded).length >= 13);
  assertEquals([feed.hasEnded, socket.hasEnded], [false, false]);
}, 10);

listenerTest("frames that are sent before the handshake's answer count", async (test) => {
  const early = frame(0x01, "ta") + frame(0x89, "?") + frame(0x80, "lo");
  const client = await test.connect(get("/first") + HANDSHAKE + early);
  await client.hears("\x8a\x01?");
  await client.hears("\x81\x05talo\n");
  assertMatch(client.heard, /101 Switching[^]*accept: s3pPLMBiTxaQ9kYGzzhZRbK\+xOo=\r\n/);
  await client.say(frame(0x88, Uint8Array.of(0x0f, 0xa0)));
  assert((await client.ended).endsWith("\x88\x02\x0f\xa0"));

  await (await test.connect(HANDSHAKE + frame(0x82, "", 60 * 2 ** 20))).hears("\x88\x7c\x03\xf1");
  await (await test.connect(`${HANDSHAKE}\x81\x01a`)).hears("\x03\xeaThat is not a valid frame");
});

listenerTest("a handshake may have no body, and needs no spaces in its lists", async (test) => {
  const withHeader = (header) => HANDSHAKE.replace("Host", `${header}\r\nHost`);
  for (const header of ["Content-Length: 6", "Transfer-Encoding: chunked"]) {
    await (await test.connect(withHeader(header) + frame(0x81, ""))).hears("HTTP/1.1 400");
  }
  await (await test.connect(withHeader("Sec-WebSocket-Protocol: a,b"))).hears("protocol: b\r\n");
});

listenerTest("a quiet socket is pinged, and dropped unless it answers", async (test) => {
  const [alive, dead] = [await test.connect(HANDSHAKE), await test.connect(HANDSHAKE)];
  await Promise.all([alive.hears("101"), dead.hears("101")]);
  await test.clock.advance(30_000);
  await alive.hears("\x89\x00");
  await alive.say(frame(0x8a, "") + frame(0x81, "a"));
  await alive.hears("a\n");
  await test.clock.advance(30_000);
  await dead.ended;
  await alive.say(frame(0x81, "b"));
  await alive.hears("b\n");
});

listenerTest("Deno's own client gets its messages back, and 1009 for a huge one", async (test) => {
  const socket = new WebSocket(`ws://${test.host}/socket`);
  await new Promise((resolve) => socket.onopen = resolve);
  for (const length of [1, 125, 126, 65_535, 65_536]) {
    const line = `${"a".repeat(length - 1)}\n`;
    socket.send(line);
    assertEquals((await new Promise((resolve) => socket.onmessage = resolve)).data, line);
  }
  socket.send(new Uint8Array(20 * 2 ** 20));
  const { code, reason } = await new Promise((resolve) => socket.onclose = resolve);
  assertEquals([code, reason], [1009, "ä".repeat(61)]);
});
