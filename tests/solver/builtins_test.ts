import { assert, assertEquals, assertThrows } from "@std/assert";
import { playInMemory } from "../../lib/core/protocol/dialogue.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/core/rules.ts";
import { BUILTINS, findBuiltin } from "../../lib/solver/strategies/builtins.ts";
import { LineSolver } from "../../lib/solver/strategies/line_solver.ts";
import { UserError } from "../../lib/text/user_error.ts";
import fi from "../../wordlists/fi.txt" with { type: "text" };
import { parOf } from "../support/par.ts";
import { seeded } from "../support/runs.ts";

const LIST = fi.split("\n").slice(0, 1200);
const play = (name, list, words) =>
  playInMemory(
    new LineSolver(findBuiltin(name), HIRSIPUUTIN_RULES),
    list,
    words,
    HIRSIPUUTIN_RULES,
  );
const pointsOf = (games) => games.reduce((sum, { points }) => sum + points, 0);

Deno.test("frequency guesses the commonest letter, then the word", () => {
  const list = ["talo", "palo", "sala", "kissa"];
  assertEquals(play("frequency", list, ["palo", "kissa"]).map(({ guesses }) => guesses), [
    ["a", "l", "o", "p"],
    ["kissa"],
  ]);
});

Deno.test("frequency still knows a word after guessing it in vain for one that is not listed", () => {
  const [, second] = play("frequency", ["talo", "kissa"], ["lato", "talo"]);
  assertEquals(second.guesses, ["talo"]);
});

Deno.test("optimal all but reaches par, and only memory gets past it", () => {
  const words = seeded(14).random.sample(LIST, LIST.length);
  const par = parOf(LIST, HIRSIPUUTIN_RULES).points;
  const [frequency, optimal, champion] = ["frequency", "optimal", "champion"].map((name) =>
    pointsOf(play(name, LIST, words))
  );
  assert(frequency < par - 300 && optimal <= par && optimal >= par - 2 && champion > par + 300);
});

for (const { name } of BUILTINS) {
  Deno.test(`${name} gains nothing from the list's order, and never repeats a guess`, () => {
    const words = LIST.slice(0, 150);
    const games = play(name, LIST, words);
    assertEquals(play(name, LIST.toReversed(), words), games);
    assert(games.every(({ guesses }) => new Set(guesses).size === guesses.length));
  });

  Deno.test(`${name} copes with duplicates, one-letter words and words that were not listed`, () => {
    const list = ["talo", "talo", "ö", "𐐨ß", "a-b", "palo"];
    assert(play(name, list, list).every(({ won }) => won));
    assertEquals(play(name, list, ["talo", "talo", "talo", "lato", "tallo", "zzz"]).length, 6);
  });
}

Deno.test("optimal plays a word the same way whatever came before", () => {
  assertEquals(play("optimal", LIST, LIST.toReversed()).reverse(), play("optimal", LIST, LIST));
});

Deno.test("champion knows the last word of a length at once", () => {
  const list = ["talo", "palo", "salo"];
  assertEquals(play("champion", list, list)[2].guesses, ["salo"]);
});

Deno.test("a built-in solver that is sent no list says that it needs one", () => {
  assertThrows(() => new LineSolver(BUILTINS[0]).hear("...."), UserError, "needs the word list");
});
