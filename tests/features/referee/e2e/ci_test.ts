import { assertEquals, assertMatch, assertObjectMatch } from "@std/assert";
import { WINDOWS } from "../../../../lib/platform/system.ts";
import { assertRefused, fake, fixture, sandboxTest, until } from "../../../support/gallows.ts";

const FREQUENCY = ["en", "-c200", "-s1", "builtin:frequency"];

sandboxTest("one run writes every export", async (box) => {
  box.write("summary.md", "Earlier step");
  box.write("run.json", Deno.readFileSync(fixture("run_format_1.json")));
  const exports = ["--json=run.json", "--csv=run.csv", "--junit=run.xml", "--markdown=summary.md"];
  const { stdout } = await box.run(["words.txt", "-c3", "-s7", ...exports, "--", ...fake("ok")]);
  const run = box.json("run.json");
  const digest = await crypto.subtle.digest("SHA-256", Deno.readFileSync(box.path("words.txt")));
  assertObjectMatch(run, {
    format: 1,
    player: "fake",
    complete: true,
    fault: null,
    command: fake("ok"),
    list: { name: "words.txt", size: 12, sha256: new Uint8Array(digest).toHex() },
    seed: "7",
    words: ["järvi", "päivä", "lumi"],
  });
  assertEquals(stdout, `Won: ${run.won}; Lost: ${run.lost}; Score: ${run.score}\n`);
  assertEquals(run.times.answers, run.games.flatMap(({ guesses }) => guesses).length - 1);
  assertEquals(box.read("run.csv").trim().split("\n").length, 4);
  assertMatch(box.read("run.xml"), /tests="1" failures="0"/);
  assertMatch(box.read("summary.md"), /^Earlier step\n### Gallows: fake/);
});

sandboxTest("an export to - has standard output to itself", async (box) => {
  const { stdout, stderr } = await box.run([...FREQUENCY, "-v", "--json", "-", "--max-lost=200"]);
  assertEquals(JSON.parse(stdout).games.length, 200);
  assertMatch(stderr, /< builtin:frequency[^]*Won: /);
});

sandboxTest("bad paths are refused before the solver starts", async (box) => {
  for (
    const [options, message] of [
      [["--json=no/run.json"], /cannot write "no\/run.json"/],
      [["--markdown=."], /cannot write "\."/],
      [["--csv=./words.txt"], /also this command's input/],
      [["--json=a", "--csv=./a"], /also the target of --json/],
      [["--json=-", "--junit=-"], /also the target of --json/],
    ]
  ) assertRefused(await box.run(["words.txt", ...options, "--", ...fake("ok")]), message);
  assertEquals(box.files(), ["words.txt"]);
});

sandboxTest("gates pass at their limit and fail just past it", async (box) => {
  const gated = (...gates) => box.run(["words.txt", "-c0", ...gates, "--", ...fake("ok")]);
  assertEquals((await gated("--min-score=4083", "--max-lost=6")).code, 0);
  const low = await gated("--min-score=4084");
  assertEquals(low.code, 1);
  assertMatch(low.stderr, /--min-score failed: the score is 4083, and at least 4084/);
  assertEquals((await gated("--max-lost=5")).code, 1);
});

sandboxTest("a fault is exit 3 whatever the gates, and is exported", async (box) => {
  const options = ["-c0", "--min-score=0", "--json=run.json", "--junit=run.xml"];
  assertEquals((await box.run(["words.txt", ...options, "--", ...fake("crash")])).code, 3);
  assertObjectMatch(box.json("run.json"), { complete: false, lost: 11, fault: { word: "kissa" } });
  assertMatch(box.read("run.xml"), /<failure message="The solver exited/);
});

sandboxTest("a baseline fails only a solver that is worse", async (box) => {
  await box.run([...FREQUENCY, "--json=good.json"]);
  const same = await box.run([...FREQUENCY, "--baseline=good.json"]);
  assertEquals(same.code, 0);
  assertMatch(same.stderr, /a difference of 0 .*the same on every word/);

  const worse = await box.run([
    "en",
    "--baseline=good.json",
    "--json=bad.json",
    "--",
    ...fake("ok"),
  ]);
  assertEquals(worse.code, 1);
  assertMatch(worse.stderr, /of -\d+ \(95% interval -\d+ to -\d+\): worse[^]*most of all: \w+ \(/);
  assertEquals(box.json("bad.json").words, box.json("good.json").words);

  const better = await box.run(["en", "--baseline=bad.json", "builtin:frequency"]);
  assertEquals(better.code, 0);
  assertMatch(better.stderr, /better beyond chance/);
});

sandboxTest("a baseline that cannot be compared with is refused", async (box) => {
  await box.run(["words.txt", "-c0", "--json=crash.json", "--", ...fake("crash")]);
  await box.run(["words.txt", "--word=talo", "--json=ok.json", "--", ...fake("ok")]);
  const ok = box.json("ok.json");
  box.write("rules.json", JSON.stringify({ ...ok, rules: { ...ok.rules, wrongWord: "lose" } }));
  for (
    const [args, message] of [
      [["en", "--baseline=ok.json"], /another word list/],
      [["words.txt", "--baseline=rules.json"], /other rules/],
      [["words.txt", "--baseline=crash.json"], /not a complete run/],
      [["words.txt", "--baseline=words.txt"], /not a valid run record/],
      [["words.txt", "--baseline=ok.json"], /no solver could fail it/],
      [["words.txt", "--baseline=ok.json", "--shuffle"], /Leave out --shuffle/],
      [["words.txt", "--baseline=ok.json", "-c5"], /Leave out --count/],
      [["words.txt", "--baseline=ok.json", "--json=ok.json"], /also this command's input/],
    ]
  ) assertRefused(await box.run([...args, "builtin:frequency"]), message);
});

sandboxTest("--jobs plays the same games, and is noted", async (box) => {
  for (const solver of [fake("ok"), ["builtin:frequency"]]) {
    const runWith = async (jobs) =>
      JSON.parse((await box.run(["en", "-c500", "-s1", jobs, "--json=-", "--", ...solver])).stdout);
    const [one, three] = [await runWith("--jobs=1"), await runWith("--jobs=3")];
    assertEquals([three.games, three.player], [one.games, one.player]);
    assertEquals([one.jobs, three.jobs], [1, 3]);
  }
});

sandboxTest("a fault in one job ends the run with a valid record", async (box) => {
  const args = ["words.txt", "-c0", "--jobs=3", "--json=run.json", "--", ...fake("crash")];
  assertEquals((await box.run(args)).code, 3);
  const ranked = await box.run(["compare", "words.txt", "run.json", "builtin:frequency"]);
  assertMatch(ranked.stdout, /run\.json.*fault: exited/);
});

sandboxTest("--update-baseline saves a run that passes and differs, and no other", async (box) => {
  await box.run(["fi", "-c100", "-s1", "--json=base.json", "--", ...fake("ok")]);
  const update = (...solver) =>
    box.run(["fi", "--baseline=base.json", "--update-baseline", "--", ...solver]);
  assertMatch((await update("builtin:frequency")).stderr, /Updated base.json: 100 games/);
  const saved = box.read("base.json");
  assertEquals(JSON.parse(saved).player, "builtin:frequency");
  const codes = [
    await update("builtin:frequency"),
    await update(...fake("ok")),
    await update(...fake("crash")),
  ];
  assertEquals([codes.map(({ code }) => code), box.read("base.json")], [[0, 1, 3], saved]);
});

sandboxTest("a gate on skill sees a fall that the score's luck hides", async (box) => {
  await box.run(["fi", "-c12", "-s2", "--json=base.json", "builtin:optimal"]);
  const gated = (...gate) => box.run(["fi", "--baseline=base.json", ...gate, "builtin:frequency"]);
  assertEquals((await gated()).code, 0);
  const { code, stderr } = await gated("--gate=skill");
  assertEquals(code, 1);
  assertMatch(stderr, /failed: skill \d+ against \d+/);
});

sandboxTest("a baseline may be one entry of a comparison", async (box) => {
  await box.run([
    "compare",
    "fi",
    "builtin:frequency",
    "builtin:optimal",
    "-c60",
    "-s1",
    "--json=all.json",
  ]);
  box.write("entry.json", JSON.stringify(box.json("all.json").entries[1]));
  const gated = (...args) => box.run(["fi", "--baseline", ...args, "builtin:frequency"]);
  for (const same of ["all.json#2", "all.json#builtin:frequency", "entry.json"]) {
    assertMatch((await gated(same)).stderr, /the same on every word/);
  }
  assertRefused(await gated("all.json"), /all.json#1:\n +1 +builtin:optimal\n +2 +builtin:freq/);
  assertRefused(await gated("all.json#3"), /no entry called "3"/);
  assertRefused(await gated("all.json#1", "--update-baseline"), /whole comparison/);
});

sandboxTest("gates that need a baseline, or a random draw, say so", async (box) => {
  await box.run(["words.txt", "-c0", "--json=base.json", "builtin:frequency"]);
  for (
    const [args, message] of [
      [["--tolerance=5"], /--tolerance goes with --baseline/],
      [["--baseline=base.json", "--max-slowdown=0.5"], /1 or more/],
      [["--baseline=base.json", "--gate=skill"], /not drawn at random/],
    ]
  ) assertRefused(await box.run(["words.txt", ...args, "builtin:frequency"]), message);
});

sandboxTest("Ctrl-C before the first game has ended replaces no file", async (box) => {
  const kept = Deno.readTextFileSync(fixture("run_format_1.json"));
  box.write("good.json", kept);
  const referee = box.start([
    "words.txt",
    "--json=good.json",
    "--csv=new.csv",
    "--",
    ...fake("mute"),
  ]);
  await until(() => box.files().some((name) => name.endsWith(".pid")));
  referee.child.kill("SIGINT");
  assertEquals([(await referee.finished).code, box.read("good.json")], [130, kept]);
  assertMatch(box.read("new.csv"), /^player,/);
}, { ignore: WINDOWS });

sandboxTest("an interpreter is taken for neither an export nor an entry", async (box) => {
  assertRefused(await box.run(["en", "--json", "python3", "solver.py"]), /is a program/);
  assertRefused(await box.run(["compare", "en", "python3", "solver.py"]), /quotation marks/);
});

sandboxTest("a gate plays 1,000 words with a fixed seed, or all of a shorter list", async (box) => {
  const plan = async (list, ...options) => {
    const { stdout } = await box.run([list, ...options, "--json=-", "builtin:frequency"]);
    const { words, seed } = JSON.parse(stdout);
    return [words.length, seed];
  };
  assertEquals(await plan("en", "--min-score=1"), [1000, "1"]);
  assertEquals(await plan("words.txt", "--max-lost=9"), [12, "1"]);
  assertEquals(await plan("words.txt", "--max-lost=9", "-c3", "-s7"), [3, "7"]);
  assertEquals(await plan("words.txt", "--marks=9000=10", "-s7"), [12, "7"]);
  assertEquals(await plan("words.txt", "-s7"), [1, "7"]);
});
