import { assertEquals, assertMatch } from "@std/assert";
import { CLASSIC_RULES } from "../../lib/core/rules.ts";
import { warningsAbout } from "../../lib/core/run/warnings.ts";
import { played, runOf } from "../support/runs.ts";

const warned = (guesses, changes?) =>
  warningsAbout(runOf([played("yö", [...guesses, "yö"])], changes));

for (
  const [cause, guesses, changes, warning] of [
    ["npm's banner", ["> bot@1.0.0 start", "> node a.js"], { player: "" }, /a guess.*--silent/],
    ["yarn's banner", [], { player: "yarn run v1.22.19" }, /name.*yarn --silent/],
    ["make's folder", [], { player: "make: Entering directory '/a'" }, /make -s/],
    ["make's command", [], { player: "python3 a.py", command: ["make", "run"] }, /make -s/],
    ["a letter lost by Java", ["?"], {}, /wrong encoding.*-Dfile.encoding=UTF-8/],
    ["a word garbled by Java", ["y??"], {}, /wrong encoding/],
  ]
) {
  Deno.test(`${cause} is named, once`, () => {
    const warnings = warned(guesses, changes);
    assertEquals(warnings.length, 1);
    assertMatch(warnings[0], warning);
  });
}

Deno.test("an ordinary name is no banner", () => {
  for (const player of ["Team Owl", "my-solver v1.2"]) {
    assertEquals(warned([], { player, command: ["make", "-s"] }), []);
  }
  assertEquals(warned([], { player: "python3 a.py" }), []);
});

Deno.test("a solver that is stuck on one guess is told", () => {
  const run = runOf([played("yö", [..."yyyyyyy"], CLASSIC_RULES)], { rules: CLASSIC_RULES });
  assertMatch(warningsAbout(run).join(), /1 game ended in one guess .*"y"/);
});
