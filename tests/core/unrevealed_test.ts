import { assertEquals } from "@std/assert";
import { fillUnrevealed } from "../../lib/core/run/comparison.ts";

const SECRETS = [..."abcdefgha"];
const run = (words, unrevealed?) => ({ words: [...words], ...unrevealed && { unrevealed } });
const filled = (...runs) => fillUnrevealed(runs, SECRETS).map(({ words }) => words.join(""));

Deno.test("unrevealed words come from a run that has them", () => {
  assertEquals(fillUnrevealed([run("c", 2), run("cha")], SECRETS), [run("cha"), run("cha")]);
  assertEquals(filled(run("h", 2), run("cha")), ["hca", "cha"]);
});

Deno.test("runs that stopped at different points get the same stand-ins", () => {
  const [first, second, third] = filled(run("c", 4), run("cha", 2), run("", 5));
  assertEquals([first, third, second.slice(0, 3), second.length], [second, second, "cha", 5]);
});

Deno.test("stand-ins are unplayed words, as often as the list has them", () => {
  assertEquals([...filled(run("ab", 7))[0]].sort(), SECRETS.toSorted());
});

Deno.test("a run on other words lends none", () => {
  assertEquals(filled(run("c", 1), run("de"))[0][0], "c");
  assertEquals(filled(run("c", 1), run("cha"))[0].length, 2);
});
