import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
  assertStringIncludes,
} from "@std/assert";
import { loadEntries } from "../../../../lib/features/game/store.ts";
import { assertRefused, fixture, sandboxTest } from "../../../support/gallows.ts";
import { serveLesson } from "../../../support/lesson.ts";
import { playTalo, serve } from "../../../support/server.ts";

const LESSONS = "gallows-results/lessons";
const journalsIn = (box) => box.files(LESSONS).filter((name) => name.endsWith(".jsonl"));

sandboxTest("a lesson is judged on the server, and outlasts it", async (box, test) => {
  let server = await serveLesson(box, ["--pace=own"]);
  let ann = server.device("Ann");

  await test.step("no page holds a word, and a device gets only its board", async () => {
    assertMatch(server.process.stdout, /▄[^]*Names and results are stored in gallows-results/);
    const sent = [JSON.stringify(await ann.join()), JSON.stringify(await server.projector.view())];
    for (const path of ["/", "/projector", "/teacher"]) {
      sent.push(await (await server.ask(path)).text());
    }
    assertNotMatch(sent.join(), /Hund|Bär|Katze/);
  });

  await test.step("what is sent twice counts once", async () => {
    await ann.join();
    for (const move of [{ type: "hint" }, { type: "guess", text: "x" }]) {
      const request = await ann.request(move);
      await Promise.all([ann.post(request), ann.post(request)]);
    }
    await ann.guess("x");
    assertObjectMatch(await ann.view(), {
      pupil: { name: "Ann", moves: 2 },
      screen: { board: { misses: "1 of 10 wrong guesses" } },
    });
    assertEquals((await server.teacher.view()).present, 1);
  });

  await test.step("a pupil's only feed hears what another of their tabs does", async () => {
    const feed = ann.feed();
    await feed.next();
    for (const [kind, screen] of [["leave", "join"], ["return", "word"]]) {
      await ann.post({ kind });
      assertEquals((await feed.next()).value.view.screen.name, screen);
    }
    await feed.return();
  });

  await test.step("after a crash in the middle of a line, all is as it was", async () => {
    const [before, { key }] = [await ann.view(), server];
    await server.crash();
    const path = `${LESSONS}/${journalsIn(box)[0]}`;
    box.write(path, `${box.read(path)}{"time":17`);
    server = await serveLesson(box, ["--pace=own"]);
    ann = server.device("Ann");
    assertEquals([await ann.view(), server.key], [before, key]);
    assertMatch(server.process.stdout, /Resumed the last lesson, with 1 pupil\./);
    await ann.solve();
    assertMatch(
      (await box.run(["results", "--csv=-"])).stdout,
      /^pupil,word,.*\r\nAnn,.*,shaky,1,1,1,x,/,
    );
  });

  await test.step("another command begins a new lesson, from which the old can go on", async () => {
    await server.crash();
    server = await serveLesson(box, ["--count=2"]);
    const { phase, earlier: [{ id }], grid } = await server.teacher.view();
    assertEquals([phase, grid.words.length, grid.rows], ["waiting", 2, []]);
    assertMatch(server.process.stdout, /This is a new lesson/);
    const newer = server.teacher.sent.lesson;
    await server.teacher.act({ kind: "begin", pace: "own" });
    await server.device("Bo").join();
    assertMatch((await box.run(["results"])).stdout, /\nAnn /);
    await server.device("Bo").solve();
    await server.teacher.act({ kind: "continue" }, id);
    assertEquals((await server.device("Ann").view()).screen.result.mastery, "shaky");
    assertMatch((await box.run(["results"])).stdout, /\nBo /);
    await server.device("Ann").move({ type: "next" });
    assertMatch((await box.run(["results"])).stdout, /\nAnn /);
    await server.teacher.act({ kind: "erase" }, newer);
  });

  await test.step("erasing leaves no name behind", async () => {
    assertEquals((await server.teacher.act({ kind: "erase" })).earlier, []);
    assertEquals((await server.device("Ann").view()).screen.name, "join");
    assertNotMatch(box.files(LESSONS).map((name) => box.read(`${LESSONS}/${name}`)).join(), /Ann/);
  });
});

sandboxTest("a lesson's server holds everyone to their limits", async (box, test) => {
  const server = await serveLesson(box, ["--pace=own"]);
  const ann = server.device("Ann");
  await ann.join();
  const statusOf = async (asking) => {
    const response = await asking;
    await response.body?.cancel();
    return response.status;
  };
  const post = (body) =>
    statusOf(server.ask("/api/pupil", "x".repeat(16), { method: "POST", body }));

  await test.step("the teacher's routes need the key", async () => {
    for (const path of ["", "/grid", "/results.csv", "/practice.txt"]) {
      assertEquals(await statusOf(server.ask(`/api/teacher${path}`, "Ann".padEnd(16, "_"))), 401);
    }
    assertEquals(
      await statusOf(server.ask("/api/teacher", "", { method: "POST", body: "{}" })),
      401,
    );
    assertEquals(await statusOf(server.ask("/api/teacher/grid?lesson=../x", server.key)), 404);
  });

  await test.step("what is too large or no request is refused", async () => {
    const bodies = ["x".repeat(3000), "{", "null", '{"kind":"join","name":7}'];
    assertEquals(await Promise.all(bodies.map(post)), [413, 400, 400, 400]);
    assertEquals(await post(new Blob(["{}"]).stream()), 411);
    assertMatch((await server.device("Bo").join("?")).reason, /Type a first name/);
  });

  await test.step("one pupil's flood holds up no other", async () => {
    const request = await ann.request({ type: "hint" });
    const answers = await Promise.all(Array.from({ length: 150 }, () => ann.post(request)));
    assert(answers.some(({ status }) => status === 429));
    assertEquals((await server.device("Bo").join()).pupil.name, "Bo");
  });

  await test.step("coming and going cannot fill the disk", async () => {
    const cy = server.device("Cy");
    const answers = [await cy.join()];
    for (let time = 0; time < 20; time++) {
      answers.push(await cy.post({ kind: time % 2 ? "return" : "leave" }));
    }
    assert(answers.some(({ status }) => status === 429));
  });

  await test.step("a move that cannot be stored does not count, until it can", async () => {
    const di = server.device("Di");
    await di.join();
    const request = await di.request({ type: "guess", text: "x" });
    Deno.renameSync(box.path(LESSONS), box.path("elsewhere"));
    assertEquals([(await di.post(request)).status, (await di.view()).pupil.moves], [503, 0]);
    Deno.renameSync(box.path("elsewhere"), box.path(LESSONS));
    assertEquals((await di.post(request)).pupil.moves, 1);
  });

  await test.step("names stay text", async () => {
    const eve = server.device("Eve");
    await eve.join('=1+1,"<b>');
    await eve.solve();
    assertStringIncludes(await server.teacher.download("results.csv"), `\n"'=1+1,""<b>",`);
  });

  await test.step("the teacher starts a lesson on other words", async () => {
    const start = (texts) => {
      const list = { entries: texts.map((text) => ({ text })), casing: "standard", name: "Next" };
      return server.teacher.act({ kind: "new", list });
    };
    const many = Array.from({ length: 201 }, (_, at) => `word ${at}`);
    assertMatch((await start(many)).reason, /at most 200 words, not 201/);
    assertObjectMatch(await start(["owl"]), {
      name: "Next",
      present: 0,
      earlier: [{ name: "week" }],
    });
  });
});

sandboxTest("the teacher's key outlasts a restart before anyone has joined", async (box) => {
  const keys = [];
  for (const args of [[], [], ["--count=2"]]) {
    const server = await serveLesson(box, args);
    keys.push(server.key);
    await server.crash();
  }
  assertEquals(keys.map((key) => key === keys[0]), [true, true, false]);
});

sandboxTest("a lesson of format 1 gives its tables, its CSV and next week's list", async (box) => {
  const folder = fixture("lesson_format_1");
  const { code, stdout, stderr } = await box.run(
    ["results", folder, "--csv=results.csv", "--practice=next.txt"],
  );
  assertEquals([code, stderr], [0, ""]);
  assertMatch(stdout, /Commonest mistakes\nBär +1 +0 +2 +Baer, Ber, e ×2\n[^]*Jörg +0 +1 +1/);
  assertEquals(box.read("results.csv").split("\r\n"), [
    "pupil,word,result,try,misses,hints,wrong_letters,wrong_solutions,points",
    "Ann,Hund,known,1,0,0,,,1050",
    "Ann,Bär,known,1,1,0,e,Baer,950",
    "Ida,Bär,missed,1,0,0,,,0",
    "Jörg,Hund,shaky,1,1,1,x,,650",
    "Jörg,Bär,missed,1,2,0,e,Ber,0",
    "Jörg,Bär,known,2,0,0,,,1000",
    "",
  ]);
  const { entries } = await loadEntries(box.path("next.txt"));
  assertEquals(entries.map(({ text, clue }) => [text, clue]), [["Bär", "bear"], ["Hund", "dog"]]);

  const again = () => box.run(["results", folder, "--practice=next.txt"]);
  assertEquals((await again()).code, 0);
  box.write("next.txt", `${box.read("next.txt")}Maus\tmouse\n`);
  assertRefused(await again(), /exists already/);
  assertRefused(await box.run(["results", folder, "--lesson=2"]), /from 1 to 1/);
  assertRefused(await box.run(["results", folder, "--html=x.html"]), /holds only lessons/);
  assertRefused(await box.run(["results", ".", "--lesson=1"]), /holds no lesson/);
});

sandboxTest("a lesson that cannot be held is refused, and stores nothing", async (box) => {
  const play = (...args) => box.run(["play", "--lang=en", ...args]);
  assertRefused(await play("--class"), /--class goes with --server/);
  assertRefused(await play("--server", "--results=x"), /--results goes with --class/);
  assertRefused(await play("--server", "--class"), /at most 200 words.*--count 20/);
  assertRefused(await play("words.txt", "--server", "--class", "--level=evil"), /cannot be evil/);
  assertEquals(box.files(), ["words.txt"]);
});

sandboxTest(
  "a folder with a contest and a lesson shows the contest, and names the lesson",
  async (box) => {
    const lesson = await serveLesson(box, ["--pace=own"]);
    await lesson.device("Ann").join();
    await lesson.crash();
    box.write("words.txt", "talo\n");
    const contest = await serve(box, []);
    await playTalo(contest, "solver");
    await contest.stop();
    const { stdout, stderr } = await box.run(["results"]);
    assertMatch(stdout, /solver +15000/);
    assertMatch(stderr, /holds 1 lesson:\n +--lesson 1 .* week\n/);
    assertMatch((await box.run(["results", "--lesson=1"])).stdout, /\nAnn +0 +0 +0/);
  },
);
