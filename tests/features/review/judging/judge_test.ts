import { assert, assertAlmostEquals, assertEquals, assertGreater } from "@std/assert";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES, SCORINGS } from "../../../../lib/core/rules.ts";
import fi from "../../../../wordlists/fi.txt" with { type: "text" };
import { reviewOf, runBy } from "../../../support/reviews.ts";
import { played, runOf } from "../../../support/runs.ts";

const SMALL = ["kala", "kalo", "kale", "kali", "kula", "kulo", "kule", "kuli", "kissa"];
const LIST = fi.split("\n").slice(0, 500);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const pointsOf = ({ games }) => games.map(({ points }) => points);
const lossOf = ({ habits }) => sum(habits.map(({ total }) => total));

async function movesOf(word, guesses, rules = HIRSIPUUTIN_RULES) {
  return (await reviewOf(SMALL, runOf([played(word, guesses, rules)], { rules }))).games[0].moves;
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
  Deno.test(`guess ${at + 1} of ${guesses} is judged ${habit ?? "as good as any"}`, async () => {
    const move = (await movesOf(word, guesses))[at];
    assertEquals([move.habit, move.fitting.count, move.loss], [habit, fitting, loss]);
  });
}

Deno.test("with letters only, the right word and a repeat are misses that rule nothing out", async () => {
  const rules = { ...CLASSIC_RULES, scoring: "misses" };
  const moves = await movesOf("kissa", ["kissa", "k", "k", "", "i", "s", "a"], rules);
  assertEquals(
    moves.map(({ habit, loss, fitting }) => [habit, loss, fitting.count]).slice(0, 5),
    [["notALetter", 1, 1], [null, 0, 1], ["ruledOut", 1, 1], ["notALetter", 1, 1], [null, 0, 1]],
  );
  assert(moves.every(({ better }) => better.length === 1));
});

Deno.test("where only wins count, a miss costs only if it risks the game", async () => {
  const moves = await movesOf("kissa", [..."bcdefg"], CLASSIC_RULES);
  assertEquals(moves.map(({ loss }) => loss), [0, 0, 0, 0, 0, 1]);
});

Deno.test("the repeat that loses a game is blamed, though hits are free", async () => {
  const moves = await movesOf("kissa", [..."k".repeat(33)], {
    ...HIRSIPUUTIN_RULES,
    scoring: "wins",
  });
  assertEquals(moves.filter(({ habit }) => habit), [moves[32]]);
  assertEquals([moves[32].habit, moves[32].loss], ["ruledOut", 1]);
});

Deno.test("a lucky guess is judged as the same guess is when unlucky", async () => {
  const [[lucky], [unlucky]] = [
    await movesOf("kala", ["kala"]),
    await movesOf("kuli", ["kala", "kuli"]),
  ];
  assertEquals({ ...lucky, hit: false }, unlucky);
});

for (const scoring of SCORINGS) {
  for (const lettersOnly of [false, true]) {
    const rules = { ...HIRSIPUUTIN_RULES, maxMisses: 3, scoring, lettersOnly };
    const name = `${scoring}${lettersOnly ? ", letters only" : ""}`;

    Deno.test(`over a whole list, the habits add up to the gap to optimal (${name})`, async () => {
      const run = runBy("frequency", LIST, { rules });
      const review = await reviewOf(LIST, run);
      assertEquals([review.remembers, pointsOf(review.rivals[0])], [false, pointsOf(run)]);
      const gap = sum(pointsOf(review.yardstick)) - sum(pointsOf(run));
      assertGreater(gap, 0);
      assertAlmostEquals(lossOf(review), gap, 0.02 * gap);
      assertAlmostEquals(sum(review.positions.map(({ total }) => total)), lossOf(review));
    });

    Deno.test(`optimal has nothing to fix, and champion's memory is seen (${name})`, async () => {
      const optimal = await reviewOf(LIST, runBy("optimal", LIST, { rules }));
      assertEquals([optimal.remembers, optimal.positions], [false, []]);
      const champion = await reviewOf(LIST, runBy("champion", LIST, { rules }));
      assertEquals([champion.remembers, champion.yardstick.name], [true, "champion"]);
      assertGreater(0.01 * LIST.length, lossOf(champion));
    });
  }
}

Deno.test("however many jobs played, the champion is level with itself", async () => {
  const runs = [1, 2, 3].map((jobs) => runBy("champion", LIST, { jobs }));
  assertGreater(sum(pointsOf(runs[0])), sum(pointsOf(runs[1])));
  for (const run of runs) {
    assertEquals(pointsOf((await reviewOf(LIST, run)).yardstick), pointsOf(run));
  }
});

Deno.test("a small mistake made often outranks a large one made once", async () => {
  const often = ["kala", "kale", "kali", "kula"].map((word) =>
    played(word, ["o", "a", "e", "i", word])
  );
  const { positions } = await reviewOf(SMALL, runOf([played("kissa", ["x", "kissa"]), ...often]));
  const [{ move, games, total }] = positions;
  assertEquals([move.pattern, move.guess, move.loss, games, total], ["....", "o", 0.375, 4, 1.5]);
  assertEquals(move.fitting.words, SMALL.slice(0, 8).sort());
});

Deno.test("a position is the same whatever the order of its misses, and holds all its guesses", async () => {
  const games = [["x", "y", "z"], ["y", "x", "q"], ["x", "y", "q"]]
    .map((guesses, at) => played(SMALL[at], [...guesses, SMALL[at]]));
  const { positions } = await reviewOf(SMALL, runOf(games));
  const found = positions.filter(({ move }) => move.missed.length === 2);
  assertEquals(found.map(({ guesses }) => guesses.map(({ guess, times }) => [guess, times])), [
    [["q", 2], ["z", 1]],
  ]);
  assertEquals(found[0].example, { game: 1, word: "kalo", turn: 2 });
});
