import { assert, assertEquals, assertGreater, assertMatch } from "@std/assert";
import { encodeHex } from "@std/encoding/hex";
import { BATCHED_PROTOCOL } from "../../../../lib/core/protocol/websocket.ts";
import { assertRefused, sandboxTest, WORDS } from "../../../support/gallows.ts";
import { servePlaygroundIn } from "../../../support/playground.ts";
import { serve } from "../../../support/server.ts";

const TOKEN = "k7w2-m9xq-4c8d-h3vp";

sandboxTest("the playground is sent compressed, and only once", async (box) => {
  const address = await servePlaygroundIn(box, ["words.txt", "--rules=classic", "--count=5"]);
  const { count, seed, dictionary, command } =
    await (await fetch(`${address}/playground/practice.json`)).json();
  assertEquals([count, seed, dictionary], [5, "1", WORDS]);
  assertEquals(command, "gallows words.txt --lives 6 --scoring wins --letters-only");
  for (const path of ["/", "/playground/pyodide.zip", "/playground/judge.js"]) {
    const first = await fetch(address + path);
    assertGreater((await first.arrayBuffer()).byteLength, 10_000);
    const headers = { "if-none-match": first.headers.get("etag") };
    const second = await fetch(address + path, { headers });
    assertEquals([second.status, await second.text()], [304, ""]);
  }
  // `fetch` would unpack it unseen.
  const connection = await Deno.connect({ hostname: "127.0.0.1", port: +new URL(address).port });
  const request = "GET / HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n";
  await connection.write(new TextEncoder().encode(request));
  const answer = await new Response(connection.readable).text();
  assertMatch(answer, /^content-encoding: gzip/im);
  assertGreater(300_000, answer.length);
});

sandboxTest("--site replaces only what it has written", async (box) => {
  assertEquals((await box.run(["playground", "--site", "site"])).code, 0);
  assertEquals((await box.run(["playground", "words.txt", "--site", "site"])).code, 0);
  assertEquals(box.json("site/playground/practice.json").dictionary, WORDS);
  assert(box.files("site").includes("play.html"));
  assertMatch(box.read("site/playground/credits.txt"), /Pyodide[^]*PYTHON SOFTWARE[^]*@codemirror/);

  box.write("index.html", "<!DOCTYPE html><h1>Our school</h1>");
  const before = box.files();
  assertRefused(await box.run(["playground", "--site", "."]), /index\.html.*Name a new folder/);
  assertEquals(box.files(), before);
  assertRefused(await box.run(["playground", "--site", "words.txt"]), /is a file/);
  assertRefused(await box.run(["playground", "--site", "a", "--port", "1"]), /serves nothing/);
  assertRefused(await box.run(["playground", "words.txt", "--count", "99"]), /12 words/);
});

sandboxTest("a contest gives its practice, and a game, only for a token", async (box) => {
  box.write("players.csv", `name,token\nAda,${TOKEN}\n`);
  box.write("secrets.txt", "salaisuus\n");
  const options = [
    "--players=players.csv",
    "--attempts=1",
    "--rank=best",
    "--dictionary=words.txt",
  ];
  const server = await serve(box, options, "secrets.txt");
  const ask = async (name, hex = encodeHex(TOKEN)) => {
    const response = await server.get(`/playground/${name}`, { "gallows-token": hex });
    return response.ok ? await response.json() : (await response.text(), response.status);
  };
  for (const hex of ["", "xyz", encodeHex("another")]) {
    assertEquals([await ask("entry", hex), await ask("practice.json", hex)], [401, 401]);
    assertEquals(await server.client("/", [BATCHED_PROTOCOL, `gallows.token.${hex}`]), undefined);
  }
  const practice = await ask("practice.json");
  assertEquals([...practice.dictionary, ...practice.unseen].sort(), WORDS.toSorted());
  assert(!/salaisuus|secrets\.txt/.test(JSON.stringify(practice)));
  const unplayed = {
    player: "Ada",
    games: 1,
    attemptsLeft: 1,
    bar: null,
    attempts: [],
    bySkill: false,
    ranked: null,
  };
  assertEquals(await ask("entry"), unplayed);

  const protocol = `Sec-WebSocket-Protocol: ${BATCHED_PROTOCOL}, gallows.token.${encodeHex(TOKEN)}`;
  assertEquals(await server.upgradeStatus("/", [protocol, "Origin: http://other.test"]), 403);
  const player = await server.client("/", [BATCHED_PROTOCOL, `gallows.token.${encodeHex(TOKEN)}`]);
  assertEquals(await ask("entry"), { ...unplayed, bar: "reserved" });
  const second = await server.get(
    `/api/admission?token=${TOKEN.toUpperCase().replaceAll("-", "")}`,
  );
  assertMatch(`${second.status} ${await second.text()}`, /^429 Another connection has reserved/);
  player.send("me\nsalaisuus\n");
  await player.closed;
  const { score } = (await server.board()).players[0];
  assertEquals(await ask("entry"), {
    ...unplayed,
    attemptsLeft: 0,
    bar: "noAttempts",
    attempts: [{ status: "finished", totals: { won: 1, lost: 0, score }, figure: score }],
    ranked: score,
  });
});

sandboxTest("--skip-playground turns it off, and says so at a slip's address", async (box) => {
  const server = await serve(box, ["--skip-playground"]);
  for (const path of ["/playground", "/p", "/playground/practice.json"]) {
    const response = await server.get(path);
    await response.text();
    assertEquals(response.status, 404);
  }
  const slip = await fetch(`http://${server.host}/p`, { redirect: "manual" });
  assertEquals([await slip.text(), slip.headers.get("location")], ["", "playground#"]);
  for (const [language, advice] of [["en-GB,de", /turned off/], ["sv, fi;q=0.8", /poistanut/]]) {
    assertMatch(await (await server.get("/p", { "accept-language": language })).text(), advice);
  }
  assertEquals((await server.board()).contest.playground, false);
});
