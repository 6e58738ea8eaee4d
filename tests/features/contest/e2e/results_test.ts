import { assertEquals, assertMatch, assertNotMatch, assertObjectMatch } from "@std/assert";
import { parse } from "@std/csv/parse";
import {
  contestFile,
  copyFixtures,
  RESULTS,
  serveClass,
  taloTest,
} from "../../../support/contest.ts";
import { assertRefused, sandboxTest, until } from "../../../support/gallows.ts";

const gradesOf = (text) => parse(text, { skipFirstRow: true });
const pick = (rows, ...columns) => rows.map((row) => columns.map((name) => row[name]).join(" "));

taloTest("the folder alone gives the standings, gradebook, page and feedback", async (box) => {
  const server = await serveClass(box, ["--rank=last", "--seed=7204918"]);
  for (const [name, misses] of [["Bob", 0], ["Bob", 2], ["Cy", 1]]) await server.play(name, misses);
  await server.stop();
  for (const name of ["words.txt", "players.csv"]) Deno.removeSync(box.path(name));

  const exports = ["--csv=grades.csv", "--html=page.html", "--feedback=reviews"];
  const { code, stdout } = await box.run(["results", RESULTS, ...exports]);
  assertEquals(code, 0);
  assertMatch(stdout, /last finished run[^]*1 +Cy +14000[^]*2 +Bob +13000[^]*Ann +0 +not started/);
  assertEquals(
    pick(gradesOf(box.read("grades.csv")), "name", "email", "rank", "skill", "attempts"),
    [
      "Ann pupil0@school.example   0",
      "Bob pupil1@school.example 2 13000 2",
      "Cy pupil2@school.example 1 14000 1",
    ],
  );
  assertMatch(box.read("page.html"), /Cy[^]*14000[^]*Bob[^]*Ann/);
  assertNotMatch(box.read("reviews/Bob.html"), /7204918/);
  assertNotMatch(
    box.read("page.html"),
    /school\.example|7204918|talo|<script|src=|href="(?!data:)/,
  );
  assertEquals(box.files("reviews"), ["Bob.html", "Cy.html"]);
  assertMatch(box.read("reviews/Bob.html"), /13000/);
  for (const path of ["grades.csv", "page.html", contestFile(box, "settings.json")]) {
    assertNotMatch(box.read(path), /t0ken/);
  }
  assertMatch((await box.run(["results", "--rank=best"])).stdout, /1 +Bob +15000/);
});

taloTest("of several contests it shows the last played, and lists the others", async (box) => {
  for (const [args, misses] of [[["--round=practice"], 1], [["--round=final"], 2], [["-s5"]]]) {
    const server = await serveClass(box, args);
    if (misses) await server.play("Ann", misses);
    await server.stop();
  }
  const { stdout, stderr } = await box.run(["results"]);
  assertMatch(stdout, /^Round final[^]*Ann +13000/);
  assertMatch(stderr, /--contest 1 .*seed 5 \(0 attempts\)\n.*round practice.*\n.*final.*, shown/);
  assertMatch((await box.run(["results", "--round=Practice"])).stdout, /Ann +14000/);
  assertMatch((await box.run(["results", "--contest=1"])).stdout, /Ann +0 +not started/);
  assertRefused(await box.run(["results", "--round=semi"]), /no round "semi"[^]*round final/);
});

sandboxTest("a folder of 1.0 gives all but what it never stored", async (box) => {
  copyFixtures(box, "release_1_0/results", "results");
  copyFixtures(box, "release_1_0", "kept/elsewhere");
  const before = box.files("results");
  const bare = await box.run(["results", "results"]);
  assertMatch(bare.stdout, /1 +Team Pöllö +13300 +±1472 +0 +2 +finished\n2 +Bob +12400/);
  assertMatch(bare.stderr, /no copy of the word list "words.txt"/);
  for (const option of ["--feedback=reviews", "--rank=skill"]) {
    assertRefused(await box.run(["results", "results", option]), /needs the words.*--words/);
  }
  assertRefused(await box.run(["results", "results", "--words=en"]), /another word list/);

  box.write("class.csv", `${box.read("kept/elsewhere/players.csv")}Absent,q4w8e2r6t0\n`);
  const given = ["--words=kept/elsewhere/words.txt", "--players=class.csv", "--feedback=reviews"];
  const { stdout } = await box.run(["results", "results", "--csv=-", ...given]);
  assertEquals(pick(gradesOf(stdout), "name", "score", "given_back"), [
    "Team Pöllö 13300 0",
    "Bob 12400 0",
    "Cy  0",
    "Di  1",
    "Absent  0",
  ]);
  assertEquals([box.files("reviews").length, box.files("results")], [4, before]);
  // A list that lies beside the folder is found by its name and hash.
  assertEquals((await box.run(["results", "kept/elsewhere/results", "--rank=skill"])).stderr, "");
});

// The release that introduced these files wrote the fixture, which must never be changed.
sandboxTest("a contest's files of format 1 open whole", async (box) => {
  copyFixtures(box, "contest_format_1", ".");
  const { stdout, stderr } = await box.run(["results", "results", "--csv=-"]);
  const columns = ["name", "class", "state", "rank", "score", "skill", "set_aside", "implausible"];
  assertEquals(pick(gradesOf(stdout), ...columns), [
    "Team Pöllö 7A finished 1 12400 12707 0 0",
    "Team Lynx 7B no finished run    1 1",
    "Team Otter 7C no finished run    0 0",
  ]);
  assertMatch(stderr, /^Round Final\n.*\n2 attempts each.*best skill/);

  const args = "-c10 -s7204918 --attempts=2 --rank=skill --round=Final --results=results";
  const server = await serveClass(box, [...args.split(" "), "--deadline=45m"]);
  assertObjectMatch(await server.view(), {
    entry: { closedBy: "organiser", deadline: "2026-12-25T10:37:23.642Z" },
    players: [{ attemptsLeft: 1 }, { attemptsLeft: 2, granted: 1 }, { attemptsLeft: 2 }],
  });
});

taloTest("results says what is wrong, and overwrites no players file", async (box) => {
  Deno.mkdirSync(box.path("empty"));
  const players = box.read("players.csv");
  for (
    const [args, message] of [
      [[], /cannot read the results folder "gallows-results": there is no such/],
      [["words.txt"], /cannot read the results folder "words.txt"/],
      [["empty"], /"empty" contains no results/],
      [["empty", "--csv=players.csv"], /holds players' tokens/],
      [["empty", "--html=players.csv"], /holds players' tokens/],
      [["empty", "--round=a", "--contest=1"], /--contest cannot be used with --round/],
    ]
  ) assertRefused(await box.run(["results", ...args]), message);
  assertEquals(box.read("players.csv"), players);
});

taloTest("a run in progress is playing, and given back once its server is gone", async (box) => {
  const states = async () =>
    pick(gradesOf((await box.run(["results", "--csv=-"])).stdout), "state", "given_back");
  const first = await serveClass(box, ["--timeout=0"]);
  await first.begin("Ann");
  await first.stop("SIGKILL");
  assertEquals((await states())[0], "no finished run 1");
  await (await serveClass(box, ["--timeout=0"])).begin("Bob");
  assertEquals(await states(), ["no finished run 1", "playing 0", "not started 0"]);
});

taloTest("a damaged copy of the list is not used, and no ranking is guessed", async (box) => {
  const server = await serveClass(box, ["--rank=skill", "-s7204918"]);
  await server.play("Ann");
  await until(async () => (await server.row("Ann")).rank);
  await server.stop();
  Deno.removeSync(box.path("words.txt"));
  const copy = contestFile(box, "secrets.txt");
  const asFolder = () => (Deno.removeSync(box.path(copy)), Deno.mkdirSync(box.path(copy)));
  for (const damage of [() => box.write(copy, Uint8Array.of(0, 0xff, 0xfe)), asFolder]) {
    damage();
    const { code, stdout, stderr } = await box.run(["results"]);
    assertEquals(code, 0);
    assertMatch(stdout + stderr, /Skill[^]*Ann +15000[^]*secrets\.txt is damaged/);
  }
  const settings = contestFile(box, "settings.json");
  box.write(settings, "{");
  assertRefused(await box.run(["results"]), /damaged.*--rank and --players/);
  Deno.removeSync(box.path(settings));
  assertRefused(await box.run(["results"]), /is missing, so the ranking is not known/);
  assertMatch((await box.run(["results", "--rank=skill"])).stdout, /Skill[^]*Ann +15000/);
});

sandboxTest("--excel goes by the locale of numbers, unless --separator says", async (box) => {
  const unset = { LC_ALL: "", LC_NUMERIC: "", LANGUAGE: "", LC_MESSAGES: "", LANG: "en_US.UTF-8" };
  for (
    const [env, args, separator] of [
      [{ LC_NUMERIC: "de_DE.UTF-8" }, ["--excel"], ";"],
      [{ LC_MESSAGES: "de_DE.UTF-8" }, ["--excel"], ";"],
      [{ LANGUAGE: "fi:en" }, ["--excel"], ";"],
      [{ LANGUAGE: "en", LANG: "en_CH.UTF-8" }, ["--excel"], ";"],
      [{ LC_ALL: "C", LC_NUMERIC: "de_DE" }, ["--excel"], ","],
      [{ LANG: "de_DE" }, ["--excel", "--separator=comma"], ","],
      [{}, ["--separator=;"], ";"],
    ]
  ) {
    const command = ["words.txt", "-s1", "--csv=-", ...args, "builtin:frequency"];
    const { stdout } = await box.run(command, { env: { ...unset, ...env } });
    assertEquals(/player(.)word/.exec(stdout)[1], separator, JSON.stringify(env));
  }
  assertRefused(await box.run(["results", "--csv=-", "--separator=|"]), /comma, semicolon, tab/);
});
