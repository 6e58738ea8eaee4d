// Holds Gallows to what 1.0 did. That release wrote the fixtures, which must never be changed.
import { assert, assertEquals, assertObjectMatch } from "@std/assert";
import { HELP_OPTION, VERSION_OPTION } from "../../lib/cli/command.ts";
import { parseArguments } from "../../lib/cli/options/arguments.ts";
import { parseRunJson } from "../../lib/run/run_format.ts";
import commands from "../fixtures/release_1_0/commands.json" with { type: "json" };
import comparison from "../fixtures/release_1_0/comparison.json" with { type: "json" };
import spellings from "../fixtures/release_1_0/option_spellings.json" with { type: "json" };
import contest from "../fixtures/release_1_0/server.json" with { type: "json" };
import { COMMANDS } from "../support/commands.ts";
import { fixture, sandboxTest, until, WINDOWS } from "../support/gallows.ts";
import { serve } from "../support/server.ts";

const TIMED_FIELDS = ["startupMs", "totalMs", "maxMs", "answerMs"];
const ANSWER_MS_COLUMN = 8;

function copyIn(box, ...names) {
  for (const name of names) box.write(name, Deno.readFileSync(fixture(`release_1_0/${name}`)));
}

/** Blanks what differs from run to run: times, and the widths of their columns. */
function steady(text) {
  const rows = text.split("\n");
  const blanked = text.startsWith("rank,")
    ? rows.map((row) => row.split(",").toSpliced(ANSWER_MS_COLUMN, 1).join())
    : rows.map((row) => row.replace(/ +(?:[\d.]+ [µm]?s|-)(?= )| time="[\d.]+"/g, ""));
  return blanked.join("\n").replace(/ +/g, " ");
}

/**
 * JSON may gain fields, Markdown may gain notes, and a JUnit case or a saved run's row may say whose
 * it is. All else stays as it was.
 */
function assertKept(text, recorded, what) {
  if (recorded.startsWith("{")) {
    const untimed = (key, value) => TIMED_FIELDS.includes(key) ? typeof value : value;
    return assertObjectMatch(JSON.parse(text, untimed), JSON.parse(recorded, untimed), what);
  }
  const comparable = (text) =>
    steady(text).replace(/ classname="[^"]*"/g, "")
      .replace("builtin:optimal (baseline.json)", "baseline.json").replace(/\n- To part [^]*/, "");
  assertEquals(comparable(text), comparable(recorded), what);
}

for (const { command, input, code, stdout, files } of commands) {
  sandboxTest(`as in 1.0: gallows ${command}`, async (box) => {
    copyIn(box, "words.txt", "baseline.json");
    const result = await box.run(command.split(" "), { input });
    assertEquals(result.code, code, result.stderr);
    assertKept(result.stdout, stdout, "stdout");
    const here = (name) => WINDOWS ? name.replace(":", "_") : name;
    assertEquals(
      box.files(),
      ["words.txt", "baseline.json", ...Object.keys(files).map(here)].sort(),
    );
    for (const [name, text] of Object.entries(files)) assertKept(box.read(here(name)), text, name);
  });
}

Deno.test("every spelling of an option that 1.0 took keeps its meaning", () => {
  for (const [name, recorded] of Object.entries(spellings)) {
    const command = COMMANDS.find((command) => command.name === name);
    const syntax = { ...command, options: [...command.options, HELP_OPTION, VERSION_OPTION] };
    for (const [option, typed] of Object.entries(recorded)) {
      for (const spelling of typed.split(" ")) {
        assert(parseArguments([spelling, "1"], syntax).has(option), `${name} ${spelling}`);
      }
    }
  }
});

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
