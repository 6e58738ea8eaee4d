import { assert, assertAlmostEquals, assertEquals, assertGreater } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { WordModel } from "../../../lib/solver/unseen/word_model.ts";
import en from "../../../wordlists/en.txt" with { type: "text" };

const LIST = en.split("\n").slice(0, 3000);
const MODEL = new WordModel(LIST.filter((word) => !["walking", "unhappy"].includes(word)));
const lettersOf = (odds) => odds.map(({ letter }) => letter).join("");

function assertSound(odds) {
  assert(odds.every(({ chance }) => chance > 0 && chance <= 1), JSON.stringify(odds));
  assertEquals(odds, odds.toSorted((a, b) => b.chance - a.chance));
}

Deno.test("the odds are of every untried letter, likeliest first", () => {
  const odds = MODEL.letterOdds({ pattern: "wal.ing", guesses: [..."eaingwlt"] });
  assertSound(odds);
  assertEquals(odds[0].letter, "k");
  assertEquals([...lettersOf(odds)].sort().join(""), "bcdfhjkmopqrsuvxyz");
  assertAlmostEquals(odds.reduce((sum, { chance }) => sum + chance, 0), 1, 0.01);
});

Deno.test("a letter that shows twice is counted once", () => {
  const [best] = new WordModel(["otto"]).letterOdds({ pattern: "o..o", guesses: ["o"] });
  assertEquals(best.letter, "t");
  assertAlmostEquals(best.chance, 1, 0.01);
});

Deno.test("a listed word counts by the share of secrets that are listed", () => {
  const board = { pattern: "thin.", guesses: [..."think"] };
  const chanceOfG = (share) =>
    MODEL.letterOdds(board, share).find(({ letter }) => letter === "g").chance;
  assertGreater(chanceOfG(0.9), 0.9);
  assertGreater(0.01, chanceOfG(1e-9));
});

Deno.test("a word that was guessed is no longer a candidate", () => {
  const wordsAfter = (guesses) =>
    MODEL.candidates({ pattern: "thin.", guesses }).map((word) => MODEL.spell("thin.", word));
  assert(wordsAfter([]).includes("thing"));
  assert(!wordsAfter(["thing"]).includes("thing"));
});

Deno.test("the odds do not depend on the list's order, its duplicates or earlier boards", () => {
  const board = { pattern: ".a..e.", guesses: [..."eat"] };
  const list = LIST.slice(0, 800);
  const other = new WordModel([...list.toReversed(), ...list.slice(0, 50)]);
  other.letterOdds({ pattern: "...e..", guesses: ["e"] });
  assertEquals(other.letterOdds(board), new WordModel(list).letterOdds(board));
});

Deno.test("spaces and punctuation that the list lacks part a phrase into words", () => {
  assertEquals(MODEL.letterOdds({ pattern: "hi, .ou!", guesses: [..."hiou"] })[0].letter, "y");
});

Deno.test("a list with nothing left to try gives no odds", () => {
  assertEquals(new WordModel([]).letterOdds({ pattern: "...", guesses: [] }), []);
  assertEquals(new WordModel(["ab", ""]).letterOdds({ pattern: "a..", guesses: [..."ab"] }), []);
});

Deno.test("any board on any small list has sound odds", () => {
  const random = new Random(7n);
  const pick = (items) => random.sample([...items], 1)[0];
  const text = (letters) =>
    Array.from({ length: pick([1, 2, 3, 5, 9, 30, 256]) }, () => pick(letters)).join("");
  for (let round = 0; round < 40; round++) {
    const model = new WordModel(Array.from({ length: pick([1, 3, 20]) }, () => text("aab𐐨 -ßя")));
    const pattern = text(pick([".", "..a", ".....a𐐨 ?z"]));
    const odds = model.letterOdds({ pattern, guesses: ["b", "", "aa"] }, pick([0.01, 0.999]));
    assertSound(odds);
    assert(odds.every(({ letter }) => letter !== "b" && !pattern.includes(letter)));
  }
});
