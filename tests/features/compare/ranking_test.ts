import { assert, assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../../lib/core/rules.ts";
import { estimateDifference, estimateMean, isWorse } from "../../../lib/core/run/statistics.ts";
import { differenceOf, wordsNeeded } from "../../../lib/features/compare/ranking/differences.ts";
import { notesAbout } from "../../../lib/features/compare/ranking/notes.ts";
import { rankEntries } from "../../../lib/features/compare/ranking/ranking.ts";
import { makePlots, makeRankingText } from "../../../lib/features/compare/ranking/table.ts";
import { CRASH, played, runOf, seeded, winWith } from "../../support/runs.ts";

const entry = (name, run, more = {}) => ({ label: name, name, run, ...more });
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const missing = (misses) => runOf(misses.map(winWith));
const quitAfter = (run, games) => ({ ...run, games: run.games.slice(0, games), fault: CRASH });
const summary = ({ standings }) =>
  standings.map(({ rank, name, verdict }) => [rank, name, verdict]);
const STEADY = missing(times(20, (at) => at % 3));

/** An entry whose games, less their luck, earned `byGame`. */
function skilled(name, byGame, word = "talo") {
  const run = runOf(byGame.map(() => played(word, [word])));
  return entry(name, run, { skill: { skill: estimateMean(byGame), luck: 0, byGame } });
}

Deno.test("among many equal entries, any is rarely called worse", () => {
  const { pick } = seeded(8);
  const games = [...[0, 0, 1, 1, 2, 2, 3, 5, 7].map(winWith), played("talo", [..."txxxxxxxx"])];
  const one = () => entry("", runOf(times(60, () => pick(games))));
  const wronged = times(500, () => rankEntries(times(10, one)))
    .filter(({ standings }) => standings.some(({ verdict }) => verdict === "worse"));
  assert(wronged.length < 30, `${wronged.length}`);
});

Deno.test("equal entries share a rank, and a fault costs the unfinished words", () => {
  const ranking = rankEntries([
    entry("quitter", quitAfter(STEADY, 2)),
    entry("a", STEADY),
    entry("b", STEADY),
  ]);
  assertEquals(summary(ranking), [
    [1, "a", "leader"],
    [1, "b", "too close to call"],
    [3, "quitter", "worse"],
  ]);
  assertEquals(ranking.standings[2].lost, 18);
  assertMatch(
    notesAbout(ranking).join(),
    /separates b from .* equally well on each of these words.$/,
  );
});

Deno.test("ties that are alike share a note", () => {
  const [note, ...others] = notesAbout(
    rankEntries([..."abcdef"].map((name) => entry(name, STEADY))),
  );
  assertMatch(note, / b, c, d and 2 others from the leader/);
  assertEquals(others, []);
});

Deno.test("an entry with a fault is never the leader", () => {
  const late = entry("late", quitAfter(STEADY, 19));
  const weak = entry("weak", missing(times(20, () => 7)));
  assertEquals(summary(rankEntries([late, weak])), [[1, "late", "unfinished"], [
    2,
    "weak",
    "leader",
  ]]);
  const broken = entry("broken", quitAfter(STEADY, 0));
  assertEquals(summary(rankEntries([broken, broken])), times(2, () => [1, "broken", "unfinished"]));
});

Deno.test("wins and misses are said in words, and fewer misses draw a longer bar", () => {
  const table = (rules, ...guesses) => {
    const runs = guesses.map((own) =>
      runOf(times(40, () => played("yö", [...own], rules)), { rules })
    );
    return makeRankingText(rankEntries(runs.map((run, at) => entry(guesses[at], run))));
  };
  assertMatch(
    table({ ...HIRSIPUUTIN_RULES, scoring: "misses" }, "abcdyö", "yö", "abcdefgh"),
    /yö +0 +0.00 misses a word .* █{10} .*\n.* -4000 +4.00 misses a word .* █{5} .*\n[^█]* -8000 [^█]*$/,
  );
  assertMatch(table(CLASSIC_RULES, "yö", "abcdef"), /1000 +wins 100.0% \(91.2 to 100.0\) +█{10}/);
});

Deno.test("the words said to part a tie do so about four times in five", () => {
  const { pick } = seeded(3);
  const gaps = [-4, -1, -1, 0, 0, 0, 0, 0, 1, 3];
  const sample = times(200, (at) => gaps[at % gaps.length]);
  const needed = Math.round(wordsNeeded(estimateMean(sample), 200, 0.05));
  const zeros = times(needed, () => 0);
  const parted = times(1000, () => estimateDifference(times(needed, () => pick(gaps)), zeros));
  assertAlmostEquals(parted.filter(isWorse).length / 1000, 0.8, 0.04);

  const [a, b] = [times(200, () => 3), sample.map((gap) => 3 - gap)].map(missing);
  assertEquals(notesAbout(rankEntries([entry("a", a), entry("b", b)])), [
    "About 550 words would separate b from the leader, but the list has only 12.",
  ]);
});

Deno.test("by skill, an entry without one comes last, and an implausible one is marked", () => {
  const doubted = skilled("doubted", [12, 13, 12, 13]);
  Object.assign(doubted.skill, { implausible: true, evidence: "It hit 9 of 9." });
  const entries = [
    entry("quitter", quitAfter(STEADY, 19)),
    doubted,
    skilled("a", [15, 16, 15, 16.1]),
  ];
  const ranking = rankEntries(entries, "skill");
  assertEquals(summary(ranking), [[1, "a", "leader"], [2, "doubted", "worse"], [
    3,
    "quitter",
    "unfinished",
  ]]);
  assertMatch(makeRankingText(ranking), /doubted +12500 ±\d+ .* worse \(implausible\)\n/);
  assertEquals(notesAbout(ranking), ["The run of doubted is implausible. It hit 9 of 9."]);
});

Deno.test("a difference of skills on different words covers the truth 95% of the time", () => {
  const { below } = seeded(5);
  const noisy = (count, spread) => times(count, () => 13 + spread * (below(201) - 100) / 100);
  const covered = times(1000, () => {
    const [a, b] = [skilled("a", noisy(12, 3), "yö"), skilled("b", noisy(40, 1))];
    const { interval } = differenceOf(a, b, "skill", 0.05);
    return interval.low < 0 && interval.high > 0;
  });
  assertAlmostEquals(covered.filter(Boolean).length / 1000, 0.95, 0.02);
});

Deno.test("a parameter's values are plotted in the order given, a fault without a dot", () => {
  const runs = [missing([4, 4]), missing([0, 0]), quitAfter(missing([0, 0]), 0), missing([2, 2])];
  const entries = runs.map((run, at) =>
    entry("x", run, { setting: { template: "x {k}", values: new Map([["k", `v${at}`]]) } })
  );
  const [title, axis, ...rows] = makePlots(rankEntries(entries))[0].split("\n");
  assertEquals(title, "x {k}");
  assertMatch(axis, /^k .* 11000 +15000 /);
  assertEquals(rows.map((row) => [row.slice(0, 2), /(·*)●/.exec(row)?.[1].length]), [
    ["v0", 0],
    ["v1", 30],
    ["v2", undefined],
    ["v3", 15],
  ]);
});
