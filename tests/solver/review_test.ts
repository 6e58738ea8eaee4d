import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { playInMemory } from "../../lib/protocol/play_in_memory.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/rules/rules.ts";
import { judgeRun, playRivals } from "../../lib/solver/review/review.ts";
import { Searches } from "../../lib/solver/search/searches.ts";
import { findBuiltin } from "../../lib/solver/strategies/builtins.ts";
import { LineSolver } from "../../lib/solver/strategies/line_solver.ts";
import fi from "../../wordlists/fi.txt" with { type: "text" };
import { played, runOf, seeded } from "../support/runs.ts";

const SMALL = ["kala", "kalo", "kale", "kali", "kula", "kulo", "kule", "kuli", "kissa"];
const LIST = fi.split("\n").slice(0, 800);
const judge = (list, run) => judgeRun(run, new Searches(list, run.rules));
const sum = (values) => values.reduce((a, b) => a + b, 0);

function runBy(name) {
  const words = seeded(15).random.sample(LIST, LIST.length);
  return runOf(
    playInMemory(
      new LineSolver(findBuiltin(name), HIRSIPUUTIN_RULES),
      LIST,
      words,
      HIRSIPUUTIN_RULES,
    ),
  );
}

for (
  const [habit, word, guesses, at, fitting, loss] of [
    ["ruledOut", "kala", ["x", "kala"], 0, 8, 1],
    ["ruledOut", "kala", ["a", "a", "kala"], 1, 1, 1],
    ["noSplit", "kala", ["k", "kala"], 0, 8, 1],
    ["cannotFit", "kala", ["kissa", "kala"], 0, 8, 1],
    ["tooEarly", "kala", ["kala"], 0, 8, 0.75],
    ["tooLate", "kissa", ["s", "kissa"], 0, 1, 1],
    ["weaker", "kala", ["o", "kala"], 0, 8, 0.375],
    [null, "kala", ["a", "kala"], 0, 8, 0],
  ]
) {
  Deno.test(`guess ${at + 1} of ${guesses} is judged ${habit ?? "as good as any"}`, () => {
    const move = judge(SMALL, runOf([played(word, guesses)])).moves[at];
    assertEquals([move.habit, move.fitting, move.loss], [habit, fitting, loss]);
  });
}

Deno.test("a lucky guess is judged as the same guess is when unlucky", () => {
  const { moves } = judge(
    SMALL,
    runOf([played("kala", ["kala"]), played("kuli", ["kala", "kuli"])]),
  );
  assertEquals({ ...moves[0], word: "" }, { ...moves[1], word: "" });
});

Deno.test("over a whole list, the expected losses add up to the gap to optimal", () => {
  const run = runBy("frequency");
  const searches = new Searches(LIST, run.rules);
  const [frequency, optimal] = playRivals(LIST, run, searches);
  const { moves, remembers } = judgeRun(run, searches);
  assertEquals([remembers, frequency.points], [false, run.games.map(({ points }) => points)]);
  const gap = sum(optimal.points) - sum(frequency.points);
  assertAlmostEquals(sum(moves.map(({ loss }) => loss)), gap, 0.01 * gap);
});

Deno.test("optimal has nothing to fix, and champion is not blamed for remembering", () => {
  assertEquals(judge(LIST, runBy("optimal")).moves.filter(({ habit }) => habit), []);
  const { moves, remembers } = judge(LIST, runBy("champion"));
  assert(remembers && sum(moves.map(({ loss }) => loss)) < 0.005 * LIST.length);
});

Deno.test("sharing searches changes no built-in solver's play", () => {
  const run = runBy("champion");
  const searches = new Searches(LIST, run.rules);
  judgeRun(runBy("frequency"), searches);
  assertEquals(playRivals(LIST, run, searches)[2].points, run.games.map(({ points }) => points));
});
