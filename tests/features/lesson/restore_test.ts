import { assert, assertEquals, assertGreater, assertThrows } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { PACES } from "../../../lib/features/lesson/logic/journal.ts";
import { hardestWords, reportLesson } from "../../../lib/features/lesson/logic/report.ts";
import { restoreLesson } from "../../../lib/features/lesson/logic/restore.ts";
import { classOf } from "../../support/lesson_class.ts";

const WORDS = ["ab", "cd", "ef", "gh"];

/** Three pupils play a list and two replays, with everything that can come between. */
function randomLesson(random) {
  const pick = (items) => items[random.below(items.length)];
  const entries = WORDS.map((text) => ({ text }));
  const room = classOf(["Al", "Bo"], pick(PACES), { entries, attempts: 2 });
  const { lesson, take, join, move } = room;
  take({ kind: "close" });
  take({ kind: "admit" });
  join("Cy");
  const playWord = (pupil) => {
    const word = WORDS[lesson.turns[lesson.turnOf(lesson.pupilNumbered(pupil))]];
    const event = pick([["pause", "resume"], ["leave", "return"], [], []]);
    for (const kind of event) take(/pause|resume/.test(kind) ? { kind } : { kind, pupil });
    const guesses = pick([word, `x${word}`, "xy", lesson.pace === "own" ? word : word[0]]);
    for (const text of guesses) move(pupil, { type: "guess", text });
    move(pupil, { type: "next" });
  };
  for (let pass = 0; pass < 3; pass++) {
    if (pass > 0) {
      take({ kind: "replay", pace: pick(PACES), words: hardestWords(reportLesson(lesson)) });
    }
    for (let turn = lesson.firstTurn; turn < lesson.turns.length && lesson.isUnderWay; turn++) {
      [1, 2, 3].forEach(playWord);
      for (const kind of random.below(5) ? ["reveal", "next"] : ["skip"]) take({ kind, turn });
    }
    take({ kind: "end" });
  }
  return room;
}

/** Every result, as its turn and its description. */
function resultsOf({ pupils, turns }) {
  return new Map(pupils.flatMap(({ number, plays }) =>
    [...plays].filter(([, { result }]) => result)
      .map(([turn, { result }]) => [JSON.stringify([number, turn, turns[turn], result]), turn])
  ));
}

Deno.test("whichever line is damaged, the results differ in one word at most", () => {
  const random = new Random(32n);
  let losses = 0;
  for (let trial = 0; trial < 8; trial++) {
    const { lesson, lines } = randomLesson(random);
    const whole = resultsOf(lesson);
    assertEquals(restoreLesson(lines, "").skipped, []);
    lines.forEach((line, at) => {
      const restored = restoreLesson(lines.with(at, line.slice(0, -9)), "");
      const left = resultsOf(restored.lesson);
      const changed = [...whole, ...left].filter(([key]) => !whole.has(key) || !left.has(key));
      const turns = new Set(changed.map(([, turn]) => turn));
      assert(turns.size <= 1, `${trial}: without ${line}, turns ${[...turns]} differ`);
      assertEquals(restored.skipped[0], at + 1);
      losses += turns.size;
    });
  }
  assertGreater(losses, 100);
});

Deno.test("a pupil whose name is lost keeps their results", () => {
  const { lines, play } = classOf(["Al", "Bo"], "own");
  play(1, "hund > bär");
  const { lesson, unnamed } = restoreLesson(lines.map((line) => line.replace('"Al"', '"A')), "");
  assertEquals(unnamed.map(({ name }) => name), ["Pupil 1"]);
  assertEquals(reportLesson(lesson).pupils.map(({ known }) => known), [0, 2]);
});

Deno.test("a lost solution is not counted as a miss", () => {
  const { lines, take, play } = classOf(["Al"], "together");
  play(1, "h hund");
  take({ kind: "next", turn: 0 });
  play(1, "bär");
  const { lesson } = restoreLesson(lines.with(5, "\0"), "");
  assertEquals(reportLesson(lesson).pupils.map(({ known, missed }) => [known, missed]), [[1, 0]]);
});

Deno.test("a line that is missing, or is valid but wrong, costs one word too", () => {
  const { lines, play } = classOf(["Al"], "own");
  play(1, "h hund > b bär > k katze");
  const wrongTurn = lines.with(5, lines[5].replace('"turn":0', '"turn":2'));
  for (const damaged of [lines.toSpliced(5, 1), wrongTurn]) {
    assertEquals(reportLesson(restoreLesson(damaged, "").lesson).pupils[0].known, 2);
  }
});

Deno.test("a file that has lost both its plans is refused", () => {
  const { lines } = classOf(["Al"]);
  assertThrows(
    () => restoreLesson(["{", ...lines.slice(2)], "x"),
    Error,
    "x is damaged: it is not",
  );
});
