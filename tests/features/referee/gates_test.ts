import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { makeJunit } from "../../../lib/features/referee/exports/junit.ts";
import { checkGates } from "../../../lib/features/referee/gates.ts";
import { runOf, winWith } from "../../support/runs.ts";

const GAMES = Array.from({ length: 100 }, (_, at) => winWith(at % 5));
const BASELINE = runOf(GAMES);
const timed = (msEach, answers) =>
  runOf(GAMES, { times: { startupMs: 0, answers, totalMs: msEach * answers, maxMs: 0 } });

Deno.test("a tolerance decides by the size of a fall, chance or not", () => {
  const statusOf = (games, tolerance?) =>
    checkGates(runOf(games), { baseline: BASELINE, tolerance }).map(({ status }) => status).join();
  const slightly = GAMES.with(0, winWith(2));
  assertEquals([undefined, 20, 19].map((n) => statusOf(slightly, n)), [
    "passed",
    "passed",
    "failed",
  ]);
  const surely = GAMES.map((_, at) => winWith(at % 5 + 1));
  assertEquals([undefined, 1000].map((n) => statusOf(surely, n)), ["failed", "passed"]);
});

Deno.test("a slow-down fails past its limit, unless it is within a timer's noise", () => {
  for (
    const [before, now, answers, status] of [
      [1, 14, 1000, "failed"],
      [0.02, 0.28, 5000, "failed"],
      [1, 2, 1000, "passed"],
      [0.01, 0.1, 100_000, "passed"],
      [0, 1, 100, "passed"],
    ]
  ) {
    const gates = { baseline: timed(before, answers), maxSlowdown: 2 };
    assertEquals(checkGates(timed(now, answers), gates)[1].status, status, `${before} to ${now}`);
  }
});

Deno.test("the baseline's report has the change in lost games and in time", () => {
  const [{ details }] = checkGates(timed(14, 10), { baseline: timed(1, 10) });
  assertEquals(details, ["lost games: 0 → 0; an answer: 1.0 ms → 14 ms (14.0 times as long)"]);
});

Deno.test("JUnit cases of other solvers or lists are told apart, but not those of other seeds", () => {
  const classOf = (changes) => /classname="(.*?)"/.exec(makeJunit(runOf(GAMES, changes), []))[1];
  assertMatch(classOf({}), /^gallows\.bot \(\u2024\/bot\) on words\u2024txt$/);
  assertEquals(classOf({ seed: "2" }), classOf({}));
  for (const changes of [{ command: ["./new"] }, { list: { name: "fi" } }]) {
    assertNotEquals(classOf(changes), classOf({}));
  }
});
