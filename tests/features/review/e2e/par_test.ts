import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
  assertStringIncludes,
} from "@std/assert";
import { CLASSIC_RULES } from "../../../../lib/core/rules.ts";
import fi from "../../../../wordlists/fi.txt" with { type: "text" };
import { sandboxTest, until, WINDOWS } from "../../../support/gallows.ts";
import { parOf } from "../../../support/par.ts";

const RHYMES = [..."bdfghkmp"].map((letter) => `${letter}ill`).join("\n");

sandboxTest("par has a row for each length, and counts a duplicate once", async (box) => {
  box.write("list.txt", "talo\npalo\ntalo\nyö\n");
  const { code, stdout } = await box.run(["par", "list.txt", "--json=par.json"]);
  assertEquals(code, 0);
  assertMatch(stdout, /2 +1 +11000 +yö +proven\n +4 +2 +14500 +palo +proven\n\nPar: 13333 /);
  assertObjectMatch(box.json("par.json"), { score: 13333, points: 40, proven: true, words: 3 });
});

sandboxTest("par that runs out of time never calls its estimate proven or optimal", async (box) => {
  const { stdout, stderr } = await box.run(["par", "en", "--time=0.001", "--json=-"]);
  assertEquals(JSON.parse(stdout).proven, false);
  assertMatch(stderr, /(?:best found|not searched)\n[^]*Par: at least \d+/);
  assertNotMatch(stderr, /optimal|proven/);
});

sandboxTest("par that is interrupted gives what it has found", async (box) => {
  const par = box.start(["par", "en", "--rules=classic", "--time=0", "--json=par.json"]);
  await until(() => par.stderr.includes("so far"));
  par.child.kill("SIGINT");
  const { code, stdout } = await par.finished;
  assertEquals([code, box.json("par.json").proven], [130, false]);
  assertMatch(stdout, /Par: at least/);
}, { ignore: WINDOWS });

sandboxTest("par says its score in words, and records the rules", async (box) => {
  box.write("list.txt", RHYMES);
  const { code, stdout } = await box.run(["par", "list.txt", "--rules=classic", "--json=par.json"]);
  assertEquals(code, 0);
  assertStringIncludes(
    stdout,
    "Par: 750 (6 wins on 8 words), proven.\n" +
      "With 6 lives, letters only, scored by wins: wins 75.0%.\n",
  );
  assertEquals(box.json("par.json").rules, CLASSIC_RULES);

  // The words miss 0, 1 and 2 times, and the other five use all three lives.
  const misses = await box.run(["par", "list.txt", "--scoring=misses", "--lives=3"]);
  assertMatch(misses.stdout, /Par: -2250 \(18 misses on 8 words\), proven.\n.*2.25 misses a word/);
  assertNotMatch((await box.run(["par", "list.txt"])).stdout, /With/);
});

sandboxTest(
  "par on threads is what one thread finds, and builtin:optimal nears it",
  async (box) => {
    const words = fi.split("\n").slice(0, 600);
    box.write("list.txt", words.join("\n"));
    const rules = ["--rules=classic", "--lives=2"];
    const { stdout } = await box.run(["par", "list.txt", ...rules, "--time=0", "--json=-"]);
    const { score, points, proven } = JSON.parse(stdout);
    assertEquals([points, proven], [parOf(words, { ...CLASSIC_RULES, maxMisses: 2 }).points, true]);
    const played = await box.run(["list.txt", ...rules, "-c0", "builtin:optimal"]);
    const gap = score - Number(/Score: (\d+)/.exec(played.stdout)[1]);
    assert(score < 1000 && gap >= 0 && gap < 5, `${score} less ${gap}`);
  },
);

sandboxTest("par explains why unseen words have none", async (box) => {
  box.write("list.txt", RHYMES);
  for (const [option, value] of [["--holdout", "0.5"], ["--dictionary", "fi"]]) {
    const { code, stderr } = await box.run(["par", "list.txt", option, value]);
    assertEquals(code, 2);
    assertMatch(
      stderr,
      new RegExp(`no answer with ${option}\\..*knows which words.*builtin:unseen`),
    );
  }
  assertEquals((await box.run(["par", "list.txt", "--dictionary", "list.txt"])).code, 0);
});
