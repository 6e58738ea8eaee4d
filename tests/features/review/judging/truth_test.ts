import { assert, assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { CLASSIC_RULES } from "../../../../lib/core/rules.ts";
import { Estimator } from "../../../../lib/features/review/judging/estimate.ts";
import { dealGames } from "../../../../lib/features/review/judging/replay.ts";
import { makeReview } from "../../../../lib/features/review/judging/review.ts";
import { lossCharts } from "../../../../lib/features/review/pages/charts.ts";
import { positionsToShow } from "../../../../lib/features/review/report/examples.ts";
import {
  makeReviewText,
  makeWalkthroughText,
} from "../../../../lib/features/review/report/text.ts";
import { reviewEn } from "../../../../lib/features/review/texts/en.ts";
import fi from "../../../../wordlists/fi.txt" with { type: "text" };
import { reviewOf, runBy, UNJUDGED } from "../../../support/reviews.ts";
import { CRASH, played, runOf, winWith } from "../../../support/runs.ts";

const LIST = fi.split("\n").slice(0, 300);

Deno.test("a game lost by repeats costs no more than it could have earned", async () => {
  const run = runOf([played("talo", Array(33).fill("a"))]);
  const review = await reviewOf(["talo"], run);
  const lost = review.habits.reduce((sum, { total }) => sum + total, 0);
  assertAlmostEquals(lost, review.yardstick.games[0].points - run.games[0].points, 1e-9);
  assertMatch(makeReviewText(review), /32nd repeat .* loses the game/);
});

Deno.test("a sure miss that costs nothing is still called one", async () => {
  const run = runOf([played("talo", [..."xtalo"], CLASSIC_RULES)], { rules: CLASSIC_RULES });
  const review = await reviewOf(["talo"], run);
  assertEquals(review.games[0].moves.map(({ sureMiss }) => !!sureMiss), [
    true,
    false,
    false,
    false,
    false,
  ]);
  assertMatch(makeWalkthroughText(review, review.games[0]), /x +sure to miss/);
});

Deno.test("after a fault, the headline is the score that counted", async () => {
  const run = runOf([winWith(1)], { words: ["talo", "kala"], fault: CRASH });
  assertMatch(
    makeReviewText(await reviewOf(["talo", "kala"], run)),
    /\nScore 7000 .* Won 1 of 2\./,
  );
});

Deno.test("the costliest habit has an example among the first three positions", async () => {
  const review = await reviewOf(LIST, runBy("frequency", LIST));
  for (const cost of review.habits.filter(({ times }) => times > 0)) {
    for (
      const positions of [
        review.positions,
        review.positions.filter(({ move }) => move.habit !== cost.habit),
      ]
    ) {
      const shown = positionsToShow({ ...review, positions, habits: [cost] }, 3);
      assert(shown.some(({ move }) => move.habit === cost.habit), cost.habit);
    }
  }
});

Deno.test("where misses count, unseen words are charted by misses", () => {
  const rules = { ...CLASSIC_RULES, scoring: "misses" };
  const dictionary = { name: "fi", size: 300, sha256: "", secrets: 0, holdout: null };
  const run = runOf([played("ja", [..."xyaj"], rules)], { rules, dictionary });
  const estimator = new Estimator({ dictionary: LIST, rules, listedShare: 0 });
  const review = makeReview(run, [estimator.judge({ games: dealGames(run), earlier: [] })], {
    ...UNJUDGED,
    remembers: false,
  });
  assertMatch(makeReviewText(review), /Misses a word by length[^]*2 2\.00 \(/);
  assertMatch(lossCharts(review, reviewEn).lengths.rows[0].figure, /^2\.00 \(/);
});
