import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { DELIMITER, dirname } from "@std/path";
import { makeRunJson, parseRunJson } from "../../../../lib/core/run/run_format.ts";
import { makeReviewJson } from "../../../../lib/features/review/report/json.ts";
import fi from "../../../../wordlists/fi.txt" with { type: "text" };
import {
  assertRefused,
  fake,
  GALLOWS,
  sandboxTest,
  shellLine,
  until,
  WINDOWS,
} from "../../../support/gallows.ts";
import { reviewOf } from "../../../support/reviews.ts";
import { played } from "../../../support/runs.ts";

/** Long enough to be searched on threads, and short enough to be quick. */
const LIST = fi.split("\n").slice(0, 700);
const NEEDS_SHELL = { ignore: WINDOWS };

/** Runs a line that Gallows printed, as a user would paste it. */
function paste(box, line) {
  const env = { PATH: dirname(Deno.execPath()) + DELIMITER + Deno.env.get("PATH") };
  return box.spawn(["sh", "-c", `gallows() { ${shellLine(GALLOWS)} "$@"; }; ${line}`], { env })
    .finished;
}

function record(box, ...args) {
  box.write("list.txt", LIST.join("\n"));
  return box.run(["list.txt", "-c60", "-s1", "--json=r.json", ...args]);
}

async function reviewJson(box, ...args) {
  const { code, stdout, stderr } = await box.run([
    "review",
    "list.txt",
    "r.json",
    "--json=-",
    ...args,
  ]);
  assertEquals(code, 0, stderr);
  return { ...JSON.parse(stdout), text: stderr };
}

/** Checks that the top position's command plays a game in which its guess is made. */
async function assertReplays(box, { positions: [{ replay, guess, word }] }) {
  const { stdout, stderr } = await paste(box, replay);
  const { won, points } = box.json("r.json").games.find((game) => game.word === word);
  assertMatch(
    stdout,
    new RegExp(`\n< ${guess}\n[^]*Won: ${Number(won)};.* ${1000 * points}\n`),
    stderr,
  );
}

sandboxTest("a review fits a screen, and is the same live and from the record", async (box) => {
  const live = await record(box, "--review", "builtin:frequency");
  const { code, stdout } = await box.run(["review", "list.txt", "r.json"]);
  assertEquals([code, live.stderr.trim()], [0, stdout.trim()]);
  assertMatch(live.stdout, /^Won: .*\n$/);
  const [heading, score, skill] = stdout.split("\n");
  assertEquals(heading, 'Review of "builtin:frequency": 60 words from list.txt, seed 1');
  assertMatch(
    score,
    /^Score (\d+) ±\d+ \(95%\). On these words: frequency \1, optimal \d+, champion \d+$/,
  );
  assertMatch(skill, /^Skill \d+ ±\d+ \(95%\), luck [+-]\d+\./);
  assertMatch(stdout, /by length.*by habit\n.*█/);
  assert(stdout.trim().split("\n").length <= 25);
});

sandboxTest("the JSON has skill, luck, habits and as many positions as asked", async (box) => {
  await record(box, "builtin:frequency");
  const review = await reviewJson(box, "--top=0");
  const { score, skill, luck, implausible, habits, positions } = review;
  assertAlmostEquals(skill.mean + luck, score, 1);
  assert(skill.interval.low < skill.mean && skill.mean < skill.interval.high && !implausible);
  const totals = positions.map(({ total }) => total);
  assertEquals(totals, totals.toSorted((a, b) => b - a));
  const sum = (costs) => costs.reduce((sum, { score }) => sum + score, 0);
  assertAlmostEquals(sum(positions), sum(habits));
  const few = positions.find(({ fitting }) => fitting === 2);
  assert(few.candidates.length === 2 && few.candidates.includes(few.word));
  assert(review.text.includes(`fitting: ${few.candidates.join(", ")}\n`));

  const two = await reviewJson(box, "--top=2");
  assertEquals([two.positions, two.text.match(/: guessed /g).length], [positions.slice(0, 2), 2]);
  await assertReplays(box, review);
}, NEEDS_SHELL);

sandboxTest("a review on threads is the same as one without", async (box) => {
  await record(box, "-c300", "--", ...fake("ok"));
  const unthreaded = await reviewOf(LIST, parseRunJson(box.read("r.json"), "r.json"));
  const findings = (
    { rivals, lengths, habits, positions },
  ) => [rivals, lengths, habits, positions.map((position) => ({ ...position, replay: null }))];
  assertEquals(findings(await reviewJson(box)), findings(JSON.parse(makeReviewJson(unthreaded))));
});

sandboxTest("a run that knew the words is called implausible, with the evidence", async (box) => {
  await record(box, "builtin:frequency");
  const run = parseRunJson(box.read("r.json"), "r.json");
  box.write(
    "r.json",
    makeRunJson({ ...run, games: run.words.map((word) => played(word, [word])) }),
  );
  const { implausible, evidence, text } = await reviewJson(box);
  assert(implausible && text.includes(`This run is implausible. ${evidence}\n`));
});

sandboxTest("words that were not drawn at random get a reason in place of skill", async (box) => {
  await record(box, "-c0", "builtin:optimal");
  const review = await reviewJson(box);
  assertObjectMatch(review, { skill: null, luck: null, implausible: false, positions: [] });
  assertMatch(review.text, /no skill estimate, as .*not drawn at random[^]*No guess was worse/);
});

sandboxTest("the champion is level with itself when it played in two jobs", async (box) => {
  await record(box, "-c0", "--shuffle", "-j2", "builtin:champion");
  const { score, rivals, yardstick } = await reviewJson(box);
  assertEquals([yardstick, rivals.at(-1).score], ["champion", score]);
});

for (
  const [options, wording, habits] of [
    [["--rules=classic"], /In words: wins \d[^]*each win lost/, 3],
    [["--lives=3", "--scoring=misses"], /misses a word[^]*each extra miss/, 4],
    [["--letters-only"], /each point lost/, 3],
  ]
) {
  sandboxTest(
    `a review takes ${options.join(" ")} from the record, into its commands`,
    async (box) => {
      await record(box, ...options, "--", ...fake("ok"));
      const review = await reviewJson(box);
      assertMatch(review.text, wording);
      assertEquals(review.habits.length, habits);
      assertEquals(await reviewJson(box, ...options), review);
      await assertReplays(box, review);
    },
    NEEDS_SHELL,
  );
}

sandboxTest("unseen words are judged by estimates, and no word is advised", async (box) => {
  await record(box, "--holdout=0.2", "builtin:frequency");
  const review = await reviewJson(box, "--top=0");
  const { text, positions, lostWords, lost, lengths, rivals } = review;
  assertObjectMatch(review, { basis: "estimate", yardstick: "unseen", skill: null });
  assertMatch(text, /are estimates[^]*Wins by length[^]*Last board[^]*furthest from unseen's odds/);
  assert(
    positions.every(({ better, chances }) => better.length === 1 && chances.better > chances.guess),
  );
  assertGreater(review.habits.find(({ habit }) => habit === "dictionaryWord").times, 0);
  assertEquals(lostWords.length, lost);
  for (const { word, pattern, missed } of lostWords) {
    assert(new RegExp(`^${pattern}$`).test(word) && pattern !== word && missed.length === 8);
  }
  assertEquals(lengths.reduce((sum, { yardstick }) => sum + yardstick.won, 0), rivals[0].won);
  await assertReplays(box, review);
  const walk = await box.run(["review", "list.txt", "r.json", "--word", positions[0].word]);
  assertMatch(walk.stdout, /are estimates[^]*Likelier[^]*\d% +less likely letter/);
}, NEEDS_SHELL);

sandboxTest("builtin:unseen is level with itself, though it knew some secrets", async (box) => {
  Deno.mkdirSync(box.path("my lists"));
  box.write("my lists/known.txt", LIST.filter((_, at) => at % 3 > 0).join("\n"));
  const terms = ["--dictionary", "my lists/known.txt"];
  await record(box, ...terms, "-c250", "-j2", "--rules=classic", "builtin:unseen");
  const { score, rivals, positions } = await reviewJson(box, ...terms);
  assertEquals([rivals[0].score, positions], [score, []]);

  await record(box, ...terms, "builtin:frequency");
  await assertReplays(box, await reviewJson(box, ...terms));
}, NEEDS_SHELL);

sandboxTest("a dictionary that has every secret is searched", async (box) => {
  box.write("more.txt", fi.split("\n").slice(0, 900).join("\n"));
  await record(box, "--dictionary=more.txt", "builtin:optimal");
  const { basis, positions, score, rivals } = await reviewJson(box);
  assertEquals([basis, positions, rivals[1].score], ["search", [], score]);
});

sandboxTest("review walks through games, and refuses what does not match", async (box) => {
  await box.run(["words.txt", "-c0", "--json=r.json", "--", ...fake("ok")]);
  const review = (...args) => box.run(["review", "words.txt", "r.json", ...args]);
  const [one, other] = [await review("--word=YÖ"), await review("--word=talo")];
  assertMatch(
    one.stdout,
    /"fake" lost "yö" with 8 misses[^]*\.\. +1 +a +yö +1.00 +letter tried or ruled out/,
  );
  for (const more of [[], ["--json=review.json"]]) {
    const both = await review("--word=yö", "--word=talo", ...more);
    assertEquals(both.stdout, `${one.stdout}\n${other.stdout}`);
  }
  assertRefused(await box.run(["review", "fi", "r.json"]), /another word list/);
  assertRefused(await review("--word=x"), /no game of "x"/);
  assertRefused(await review("--rules=classic"), /other rules/);
  assertRefused(await review("--top=-1"), /--top needs a whole number/);
  assertRefused(await review("--json=r.json"), /is also this command's input/);
  assertRefused(await review("--html=words.txt"), /is also this command's input/);
});

sandboxTest("review reads one entry of a comparison", async (box) => {
  await record(box, "builtin:frequency");
  await box.run(["compare", "list.txt", "r.json", "builtin:optimal", "--json=all.json"]);
  const review = (...args) => box.run(["review", "list.txt", ...args]);
  assertEquals(await review("all.json#2"), await review("r.json"));
  assertRefused(await review("all.json#1", "--json=all.json"), /this command's input/);
});

sandboxTest("a run with no game is refused, but an export shows its fault", async (box) => {
  await record(box, "--", ...fake("crash-at-start"));
  assertRefused(await box.run(["review", "list.txt", "r.json"]), /no finished game/);
  const review = await reviewJson(box);
  assertObjectMatch(review, { games: 0, fault: { kind: "exited" }, skill: null, positions: [] });
  assertMatch(review.text, /exited/);
});

sandboxTest("Ctrl-C stops a review that is computing", async (box) => {
  const live = box.start(["en", "-c0", "--review", "builtin:frequency"]);
  await until(() => live.stdout.includes("Won:"));
  live.child.kill("SIGINT");
  const { code, stderr } = await live.finished;
  assertEquals(code, 130);
  assertNotMatch(stderr, /Review of|bug/);
}, NEEDS_SHELL);
