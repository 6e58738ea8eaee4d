import { assert, assertEquals, assertGreater } from "@std/assert";
import { Game } from "../../../lib/core/game.ts";
import { playInMemory } from "../../../lib/core/protocol/dialogue.ts";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES, SCORINGS } from "../../../lib/core/rules.ts";
import { holdOut } from "../../../lib/core/word_list.ts";
import { findBuiltin } from "../../../lib/solver/strategies/builtins.ts";
import { LineSolver } from "../../../lib/solver/strategies/line_solver.ts";
import { unseenStrategy } from "../../../lib/solver/strategies/unseen.ts";
import { Rollout } from "../../../lib/solver/unseen/rollout.ts";
import { WordModel } from "../../../lib/solver/unseen/word_model.ts";
import { isLetter } from "../../../lib/text/text.ts";
import fi from "../../../wordlists/fi.txt" with { type: "text" };

const { dictionary: DICTIONARY, secrets } = holdOut(fi.split("\n").slice(0, 4000), 0.05);
const SECRETS = secrets.slice(-60);

const play = (name, list, words, rules = CLASSIC_RULES) =>
  playInMemory(new LineSolver(findBuiltin(name), rules), list, words, rules);
const total = (games) => games.reduce((sum, { points }) => sum + points, 0);

Deno.test("unseen wins most words that its list lacks, whatever their order", () => {
  const games = play("unseen", DICTIONARY, SECRETS);
  assertGreater(total(games), 45);
  assertGreater(total(games), total(play("frequency", DICTIONARY, SECRETS)) + 10);
  assertEquals(play("unseen", DICTIONARY, SECRETS.toReversed()).reverse(), games);
});

Deno.test("unseen plays listed words as well as frequency does", () => {
  const words = DICTIONARY.slice(-150);
  const [unseen, frequency] = ["unseen", "frequency"].map((name) =>
    total(play(name, DICTIONARY, words, HIRSIPUUTIN_RULES))
  );
  assertGreater(unseen, frequency);
});

Deno.test("unseen guesses words only where they are allowed and can gain, and repeats nothing", () => {
  for (const scoring of SCORINGS) {
    for (const lettersOnly of [true, false]) {
      const rules = { ...HIRSIPUUTIN_RULES, scoring, lettersOnly };
      const games = play("unseen", DICTIONARY.slice(0, 800), SECRETS.slice(0, 12), rules);
      const guessedWord = games.some(({ guesses }) => !guesses.every(isLetter));
      assertEquals(guessedWord, scoring === "points" && !lettersOnly);
      assert(games.every(({ guesses }) => new Set(guesses).size === guesses.length));
    }
  }
});

Deno.test("unseen finishes new words in an alphabet of thousands of letters", () => {
  const stem = (at) => String.fromCodePoint(0x4e00 + at, 0x20000 + at, 0x6000 + at);
  const stems = Array.from({ length: 1000 }, (_, at) => stem(at));
  const hidden = [`${stem(5)}する`, `${stem(700)}して`];
  const list = stems.flatMap((each) => [`${each}する`, `${each}した`, `${each}して`]);
  const model = new WordModel(list.filter((word) => !hidden.includes(word)));
  for (const word of hidden) {
    const game = new Game(word, { ...CLASSIC_RULES, maxMisses: 1 });
    game.guess([...word][1]);
    const strategy = unseenStrategy(model, game.rules);
    while (!game.outcome) game.guess(strategy.guess(game));
    assertEquals(game.outcome, "won");
  }
});

Deno.test("looking ahead prefers the letter that tells the words apart", () => {
  // Letters 2 and 5 are each in two of the three words, but only 5 shows which one it is.
  const words = [[2, 5, 3], [2, 4, 5], [6, 7, 8]].map((hidden) => ({ hidden, weight: 1 / 3 }));
  const rollout = new Rollout(HIRSIPUUTIN_RULES, 9);
  const start = { found: 0, guesses: 0, misses: 0 };
  assertGreater(rollout.ofLetter(words, 5, start), rollout.ofLetter(words, 2, start));
});
