import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { criticalT, estimateDifference, estimateMean } from "../../lib/core/run/statistics.ts";
import { checkGates } from "../../lib/features/referee/gates.ts";
import { played, runOf, seeded, winWith } from "../support/runs.ts";

/** Skewed, as real points are: mostly wins with a few misses, and some losses. */
const GAMES = [
  ...[0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7].map(winWith),
  played("talo", [..."txxxxxxxx"]),
];
const TRUTH = 1000 * GAMES.reduce((sum, { points }) => sum + points, 0) / GAMES.length;

function share(trials, happened) {
  return Array.from({ length: trials }).filter(happened).length / trials;
}

Deno.test("t quantiles match the published tables", () => {
  for (
    const [alpha, freedom, t] of [
      [0.05, 1, 12.706],
      [0.05, 2, 4.303],
      [0.05, 9, 2.262],
      [0.01, 30, 2.750],
      [0.001, 120, 3.373],
      [0.05, 1e6, 1.960],
    ]
  ) assertAlmostEquals(criticalT(alpha, freedom), t, 0.001);
});

Deno.test("too few games give no interval, and equal runs give an exact one", () => {
  assertEquals(estimateMean([12]), { mean: 12000, interval: null });
  assertEquals(estimateDifference([1, 1], [2, 2]).interval, null);
  assertEquals(estimateDifference([5, 9], [5, 9]).interval, { low: 0, high: 0 });
});

Deno.test("intervals cover the true score about 95% of the time", () => {
  const { pick } = seeded(6);
  // Skew costs a small sample a little of its coverage.
  for (const [count, least] of [[50, 0.92], [300, 0.94]]) {
    const covered = share(4000, () => {
      const { interval } = estimateMean(Array.from({ length: count }, () => pick(GAMES).points));
      return interval.low <= TRUTH && TRUTH <= interval.high;
    });
    assert(covered > least && covered < 0.96, `${count} games: ${covered}`);
  }
});

Deno.test("an equal solver rarely fails the baseline gate, and a worse one mostly does", () => {
  const { pick } = seeded(7);
  const draw = (games) => runOf(Array.from({ length: 200 }, () => pick(games)));
  const fails = (games) => () =>
    checkGates(draw(games), { baseline: draw(GAMES) })[0].status === "failed";
  const unlucky = share(2000, fails(GAMES));
  assert(unlucky > 0.01 && unlucky < 0.04, `${unlucky}`);
  assert(share(200, fails(GAMES.slice(7))) > 0.9);
});
