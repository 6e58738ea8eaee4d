import { assert, assertEquals } from "@std/assert";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../../../lib/core/rules.ts";
import { Estimator } from "../../../../lib/features/review/judging/estimate.ts";

/** Every word has an a and ends in "ing", and only one has a z. */
const DICTIONARY = ["baking", "caking", "making", "taking", "waking", "mating", "rating", "hazing"];

function movesOf(guesses, { rules = HIRSIPUUTIN_RULES, listedShare = 0, word = "raking" } = {}) {
  const games = [{ index: 0, job: 0, word, guesses }];
  return new Estimator({ dictionary: DICTIONARY, rules, listedShare }).judge({ games, earlier: [] })
    .moves[0];
}

for (
  const [habit, guesses, options] of [
    [null, ["a"]],
    ["weaker", ["z"]],
    ["weaker", ["ö"]],
    ["ruledOut", ["a", "a"]],
    ["cannotFit", ["a", "poking"]],
    ["cannotFit", ["faking", "faking"]],
    ["dictionaryWord", ["making"]],
    [null, ["making"], { listedShare: 0.5 }],
    [null, ["faking"]],
    ["notALetter", ["raking"], { rules: CLASSIC_RULES }],
  ]
) {
  const terms = options ? ` with other ${Object.keys(options)}` : "";
  Deno.test(`the last of ${guesses}${terms} is estimated ${habit ?? "as sound"}`, () => {
    const move = movesOf(guesses, options).at(-1);
    assertEquals(move.habit, habit);
    if (habit) assert("aing".includes(move.better) && move.better.length === 1, move.better);
  });
}

Deno.test("an estimate owes nothing to the hidden word", () => {
  const [[lucky], [unlucky]] = [movesOf(["z"], { word: "gazing" }), movesOf(["z"])];
  assertEquals([lucky.hit, { ...lucky, hit: false }], [true, unlucky]);
});
