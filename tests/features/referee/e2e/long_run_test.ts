import { assertEquals, assertMatch } from "@std/assert";
import { parseRunJson } from "../../../../lib/core/run/run_format.ts";
import {
  assertRefused,
  GALLOWS,
  hasProgram,
  sandboxTest,
  WORDS,
} from "../../../support/gallows.ts";

const NEEDS_PYTHON = { ignore: !hasProgram("python3") };
const ALL = ["words.txt", "-c0"];

/** It fails in one way on words of two letters, and in another on most of four, until it is fixed. */
const FRAGILE = `import os
def guess(board, tried, candidates):
    if not os.path.exists("fixed"):
        if len(board) == 2: return {}[board]
        if len(board) == 4 and tried and board[0] != "t": return [][0]
    return candidates[0][len(tried)] if not tried else candidates[0]
`;
const FAILING = ["yö", "lumi", "öljy"];

for (const [transport, jobs] of [["streams", "1"], ["fifos", "3"]]) {
  sandboxTest(`--keep-going loses only the failed games, over ${transport}`, async (box) => {
    box.write("s.py", FRAGILE);
    const args = [...ALL, "--keep-going", "-j", jobs, "--json", "run.json", "s.py:guess"];
    const { code, stdout, stderr } = await box.run(args, { env: { GALLOWS_TRANSPORT: transport } });
    assertEquals(code, 3);
    assertMatch(stdout, /^Won: 9; Lost: 3;/);
    assertEquals(stderr.match(/The solver failed/g).length, 2);
    assertMatch(stderr, /IndexError[^]*This lost 2 games: "lumi", "öljy"\./);
    const { games } = parseRunJson(box.read("run.json"), "run.json");
    assertEquals(games.map(({ word }) => word), WORDS.filter((word) => !FAILING.includes(word)));
  }, NEEDS_PYTHON);
}

sandboxTest("--keep-going gives up on a solver that never plays", async (box) => {
  box.write("never.py", `def guess(): open(${JSON.stringify(box.path("starts"))}, "a").write("x")`);
  box.write("s.py", FRAGILE);
  const args = ["compare", ...ALL, "--keep-going", "--json=-", "never.py:guess", "s.py:guess"];
  const { code, stdout, stderr } = await box.run(args);
  assertEquals([code, box.read("starts")], [3, "x".repeat(10)]);
  assertEquals(JSON.parse(stdout).entries.map(({ won }) => won), [9, 0]);
  assertMatch(stderr, /It was not started again/);
  assertRefused(await box.run([...ALL, "--server", "--keep-going"]), /--keep-going/);
}, NEEDS_PYTHON);

sandboxTest("--resume gives the games of an unbroken run", async (box) => {
  box.write("s.py", FRAGILE);
  const play = (...options) => box.run([...ALL, "--shuffle", "-s3", ...options, "s.py:guess"]);
  const { stderr } = await play("--lives", "5", "--json", "run.json");
  assertMatch(stderr, /To replay "(\S+)": gallows words.txt --word \1 -v --lives 5 s\.py:guess\n/);
  assertEquals((await play("--resume", "run.json", "--keep-going")).code, 3);
  assertEquals(box.json("run.json").games.length, 9);
  assertRefused(await box.run(["words.txt", "--resume", "run.json"]), /played by: s\.py:guess/);
  assertRefused(await play("--resume", "run.json", "--lives", "6"), /other rules/);

  box.write("copy.py", FRAGILE);
  const renamed = await box.run(["words.txt", "--resume", "run.json", "copy.py:guess"]);
  assertRefused(renamed, /begun by another command: s\.py:guess\n.*--allow-changes/);
  box.write("s.py", `${FRAGILE}\n# Changed`);
  assertRefused(await play("--resume", "run.json"), /before a change to "s\.py"/);
  const allowed = await play("--resume", "run.json", "--allow-changes", "--json", "mixed.json");
  assertMatch(allowed.stderr, /warning: run\.json was begun before a change[^]*It finished 9 of/);
  box.write("s.py", FRAGILE);

  box.write("fixed", "");
  box.write("server.json", box.read("run.json").replace(/"command": .*/, '"command": [],'));
  assertRefused(await play("--resume", "server.json"), /played on a server/);
  const resumed = await play("--resume", "run.json", "--review");
  const unbroken = await play("--lives", "5", "--json", "whole.json", "--review");
  assertEquals([resumed.code, resumed], [0, unbroken]);
  assertEquals(box.json("run.json").games, box.json("whole.json").games);
  assertRefused(await play("--resume", "run.json"), /is complete/);
}, NEEDS_PYTHON);

sandboxTest("review finds the list that a record names", async (box) => {
  await box.run([...ALL, "--json", "run.json", "builtin:frequency"]);
  assertEquals(
    await box.run(["review", "run.json"]),
    await box.run(["review", "words.txt", "run.json"]),
  );
  Deno.mkdirSync(box.path("old"));
  Deno.renameSync(box.path("words.txt"), box.path("old/words.txt"));
  assertEquals((await box.run(["review", "run.json"])).code, 0);
  Deno.mkdirSync(box.path("new"));
  box.write("new/words.txt", "kala\n");
  assertRefused(
    await box.run(["review", "run.json"]),
    /"words\.txt", which is neither in this folder/,
  );
  Deno.renameSync(box.path("run.json"), box.path("old/run.json"));
  assertEquals((await box.run(["review", "old/run.json"])).code, 0);
});

sandboxTest("a review made while the worker plays is the record's review", async (box) => {
  const args = [...ALL, "--review", "--json", "run.json", "--", ...GALLOWS, "solve", "frequency"];
  const { stderr } = await box.run(args, { env: { GALLOWS_TRANSPORT: "fifos" } });
  assertEquals(stderr, `\n${(await box.run(["review", "run.json"])).stdout}`);
});
