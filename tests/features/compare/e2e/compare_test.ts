import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { SHELL } from "../../../../lib/platform/system.ts";
import { findTool, TOOLS } from "../../../../lib/runner/hand_ins/tools.ts";
import { commandLine } from "../../../../lib/text/shell.ts";
import {
  assertRefused,
  fake,
  isAlive,
  sandboxTest,
  until,
  WINDOWS,
} from "../../../support/gallows.ts";

const UNIX = { ignore: WINDOWS };
const entry = (...mode) => commandLine(fake(...mode), SHELL);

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
});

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
  assertRefused(await box.run([...entries, "--csv=other.py"]), /is not a CSV ranking/);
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

const FREQUENCY = "builtin:frequency";
const record = (box, name, ...args) => box.run([...args, `--json=${name}`, "--", FREQUENCY]);
const entriesOf = async (box, ...args) =>
  JSON.parse((await box.run(["compare", ...args, "--json=-"])).stdout).entries;

sandboxTest("a class's hand-ins are run, named and reviewed, the broken ones too", async (box) => {
  for (const folder of ["class/Bo Öst_17_assignsubmission_file_", "class/__MACOSX", "class/eve"]) {
    Deno.mkdirSync(box.path(folder), { recursive: true });
  }
  await box.run(["init", "python", "class/Ann & Co.py"]);
  await box.run(["init", "c", "class/Bo Öst_17_assignsubmission_file_/main.c"]);
  box.write("class/cy.c", "int main(void) { return nosuch; }");
  box.write("class/dee.zip", "PK");
  const exports = ["--json=all.json", "--feedback=pages", "--csv=marks.csv", "--excel"];
  const { code, stdout, stderr } = await box.run(["compare", "words.txt", "class/*", ...exports]);
  assertEquals(code, 3);
  assertMatch(stdout, /1 +Ann & Co.py .* leader\n1 +Bo Öst .*\n3 +cy.c .*fault: did not build/);
  assertMatch(stderr, /cy.c: The solver did not build[^]*dee.zip: .*Unpack it[^]*eve: .*no source/);
  const [ann, , cy] = box.json("all.json").entries;
  assertEquals([ann.won, ann.entry, ann.run.command], [12, "class/Ann & Co.py", [ann.entry]]);
  assertMatch(cy.fault.message, /nosuch/);
  const names = ["Ann & Co.py", "Bo Öst", "cy.c", "dee.zip", "eve"];
  assertEquals(box.files("pages"), names.map((name) => `${name}.html`));
  assertStringIncludes(box.read("pages/cy.c.html"), "nosuch");
  assertEquals([...Deno.readFileSync(box.path("marks.csv")).slice(0, 3)], [0xef, 0xbb, 0xbf]);
  assertRefused(await box.run(["compare", "words.txt", "clas/*"]), /no file or folder matches/);
}, { ignore: !findTool(TOOLS.python) || !findTool(TOOLS.c) });

sandboxTest("a missing compiler is named, and when all fail nobody leads", async (box) => {
  for (const name of ["a.rs", "b.go"]) box.write(name, "");
  const args = ["compare", "words.txt", "a.rs", "b.go"];
  const { code, stdout, stderr } = await box.run(args, { env: { PATH: box.dir } });
  assertEquals(code, 3);
  assertMatch(stderr, /a.rs: .*needs Rust.*rustc[^]*b.go: .*needs Go/);
  assertEquals(stdout.match(/unfinished \(fault: cannot run\)/g).length, 2);
});

sandboxTest("an entry's quotation marks reach its shell", async (box) => {
  const [first] = await entriesOf(box, "words.txt", entry("name", "Ann & Bo"), entry("crash"));
  assertEquals(first.player, "Ann & Bo");
});

sandboxTest("an executable script needs no #! line", async (box) => {
  box.write("ls", `exec ${entry("name", "mine")}\n`, 0o755);
  assertEquals((await entriesOf(box, "words.txt", "ls", entry("crash")))[0].player, "mine");
}, UNIX);

sandboxTest("--param repeats an entry, and plots it in the order given", async (box) => {
  const solver = `${entry("order")} {letters}`;
  const values = ["xzqw", "aiälkstuyöejmnopvr", "aiälks"];
  const args = ["compare", "words.txt", solver, `--param=letters=${values}`];
  const { stdout } = await box.run([...args, "--json=all.json", "--csv=all.csv"]);
  assertMatch(stdout, /\nxzqw +0 ±0 +●·+ +worse\naiälkstu\S+ .* ·+● +leader\naiälks .*·●·/);
  assertEquals(box.json("all.json").entries[0].params, { letters: values[1] });
  assertMatch(box.read("all.csv"), /,fault,param_letters\r\n.*,aiälkstuyöejmnopvr\r\n/);
  assertRefused(await box.run([...args, "--param=n=1"]), /no entry has \{n\}/);
});

sandboxTest("an entry of a comparison is an entry, and its row has its player", async (box) => {
  const first = ["compare", "en", "-c30", FREQUENCY, entry("name", "Pöllö"), "--json=all.json"];
  await box.run(first);
  const { stdout } = await box.run(["compare", "en", "all.json#Pöllö", "all.json#1"]);
  assertMatch(stdout, /1 +builtin:frequency \(all.json#1\) .*\n2 +Pöllö \(all.json#Pöllö\)/);
  assertRefused(await box.run(["compare", "en", "all.json", FREQUENCY]), /as in all.json#1/);
});

sandboxTest("--rank skill compares runs on different words", async (box) => {
  await box.run(["en", "-c60", "-s1", "--json=a.json", "--", ...fake("ok")]);
  await record(box, "b.json", "en", "-c40", "-s2");
  const args = ["en", "a.json", "b.json", FREQUENCY, "--rank=skill", "-c50", "-s3"];
  const { code, stdout } = await box.run(["compare", ...args, "--json=all.json"]);
  assertEquals(code, 0);
  assertMatch(stdout, /^Different words from en\n\n# .* Skill \(95%\) .* Luck +Words /);
  const { entries, rankedBy } = box.json("all.json");
  assertEquals([rankedBy, entries[2].entry, entries[2].verdict], ["skill", "a.json", "worse"]);
  assertEquals(entries.map(({ run }) => run.words.length).sort(), [40, 50, 60]);
  assertEquals(entries[2].difference.mean, entries[2].skill.mean - entries[0].skill.mean);
});

sandboxTest("--rank skill is refused where there is no skill", async (box) => {
  await record(box, "a.json", "words.txt", "-c0");
  const rank = (...args) => box.run(["compare", "words.txt", "--rank=skill", FREQUENCY, ...args]);
  assertRefused(await rank("a.json"), /a.json: its words were not drawn at random/);
  assertRefused(
    await rank(FREQUENCY, "--holdout=0.5"),
    /--rank skill cannot be used with --holdout/,
  );
});

sandboxTest("a run that knew the words is marked, however it is ranked", async (box) => {
  await record(box, "a.json", "en", "-c30", "-s1");
  box.write(
    "told.json",
    JSON.stringify({ send: ["told", ...box.json("a.json").words], options: [] }),
  );
  const args = ["compare", "en", "a.json", entry("script", "told.json")];
  const { stdout, stderr } = await box.run([...args, "--json=all.json"]);
  assertMatch(stdout, /leader \(implausible\)\n/);
  assertMatch(stderr, /is implausible\. 30 of its/);
  assertEquals(box.json("all.json").entries.map(({ implausible }) => implausible), [true, false]);
});

sandboxTest("a saved run's rules and unseen words are replayed, and said in words", async (box) => {
  await record(box, "a.json", "en", "-c30", "-s1", "--rules=classic", "--holdout=0.1");
  const { stdout } = await box.run(["compare", "en", "a.json", FREQUENCY, "--json=all.json"]);
  assertMatch(stdout, /held-out part of en, seed 1, 6 lives[^]*wins [\d.]+% \([\d.]+ to [\d.]+\)/);
  const [saved, live] = box.json("all.json").entries.map(({ run }) => run);
  for (const field of ["rules", "dictionary", "games"]) assertEquals(live[field], saved[field]);
});

sandboxTest("saved runs on different terms are refused", async (box) => {
  const play = (name, ...terms) => {
    const mode = terms.includes("--skip-dictionary") ? "no-list" : "ok";
    return box.run(["words.txt", "-c0", `--json=${name}`, ...terms, "--", ...fake(mode)]);
  };
  box.write("other.txt", "auto\nvene\n");
  await Promise.all([
    play("usual.json"),
    play("lives.json", "--lives=5"),
    play("unseen.json", "--dictionary=other.txt"),
    play("blind.json", "--skip-dictionary"),
  ]);
  const compare = (...args) => box.run(["compare", "words.txt", ...args]);
  assertRefused(await compare("usual.json", "lives.json"), /lives.json was played by other rules/);
  assertRefused(await compare("usual.json", FREQUENCY, "--lives=5"), /usual.json was played by/);
  assertRefused(await compare("usual.json", "unseen.json"), /with another dictionary/);
  assertRefused(await compare("usual.json", "blind.json"), /blind.json was played with --skip/);
  assertRefused(await compare("blind.json", "usual.json"), /usual.json was played without --skip/);
  assertRefused(await compare("blind.json", FREQUENCY), /builtin:frequency .*--skip-dictionary/);
  assertRefused(
    await compare("usual.json", entry("no-list"), "--skip-dictionary"),
    /without --skip/,
  );
  const [saved, live] = await entriesOf(box, "words.txt", "blind.json", entry("no-list"));
  assertEquals([live.run.skipDictionary, live.run.games], [true, saved.run.games]);
});
