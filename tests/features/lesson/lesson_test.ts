import { assertEquals, assertGreater, assertNotMatch, assertObjectMatch } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { loadEntries } from "../../../lib/features/game/store.ts";
import { lessonCsvRows, makePracticeList } from "../../../lib/features/lesson/logic/exports.ts";
import {
  makeEventLine,
  makePlanLines,
  PACES,
  parseEventLine,
  parsePlanLines,
} from "../../../lib/features/lesson/logic/journal.ts";
import { Lesson, MAX_PUPILS } from "../../../lib/features/lesson/logic/lesson.ts";
import { hardestWords, reportLesson } from "../../../lib/features/lesson/logic/report.ts";
import {
  leadersOf,
  projectorView,
  pupilView,
  teacherView,
} from "../../../lib/features/lesson/logic/views.ts";
import { sandboxTest } from "../../support/gallows.ts";
import { classOf, PLAN } from "../../support/lesson_class.ts";

Deno.test("the report has the hardest words first, with their commonest mistakes", () => {
  const { lesson, play, results } = classOf(["Bo", "Al"], "own");
  play(1, "x y hund > e bar bär > ? katze >");
  play(2, "x y z hund > e x ber >");
  assertEquals(results(), [
    "Al Hund shaky 1",
    "Al Bär missed 1",
    "Bo Hund known 1",
    "Bo Bär known 1",
    "Bo Katze (f.) shaky 1",
  ]);
  const [bear, cat, dog] = reportLesson(lesson).words;
  assertEquals([bear.text, cat.text, dog.text], ["Bär", "Katze (f.)", "Hund"]);
  assertEquals(bear.wrongLetters, [{ text: "e", pupils: 2 }, { text: "x", pupils: 1 }]);
  assertEquals(bear.wrongSolutions.map(({ text }) => text), ["ber", "bar"]);
});

Deno.test("together, the answer waits until all are done", () => {
  const { lesson, play, screen } = classOf(["Al", "Bo"], "together");
  play(1, "hand");
  assertNotMatch(JSON.stringify([screen(1), screen(2), projectorView(lesson)]), /hund|"text":"H"/i);
  assertObjectMatch(projectorView(lesson), { done: 1, present: 2, board: { clue: "dog" } });
  play(2, "hund");
  assertEquals([screen(1).answer, projectorView(lesson).answer.solved], ["Hund", 1]);
});

Deno.test("showing the answer ends the word for all, and skipping drops it", () => {
  const { take, play, results } = classOf(["Al", "Bo", "Cy"], "together");
  play(1, "hund");
  play(2, "h");
  take({ kind: "reveal", turn: 0 });
  assertEquals([take({ kind: "next", turn: 0 }), take({ kind: "next", turn: 0 })], [
    undefined,
    "stale",
  ]);
  play(1, "bär");
  assertEquals([take({ kind: "skip", turn: 1 }), take({ kind: "skip", turn: 1 })], [
    undefined,
    "stale",
  ]);
  assertEquals(results(), ["Al Hund known 1", "Bo Hund missed 1", "Cy Hund missed 1"]);
});

Deno.test("a device that nobody is at misses one word, and a latecomer's none", () => {
  const { take, join, play, results } = classOf(["Al", "Gone"], "together");
  join("Late");
  take({ kind: "reveal", turn: 0 });
  take({ kind: "next", turn: 0 });
  play(1, "b");
  take({ kind: "reveal", turn: 1 });
  assertEquals(results(), ["Al Hund missed 1", "Al Bär missed 1", "Gone Hund missed 1"]);
});

Deno.test("a misspelling of the wrong length costs nothing, and is reported", () => {
  const { lesson, play } = classOf(["Al"], "own");
  play(1, "Hundt keineahnung Hun Hund");
  assertEquals(lessonCsvRows(lesson), [["Al", "Hund", "known", 1, 0, 0, "", "Hundt | Hun", 1000]]);
});

Deno.test("one miss costs more than any speed earns, and a pause costs nothing", () => {
  const { lesson, take, play, move, screen } = classOf(["Al", "Bo", "Cy", "Di"], "together");
  play(1, "x hund", 0);
  take({ kind: "pause" }, 0);
  assertEquals([screen(2), move(2, { type: "hint" })], [{ name: "paused" }, "stale"]);
  take({ kind: "resume" }, 500_000);
  play(2, "hund", 530_000);
  play(3, "hund", 900_000);
  assertEquals([1, 2, 3].map((pupil) => screen(pupil).result.points), [950, 1025, 1000]);
  assertEquals(leadersOf(lesson).map(({ name }) => name), ["Bo", "Cy"]);
});

Deno.test("the leaders never include whoever is last", () => {
  for (let size = 2; size <= 14; size++) {
    const names = Array.from({ length: size }, (_, at) => `P${at + 1}`);
    const { lesson, play } = classOf(names, "together");
    names.forEach((_, at) => play(at + 1, "hund", 2000 * at));
    const leaders = projectorView(lesson).leaders.map(({ name }) => name);
    assertEquals(leaders, names.slice(0, Math.min(5, size >> 1)));
  }
});

Deno.test("the leaders do not part those with equal points", () => {
  for (
    const [guesses, leaders] of [
      [["hund", "hund", "x hund"], ["P1", "P2"]],
      [["hund", "x hund", "x hund", "x y hund"], ["P1"]],
    ]
  ) {
    const { lesson, play } = classOf(guesses.map((_, at) => `P${at + 1}`), "together");
    guesses.forEach((moves, at) => play(at + 1, moves));
    assertEquals(leadersOf(lesson).map(({ name }) => name), leaders);
  }
});

Deno.test("a replay has the hardest words, and leaves the first results as they were", () => {
  const { lesson, take, play, screen, results } = classOf(["Al"], "own");
  play(1, "hund > ber >");
  take({ kind: "end" });
  take({ kind: "replay", pace: "together", words: hardestWords(reportLesson(lesson)) });
  assertObjectMatch(screen(1), { number: 1, total: 1, isReplay: true });
  play(1, "bär");
  assertEquals(results(), ["Al Hund known 1", "Al Bär missed 1", "Al Bär known 2"]);
  assertObjectMatch(reportLesson(lesson).words[0], { missed: 1, known: 0, replay: { known: 1 } });
});

Deno.test("namesakes stay apart, and only names are names", () => {
  const { lesson, take, join } = classOf(["Anna", " anna ", "Anna 2", "An\u200bna", "Bo"]);
  take({ kind: "rename", pupil: 5, name: "ANNA" });
  take({ kind: "rename", pupil: 1, name: "Anna" });
  assertEquals(
    lesson.pupils.map(({ name }) => name),
    ["Anna", "anna 2", "Anna 2 2", "An\u200bna 3", "ANNA 4"],
  );
  for (const name of ["", " ", "???", "a\x1b[2J", "a\u202eb", "a".repeat(31)]) {
    assertEquals(join(name), "badName");
  }
});

Deno.test("joining stops when it is closed or the class is full", () => {
  const { take, join } = classOf(Array.from({ length: MAX_PUPILS }, (_, at) => `P${at}`));
  assertEquals(join("Late"), "full");
  take({ kind: "remove", pupil: 1 });
  take({ kind: "close" });
  assertEquals(join("Late"), "closed");
  take({ kind: "admit" });
  assertEquals(join("Late"), undefined);
});

Deno.test("nobody waits for a pupil who was removed, or handed the device on", () => {
  const { lesson, take, play, results } = classOf(["Al", "Bo", "Cy"], "together");
  take({ kind: "leave", pupil: 2 });
  play(1, "hund");
  play(3, "h");
  take({ kind: "remove", pupil: 3 });
  assertEquals([lesson.phase, results()], ["revealed", ["Al Hund known 1"]]);
});

Deno.test("pupils who have handed the device on still count", () => {
  const { lesson, take, play } = classOf(["Al", "Bo"], "own");
  play(1, "hund > bär > katze");
  for (const pupil of [1, 2]) take({ kind: "leave", pupil });
  assertObjectMatch(projectorView(lesson), { done: 1, joined: 2, present: 0 });
});

Deno.test("a word is solved by so many of those who had a device", () => {
  const { lesson, take, play } = classOf(["Al", "Bo", "Cy"], "together");
  play(1, "hund");
  for (const pupil of [1, 2]) take({ kind: "leave", pupil });
  take({ kind: "reveal", turn: 0 });
  assertObjectMatch(projectorView(lesson).answer, { solved: 1, players: 2 });
});

Deno.test("a word that began before anyone joined waits for the teacher", () => {
  const { lesson, take, join, play, screen } = classOf([]);
  take({ kind: "begin", pace: "together", early: true });
  join("Al");
  play(1, "hund");
  assertEquals([screen(1).answer, projectorView(lesson).answer], [undefined, undefined]);
  take({ kind: "reveal", turn: 0 });
  take({ kind: "next", turn: 0 });
  play(1, "bär");
  assertEquals(screen(1).answer, "Bär");
});

Deno.test("a merged pupil has each word's first result, and goes on from the furthest", () => {
  for (const [pupil, into, name] of [[2, 1, "Al"], [1, 2, "Al 2"]]) {
    const { lesson, take, play, screen, results } = classOf(["Al", "Al"], "own");
    play(1, "? hund > b", 10);
    take({ kind: "leave", pupil: 1 });
    play(2, "hund > bär > k", 20);
    assertEquals(take({ kind: "merge", pupil, into }), undefined);
    assertEquals(results(), [`${name} Hund shaky 1`, `${name} Bär known 1`]);
    assertEquals([lesson.pupils.length, screen(1).number, screen(1)], [1, 3, screen(2)]);
    for (const event of [{ pupil, into }, { pupil: into, into: pupil }, { pupil: into, into }]) {
      assertEquals(take({ kind: "merge", ...event }), "stale");
    }
  }
});

Deno.test("a merge drops the miss of the device that its pupil had left", () => {
  const { take, play, results } = classOf(["Al", "Al"], "together");
  play(2, "hund", 10);
  take({ kind: "reveal", turn: 0 }, 20);
  take({ kind: "merge", pupil: 2, into: 1 });
  assertEquals(results(), ["Al Hund known 1"]);
});

Deno.test("a lesson keeps to its accents and its hidden clues", () => {
  const { lesson, play, move, screen } = classOf(["Al"], "together", {
    accents: "lenient",
    showClues: false,
    entries: [PLAN.entries[1]],
  });
  assertNotMatch(JSON.stringify([screen(1), projectorView(lesson)]), /bear/);
  move(1, { type: "clue" });
  assertEquals(screen(1).board.clue, "bear");
  play(1, "b a r");
  assertObjectMatch(screen(1).result, { mastery: "known", misses: 0 });
});

Deno.test("whatever happens, its lines restore the lesson and no view tells an open word", () => {
  const random = new Random(24n);
  const pick = (items) => items[random.below(items.length)];
  let finished = 0;
  for (let trial = 0; trial < 30; trial++) {
    const lesson = new Lesson(PLAN);
    const copy = new Lesson(parsePlanLines(makePlanLines(PLAN).split("\n"), "").plan);
    for (let time = 0; time < 250; time++) {
      const [pupil, pace] = [1 + random.below(3), pick(PACES)];
      const known = lesson.pupilWith(`t${pupil}`);
      const turn = known ? lesson.turnOf(known) : 0;
      const text = pick([..."hundbärkatzexy", "hand", "bar"]);
      const move = pick([
        { type: "hint" },
        { type: "next" },
        ...Array(6).fill({ type: "guess", text }),
      ]);
      const event = random.below(4) > 0 ? { kind: "move", pupil, turn, move } : pick([
        { kind: "join", pupil, token: `t${pupil}`, name: "Al" },
        { kind: "begin", pace },
        { kind: "replay", pace, words: [2, 0] },
        { kind: pick(["reveal", "next", "next", "skip"]), turn },
        { kind: pick(["pause", "resume", "resume", "end"]) },
        { kind: pick(["leave", "return", "return"]), pupil },
      ]);
      if (lesson.rejectionOf(event)) continue;
      lesson.apply(event, time);
      copy.apply(...parseEventLine(makeEventLine(event, time)));
      const { screen } = pupilView(lesson, known);
      if (screen.name === "word" && !screen.isOver) {
        assertNotMatch(JSON.stringify(screen), /Hund|Bär|Katze/);
      }
      if (lesson.phase === "playing") {
        assertNotMatch(JSON.stringify(projectorView(lesson)), /Hund|Bär|Katze/);
      }
    }
    assertEquals(teacherView(copy), teacherView(lesson));
    finished += lessonCsvRows(lesson).length;
  }
  assertGreater(finished, 50);
});

sandboxTest("next week's list is read as the entries that it was made of", async (box) => {
  const lists = [
    [{ text: "Hund" }],
    [{ text: "word" }, { text: "ice cream" }],
    [{ text: "der Hund, -e" }, { text: "die Katze, -n" }, { text: "to be - or not" }],
    [{ text: "Hund", clue: "dog" }],
    [{ text: "l'école (f.)", clue: '"school", or = college' }, { text: "-ing", topic: "Endings" }],
  ];
  for (const entries of lists) {
    const { lesson, play } = classOf(["Al"], "own", { entries, attempts: 1 });
    entries.forEach(() => play(1, "q >"));
    box.write("next.txt", makePracticeList(lesson));
    const read = (await loadEntries(box.path("next.txt"))).entries;
    const fields = ({ text, clue, topic }) => [text, clue, topic];
    assertEquals(read.map(fields), entries.map(fields));
  }
});
