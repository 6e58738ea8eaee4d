import { assert, assertAlmostEquals, assertEquals, assertGreater } from "@std/assert";
import { Game } from "../../lib/core/game.ts";
import { HIRSIPUUTIN_RULES, SCORINGS } from "../../lib/core/rules.ts";
import {
  bestGuess,
  costOfGuess,
  expectedPoints,
  opening,
} from "../../lib/solver/search/best_guess.ts";
import { groupByLength, Lexicon } from "../../lib/solver/search/lexicon.ts";
import { ParSearch } from "../../lib/solver/search/par.ts";
import { Search } from "../../lib/solver/search/search.ts";
import { candidatesFor } from "../../lib/solver/strategies/strategy.ts";
import { isLetter } from "../../lib/text/text.ts";
import en from "../../wordlists/en.txt" with { type: "text" };
import { bruteForcePoints } from "../support/brute_force.ts";
import { parOf } from "../support/par.ts";
import { seeded } from "../support/runs.ts";

const rulesWith = (maxMisses) => ({ ...HIRSIPUUTIN_RULES, maxMisses });
const KINDS = SCORINGS.flatMap((scoring) =>
  [false, true].map((lettersOnly) => ({ ...HIRSIPUUTIN_RULES, scoring, lettersOnly }))
);

/** Small lists of near neighbours, some with letters that every word shares. */
function randomList({ text, pick, below }, most) {
  const [stem, alphabet, length] = [
    pick(["", "", "x", "xy"]),
    "abcdef".slice(0, 2 + below(5)),
    1 + below(3),
  ];
  return Array.from(
    { length: 1 + below(most) },
    () => stem + text(alphabet, length, length + below(2)),
  );
}

/** Plays a word by the search, but for the guesses that are `dictated`. */
function play(search, word, dictated = []) {
  const { lexicon, rules } = search;
  const game = new Game(word, rules);
  const turns = [];
  let members = lexicon.everyWord();
  while (!game.outcome) {
    const tried = [...game.guesses];
    const found = game.hits - game.repeats;
    const position = { members, lives: rules.maxMisses - game.misses, found };
    turns.push({ position, tried, pattern: game.pattern });
    const guess = dictated[tried.length] ?? bestGuess(search, position, tried).guess;
    game.guess(guess);
    // With letters only, the right word misses too, so a word's miss says nothing.
    if (!search.rules.lettersOnly || isLetter(guess)) {
      members = search.lexicon.narrow(members, guess, game.pattern);
    }
  }
  return { game, turns };
}

for (const kind of KINDS) {
  const name = `${kind.scoring}${kind.lettersOnly ? ", letters only" : ""}`;

  Deno.test(`par equals plain brute force on random small lists (${name})`, () => {
    const chance = seeded(11);
    for (let round = 0; round < 150; round++) {
      const rules = { ...kind, maxMisses: chance.pick([1, 1, 2, 2, 3, 8, 30]) };
      const words = randomList(chance, rules.maxMisses > 3 ? 3 : 9);
      const { points, proven } = parOf(words, rules);
      const label = `${words} with ${rules.maxMisses}`;
      assertEquals([points, proven], [bruteForcePoints(words, rules), true], label);
    }
  });

  Deno.test(`playing the search's guesses earns the points that it promised (${name})`, () => {
    const { below, pick, text } = seeded(12);
    for (let round = 0; round < 60; round++) {
      const rules = { ...kind, maxMisses: 1 + below(4) };
      const words = Array.from({ length: 40 }, () => pick(["x", "a"]) + text("abcdefgh", 2, 2));
      const lexicon = new Lexicon(words);
      const search = new Search(lexicon, Infinity, rules);
      let points = 0;
      for (const word of lexicon.words) {
        const { game, turns } = play(search, word);
        points += game.points;
        for (const { position, tried, pattern } of turns) {
          assertEquals(
            [...position.members].map((id) => lexicon.words[id]),
            candidatesFor(lexicon.words, { pattern, guesses: tried }),
          );
        }
      }
      assertEquals(points, parOf(words, rules).points);
    }
  });

  Deno.test(`expected points are the mean of the games that follow, after any guess (${name})`, () => {
    const { below, pick, text } = seeded(15);
    for (let round = 0; round < 150; round++) {
      const rules = { ...kind, maxMisses: 1 + below(4) };
      const words = Array.from({ length: 25 }, () => "x" + text("abcdef", 2, 2));
      const search = new Search(new Lexicon(words), pick([1, 2, Infinity]), rules);
      const moves = Array.from({ length: 3 }, () => pick([..."xabcz", "zzz", words[0], words[1]]));
      // A repeated hit costs a win a point and a loss none, which the search does not tell apart.
      const dictated = search.costs.hit > 0 ? [...new Set(moves)] : moves;
      const { turns } = play(search, pick(words), dictated);
      const at = below(Math.min(turns.length, dictated.length));
      const { position, tried } = turns[at];
      const meanAfter = (guesses) =>
        [...position.members].map((id) => play(search, search.lexicon.words[id], guesses))
          .reduce((sum, { game }) => sum + game.points, 0) / position.members.length;
      assertAlmostEquals(expectedPoints(search, position, tried), meanAfter(tried), 1e-9);
      const lost = costOfGuess(search, position, tried, dictated[at]) - search.cost(position);
      assertAlmostEquals(
        meanAfter(tried) - lost / position.members.length,
        meanAfter([...tried, dictated[at]]),
        1e-9,
      );
    }
  });
}

Deno.test("on the last life, letters that every candidate has are worth guessing", () => {
  // Two shared letters, then a guess: one win of 2×3 + 1 − 3, and four losses of 2.
  assertEquals(parOf(["xya", "xyb", "xyc", "xyd", "xye"], rulesWith(1)).points, 4 + 4 * 2);
});

Deno.test("a search that is stopped claims no proof, and never more than par", () => {
  const { text } = seeded(13);
  const words = Array.from({ length: 300 }, () => text("abcdefghijkl", 4, 4));
  const hurried = new ParSearch(words, HIRSIPUUTIN_RULES).advance({ rounds: 0 }, Infinity).par;
  const patient = parOf(words, HIRSIPUUTIN_RULES);
  assertEquals([hurried.proven, patient.proven], [false, true]);
  assert(hurried.points < patient.points && hurried.points > 0.95 * patient.points);
});

Deno.test("an alphabet of thousands is searched like any other", () => {
  const letter = (at) => String.fromCodePoint(0x4e00 + at);
  const words = Array.from({ length: 3000 }, (_, at) => letter(at % 2) + letter(2 + at));
  const lexicon = new Lexicon(words);
  assertEquals(lexicon.narrow(lexicon.everyWord(), letter(1), `${letter(1)}.`).length, 1500);
  assertEquals(
    bestGuess(new Search(lexicon, 2, rulesWith(1)), opening(lexicon, 1), []).guess,
    letter(0),
  );
});

Deno.test("tight bounds change no cost and no guess, and save work", () => {
  const { below, pick, text } = seeded(16);
  const work = [0, 0];
  for (let round = 0; round < 400; round++) {
    const [alphabet, length] = ["abcdefghijkl".slice(0, 3 + below(10)), 1 + below(4)];
    const stem = pick(["", "", "x", "xy"]);
    const words = Array.from(
      { length: 4 + below(50) },
      () => stem + text(alphabet, length, length),
    );
    const lexicon = new Lexicon(words);
    const [lives, width] = [1 + below(8), pick([1, 3, Infinity, Infinity])];
    const [tight, loose] = [false, true].map((looseBounds, at) => {
      const search = new Search(lexicon, width, rulesWith(lives), { looseBounds });
      const choice = bestGuess(search, opening(lexicon, lives), []);
      work[at] += search.work;
      return choice;
    });
    assertEquals(tight, loose, `${words} with ${lives}`);
  }
  assertGreater(work[1], 1.5 * work[0]);
});

Deno.test("with letters only, par equals brute force over the letters on larger lists", () => {
  const { below, pick, text } = seeded(17);
  for (let round = 0; round < 60; round++) {
    const rules = { ...pick(KINDS), lettersOnly: true, maxMisses: 1 + below(4) };
    const length = 2 + below(3);
    const words = Array.from({ length: 10 + below(50) }, () => text("abcdefg", length, length));
    assertEquals(
      parOf(words, rules).points,
      bruteForcePoints(words, rules, [..."abcdefg"]),
      `${words}`,
    );
  }
});

Deno.test("a round that is cut into slices ends as it would have in one go", () => {
  const { text } = seeded(18);
  const words = Array.from({ length: 150 }, () => text("abcdefghijklmn", 3, 3));
  const search = new ParSearch(words, HIRSIPUUTIN_RULES);
  let [progress, calls] = [{ rounds: 0, work: 0 }, 0];
  for (; !progress.par?.proven; calls++) progress = search.advance(progress, 100_000);
  assertGreater(calls, progress.rounds);
  assertEquals(progress.par.points, parOf(words, HIRSIPUUTIN_RULES).points);
});

Deno.test("the work that chooses the built-in solvers' width is as it was in 1.0", () => {
  const lexicon = new Lexicon(groupByLength(en.trim().split("\n")).get(4));
  const works = [2, 3].map((width) => {
    const search = new Search(lexicon, width, HIRSIPUUTIN_RULES, { looseBounds: true });
    search.cost(opening(lexicon, 8));
    return search.work;
  });
  assertEquals(works, [255_056, 1_282_623]);
});
