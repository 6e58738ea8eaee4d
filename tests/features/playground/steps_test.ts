// Each solver here does what a step's advice says, as a student might write it.
import { playgroundEn } from "../../../lib/features/playground/texts/en.ts";
import { assert, assertEquals, assertGreater } from "@std/assert";
import { guess as starter } from "../../../lib/core/functions/starter.js";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../../lib/core/rules.ts";
import { drawWords, holdOut } from "../../../lib/core/word_list.ts";
import { alphabetOf, makeSteps } from "../../../lib/features/playground/pages/steps.ts";
import { playWord } from "../../../lib/features/review/judging/rivals.ts";
import { scoreOfGames } from "../../../lib/features/review/report/wording.ts";
import { builtInWords } from "../../../lib/lists/store.ts";
import { candidatesFor } from "../../../lib/solver/strategies/strategy.ts";

/** Each of these puts the letters in the order that settles a tie. */
const TIE_BREAKS = {
  advised: (letters) => letters.sort(),
  backwards: (letters) => letters.sort().reverse(),
  firstSeen: (letters) => letters,
};

function remembered(compute) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
}

function countLetters(words) {
  const counts = new Map();
  for (const word of words) {
    for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return counts;
}

function solversFor(words, alphabet, tieBreak) {
  const top = (values, tried) =>
    tieBreak([...values.keys()].filter((letter) => !tried.has(letter)))
      .reduce((best, next) => values.get(next) > (values.get(best) ?? -1) ? next : best, undefined);
  const inAll = countLetters(words);
  const ofLength = remembered((length) => countLetters(words.filter((w) => w.length === length)));
  const between = remembered((neighbours) => {
    const [before, after] = Array.from(neighbours, (shown) => shown === "." ? "[^]" : shown);
    const letters = ` ${words.join("  ")} `.match(RegExp(`(?<=${before})\\S(?=${after})`, "g"));
    return countLetters(letters ?? []);
  });
  const filter = ({ candidates, tried }) =>
    top(candidates.length > 0 ? countLetters(candidates) : inAll, tried);
  return {
    order: ({ tried }, step) => [...step.letters, ...alphabet].find((letter) => !tried.has(letter)),
    count: ({ board, tried }) => top(ofLength(board.length), tried) ?? top(inAll, tried),
    filter,
    name: (turn) => turn.candidates.length === 1 ? turn.candidates[0] : filter(turn),
    split({ candidates, tried }) {
      if (candidates.length <= 2) return candidates[0];
      const worth = Array.from(countLetters(candidates), ([letter, count]) => {
        const groups = new Set(
          candidates.map((word) => word.replace(/./g, (l) => +(l === letter))),
        );
        return [letter, groups.size * words.length + count];
      });
      return top(new Map(worth), tried);
    },
    neighbours({ board, tried }) {
      const sums = new Map(alphabet.map((letter) => [letter, 0]));
      for (const { index } of board.matchAll(/\./g)) {
        const counts = [...between((board[index - 1] ?? " ") + (board[index + 1] ?? " "))]
          .filter(([letter]) => !tried.has(letter));
        const total = counts.reduce((sum, [, count]) => sum + count, 0);
        for (const [letter, n] of counts) sums.set(letter, sums.get(letter) + 100 * n / total);
      }
      return top(sums, tried);
    },
  };
}

/** Plays `guess` with the arguments that a function solver gets. */
function scoreOf(guess, { dictionary, terms }, played) {
  const ofLength = Map.groupBy(dictionary, (word) => word.length);
  const answers = new Map();
  const answer = (board) =>
    guess({
      board: board.pattern,
      tried: new Set(board.guesses),
      words: dictionary,
      get candidates() {
        return this.found ??= candidatesFor(ofLength.get(board.pattern.length) ?? [], board);
      },
    });
  const strategy = {
    guess(board) {
      const key = [board.pattern, ...board.guesses].join();
      return answers.get(key) ?? answers.set(key, answer(board)).get(key);
    },
  };
  return scoreOfGames(played.map((word) => playWord(strategy, word, terms.rules)));
}

function challengeOn(words, { rules = HIRSIPUUTIN_RULES, holdout = 0, skipDictionary = false }) {
  const lists = holdout ? holdOut(words, holdout) : { dictionary: words, secrets: words };
  const list = { size: lists.secrets.length };
  return {
    ...lists,
    terms: { list, dictionary: holdout ? { secrets: 0 } : null, rules, skipDictionary },
  };
}

const TERMS = [
  {},
  { rules: CLASSIC_RULES },
  { rules: { ...HIRSIPUUTIN_RULES, maxMisses: 4, scoring: "misses" } },
  { holdout: 0.2 },
  { holdout: 0.2, rules: CLASSIC_RULES },
  { skipDictionary: true },
];

/** Asserts that each step's solver reaches its target, and gives the steps' names. */
function checkSteps([list, size, count], terms, ties) {
  const challenge = challengeOn(drawWords(builtInWords(list), size, 1n), terms);
  const played = drawWords(challenge.secrets, Math.min(count, challenge.secrets.length), 1n);
  const solvers = solversFor(challenge.dictionary, alphabetOf(challenge), TIE_BREAKS[ties]);
  return makeSteps(challenge, played).map((step) => {
    const score = scoreOf((turn) => solvers[step.name](turn, step), challenge, played);
    assert(score >= step.target, JSON.stringify({ list, size, terms, ties, step, score }));
    return step.name;
  });
}

Deno.test("code that does what a step's advice says reaches that step's target", () => {
  const draws = ["en", "de", "fi"].flatMap((
    list,
  ) => [[list, 30, 30], [list, 200, 40], [list, 1000, 100]]);
  const names = draws.flatMap((draw) =>
    TERMS.flatMap((terms) => checkSteps(draw, terms, "advised"))
  );
  assertEquals(new Set(names), new Set(Object.keys(playgroundEn.stepTexts)));
});

Deno.test("on a long list, the targets leave room for other ways to settle a tie", () => {
  for (const ties of ["backwards", "firstSeen"]) {
    assertGreater(checkSteps(["en", 3000, 200], {}, ties).length, 3);
  }
});

Deno.test("the starter has reached the step that it was written for, and not the next", () => {
  for (const list of ["en", "de", "fi"]) {
    const challenge = challengeOn(drawWords(builtInWords(list), 1500, 1n), {});
    const played = drawWords(challenge.secrets, 100, 1n);
    const targets = new Map(makeSteps(challenge, played).map(({ name, target }) => [name, target]));
    const score = scoreOf(starter, challenge, played);
    assert(score >= targets.get("filter"), list);
    assertGreater(targets.get("name"), score);
  }
});
