import { assertEquals, assertMatch, assertNotMatch, assertObjectMatch } from "@std/assert";
import { GALLOWS, sandboxTest, until, WINDOWS } from "../support/gallows.ts";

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
  assertMatch(stderr, /best found\n[^]*Par: at least \d+/);
  assertNotMatch(stderr, /optimal|proven/);
});

sandboxTest("par that is interrupted gives what it has found", async (box) => {
  const par = box.start(["par", "en", "--time=0", "--json=par.json"]);
  await until(() => par.stderr.includes("so far"));
  par.child.kill("SIGINT");
  const { code, stdout } = await par.finished;
  assertEquals([code, box.json("par.json").proven], [130, false]);
  assertMatch(stdout, /Par: at least/);
}, { ignore: WINDOWS });

sandboxTest("gallows solve plays as the built-in solver does", async (box) => {
  const args = ["fi", "-c200", "-s1", "--"];
  const outside = await box.run([...args, ...GALLOWS, "solve"]);
  assertEquals(outside, await box.run([...args, "builtin:champion"]));
  const listless = await box.run(["--skip-dictionary", ...args, ...GALLOWS, "solve", "optimal"]);
  assertMatch(listless.stderr, /builtin:optimal needs the word list/);
});
