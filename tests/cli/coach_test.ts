import { assert, assertEquals, assertMatch, assertNotMatch, assertObjectMatch } from "@std/assert";
import { DELIMITER, dirname } from "@std/path";
import { shellLine } from "../../lib/text/shell.ts";
import {
  assertRefused,
  fake,
  GALLOWS,
  hasProgram,
  sandboxTest,
  until,
  WINDOWS,
} from "../support/gallows.ts";

/** Runs a line that Gallows printed, as a user would paste it. */
function paste(box, line) {
  const PATH = dirname(Deno.execPath()) + DELIMITER + Deno.env.get("PATH");
  return box.spawn(["sh", "-c", `gallows() { ${shellLine(GALLOWS)} "$@"; }; ${line}`], {
    env: { PATH },
  })
    .finished;
}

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

sandboxTest("a review fits a screen, and its commands replay the moves", async (box) => {
  const live = await box.run([
    "fi",
    "-c100",
    "-s1",
    "--json=r.json",
    "--review",
    "builtin:frequency",
  ]);
  const { code, stdout } = await box.run(["review", "fi", "r.json"]);
  assertEquals([code, live.stderr.trim()], [0, stdout.trim()]);
  assertMatch(live.stdout, /^Won: .*\n$/);
  assertMatch(stdout, /Score (\d+) ±\d+ .* frequency \1, optimal \d+, champion \d+/);
  assertMatch(stdout, /by length.*by habit\n.*█/);
  assert(stdout.split("\n").length <= 27);
  const [, guess, line] = /guessed (\S+), better[^]*?\n +(gallows .*)/.exec(stdout);
  assertMatch((await paste(box, line)).stdout, new RegExp(`\n< ${guess}\n`));
}, { ignore: WINDOWS });

sandboxTest("review walks through one game, and refuses what does not match", async (box) => {
  await box.run(["words.txt", "-c0", "--json=r.json", "--", ...fake("ok")]);
  const { stdout } = await box.run(["review", "words.txt", "r.json", "--word=YÖ"]);
  assertMatch(
    stdout,
    /"fake" lost "yö" with 8 misses[^]*\.\. +1 +a +yö +1.00 +letter tried or ruled out/,
  );
  assertRefused(await box.run(["review", "fi", "r.json"]), /another word list/);
  assertRefused(await box.run(["review", "words.txt", "r.json", "--word=x"]), /no game of "x"/);
});

for (const [language, needs] of [["python", "python3"], ["typescript", "sh"], ["c", "cc"]]) {
  sandboxTest(`the ${language} starter plays, by the command that init prints`, async (box) => {
    box.write("en", `${box.read("words.txt")}𐐨ß𐐩\n`);
    const line = (await box.run(["init", language])).stdout.trim().split("\n").at(-1);
    const { code, stdout, stderr } = await paste(box, `LC_ALL=C; ${line.replace("1000", "0")}`);
    assertEquals([code, stdout], [0, "Won: 13; Lost: 0; Score: 11769\n"], stderr);
    assertMatch(stderr, /by habit\n.*word guessed too late/);
  }, { ignore: !hasProgram(needs) });
}

sandboxTest("init never overwrites a file", async (box) => {
  box.write("solver.py", "mine");
  assertRefused(await box.run(["init", "python"]), /"solver.py" exists already/);
  assertRefused(await box.run(["init", "pyton"]), /Did you mean python\?/);
  assertEquals([box.read("solver.py"), (await box.run(["init", "python", "b.py"])).code], [
    "mine",
    0,
  ]);
});
