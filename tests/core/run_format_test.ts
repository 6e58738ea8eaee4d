import { assert, assertEquals, assertNotMatch, assertThrows } from "@std/assert";
import { joinOutcomes, pointsByWord, shareWords, totalsOf } from "../../lib/core/run/run.ts";
import { makeRunJson, parseRunJson } from "../../lib/core/run/run_format.ts";
import { UserError } from "../../lib/text/user_error.ts";
import { fixture } from "../support/gallows.ts";
import { CRASH, NASTY, played, runOf, seeded, winWith } from "../support/runs.ts";

const RUN = runOf([winWith(2), played("yö", [NASTY, ..."ybcdefgh"])], { player: NASTY });

Deno.test("a record survives being written and read, with no raw control in the text", () => {
  for (const run of [RUN, runOf([], { words: ["talo"], fault: CRASH, seed: null })]) {
    assertEquals(parseRunJson(makeRunJson(run), "f"), run);
    assertNotMatch(makeRunJson(run).replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
});

// These files were written by the release that introduced format 1. They must never be changed.
Deno.test("format 1 files open whole", () => {
  for (const [name, score] of [["run_format_1.json", 3333], ["run_format_1_fault.json", 2166]]) {
    const text = Deno.readTextFileSync(fixture(name));
    const run = parseRunJson(text, name);
    assertEquals(totalsOf(run).score, score);
    assertEquals(JSON.parse(makeRunJson(run)), JSON.parse(text));
  }
});

for (
  const [what, change, message] of [
    ["a newer format", (run) => run.format = 3, "Upgrade Gallows"],
    ["no format", (run) => delete run.format, '"format" is missing'],
    ["a wrong type", (run) => run.player = 3, '"player" is not a valid value'],
    ["an edited score", (run) => run.score++, '"score" should be 7000'],
    ["edited points", (run) => run.games[0].points++, 'game 1, "talo"'],
    ["a guess after the end", (run) => run.games[0].guesses.push("x"), 'game 1, "talo"'],
    ["an unplanned game", (run) => run.words.reverse(), "game 2 is not of a planned word"],
    ["a missing game", (run) => run.games.pop(), '"complete" should be false'],
  ]
) {
  Deno.test(`a record with ${what} is refused`, () => {
    const stored = JSON.parse(makeRunJson(RUN));
    change(stored);
    assertThrows(() => parseRunJson(JSON.stringify(stored), "f"), UserError, message);
  });
}

Deno.test("a record damaged anywhere is read or refused, and never crashes the reader", () => {
  const { below, pick } = seeded(4);
  const text = makeRunJson(RUN);
  const values = [...text.matchAll(/(?<=": ?)(?:"\w*"|\w+|\[[^[\]]*\]|\{[^{}]*\})/g)];
  let refused = 0;
  for (let round = 0; round < 1000; round++) {
    const { index, 0: old } = pick(values);
    const other = pick(["null", "-1", '""', "[]", "{}", "[null]", "1e999", "true"]);
    const changed = text.slice(0, index) + other + text.slice(index + old.length);
    try {
      parseRunJson(round % 4 ? changed : text.slice(0, below(text.length - 2)), "f");
    } catch (error) {
      assert(error instanceof UserError, error.stack);
      refused++;
    }
  }
  assert(refused > 800);
});

Deno.test("unfinished words count as lost after a fault, and not after an interrupt", () => {
  const words = ["yö", "talo", "puu"];
  const faulted = runOf([winWith(0)], { words, fault: CRASH });
  assertEquals(pointsByWord(faulted), [0, 15, 0]);
  assertEquals(totalsOf(faulted), { won: 1, lost: 2, score: 5000 });
  assertEquals(totalsOf({ ...faulted, fault: null }), { won: 1, lost: 0, score: 15000 });
});

Deno.test("shares of the words join again in the planned order", () => {
  const words = [..."abcdefg"];
  for (const jobs of [1, 2, 3, 7, 20]) {
    const shares = shareWords(words, jobs).map((share) => runOf(share.map((w) => played(w, [w]))));
    assertEquals(joinOutcomes(shares).games.map(({ word }) => word), words);
  }
});

Deno.test("a record says whether a token admitted its player, in the same format", () => {
  for (const admittedByToken of [true, false]) {
    const text = makeRunJson({ ...RUN, admittedByToken });
    assertEquals([JSON.parse(text).format, parseRunJson(text, "f")], [1, {
      ...RUN,
      admittedByToken,
    }]);
  }
});
