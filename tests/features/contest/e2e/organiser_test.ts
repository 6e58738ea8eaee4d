import { assertEquals, assertMatch, assertNotMatch, assertObjectMatch } from "@std/assert";
import {
  answerOf,
  contestFile,
  recordNames,
  serveClass,
  taloTest,
} from "../../../support/contest.ts";
import { assertRefused, until } from "../../../support/gallows.ts";
import { serve } from "../../../support/server.ts";

taloTest("without the key, or from another site, nothing can be read or changed", async (box) => {
  const server = await serveClass(box);
  const { authorization } = server.headers;
  for (
    const [headers, status] of [
      [{}, 401],
      [{ authorization: "Bearer t0ken-of-Ann" }, 401],
      [{ authorization: authorization.slice(0, -1) }, 401],
      [{ authorization: `${authorization}0` }, 401],
      [{ authorization, origin: "http://other.example" }, 403],
      [{ authorization, origin: "null" }, 403],
    ]
  ) {
    const answers = [
      await answerOf(await server.get("/api/organiser", headers)),
      await answerOf(await server.get("/api/organiser/gradebook.csv", headers)),
      await server.act({ kind: "close" }, headers),
    ];
    assertEquals(answers.map(({ status }) => status), [status, status, status]);
    assertNotMatch(JSON.stringify(answers), /Ann/);
  }
  const preflight = await fetch(`http://${server.host}/api/organiser`, { method: "OPTIONS" });
  assertEquals((await answerOf(preflight)).status, 405);
  assertNotMatch((await answerOf(await server.get("/organiser"))).text, /Ann/);
  assertObjectMatch(await server.view(), { entry: { open: true } });
  await server.stop();

  const plain = await serve(box, []);
  for (const path of ["/organiser", "/api/organiser"]) {
    assertEquals((await answerOf(await plain.get(path, server.headers))).status, 404);
  }
});

taloTest("the organiser's actions take effect, and outlast a crash", async (box) => {
  let server = await serveClass(box, ["--attempts=1"]);
  await server.play("Ann", 0);
  await server.play("Bob", 1);
  const [ann, bob] = recordNames(box);
  const answers = await Promise.all([
    { kind: "grant", player: "Ann" },
    { kind: "grant", player: "Ann" },
    { kind: "set-aside", record: ann },
    { kind: "set-aside", record: bob },
  ].map((action) => server.act(action)));
  assertEquals(answers.map(({ status }) => status), [200, 200, 200, 200]);
  await server.act({ kind: "restore", record: bob });
  await server.play("Ann", 2);
  await server.act({ kind: "close" });
  const before = await server.rows();
  assertEquals(before.map(({ player, score, attemptsLeft }) => [player, score, attemptsLeft]), [
    ["Bob", 14000, 0],
    ["Ann", 13000, 1],
    ["Cy", undefined, 1],
  ]);
  await server.stop("SIGKILL");

  const oldKey = server.headers;
  server = await serveClass(box, ["--attempts=1"]);
  assertEquals(await server.rows(), before);
  assertEquals((await server.act({ kind: "reopen" }, oldKey)).status, 401);
  assertEquals((await server.admission("Ann")).status, 403);
  await server.act({ kind: "reopen" });
  assertEquals((await server.admission("Ann")).status, 200);
  await server.act({ kind: "grant", player: "Ann", count: -1 });
  assertMatch((await server.admission("Ann")).text, /each player has 1, and you had 1 more/);
  const headers = { ...server.headers, "accept-language": "de-DE,de;q=0.9" };
  const gradebook = await answerOf(await server.get("/api/organiser/gradebook.csv", headers));
  assertMatch(gradebook.text, /\nAnn;pupil0@school.example;finished;2;13000;/);
  assertNotMatch(gradebook.text, /t0ken/);
});

taloTest("a grant leaves an attempt even after the limit has been lowered", async (box) => {
  let server = await serveClass(box);
  for (const misses of [0, 1, 2]) await server.play("Ann", misses);
  assertMatch((await server.act({ kind: "grant", player: "Ann" })).text, /not limited/);
  await server.stop();
  server = await serveClass(box, ["--attempts=1"]);
  await server.act({ kind: "grant", player: "Ann" });
  assertEquals((await server.row("Ann")).attemptsLeft, 1);
});

taloTest("an action that is wrong, or cannot be stored, changes nothing", async (box) => {
  const server = await serveClass(box, ["--attempts=1"]);
  for (
    const [action, status] of [
      ["{", 400],
      ["null", 400],
      [{ kind: "promote" }, 400],
      [{ kind: "grant", player: "Ann", count: 0.5 }, 400],
      [{ kind: "grant", player: "Nobody" }, 409],
      [{ kind: "grant", player: "Ann", count: -1 }, 409],
      [{ kind: "set-aside", record: "../players.csv" }, 409],
    ]
  ) assertEquals((await server.act(action)).status, status, JSON.stringify(action));
  Deno.mkdirSync(box.path(contestFile(box, "actions.json")));
  assertMatch((await server.act({ kind: "close" })).text, /^Nothing was changed: cannot write/);
  const { entry, actions } = await server.view();
  assertEquals([entry.open, actions], [true, []]);
});

taloTest("actions that cannot be read stop the start, and are left alone", async (box) => {
  await (await serveClass(box)).stop();
  const path = contestFile(box, "actions.json");
  for (
    const [text, message] of [
      ['{"format": 1, "actions": [{"kind": "gra', /actions\.json is damaged: .*Repair it/],
      ['{"format": 2}', /actions\.json has format 2, .*Upgrade/],
    ]
  ) {
    box.write(path, text);
    assertRefused(await box.run(["words.txt", "--server", "--port=0"]), message);
    assertEquals(box.read(path), text);
  }
});

taloTest("the environment can fix the key, if it is a long one", async (box) => {
  const args = ["words.txt", "--server", "--port=0", "--organiser"];
  const withKey = (key) => ({ env: { GALLOWS_ORGANISER_KEY: key } });
  assertRefused(await box.run(args, withKey("secret")), /must be 20 or more/);
  const server = box.start(args, withKey("a-key-of-twenty-letters"));
  await until(() => server.stderr.includes("/organiser#key=a-key-of-twenty-letters\n"));
});
