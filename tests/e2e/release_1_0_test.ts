// Holds Gallows to what 1.0 did. That release wrote the fixtures, which must never be changed.
import { assertEquals, assertObjectMatch } from "@std/assert";
import { parseRunJson } from "../../lib/core/run/run_format.ts";
import commands from "../fixtures/release_1_0/commands.json" with { type: "json" };
import comparison from "../fixtures/release_1_0/comparison.json" with { type: "json" };
import contest from "../fixtures/release_1_0/server.json" with { type: "json" };
import { fixture, sandboxTest, until } from "../support/gallows.ts";
import { assertCommandKept } from "../support/releases.ts";
import { serve } from "../support/server.ts";

function copyIn(box, ...names) {
  for (const name of names) box.write(name, Deno.readFileSync(fixture(`release_1_0/${name}`)));
}

for (const recorded of commands) {
  sandboxTest(`as in 1.0: gallows ${recorded.command}`, (box) => {
    copyIn(box, "words.txt", "baseline.json");
    return assertCommandKept(box, recorded);
  });
}

sandboxTest("a results folder of 1.0 opens whole, and is left as it was", async (box) => {
  const records = Array.from(
    Deno.readDirSync(fixture("release_1_0/results")),
    ({ name }) => `results/${name}`,
  );
  Deno.mkdirSync(box.path("results"));
  copyIn(box, "words.txt", "players.csv", ...records);
  const server = await serve(box, contest.args.slice(2));
  const board = await until(async () => {
    const board = await server.board();
    return board.reference && board;
  });
  assertObjectMatch(board, contest.leaderboard);
  assertEquals(records.length, 5);
  for (const name of records) {
    assertEquals(box.read(name), Deno.readTextFileSync(fixture(`release_1_0/${name}`)));
  }
});

Deno.test("each run in a comparison of 1.0 opens whole", () => {
  const opened = comparison.entries.map(({ run }) => parseRunJson(JSON.stringify(run), "entry"));
  assertEquals(opened.length, 3);
  assertEquals(opened.map(({ games }) => games), comparison.entries.map(({ run }) => run.games));
});

sandboxTest("the built-in lists keep the hashes that records name them by", async (box) => {
  const hashes = {
    de: "5af741226f2572122792a89bf9e30dc968d4b1280506c4a9802345cadd6612e8",
    en: "5fabb953cd4420016fdc1b9bbba0ed0b4d6022e58c98a9fa49b61376bea173b3",
    fi: "69a17de5f575188aaedc5ba37818ec943e215c73b6193b1c71dc950ab1a33c4d",
  };
  for (const [name, sha256] of Object.entries(hashes)) {
    const { stdout } = await box.run([name, "--json=-", "builtin:frequency"]);
    assertEquals(JSON.parse(stdout).list, { name, size: 10_000, sha256 });
  }
});
