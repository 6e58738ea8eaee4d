// A lesson judges solutions by the rule that it was planned with.
import { assertEquals } from "@std/assert";
import { unpackEntries } from "../../../lib/features/game/logic/setup.ts";
import { builtInTopics } from "../../../lib/features/game/store.ts";
import { makePlanLines, parsePlanLines } from "../../../lib/features/lesson/logic/journal.ts";
import { planLesson, planRepeat } from "../../../lib/features/lesson/logic/planning.ts";
import { lessonSetup, playMove, startPlay } from "../../../lib/features/lesson/logic/word_play.ts";

const ENTRIES = unpackEntries(
  "le chien / la chienne\tdog\tA\nel profesor/a\tteacher\tA\nle toutou\tdog\tB",
);

function planOf(list) {
  const request = { list, language: "en", picture: "gallows", settings: { topic: 1 } };
  const lines = makePlanLines(planLesson(request, { time: 0, command: "", freshSeed: 1n }));
  return parsePlanLines(lines.split("\n"), "a").plan;
}

/** The mastery, the misses and the wrong solutions after these guesses, up to the word's end. */
function resultOf(plan, clue, guesses) {
  let play = startPlay(plan, plan.entries.findIndex((entry) => entry.clue === clue));
  for (const text of guesses) {
    if (!play.result) play = playMove(play, { type: "guess", text }, lessonSetup(plan));
  }
  return [play.result.mastery, play.result.misses, ...play.result.wrongSolutions];
}

Deno.test("a teacher's list forgives, also an entry that the lesson leaves out", () => {
  const plan = planOf({ entries: ENTRIES, casing: "standard" });
  assertEquals(resultOf(plan, "dog", ["chienne", "le toutou", "le chien"]), ["known", 0]);
  assertEquals(resultOf(plan, "dog", ["un chien", "le chien"]), ["shaky", 1, "un chien"]);
  assertEquals(planOf(builtInTopics("en")).forgiving, false);
});

Deno.test("a lesson of format 1 keeps the results of 1.2, and its repeat forgives", () => {
  const stored = {
    format: 1,
    name: "week",
    time: 0,
    command: "",
    language: "en",
    picture: "gallows",
    casing: "standard",
    attempts: 10,
    showClues: true,
    accents: "strict",
    entries: ENTRIES,
  };
  const plan = parsePlanLines([JSON.stringify(stored)], "a").plan;
  assertEquals(resultOf(plan, "dog", ["chienne", "le chien"]), ["missed", 1, "chienne"]);
  assertEquals(resultOf(plan, "teacher", ["el profesora", "la profesora"]), [
    "known",
    0,
    "el profesora",
  ]);
  assertEquals(resultOf(planRepeat(plan, 1), "dog", ["chienne", "le chien"]), ["known", 0]);
});
