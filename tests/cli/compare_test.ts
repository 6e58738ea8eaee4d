import { assertEquals, assertMatch } from "@std/assert";
import { shellLine } from "../../lib/text/shell.ts";
import { assertRefused, fake, isAlive, sandboxTest, until, WINDOWS } from "../support/gallows.ts";

const UNIX = { ignore: WINDOWS };
const entry = (...mode) => shellLine(fake(...mode));

sandboxTest("entries play the same 1,000 words and are ranked", async (box) => {
  const entries = [entry("ok"), "builtin:frequency", "builtin:frequency"];
  const exports = ["--json=all.json", "--csv=all.csv", "--markdown=all.md"];
  const { code, stdout } = await box.run(["compare", "en", ...entries, "-s1", ...exports]);
  assertEquals(code, 0);
  assertMatch(
    stdout,
    /1 +builtin:frequency +\d+ ±\d+ +█{10} .* leader\n.* too close to call\n3 .*worse/,
  );
  const ranked = box.json("all.json").entries;
  await box.run(["en", "-c1000", "-s1", "--json=alone.json", "builtin:frequency"]);
  assertEquals(ranked[0].run.games, box.json("alone.json").games);
  assertEquals(ranked[2].run.words, ranked[0].run.words);
  assertEquals(box.read("all.csv").trim().split("\n").length, 4);
  assertMatch(box.read("all.md"), /\| 3 \|.*\| worse \|/);
}, UNIX);

sandboxTest("a saved run decides the words", async (box) => {
  await box.run(["en", "-c40", "-s2", "--json=a.json", "builtin:frequency"]);
  const { stdout } = await box.run(["compare", "en", "builtin:frequency", "a.json", "--json=-"]);
  const [live, saved] = JSON.parse(stdout).entries;
  assertEquals(live.run.games, saved.run.games);

  await box.run(["en", "-c40", "-s3", "--json=b.json", "builtin:frequency"]);
  assertRefused(
    await box.run(["compare", "en", "a.json", "b.json"]),
    /b.json was played on other words/,
  );
  assertRefused(await box.run(["compare", "fi", "a.json", "a.json"]), /another word list/);
  assertRefused(await box.run(["compare", "en", "a.json", "c.json"]), /cannot read the run record/);
  assertRefused(await box.run(["compare", "en", "a.json"]), /a second ENTRY is missing/);
});

sandboxTest(
  "entries that crash, hang or are missing are marked, and the rest finish",
  async (box) => {
    const entries = [entry("crash"), entry("hang"), "./missing", entry("flood-stderr")];
    const args = ["compare", "words.txt", ...entries, "--timeout=1", "--json=all.json"];
    const { code, stdout, stderr } = await box.run(args);
    assertEquals(code, 3);
    const outcomes = box.json("all.json").entries.map((
      { fault, won, lost },
    ) => [fault?.kind, won + lost]);
    assertEquals(outcomes.sort(), [[undefined, 12], ["exited", 12], ["exited", 12], [
      "timeout",
      12,
    ]]);
    assertEquals(stdout.match(/\(fault: /g).length, 3);
    assertMatch(stderr, /The end of its stderr:\n {2}Traceback: it broke/);
    assertEquals(stderr.includes("noise"), false);
  },
  UNIX,
);

sandboxTest("saved runs of the same words in another order are paired by word", async (box) => {
  for (const seed of ["1", "2"]) {
    await box.run(["words.txt", "-c12", "-s", seed, `--json=${seed}.json`, "builtin:frequency"]);
  }
  assertMatch(
    (await box.run(["compare", "words.txt", "1.json", "2.json"])).stdout,
    / 0 ±0 +too close/,
  );
});

sandboxTest("a file's name is run as a name, never as shell code", async (box) => {
  const names = ["Ann Lee", "$(touch oops); it's"];
  for (const name of names) box.write(name, `#!/bin/sh\nexec ${entry("ok")}\n`, 0o755);
  assertEquals((await box.run(["compare", "words.txt", ...names])).code, 0);
  assertEquals(box.files().includes("oops"), false);
}, UNIX);

sandboxTest("an export never replaces an entry's file, or any program", async (box) => {
  for (const name of ["model.txt", "other.py"]) box.write(name, "mine");
  const entries = ["compare", "words.txt", "builtin:frequency", "./solver 'model.txt'"];
  assertRefused(await box.run([...entries, "--csv=model.txt"]), /also this command's input/);
  assertRefused(await box.run([...entries, "--csv=other.py"]), /also a program/);
});

sandboxTest("an interrupted run is left out, with a warning", async (box) => {
  await box.run(["words.txt", "-c0", "--json=a.json", "builtin:frequency"]);
  const cut = { ...box.json("a.json"), games: [], complete: false, won: 0, lost: 0, score: 0 };
  box.write("cut.json", JSON.stringify(cut));
  const { code, stdout, stderr } = await box.run([
    "compare",
    "words.txt",
    "cut.json",
    "a.json",
    "a.json",
  ]);
  assertEquals([code, stdout.includes("cut.json"), stderr.includes("cut.json")], [0, false, true]);
  assertRefused(await box.run(["compare", "words.txt", "cut.json", "a.json"]), /fewer than two/);
});

sandboxTest("Ctrl-C stops every entry", async (box) => {
  const comparing = box.start([
    "compare",
    "words.txt",
    entry("hang"),
    entry("hang"),
    entry("hang"),
  ]);
  await until(() => box.files().includes("hanging"));
  comparing.child.kill("SIGINT");
  assertEquals((await comparing.finished).code, 130);
  const pids = box.files().filter((name) => name.endsWith(".pid")).map((name) => parseInt(name));
  await until(() => !pids.some(isAlive));
}, UNIX);
