import { assert, assertEquals, assertThrows } from "@std/assert";
import { parseArguments } from "../../lib/cli/arguments.ts";
import { HELP_OPTION, makeHelp } from "../../lib/cli/command.ts";
import { OVERVIEW } from "../../lib/features/commands.ts";
import { refereeWithServer as referee } from "../../lib/features/contest/command.ts";
import { UserError } from "../../lib/text/user_error.ts";
import { COMMANDS } from "../support/commands.ts";
import { seeded } from "../support/runs.ts";

const SYNTAX = { ...referee, options: [...referee.options, HELP_OPTION] };
const parse = (line) => parseArguments(line.split(" "), SYNTAX);

Deno.test("a count may be spelled in all of Hirsipuutin's ways", () => {
  const lines = ["-c5", "-c 5", "-vc5", "--count=5", "--co 5", "--c 5", "-c 1 -c 0x5", "-c 0b101"];
  for (const line of lines) assertEquals(parse(`w ${line}`).integer("count", 0), 5, line);
});

Deno.test("a seed is read as Hirsipuutin reads it", () => {
  const seeds = {
    "-5": -5n,
    "010": 8n,
    "-010": -10n,
    "1_000": 1000n,
    ["9".repeat(30)]: 10n ** 30n - 1n,
  };
  for (const [text, seed] of Object.entries(seeds)) {
    assertEquals(parse(`--seed ${text}`).bigInteger("seed"), seed);
  }
});

Deno.test("options may follow the solver's words, but not --", () => {
  const args = parse("-v words 007 true -vv --skip 1e3 -- -c --x=1 --");
  assertEquals(args.positionals, ["words", "007", "true", "1e3", "-c", "--x=1", "--"]);
  assertEquals([args.all("verbose").length, args.has("skip-dictionary")], [3, true]);
});

for (
  const [line, message] of [
    ["w --cuont 5", "Did you mean --count?"],
    ["w -count 5", "Did you mean --count?"],
    ["w python3 -u s.py", "put -- before the solver's command"],
    ["w --s", "could be any of --seed"],
    ["w --count", "--count needs a value"],
    ["w --json --shuffle", "--json needs a value"],
    ["w --shuffle=no", "takes no value"],
    ["w --__proto__.x=1", "unknown option"],
  ]
) {
  Deno.test(`"${line}" is refused with advice`, () => {
    assertThrows(() => parse(line), UserError, message);
  });
}

Deno.test("a bad value is named", () => {
  assertThrows(() => parse("w sh -c ls").integer("count", 0), UserError, "put -- before");
  assertThrows(() => parse("-c -1").integer("count", 0), UserError, 'of 0 or more, not "-1"');
  assertThrows(() => parse("-s 1.5").bigInteger("seed"), UserError, 'not "1.5"');
  assertThrows(() => parse("--timeout 1s").seconds("timeout"), UserError, 'not "1s"');
});

Deno.test("values and the solver's arguments come through untouched", () => {
  const { text, below } = seeded(9);
  for (let round = 0; round < 500; round++) {
    const odd = () => text("a1-= .\n\"'ä", 0, 6);
    const [value, solver] = [`${odd()}x`, Array.from({ length: below(4) }, odd)];
    const args = parseArguments([`--word=${value}`, "w", "--", ...solver], SYNTAX);
    assertEquals([args.text("word"), args.positionals], [value, ["w", ...solver]]);
  }
});

Deno.test("the overview fits a screen, and all help fits its width", () => {
  assert(OVERVIEW.split("\n").length <= 23);
  const lines = [OVERVIEW, ...COMMANDS.map(makeHelp)].flatMap((help) => help.split("\n"));
  assertEquals(lines.filter((line) => line.length > 80), []);
});

Deno.test("the overview names every command", () => {
  assertEquals(COMMANDS.filter(({ name }) => !OVERVIEW.includes(` ${name}`)), []);
});

Deno.test("each prefix that Hirsipuutin accepts means the same option", () => {
  const names = ["count", "seed", "skip-dictionary", "save-score-data", "server", "help"];
  for (const name of names) {
    for (let length = 1; length <= name.length; length++) {
      const prefix = name.slice(0, length);
      if (names.filter((other) => other.startsWith(prefix)).length > 1) continue;
      assert(parse(`--${prefix} 1`).has(name), prefix);
    }
  }
});

Deno.test("any other prefix works only if it is unambiguous", () => {
  assertEquals(parse("--shu --min-sc 5").text("min-score"), "5");
  assertThrows(() => parse("--j x"), UserError, "could be any of --jobs");
});
