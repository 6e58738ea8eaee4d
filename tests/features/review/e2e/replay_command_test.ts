import { assertEquals } from "@std/assert";
import { makeReplayCommand } from "../../../../lib/cli/replay_command.ts";
import { CLASSIC_RULES } from "../../../../lib/core/rules.ts";
import { runOf } from "../../../support/runs.ts";

function commandFor(changes, { word = "talo", options = {}, path = undefined } = {}) {
  const typed = { source: "fi", ...options };
  return makeReplayCommand(runOf([], changes), word, typed, path);
}

Deno.test("a replay command carries all that the run was played on", () => {
  assertEquals(commandFor({}), "gallows fi --word talo -v ./bot");
  assertEquals(
    commandFor({ rules: { ...CLASSIC_RULES, maxMisses: 5 }, skipDictionary: true }),
    "gallows fi --word talo -v --lives 5 --letters-only --scoring wins --skip-dictionary ./bot",
  );
  assertEquals(
    commandFor({ command: ["./bot", "-x"] }, { word: "--ish", options: { column: "2" } }),
    "gallows fi --word=--ish -v --column 2 -- ./bot -x",
  );
});

Deno.test("a run from a server is walked through instead, if it has a record", () => {
  const served = { command: [], dictionary: { name: "known.txt", holdout: null } };
  assertEquals(commandFor(served), undefined);
  assertEquals(
    commandFor(served, { path: "r.json", options: { dictionary: "lists/known.txt" } }),
    "gallows review fi r.json --word talo --dictionary lists/known.txt",
  );
});
