import { assertAlmostEquals, assertEquals, assertGreater } from "@std/assert";
import { candidatesFor } from "../../../lib/solver/strategies/strategy.ts";
import { Relatives } from "../../../lib/solver/unseen/relatives/relatives.ts";
import { Alphabet, slotsOf, spellWords } from "../../../lib/solver/unseen/spellings.ts";
import en from "../../../wordlists/en.txt" with { type: "text" };

function learn(words) {
  const alphabet = new Alphabet(words);
  const relatives = new Relatives(spellWords(words, alphabet));
  return (board, unit) => {
    const weights = new Map();
    relatives.draw(slotsOf(board, alphabet), unit, (symbols, weight) => {
      const word = Array.from(symbols, (symbol) => alphabet.letters[symbol]).join("");
      weights.set(word, (weights.get(word) ?? 0) + weight);
    });
    return weights;
  };
}

Deno.test("an ending that goes with another on some stems is offered for the rest", () => {
  const verbs = ["walk", "jump", "kick", "pull", "wash"];
  const draw = learn([...verbs.flatMap((verb) => [`${verb}ed`, `${verb}ing`]), "honked", "honey"]);
  assertEquals([...draw({ pattern: "h......", guesses: ["h"] }, 1e-6).keys()], ["honking"]);
  assertEquals(draw({ pattern: "h......", guesses: ["h", "g"] }, 1e-6).size, 0);
});

Deno.test("relatives fit the board, and a sample weighs about as much as all of them", () => {
  const draw = learn(en.trimEnd().split("\n"));
  const total = (weights) => [...weights.values()].reduce((a, b) => a + b);
  for (
    const board of [{ pattern: ".a..e.", guesses: [..."eat"] }, {
      pattern: "s....",
      guesses: [..."es"],
    }]
  ) {
    const [all, sample] = [draw(board, 1e-9), draw(board, 0.2)];
    assertEquals(candidatesFor([...all.keys()], board).length, all.size);
    assertGreater(all.size, 3 * sample.size);
    assertAlmostEquals(total(sample), total(all), 0.2);
  }
});
