import { assert, assertEquals, assertThrows } from "@std/assert";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../../lib/core/rules.ts";
import { markedAttempt } from "../../../lib/features/contest/round/standings.ts";
import { makeScale, markFor, parseMarkPoints } from "../../../lib/features/marking/marks.ts";
import { UserError } from "../../../lib/text/user_error.ts";
import { seeded } from "../../support/runs.ts";

const MISSES = { ...CLASSIC_RULES, scoring: "misses" };
const scaleOf = (text, rules = HIRSIPUUTIN_RULES) =>
  makeScale(parseMarkPoints(text), rules, new Map([["builtin:frequency", 12000]]));

Deno.test("marks follow straight lines, from 0 for losing every game to flat at the top", () => {
  const marks = (scale, ...scores) => scores.map((score) => markFor(score, scale).value);
  assertEquals(marks(scaleOf("13500=100, 11000=50"), -9, 0, 5500, 11000, 12000, 13500, 20000), [
    0,
    0,
    25,
    50,
    70,
    100,
    100,
  ]);
  assertEquals(marks(scaleOf("builtin:frequency=7.5"), 1000, 12000), [0.63, 7.5]);
  assertEquals(marks(scaleOf("-2000=10", MISSES), -6000, -4000, 0), [0, 5, 10]);
});

Deno.test("a better score never gets a lower mark", () => {
  const { random } = seeded(4);
  const rising = (below) => random.sample([...Array(below).keys()], 4).sort((a, b) => a - b);
  for (let round = 0; round < 50; round++) {
    const [scores, marks] = [rising(900), rising(100)];
    const scale = scaleOf(scores.map((score, at) => `${score + 1}=${marks[at]}`).join());
    assertEquals(scores.map((score) => markFor(score + 1, scale).value), marks);
    for (let score = 0; score < 950; score += 7) {
      assert(markFor(score, scale).value <= markFor(score + 7, scale).value);
    }
  }
});

Deno.test("points that make no scale are refused", () => {
  for (
    const [text, message] of [
      ["11,000=50", '"11" where it needs SCORE=MARK'],
      ["11000=7,5", '"5" where'],
      ["11000=-1", "SCORE=MARK"],
      ["0=10", "not above 0"],
      ["5=1,5=2", "two marks"],
      ["builtin:frequency=70,13000=60", "lower mark than builtin:frequency=70 (it scored 12000)"],
    ]
  ) assertThrows(() => scaleOf(text), UserError, message);
});

Deno.test("a player who never finished is marked on a faulted run that is not set aside", () => {
  const attempts = [[500, "fault"], [900, "fault", true], [300, "fault"], [800, "given-back"]]
    .map(([score, status, setAside]) => ({ status, setAside, totals: { score } }));
  const figure = (ranking, own = attempts) =>
    markedAttempt({ result: null, attempts: own }, ranking)?.figure;
  assertEquals([figure("best"), figure("last"), figure("best", [])], [500, 300, undefined]);
});
