import { assert, assertEquals, assertThrows } from "@std/assert";
import { Game } from "../../lib/core/game.ts";
import {
  CLASSIC_RULES,
  HIRSIPUUTIN_RULES,
  makeRuleVariables,
  parseRuleVariables,
  pointsForForfeit,
  SCORINGS,
} from "../../lib/core/rules.ts";
import { seeded } from "../support/runs.ts";

const MISSES = { ...HIRSIPUUTIN_RULES, scoring: "misses" };
const CONSOLE = { ...HIRSIPUUTIN_RULES, maxMisses: 10, wrongWord: "lose" };

for (
  const [what, word, rules, guesses, pattern, outcome, points] of [
    ["a letter shows everywhere", "kissa", HIRSIPUUTIN_RULES, ["s"], "..ss.", undefined],
    ["the last letter wins", "yö", HIRSIPUUTIN_RULES, ["y", "ö"], "yö", "won", 10],
    ["the word is one hit", "kissa", HIRSIPUUTIN_RULES, ["kissa"], "kissa", "won", 15],
    [
      "a part of the word misses",
      "kissa",
      HIRSIPUUTIN_RULES,
      ["ss", "", "kissa"],
      "kissa",
      "won",
      13,
    ],
    ["the 8th miss loses", "talo", HIRSIPUUTIN_RULES, [..."txxxxxxxx"], "t...", "lost", 1],
    [
      "repeats earn nothing in a loss",
      "talo",
      HIRSIPUUTIN_RULES,
      [..."tttxxxxxxxx"],
      "t...",
      "lost",
      1,
    ],
    [
      "31 repeats leave the game on",
      "talo",
      HIRSIPUUTIN_RULES,
      [..."t".repeat(32)],
      "t...",
      undefined,
    ],
    ["the 32nd repeat loses", "talo", HIRSIPUUTIN_RULES, [..."t".repeat(33)], "t...", "lost", 1],
    ["classic rules pay 1 for a win", "yö", CLASSIC_RULES, [..."abcdeyö"], "yö", "won", 1],
    ["the 6th miss loses a classic game", "yö", CLASSIC_RULES, [..."yabcdef"], "y.", "lost", 0],
    [
      "with letters only, the word misses",
      "yö",
      CLASSIC_RULES,
      Array(6).fill("yö"),
      "..",
      "lost",
      0,
    ],
    ["with letters only, a repeat misses", "yö", CLASSIC_RULES, [..."yyyyyyy"], "y.", "lost", 0],
    ["with letters only, a word may be a letter", "ö", CLASSIC_RULES, ["ö"], "ö", "won", 1],
    ["a win can earn minus its misses", "yö", MISSES, ["a", "b", "yö"], "yö", "won", -2],
    ["a loss by repeats costs every life", "yö", MISSES, [..."y".repeat(33)], "y.", "lost", -8],
    [
      "each life is worth a point",
      "yö",
      { ...HIRSIPUUTIN_RULES, maxMisses: 30 },
      ["yö"],
      "yö",
      "won",
      33,
    ],
    ["a wrong word can lose at once", "talo", CONSOLE, ["palo"], "....", "lost", 0],
    ["with no misses allowed, hits go on", "yö", { ...CONSOLE, maxMisses: 0 }, ["y"], "y."],
    ["with none allowed, a miss loses", "yö", { ...CONSOLE, maxMisses: 0 }, ["a"], "..", "lost", 0],
  ]
) {
  Deno.test(what, () => {
    const game = new Game(word, rules);
    for (const guess of guesses) game.guess(guess);
    assertEquals([game.pattern, game.outcome], [pattern, outcome]);
    if (outcome) assertEquals(game.points, points);
  });
}

Deno.test("characters that are shown need no guessing", () => {
  const game = new Game("a b-a", CONSOLE, " -");
  assertEquals(game.pattern, ". .-.");
  for (const letter of "ab") game.guess(letter);
  assertEquals(game.outcome, "won");
  assertThrows(() => game.guess("c"), Error, "already won");
});

Deno.test("any game ends, and earns no more than guessing the word at once", () => {
  const { text } = seeded(1);
  for (let round = 0; round < 500; round++) {
    const word = text("abcdä𐐨", 1, 6);
    const game = new Game(word, HIRSIPUUTIN_RULES);
    const alphabet = round % 2 ? "abcdä𐐨xy" : [...word][0];
    while (!game.outcome) game.guess(text(alphabet, 1, round % 5 ? 1 : 3));
    const letters = new Set(word).size;
    assert(game.guesses.length <= letters + 8 + 32);
    assertEquals(game.hits + game.misses, game.guesses.length);
    assertEquals(game.outcome === "won", game.pattern === word);
    assert(game.points <= (game.outcome === "won" ? 2 * letters + 7 : letters - 1));
  }
});

Deno.test("under any rules, a game ends, and no loss earns less than a forfeit", () => {
  const { text, pick, below } = seeded(17);
  for (let round = 0; round < 1000; round++) {
    const rules = {
      ...CLASSIC_RULES,
      maxMisses: 1 + below(30),
      lettersOnly: !below(2),
      scoring: pick(SCORINGS),
    };
    const game = new Game(text("abc", 1, 4), rules);
    while (!game.outcome) game.guess(text("abcx", 1, 2));
    if (game.outcome === "lost") assert(game.points >= pointsForForfeit(rules));
    if (rules.lettersOnly) assertEquals(game.hits, new Set(game.pattern.replaceAll(".", "")).size);
    assertEquals(parseRuleVariables((name) => makeRuleVariables(rules)[name]), rules);
  }
});

Deno.test("rule variables that are unset mean Hirsipuutin's, and bad ones are named", () => {
  assertEquals(parseRuleVariables(() => undefined), HIRSIPUUTIN_RULES);
  for (
    const [bad, value] of [["LIVES", "31"], ["LIVES", "0"], ["LETTERS_ONLY", "yes"], [
      "SCORING",
      "x",
    ]]
  ) {
    const get = (name) => name === `GALLOWS_${bad}` ? value : "";
    assertThrows(() => parseRuleVariables(get), Error, `GALLOWS_${bad} is "${value}"`);
  }
});
