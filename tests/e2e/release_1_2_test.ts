// Opens all that 1.2 stored for its users. That release wrote the fixtures, which must never be
// changed. Only data is compared, so that messages can be reworded.
import { assertEquals, assertObjectMatch } from "@std/assert";
import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import browser from "../fixtures/release_1_2/game.json" with { type: "json" };
import school from "../fixtures/release_1_2/lessons.json" with { type: "json" };
import playground from "../fixtures/release_1_2/playground.json" with { type: "json" };
import homework from "../fixtures/release_1_2/scorm.json" with { type: "json" };
import { fixture, hasProgram, sandboxTest, until, WORDS } from "../support/gallows.ts";
import { pageTest } from "../support/game_page.ts";
import { serveLesson } from "../support/lesson.ts";
import { studentAt } from "../support/playground.ts";
import { serve } from "../support/server.ts";
import {
  click,
  finishHomework,
  onPlatform,
  openWith,
  readDevice,
  readDraft,
  readGame,
  readGrades,
  readLinkedGame,
  readPlayground,
  readRows,
  readTeacher,
} from "../support/stored_work.ts";

/** Makes the solver note each game that it begins. */
const COUNTING_GAMES = `
def new_game():
    with open("begun", "a") as file: file.write("x")
`;

function copyIn(box) {
  cpSync(fixture("release_1_2"), box.dir, { recursive: true });
}

/** A list's lines, without its comments. */
function entriesIn(text) {
  return text.split("\n").filter((line) => line && !line.startsWith("#"));
}

sandboxTest(
  "the lessons of 1.2 give the same results, and the same teacher's view",
  async (box) => {
    copyIn(box);
    for (const [at, { stdout, csv, practice, teacher }] of school.lessons.entries()) {
      const outputs = [`--csv=${at}.csv`, `--practice=${at}.txt`];
      const result = await box.run(["results", "results", `--lesson=${at + 1}`, ...outputs]);
      assertEquals(result.code, 0, result.stderr);
      const { words, rows } = teacher.grid;
      const names = [...words.map(({ text }) => text), ...rows.map(({ name }) => name)];
      assertEquals(readRows(result.stdout, names), readRows(stdout, names));
      assertEquals(box.read(`${at}.csv`), csv);
      assertEquals(entriesIn(box.read(`${at}.txt`)), entriesIn(practice));
    }

    const server = await serveLesson(box, school.args);
    assertEquals(server.key, school.key);
    for (const { id, teacher } of school.lessons) {
      assertObjectMatch(readTeacher(await server.teacher.act({ kind: "continue" }, id)), teacher);
    }
  },
);

sandboxTest("the unfinished runs of 1.2 can be finished, and its resumed run read", async (box) => {
  copyIn(box);
  const gamesOf = ({ complete, won, lost, score, seed, words, games }) => (
    { complete, won, lost, score, seed, words, games }
  );
  const resumed = box.json("run_resumed.json");
  box.write("solver.py", box.read("solver.py") + COUNTING_GAMES);
  for (const name of ["run_interrupted.json", "run_kept_going.json"]) {
    const left = resumed.games.length - box.json(name).games.length;
    box.write("begun", "");
    const result = await box.run(["words.txt", "--resume", name, "solver.py:guess"]);
    assertEquals(result.code, 0, result.stderr);
    assertObjectMatch(gamesOf(box.json(name)), gamesOf(resumed), name);
    assertEquals(box.read("begun").length, left, name);
  }

  const records = ["run_resumed.json", "run_interrupted.json"];
  const { code, stdout, stderr } = await box.run(["compare", "words.txt", "--json=-", ...records]);
  assertEquals(code, 0, stderr);
  const { won, lost, score } = resumed;
  assertEquals(JSON.parse(stdout).entries.length, 2);
  for (const entry of JSON.parse(stdout).entries) assertObjectMatch(entry, { won, lost, score });
}, { ignore: !hasProgram("python3") });

sandboxTest("a site that 1.2 wrote can be written again", async (box) => {
  copyIn(box);
  // The site itself is megabytes of Python, so only its list of files is kept.
  Deno.mkdirSync(box.path("site/playground"));
  for (const name of entriesIn(box.read("site/.gallows-site"))) box.write(`site/${name}`, "old");
  const { code, stderr } = await box.run(["playground", "words.txt", "--site", "site"]);
  assertEquals(code, 0, stderr);
  assertEquals(box.json("site/playground/practice.json").dictionary, WORDS);
});

pageTest("what 1.2 left in browsers, links and platforms opens whole", async (page, box, test) => {
  copyIn(box);
  const { solutions, game, friend, draft, list } = browser;
  await page.make(game.args);
  const file = pathToFileURL(box.path("game.html")).href;

  await test.step("progress, paused rounds and preferences", async () => {
    await openWith(page, file, game.storage, "#home");
    assertEquals(await readGame(page), game.shows);
  });

  await test.step("a friend's link", async () => {
    await openWith(page, file + friend.link, {}, "#round");
    assertEquals(await page.text("#clue"), friend.clue);
    await page.press(...friend.word.toLowerCase().match(/\p{L}/gu));
    assertEquals(await page.board(), friend.word);
  });

  const site = box.start(["play", "--lang=en", "--server", "--port=0"]);
  const [, origin] = await until(() => /(http:\S+)\/make/.exec(site.stdout));

  await test.step("a teacher's draft, and the link that it makes", async () => {
    await openWith(page, `${origin}/make`, draft.storage, "#entries li");
    assertEquals(await readDraft(page), draft.shows);
    await openWith(page, await page.evaluate("document.getElementById('link').value"), {}, "#home");
    assertEquals(await readLinkedGame(page, solutions), list.shows);
  });

  await test.step("a list's link, and the progress made under it", async () => {
    await openWith(page, origin + list.link, {}, "#home");
    assertEquals(await readLinkedGame(page, solutions), list.shows);
    await openWith(page, origin + list.link, list.storage, "#round");
    assertEquals([await page.board(), await page.text("#clue")], [list.board, list.clue]);
  });

  await test.step("homework that a learning platform has suspended", async () => {
    const { args, cmi: { suspend_data, core: { lesson_status, score }, interactions } } = homework;
    const held = { suspend_data, core: { lesson_status, score }, interactions };
    const committed = await onPlatform(page, box, args, held, async (frame) => {
      const { shows } = homework;
      assertEquals(await finishHomework(frame, solutions, shows.rounds.length), shows);
    });
    assertEquals(readGrades(committed), homework.grades);
  });

  await test.step("a device that two pupils share in a lesson", async () => {
    const server = await serveLesson(box, school.args);
    await server.teacher.act({ kind: "continue" }, school.lessons.at(-1).id);
    await openWith(page, server.origin, school.device.storage, "#round");
    assertEquals(await readDevice(page), school.device.shows);
  });

  await test.step("a student's token, code and runs in the playground", async () => {
    const { host } = await serve(box, playground.args);
    await openWith(page, `http://${host}/playground`, playground.storage, ".cm-line");
    assertEquals(await readPlayground(page), playground.shows);

    // A run replaces one of the same code only if their words and rules are known to be the same.
    const student = studentAt(page.browser);
    await click(page, "#run");
    await student.sees("#review");
    await student.outcome();
    assertEquals(await readPlayground(page), playground.shows);

    await click(page, "#code-language [value=python]");
    assertEquals(await student.code(), playground.python);
  });
});
