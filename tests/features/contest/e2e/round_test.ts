// Who gets into a round, and what counts there.
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import {
  answerOf,
  contestFile,
  listPlayers,
  pathOf,
  recordNames,
  records,
  RESULTS,
  serveClass,
  taloTest,
  tokenOf,
} from "../../../support/contest.ts";
import { assertRefused, sandboxTest, until, WINDOWS } from "../../../support/gallows.ts";
import { playTalo, serve } from "../../../support/server.ts";

const connect = (box, server, name, solver) =>
  box.run(["connect", server.host, "--token", tokenOf(name), solver]);

taloTest("every listed player has a row, a state and their attempts left", async (box) => {
  listPlayers(box, ["Ann", "Bob", "Cy", "Di"]);
  const server = await serveClass(box, ["--attempts=2"]);
  await server.play("Cy");
  (await server.begin("Di")).socket.close();
  await server.logs(/"Di": .*disconnected/);
  await server.begin("Bob");
  const rows = (await server.rows()).map((row) => `${row.player} ${row.state} ${row.attemptsLeft}`);
  assertEquals(rows, ["Cy finished 1", "Di unfinished 1", "Bob playing 1", "Ann not-started 2"]);
  assertNotMatch(JSON.stringify(await server.board()), /t0ken|school\.example/);
});

taloTest("the players file is reread, and a broken one leaves the last list", async (box) => {
  const server = await serveClass(box, ["--attempts=1"]);
  await server.play("Ann");
  await server.play("Cy");
  const waiting = await server.client(pathOf("Bob"));
  box.write("players.csv", `name,token\nAnn,${tokenOf("new")}\nLate,${tokenOf("Late")}\n`);
  const statuses = () =>
    Promise.all(["Ann", "new", "Late"].map(async (name) => (await server.admission(name)).status));
  assertEquals(await statuses(), [401, 429, 200]);
  waiting.send("solver");
  assertMatch((await waiting.closed).reason, /token is not known/);
  await server.logs(/"Cy" has played, but is no longer listed/);

  box.write("players.csv", "name,token\nAnn,\n");
  await server.logs(/players\.csv.*The last good list stays in force/);
  assertEquals(await statuses(), [401, 429, 200]);
  Deno.removeSync(box.path("players.csv"));
  await server.logs(/no such file.*The last good list stays in force/);
  assertEquals(await statuses(), [401, 429, 200]);
  listPlayers(box, ["Cy"]);
  assertEquals((await server.row("Cy")).score, 15000);
  assertEquals((await server.stop()).stderr.match(/stays in force/g).length, 2);
});

taloTest("one server holds a folder, and a crash leaves no lock", async (box) => {
  const server = await serveClass(box, ["--round=final"]);
  const others = [[], ["--round=other"], [`--results=${RESULTS}/round-final`]];
  const refusals = others.map((args) => box.run(["words.txt", "--server", "--port=0", ...args]));
  for (const refusal of await Promise.all(refusals)) {
    assertRefused(refusal, /results folder ".*" is in use by another server/);
  }
  await server.stop("SIGKILL");
  assertEquals((await (await serveClass(box)).play("Ann")).code, 1000);
});

taloTest("each round has its own runs and attempts", async (box) => {
  const seen = [];
  for (const [args, misses] of [[[], 1], [["--round=Final"], 2], [["--round=final"]], [[]]]) {
    const server = await serveClass(box, ["--attempts=1", ...args]);
    if (misses) await server.play("Ann", misses);
    seen.push([(await server.row("Ann")).score, (await server.admission("Ann")).status]);
    await server.stop();
  }
  assertEquals(seen, [[14000, 429], [13000, 429], [13000, 429], [14000, 429]]);
  // Release 1.0 reads only the top of the folder, so it cannot take the final for practice.
  assertEquals(records(box).map(({ score }) => score), [14000]);
});

taloTest("a deadline closes entry, lets a run finish, and outlasts a restart", async (box) => {
  let server = await serveClass(box, ["--deadline=1h"]);
  const { entry } = await server.board();
  const minutes = (Date.parse(entry.deadline) - Date.parse(entry.now)) / 60_000;
  assert(entry.open && minutes > 55 && minutes <= 60);
  await server.stop();
  server = await serveClass(box, ["--deadline=1h"]);
  assertEquals((await server.board()).entry.deadline, entry.deadline);

  const [playing, idle] = [await server.begin("Ann"), await server.client(pathOf("Bob"))];
  await server.act({ kind: "close" });
  idle.send("solver");
  assertMatch((await idle.closed).reason, /Entry is closed/);
  playing.send("talo");
  assertEquals((await playing.closed).code, 1000);
  await server.act({ kind: "reopen" });
  await server.stop();

  server = await serveClass(box, ["--deadline=2s"]);
  await until(async () => (await server.board()).entry.closedBy === "deadline");
  assertEquals(await server.upgradeStatus(pathOf("Bob")), 403);
  assertMatch((await server.admission("Bob")).text, /the deadline has passed/);
  assertEquals((await server.row("Ann")).rank, 1);
});

for (const [signal, args] of [["SIGKILL", []], ["SIGTERM", []], ["SIGTERM", ["-s7204918"]]]) {
  sandboxTest(`an attempt ended by ${signal} is given back ${args}`, async (box) => {
    listPlayers(box, ["Ann"]);
    const start = () => serveClass(box, ["-c12", "--attempts=1", ...args]);
    let server = await start();
    await server.begin("Ann");
    assertEquals((await server.admission("Ann")).status, 429);
    await server.stop(signal);

    server = await start();
    assertObjectMatch(await server.row("Ann"), { attempts: 1, attemptsLeft: 1 });
    assertMatch(server.process.stderr, /given back: 1 attempt/);
    await server.begin("Ann");
    const [first, second] = records(box).map(({ words }) => words);
    (args.length > 0 ? assertEquals : assertNotEquals)(first, second);
  }, { ignore: WINDOWS && signal !== "SIGKILL" });
}

for (const rank of ["best", "last", "skill"]) {
  sandboxTest(`with --rank ${rank}, a replay of logged words is marked`, async (box) => {
    listPlayers(box, ["Ann", "Bob"]);
    const start = () => serveClass(box, ["-c40", "-s7204918", `--rank=${rank}`], "en");
    const marks = async (server) =>
      Object.fromEntries((await server.view()).players.map(
        ({ player, attempts }) => [player, attempts[0].implausible],
      ));
    let server = await start();
    await connect(box, server, "Ann", "builtin:optimal");
    (await server.client(pathOf("Bob"))).send(["solver", ...records(box)[0].words].join("\n"));
    await server.logs(/warning: "Bob" has an implausible run/);
    assertEquals(await marks(server), { Ann: false, Bob: true });
    const board = await server.board();
    assertEquals(board.players[0].player, rank === "skill" ? "Ann" : "Bob");
    assertNotMatch(JSON.stringify(board), /plausible/);
    await server.stop();

    // What was found is read back, and only a line that a crash cut is judged again.
    const path = contestFile(box, "judgements.jsonl");
    const [ann, bob] = box.read(path).split("\n");
    box.write(
      path,
      `${ann.replace('"implausible":false', '"implausible":true')}\n${bob.slice(0, 50)}\0\0`,
    );
    server = await start();
    await server.logs(/warning: "Bob" has an implausible run/);
    assertEquals(await marks(server), { Ann: true, Bob: true });
    await server.stop();
    assertEquals(box.read(path).split("\n").at(-2), bob);
  });
}

taloTest(
  "a record with a word that the list lacks is not judged, and stops nothing",
  async (box) => {
    const server = await serveClass(box);
    await server.play("Ann");
    await server.stop();
    const path = `${RESULTS}/${recordNames(box)[0]}`;
    box.write(path, box.read(path).replaceAll("talo", "kettu"));
    const again = await serveClass(box, ["--rank=skill"]);
    await until(async () => (await again.row("Ann")).state === "finished");
    assertEquals((await again.board()).players, []);
  },
);

sandboxTest("with unseen words, nothing that a player can fetch names a secret", async (box) => {
  const secrets = ["zebrafish", "quokka", "axolotl"];
  box.write("final-zoo.txt", secrets.join("\n"));
  listPlayers(box, ["Ann"]);
  const args = ["-c2", "--dictionary=words.txt", "--rules=classic", "--timeout=0.3"];
  const server = await serveClass(box, args, "final-zoo.txt");
  const player = await server.begin("Ann");
  player.send("1");
  const closed = await player.closed;
  const board = await until(async () => (await server.board()).reference && server.board());
  assertEquals(board.reference.name, "builtin:unseen");
  assertObjectMatch(board.contest, { unseen: true, rules: { lives: 6, scoring: "wins" } });

  const paths = ["/", "/organiser", "/api/organiser", "/api/admission", "/secrets.txt"];
  const answers = await Promise.all(paths.map(async (path) => answerOf(await server.get(path))));
  const published = await box.run(["results", "--html=-"]);
  assertMatch(published.stdout, /a secret list, with a dictionary of 12 words/);
  const fetched = JSON.stringify([board, answers, player.messages, closed, published.stdout]);
  const hash = records(box)[0].list.sha256.slice(0, 8);
  assertNotMatch(fetched, new RegExp([...secrets, "final-zoo", hash].join("|")));
});

sandboxTest(
  "secrets held out of a built-in list get a warning, and it is not named",
  async (box) => {
    listPlayers(box, ["Ann"]);
    const server = await serveClass(box, ["-c100", "--holdout=0.02"], "de");
    assertMatch(
      server.process.stderr,
      /warning: the secrets come from de, which is built into Gallows/,
    );
    assertNotMatch(JSON.stringify(await server.board()), /\bde\b|holdout|held/);
  },
);

taloTest("runs under a classmate's name in open practice cost them nothing", async (box) => {
  const practice = await serve(box, []);
  for (const misses of [0, 0]) await playTalo(practice, "Ann", misses);
  await practice.stop();
  const server = await serveClass(box, ["--attempts=2"]);
  assertMatch(server.process.stderr, /left out: 2 attempts made without a token/);
  assertEquals((await server.play("Ann", 3)).code, 1000);
  assertObjectMatch(await server.row("Ann"), { score: 12000, attempts: 1, attemptsLeft: 1 });
  assertEquals(records(box).map((run) => run.admittedByToken), [false, false, true]);
  const { stdout, stderr } = await box.run(["results"]);
  assertMatch(stdout + stderr, /Ann +12000[^]*left out: 2 attempts/);
});

taloTest("a class list that could not be stored is stored as soon as it can be", async (box) => {
  const server = await serveClass(box);
  const settings = box.path(contestFile(box, "settings.json"));
  Deno.removeSync(settings);
  Deno.mkdirSync(settings);
  listPlayers(box, ["Ann", "Bob", "Cy", "Di"]);
  await server.logs(/cannot write/);
  Deno.removeSync(settings);
  await server.logs(/the settings are stored now/);
  assertMatch((await box.run(["results", "--csv=-"])).stdout, /^Di,pupil3/m);
});

sandboxTest("too few words to rank by skill are warned of", async (box) => {
  const { process } = await serve(box, ["--rank=skill", "-c50"], "fi");
  assertMatch(process.stderr, /with 50 words per attempt.*--count 100 or more/);
});

sandboxTest(
  "a class list brings 200 words and skill, but a stored round keeps its own",
  async (box) => {
    listPlayers(box, ["Ann"]);
    const chosen = async (list, ...args) => {
      const server = await serve(box, args, list);
      const { games, rank } = (await server.board()).contest;
      await server.stop("SIGKILL");
      return [games, rank, /keeps (.*);/.exec(server.process.stderr)?.[1]].join(" ").trim();
    };
    const players = "--players=players.csv";
    assertEquals(await chosen("en"), "1 best");
    assertEquals(await chosen("en", players), "200 skill");
    assertEquals(await chosen("en", players, "--seed=7"), "200 best");
    assertEquals(await chosen("words.txt", players, "--skip-dictionary"), "12 best");
    // This stores what release 1.2 did without --count and --rank.
    assertEquals(await chosen("words.txt", players, "--count=1", "--rank=best"), "1 best");
    assertEquals(await chosen("words.txt", players), "1 best --count 1 and --rank best");
    assertEquals(await chosen("words.txt", players, "--round=next"), "12 skill");
  },
);
