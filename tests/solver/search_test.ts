import { assert, assertEquals } from "@std/assert";
import { parTotals } from "../../lib/report/par.ts";
import { Game } from "../../lib/rules/game.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/rules/rules.ts";
import { bestGuess, opening } from "../../lib/solver/search/best_guess.ts";
import { Lexicon } from "../../lib/solver/search/lexicon.ts";
import { approachPar } from "../../lib/solver/search/par.ts";
import { Search } from "../../lib/solver/search/search.ts";
import { candidatesFor } from "../../lib/solver/strategies/candidates.ts";
import { bruteForcePoints } from "../support/brute_force.ts";
import { seeded } from "../support/runs.ts";

const rulesWith = (maxMisses) => ({ ...HIRSIPUUTIN_RULES, maxMisses });
const parOf = (words, lives) => parTotals([...approachPar(words, rulesWith(lives))].at(-1));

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

Deno.test("par equals plain brute force on random small lists, with many lives or few", () => {
  const chance = seeded(11);
  for (let round = 0; round < 300; round++) {
    const lives = chance.pick([1, 1, 2, 2, 3, 8]);
    const words = randomList(chance, lives === 8 ? 4 : 9);
    const { points, proven } = parOf(words, lives);
    assertEquals([points, proven], [bruteForcePoints(words, lives), true], `${words} ${lives}`);
  }
});

Deno.test("on the last life, letters that every candidate has are worth guessing", () => {
  // Two shared letters, then a guess: one win of 2×3 + 1 − 3, and four losses of 2.
  assertEquals(parOf(["xya", "xyb", "xyc", "xyd", "xye"], 1).points, 4 + 4 * 2);
});

Deno.test("playing the search's guesses earns the points that it promised", () => {
  const chance = seeded(12);
  for (let round = 0; round < 200; round++) {
    const lives = 1 + chance.below(4);
    const words = Array.from(
      { length: 40 },
      () => chance.pick(["x", "a"]) + chance.text("abcdefgh", 2, 2),
    );
    const lexicon = new Lexicon(words);
    const search = new Search(lexicon, Infinity);
    let points = 0;
    for (const word of lexicon.words) {
      const game = new Game(word, rulesWith(lives));
      let { members } = opening(lexicon, lives);
      while (!game.outcome) {
        assertEquals(
          [...members].map((id) => lexicon.words[id]),
          candidatesFor(lexicon.words, game),
        );
        const position = { members, lives: lives - game.misses, found: game.hits };
        const { guess } = bestGuess(search, position, game.guesses);
        game.guess(guess);
        members = lexicon.narrow(members, guess, game.pattern);
      }
      points += game.points;
    }
    assertEquals(points, parOf(words, lives).points);
  }
});

Deno.test("a search that is stopped claims no proof, and never more than par", () => {
  const { text } = seeded(13);
  const words = Array.from({ length: 300 }, () => text("abcdefghijkl", 4, 4));
  const hurried = parTotals(approachPar(words, HIRSIPUUTIN_RULES).next().value);
  const patient = parOf(words, 8);
  assertEquals([hurried.proven, patient.proven], [false, true]);
  assert(hurried.points < patient.points && hurried.points > 0.95 * patient.points);
});

Deno.test("an alphabet of thousands is searched like any other", () => {
  const letter = (at) => String.fromCodePoint(0x4e00 + at);
  const words = Array.from({ length: 3000 }, (_, at) => letter(at % 2) + letter(2 + at));
  const lexicon = new Lexicon(words);
  assertEquals(lexicon.narrow(lexicon.everyWord(), letter(1), `${letter(1)}.`).length, 1500);
  assertEquals(bestGuess(new Search(lexicon, 2), opening(lexicon, 1), []).guess, letter(0));
});
