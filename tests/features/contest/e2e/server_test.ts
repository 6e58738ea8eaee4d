import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { records, RESULTS, taloTest } from "../../../support/contest.ts";
import { assertRefused, sandboxTest, until, WINDOWS } from "../../../support/gallows.ts";
import { playTalo, serve } from "../../../support/server.ts";

const UNIX = { ignore: WINDOWS };

const standings = async (server) =>
  (await server.board()).players.map(({ player, score, attempts }) => [player, score, attempts]);

sandboxTest("with no seed each attempt has its own order, never the list's", async (box) => {
  const server = await serve(box, ["-c0"], "fi");
  for (const name of ["a", "b"]) (await server.client()).send(name);
  await until(async () => (await server.board()).running.length === 2);
  const [first, second] = records(box);
  assertEquals([first.seed, new Set(first.words).size], [null, 10_000]);
  assertNotEquals(first.words, second.words);
  assertNotMatch(server.process.stderr, /warning/);
});

taloTest("players rank by their best complete attempt, and a quitter not at all", async (box) => {
  const server = await serve(box, ["-s1"]);
  for (const [name, misses] of [["../a", 3], ["../a", 1], ["../a", 5], ["b", 0], ["c", 1]]) {
    await playTalo(server, name, misses);
  }
  const quitter = await server.client();
  quitter.send("quitter", "t");
  await quitter.hears(/^HIT/);
  quitter.socket.close();
  await until(() => /"quitter": .*unfinished: disconnected/.test(server.process.stderr));
  assertEquals(await standings(server), [["b", 15000, 1], ["../a", 14000, 3], ["c", 14000, 1]]);
  const board = await server.board();
  assertEquals([board.players.map(({ rank }) => rank), board.unranked], [[1, 2, 2], [{
    player: "quitter",
    setAside: 0,
    attempts: 1,
    attemptsLeft: null,
    state: "unfinished",
  }]]);
  assertNotMatch(JSON.stringify(board), /talo|seed/);
  assertEquals(box.files(), [RESULTS, "players.csv", "words.txt"]);
  assertMatch(server.process.stderr, /warning: with a fixed --seed[^]*warning: with 1 word/);

  const [first, second] = box.files(RESULTS).map((name) => `${RESULTS}/${name}`);
  assertMatch(
    (await box.run(["review", "words.txt", first])).stdout,
    /gallows review words.txt .* --word talo/,
  );
  assertEquals((await box.run(["compare", "words.txt", first, second])).code, 0);
});

taloTest("a restart after kill -9 has every run, and keeps other contests apart", async (box) => {
  let server = await serve(box, []);
  const [finisher, peeker] = [await server.client(), await server.client()];
  peeker.send("peeker");
  await peeker.hears(/^\.{4}/);
  finisher.socket.addEventListener("message", ({ data }) => {
    if (data.startsWith("WIN")) server.process.child.kill("SIGKILL");
  });
  finisher.send("a", "talo");
  await server.process.finished;
  box.write(`${RESULTS}/damaged.json`, '{"format": 1, "pla');

  server = await serve(box, []);
  assertEquals(await standings(server), [["a", 15000, 1]]);
  assertObjectMatch(await server.board(), { unranked: [{ player: "peeker", attempts: 1 }] });
  assertMatch(server.process.stderr, /damaged\.json is not a valid run record/);
  assertEquals(box.read(`${RESULTS}/damaged.json`), '{"format": 1, "pla');

  box.write("other.txt", "palo\n");
  for (const [args, list] of [[["-s1"]], [["--skip-dictionary"]], [[], "other.txt"]]) {
    await server.stop();
    server = await serve(box, args, list);
    assertEquals(await standings(server), []);
  }
});

sandboxTest("SIGTERM closes sockets, and stores what was unfinished as such", async (box) => {
  const server = await serve(box, ["-c3", "-s7"]);
  const [player, idle] = [await server.client(), await server.client()];
  player.send("bot", "järvi");
  await player.hears(/^WIN/);
  assertEquals((await server.stop()).code, 0);
  assertEquals([(await player.closed).code, (await idle.closed).code], [1001, 1001]);
  assertEquals(records(box).length, 1);
  assertObjectMatch(records(box)[0], { complete: false, fault: null, won: 1 });
}, UNIX);

taloTest("a run that cannot be stored gets no last line, and both sides are told", async (box) => {
  const server = await serve(box, ["--attempts=2"]);
  const player = await server.client();
  player.send("bot");
  await player.hears(/^\.{4}/);
  const record = box.path(`${RESULTS}/${box.files(RESULTS)[0]}`);
  Deno.removeSync(record);
  Deno.mkdirSync(record);
  player.send("talo");
  assertEquals((await player.closed).code, 1011);
  assertMatch((await player.closed).reason, /could not store this run/);
  assertNotMatch(player.messages.join(), /WIN/);
  await until(() => /cannot write[^]*Score: 15000 \(NOT STORED\)/.test(server.process.stderr));
  assertEquals(await standings(server), []);
  assertEquals((await server.board()).unranked[0].attemptsLeft, 2);

  // An attempt that cannot even begin is given back.
  Deno.renameSync(box.path(RESULTS), box.path("away"));
  assertEquals((await playTalo(server, "bot")).code, 1011);
  Deno.renameSync(box.path("away"), box.path(RESULTS));
  assertEquals((await playTalo(server, "bot")).code, 1000);
});

taloTest("only listed tokens play, under the listed name, and no token is kept", async (box) => {
  box.write("players.csv", "Name;Token\r\nTeam Pöllö;s3cret+one\r\nBob;s3cret-two\r\n");
  const server = await serve(box, ["--players=players.csv", "--rank=best", "-v"]);
  assertEquals(await server.upgradeStatus("/"), 401);
  assertEquals(await server.upgradeStatus("/?token=s3cret-wrong"), 401);
  assertEquals(await server.upgradeStatus("/", ["Authorization: Bearer s3cret-two"]), 101);
  await playTalo(server, "s3cret+one", 0, "/?token=s3cret+one");
  assertEquals(await standings(server), [["Team Pöllö", 15000, 1]]);
  const seen = [await server.board(), records(box), box.files(RESULTS), await server.stop()];
  assertNotMatch(JSON.stringify(seen), /s3cret/);
});

taloTest("attempts are limited across simultaneous connections and restarts", async (box) => {
  box.write("players.txt", "Ann Lee token-of-ann\n");
  const args = ["--players=players.txt", "--attempts=2"];
  const path = "/?token=token-of-ann";
  const server = await serve(box, args);
  const admitted = (await Promise.all([1, 2, 3, 4, 5].map(() => server.client(path)))).filter(
    Boolean,
  );
  assertEquals(admitted.length, 2);
  admitted[0].send("x");
  await admitted[0].hears(/^\.{4}/);
  admitted[1].socket.close(); // It never started, so it costs nothing.
  await until(
    async () => (await server.get(`/api/admission${path.slice(1)}`).then((r) => (r.text(), r.ok))),
  );
  admitted[0].socket.close();
  await until(() => /unfinished: disconnected/.test(server.process.stderr));
  await server.stop("SIGKILL");

  const again = await serve(box, args);
  assertEquals((await playTalo(again, "x", 0, path)).code, 1000);
  assertEquals(await again.upgradeStatus(path), 429);
});

taloTest("with no list of players, attempts are limited by name", async (box) => {
  const server = await serve(box, ["--attempts=1"]);
  const endings = await Promise.all([
    playTalo(server, "a"),
    playTalo(server, "a"),
    playTalo(server, "b"),
  ]);
  assertEquals(endings.map(({ code }) => code).sort(), [1000, 1000, 1008]);
});

sandboxTest("a page from another site may not connect", async (box) => {
  const server = await serve(box, []);
  const origins = [`http://${server.host}`, "http://other.example", "http://127.0.0.1:1", "null"];
  const statuses = await Promise.all(
    origins.map((origin) => server.upgradeStatus("/", [`Origin: ${origin}`])),
  );
  assertEquals(statuses, [101, 403, 403, 403]);
});

sandboxTest("other requests get plain answers", async (box) => {
  const { get, host } = await serve(box, []);
  const responses = [await get("/nothing"), await fetch(`http://${host}/`, { method: "POST" })];
  assertEquals(responses.map(({ status }) => status), [404, 405]);
  for (const response of responses) assert((await response.text()).length > 10);
});

sandboxTest("a server that cannot start says why", async (box) => {
  const { host } = await serve(box, []);
  for (
    const [args, message] of [
      [["--server", "--results=other", `--port=${host.split(":")[1]}`], /port \d+ is in use/],
      [["--server", "--port=70000"], /from 0 to 65535/],
      [["--server", "--results=words.txt"], /results folder "words.txt"/],
      [["--server", "--players=words.txt"], /words\.txt.* token/],
      [["--server", "--json=a.json"], /--server cannot be used with --json/],
      [["--server", "-c99"], /more than the 12 words/],
      [["--server", "--rank=luck"], /--rank needs one of best, last, skill/],
      [["--server", "--rank=skill", "--holdout=0.5"], /--rank skill cannot be used with --holdout/],
      [["--server", "--round=../final"], /--round needs a name/],
      [["--server", "--round=a.json"], /--round needs a name/],
      [["--server", "--deadline=soon"], /--deadline needs a time today/],
      [["--port=1"], /--port goes with --server/],
    ]
  ) assertRefused(await box.run(["words.txt", ...args]), message);
});
