import { assert, assertEquals, assertGreater } from "@std/assert";
import { hintFor } from "../../../lib/features/game/guessing/hint.ts";
import { replay } from "../../../lib/features/game/guessing/perfect.ts";
import { patternOf } from "../../../lib/features/game/logic/letters.ts";
import { wordsOfLevel } from "../../../lib/features/game/logic/progress.ts";
import { gameOf } from "../../../lib/features/game/logic/round.ts";
import { makeSetup, wordOf } from "../../../lib/features/game/logic/setup.ts";
import { initialState } from "../../../lib/features/game/logic/state.ts";
import { boardView } from "../../../lib/features/game/logic/view.ts";
import { builtInTopics } from "../../../lib/features/game/store.ts";
import { CATALOGUES } from "../../../lib/features/game/texts/languages.ts";
import { builtInWords } from "../../../lib/lists/store.ts";
import { after, setupOf } from "../../support/console_game.ts";
import { seeded } from "../../support/runs.ts";

const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const startOn = (level, setup, attempts = 25) =>
  after(["1"], setup, initialState({ level, attempts }));
const roundOf = (word, source = { kind: "list", topic: 0 }) => ({
  word,
  source,
  attempts: 25,
  guesses: [],
});

function randomWords({ pick }, count, length, letters) {
  const word = () => Array.from({ length }, () => pick([...letters])).join("");
  return [...new Set(Array.from({ length: count }, word))];
}

Deno.test("the levels share out the words, and none is empty", () => {
  for (let count = 1; count < 12; count++) {
    const { words } = setupOf(randomWords(seeded(count), count, 5, "abcdefgh")).topics[0];
    const levels = ["easy", "normal", "hard"].map((level) => [...wordsOfLevel(words, level)]);
    assert(levels.every(({ length }) => length > 0));
    assertEquals(new Set(levels.flat()).size, words.length);
    assertEquals(levels.flat().length, Math.max(3, words.length));
  }
});

for (const [code, language] of Object.entries(CATALOGUES)) {
  Deno.test(`harder ${code} words cost more misses for a guesser that has never seen them`, () => {
    const { topics: [{ words }], alphabet } = makeSetup(language, builtInTopics(code), 1n);
    const secrets = new Set(words.map(({ keys }) => keys));
    const others = builtInWords(code)
      .filter((text, at) => at % 4 === 0 && !secrets.has(text))
      .map((text) => wordOf({ text }, "standard"));
    const missesOn = (word) => {
      const game = gameOf(roundOf(word));
      while (!game.outcome) game.guess(hintFor(others, game, alphabet).letter);
      return game.misses;
    };
    const [easy, normal, hard] = ["easy", "normal", "hard"].map((level) =>
      mean(
        [...wordsOfLevel(words, level)].map((at) => missesOn(words[at])),
      )
    );
    assert(easy < normal && normal < hard && easy + 1.5 < hard, `${easy}, ${normal}, ${hard}`);
  });
}

Deno.test("the evil computer never contradicts the board, capitals included", () => {
  const random = seeded(7);
  let dodges = 0;
  for (let game = 0; game < 200; game++) {
    const entries = randomWords(random, 25, 3, "aAbcdσς-").filter((word) => word !== "---");
    const setup = setupOf(entries, "de", BigInt(game));
    let state = startOn("evil", setup, 4);
    const boardOf = (round) => boardView({ ...round, attempts: 25 }, state, setup).words;
    while (state.screen.name === "playing") {
      const before = state.screen.round;
      state = after([random.pick([..."abcdσxy"])], setup, state);
      const { word } = state.screen.round;
      assertEquals(boardOf({ ...before, word }), boardOf(before));
      assert(entries.includes(word.text));
    }
    dodges += state.screen.round.dodges.length;
  }
  assertGreater(dodges, 100);
});

Deno.test("the evil computer takes the last life whenever it can, and dodges a solution", () => {
  const words = ["bat", "cat", "hat", "mat", "dog"];
  for (let seed = 0n; seed < 10n; seed++) {
    const setup = setupOf(words, "en", seed);
    const last = after(["a"], setup, startOn("evil", setup, 1)).screen.round;
    assertEquals([last.word.text, gameOf(last).outcome], ["dog", "lost"]);

    // With lives to spare, one miss now hurts less than the three that the look-alikes cost.
    const start = startOn("evil", setup);
    assertEquals(gameOf(after([..."atbch"], setup, start).screen.round).misses, 3);

    const { text } = start.screen.round.word;
    const solved = after([text], setup, start).screen.round;
    assertEquals([gameOf(solved).outcome, solved.dodges], ["lost", [{ from: text, guess: text }]]);
  }
});

Deno.test("the evil level shows no clue, and costs more misses than the mixed one", () => {
  const missesOn = (level) =>
    mean(Array.from({ length: 30 }, (_, seed) => {
      const setup = makeSetup(CATALOGUES["en"], builtInTopics("en"), BigInt(seed));
      let state = after(["!"], setup, startOn(level, setup));
      assertEquals(!boardView(state.screen.round, state, setup).clue, level === "evil");
      while (state.screen.name === "playing") {
        const { letter } = hintFor(setup.known, gameOf(state.screen.round), setup.alphabet);
        state = after([letter], setup, state);
      }
      return gameOf(state.screen.round).misses;
    }));
  assertGreater(missesOn("evil"), missesOn("mixed") + 1);
});

/** The fewest misses, summed over the words, that any way of guessing letters gives. */
function fewestMisses(words, letters) {
  if (words.length === 1) return 0;
  return Math.min(...letters.map((letter) => {
    const groups = [...Map.groupBy(words, (word) => patternOf(word, [letter])).values()];
    if (groups.length === 1) return Infinity;
    const misses = words.filter((word) => !word.includes(letter)).length;
    return groups.reduce((sum, group) => sum + fewestMisses(group, letters), misses);
  }));
}

Deno.test("the perfect guesser makes the fewest misses that brute force can find", () => {
  for (let seed = 0; seed < 30; seed++) {
    const entries = randomWords(seeded(seed), 14, 3, "abcdef").map((word) => `${word}. 1`);
    const setup = setupOf(entries);
    const replays = setup.known.map((word) => replay(roundOf(word), setup));
    assert(
      replays.every(({ guesser, round }) =>
        guesser === "perfect" && gameOf(round).outcome === "won"
      ),
    );
    const misses = replays.reduce((sum, { round }) => sum + gameOf(round).misses, 0);
    assertEquals(misses, fewestMisses(entries, [..."abcdef"]));
  }
});

Deno.test("a friend's unlisted word is replayed without being known, in any script", () => {
  const setup = setupOf(["haus", "maus"]);
  for (const text of ["laus", "φως"]) {
    const { guesser, round } = replay(
      roundOf(wordOf({ text }, "standard"), { kind: "friend" }),
      setup,
    );
    assertEquals(guesser, "unlisted");
    assertGreater(gameOf(round).misses, 0);
  }
});
