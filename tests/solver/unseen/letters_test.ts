import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { Lattice } from "../../../lib/solver/unseen/letters/lattice.ts";
import { LetterModel, ORDER, START } from "../../../lib/solver/unseen/letters/letter_model.ts";
import {
  countNgrams,
  reverseNgrams,
  ROOT_NGRAM,
} from "../../../lib/solver/unseen/letters/ngram_tree.ts";
import {
  Alphabet,
  BOUNDARY,
  FIRST_LETTER,
  slotsOf,
  spellWords,
} from "../../../lib/solver/unseen/spellings.ts";
import { seeded } from "../../support/runs.ts";

const range = (size) => [...Array(size).keys()];

function randomList(seed) {
  const random = new Random(BigInt(seed));
  const pick = (items) => random.sample(items, 1)[0];
  const word = () => range(1 + pick(range(10))).map(() => pick([..."aabbc𐐨"])).join("");
  const words = [...new Set(range(1 + pick(range(40))).map(word))];
  const alphabet = new Alphabet(words);
  return { words, alphabet, spellings: spellWords(words, alphabet) };
}

function chanceOf(model, symbols) {
  let [chance, context] = [1, START];
  for (const symbol of symbols) {
    for (; model.child(context, symbol) === ROOT_NGRAM; context = model.shorter[context]) {
      chance *= model.backoff[context];
    }
    chance *= model.chance[model.child(context, symbol)];
    context = model.contextAfter(model.child(context, symbol));
  }
  return chance;
}

Deno.test("the tree has each n-gram of a list once, with its count and its shorter form", () => {
  for (const seed of range(20)) {
    const { words, alphabet, spellings } = randomList(seed);
    const expected = {};
    for (const letters of words.map((word) => ["#", ...word, "#"])) {
      for (const length of [2, 3, 4]) {
        for (let at = 0; at + length <= letters.length; at++) {
          const gram = letters.slice(at, at + length).join("");
          expected[gram] = (expected[gram] ?? 0) + 1;
        }
      }
    }
    const tree = countNgrams(spellings, 4);
    const [grams, found] = [[[]], {}];
    for (const node of range(tree.count.length)) {
      for (let child = tree.firstChild[node]; child < tree.firstChild[node + 1]; child++) {
        grams[child] = [...grams[node], alphabet.letters[tree.symbol[child]] || "#"];
      }
      if (grams[node].length < 2) continue;
      found[grams[node].join("")] = tree.count[node];
      assertEquals(grams[tree.shorter[node]], grams[node].slice(1));
    }
    assertEquals(found, expected);
  }
});

Deno.test("the chances of the next symbol add up to 1 after any beginning", () => {
  for (const seed of range(20)) {
    const { words, alphabet, spellings } = randomList(seed);
    const model = new LetterModel(countNgrams(spellings, ORDER));
    const start = [...words[0]].map((letter) => alphabet.symbolOf(letter));
    for (const before of [[], start, start.toReversed(), [...start, ...start]]) {
      const after = range(alphabet.size).map((symbol) => chanceOf(model, [...before, symbol]));
      assertAlmostEquals(after.reduce((a, b) => a + b) / chanceOf(model, before), 1, 1e-5);
    }
  }
});

Deno.test("the lattice weighs a board's words as trying every filling does", () => {
  for (const seed of range(20)) {
    const { alphabet, spellings } = randomList(seed);
    const model = new LetterModel(countNgrams(spellings, ORDER));
    const slots = slotsOf({ pattern: ".z..", guesses: ["z", "c"] }, alphabet);
    const letters = range(alphabet.size).slice(FIRST_LETTER).filter((each) => slots.untried[each]);
    const chances = new Map();
    for (
      const word of letters.flatMap((a) =>
        letters.flatMap((b) => letters.map((c) => [a, slots.shown[1], b, c]))
      )
    ) {
      chances.set(word.join(), chanceOf(model, [...word, BOUNDARY]));
    }
    const all = [...chances.values()].reduce((a, b) => a + b);
    let drawn = 0;
    const total = new Lattice(model).draw(slots, 1000, (word, weight) => {
      drawn += weight;
      assert(chances.has(word.join()));
      if (weight > all / 500) assertAlmostEquals(weight / chances.get(word.join()), 1, 1e-4);
    });
    assertAlmostEquals(total / all, 1, 0.05);
    assertAlmostEquals(drawn / all, 1, 0.05);
  }
});

Deno.test("reading backwards gives what the reversed words would", () => {
  const { random } = seeded(7);
  for (let round = 0; round < 50; round++) {
    const letters = [..."abé𝒜ｚ"].slice(0, 1 + random.below(5));
    const word = () =>
      Array.from({ length: 1 + random.below(9) }, () => letters[random.below(letters.length)]);
    const words = [...new Set(Array.from({ length: round }, () => word().join("")))];
    const alphabet = new Alphabet(words);
    const spellings = spellWords(words, alphabet);
    const reversed = spellWords(words.map((word) => [...word].reverse().join("")), alphabet);
    assertEquals(spellings.reversed(), reversed);
    assertEquals(reverseNgrams(countNgrams(spellings, ORDER)), countNgrams(reversed, ORDER));
  }
});
