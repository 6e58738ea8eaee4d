import { assert, assertEquals, assertMatch, assertObjectMatch } from "@std/assert";
import { assertRefused, fake, fixture, sandboxTest, WORDS } from "../../../support/gallows.ts";

const linesOf = (text) => text.trim().split("\n");

async function record(box, args, solver = fake("ok")) {
  const { stdout, stderr } = await box.run([...args, "--json=-", "--", ...solver]);
  return { ...JSON.parse(stdout), stderr };
}

sandboxTest(
  "a solver finds the rules in its environment, and options override a preset",
  async (box) => {
    for (
      const [options, seen, format] of [
        [[], "8 0 points", 1],
        [["--rules=hirsipuutin", "--lives=8"], "8 0 points", 1],
        [["--rules=classic"], "6 1 wins", 2],
        [["--lives=3", "--rules=classic", "--scoring=misses"], "3 1 misses", 2],
        [["--letters-only"], "8 1 points", 2],
      ]
    ) {
      const run = await record(box, ["words.txt", "-c0", ...options], fake("rules"));
      assertEquals([run.player, run.format], [seen, format]);
    }
  },
);

sandboxTest("wins and misses keep the summary's form, and are also said in words", async (box) => {
  const play = (...options) => box.run(["words.txt", "-c0", ...options, "--", ...fake("ok")]);
  assertEquals(await play("--scoring=wins"), {
    code: 0,
    stdout: "Won: 6; Lost: 6; Score: 500\n",
    stderr: "That is: wins 50.0% (25.4 to 74.6).\n",
  });
  const misses = await play("--scoring=misses", "--lives=30", "--min-score=-1000");
  assertEquals(misses.code, 1);
  assertMatch(misses.stdout, /^Won: 12; Lost: 0; Score: -\d{4,5}\n$/);
  assertMatch(misses.stderr, /That is: [\d.]+ misses a word \([\d.]+ to [\d.]+\)/);
});

sandboxTest("crashing does not pay when misses are counted", async (box) => {
  const run = await record(box, ["words.txt", "-c0", "--scoring=misses"], fake("crash"));
  assertEquals(run.score, Math.trunc(-1000 * (6 + 11 * 8) / 12));
});

sandboxTest("a solver that names the word under letters only is told why it loses", async (box) => {
  const args = ["words.txt", "--word=yö", "--letters-only"];
  const { stdout, stderr } = await box.run(args, { input: "me\nyö\ny\nö\n" });
  assertMatch(stdout, /MISS 0\/1 yö\n[^]*WIN 2\/1\/9000 yö/);
  assertMatch(stderr, /the right word was a miss in 1 game/);
});

sandboxTest("--dictionary is what is sent, and its secrets are counted", async (box) => {
  box.write("known.txt", "palo\ntalo\n");
  const args = ["words.txt", "--word=yö", "--dictionary=known.txt", "--json=r.json"];
  const { stdout, stderr } = await box.run(args, { input: "me\nyö\n" });
  assertMatch(stdout, /^palo\ntalo\n\n\.\.\n/);
  assertMatch(stderr, /known.txt holds 1 of the 12 secrets/);
  assertObjectMatch(box.json("r.json"), { format: 2, dictionary: { size: 2, secrets: 1 } });
  assertEquals((await record(box, ["words.txt", "--dictionary=words.txt"])).format, 1);
});

sandboxTest(
  "split writes the halves that --holdout plays, and either may replay the other",
  async (box) => {
    assertEquals((await box.run(["split", "fi", "train.txt", "test.txt", "--holdout=5%"])).code, 0);
    const held = await record(box, ["fi", "--holdout=0.05", "-c0"]);
    assertEquals(held.words, linesOf(box.read("test.txt")));
    assertEquals(held.dictionary.size + held.words.length, 10_000);
    box.write("held.json", JSON.stringify(held));
    for (const args of [["fi"], ["test.txt", "--dictionary=train.txt"]]) {
      const again = await record(box, [...args, "--baseline=held.json"]);
      assertEquals([again.games, again.dictionary.sha256], [held.games, held.dictionary.sha256]);
    }
    assertRefused(await box.run(["review", "test.txt", "held.json"]), /only the held-out part/);
    assertRefused(
      await box.run(["split", "fi", "train.txt", "b.txt"]),
      /"train.txt" exists already/,
    );
    assertRefused(
      await box.run(["split", "fi", "a.txt", "./a.txt"]),
      /also the target of DICTIONARY/,
    );
  },
);

sandboxTest("a record of format 2 opens, and its words still split the same way", async (box) => {
  // The release that introduced format 2 wrote this file. It must never be changed.
  const stored = JSON.parse(Deno.readTextFileSync(fixture("run_format_2.json")));
  const run = await record(box, ["fi", "--baseline", fixture("run_format_2.json")]);
  for (const key of ["format", "list", "dictionary", "rules", "games", "score"]) {
    assertEquals(run[key], stored[key], key);
  }
});

sandboxTest("terms that cannot hold are refused, with both options named", async (box) => {
  await box.run(["words.txt", "-c0", "--rules=classic", "--json=r.json", "builtin:frequency"]);
  for (
    const [options, message] of [
      [["--holdout=0.5", "--dictionary=en"], /--holdout cannot be used with --dictionary/],
      [["--dictionary=en", "--skip-dictionary"], /--dictionary cannot be used with --skip-dict/],
      [["--lives=0"], /from 1 to 30/],
      [["--lives=31"], /from 1 to 30/],
      [["--scoring=speed"], /one of points, wins, misses/],
      [["--rules=strict"], /one of hirsipuutin, classic/],
      [["--holdout=1"], /between 0 and 1/],
      [["--holdout=0.0001"], /leaves no secret/],
      [["--holdout=0.5", "-c12"], /words in the held-out part of words.txt/],
      [["--baseline=r.json", "--lives=7"], /other rules \(6 lives.*not 7 lives/],
      [["--baseline=r.json", "--dictionary=en"], /another dictionary/],
      [["--dictionary=r.txt", "--json=words.txt"], /also this command's input/],
    ]
  ) assertRefused(await box.run(["words.txt", ...options, "builtin:frequency"]), message);
});

sandboxTest("a word list named like a command is given as ./NAME", async (box) => {
  box.write("split", `${WORDS[0]}\n`);
  const { code, stdout } = await box.run(["./split", "-c0", "builtin:frequency"]);
  assert(code === 0 && stdout.startsWith("Won: 1;"));
  assertRefused(await box.run(["split"]), /WORDS is missing/);
});
