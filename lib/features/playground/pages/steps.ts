// The steps that teach how to write a solver. Each step's target comes from playing its idea on the
// student's own words, so that it can be reached on any list and with any rules.
import { HIDDEN } from "../../../core/game.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { groupByLength, lengthOf } from "../../../solver/search/lexicon.ts";
import {
  type Board,
  candidatesFor,
  commonestLetter,
  rankLetters,
  type Strategy,
} from "../../../solver/strategies/strategy.ts";
import { basisOf } from "../../review/judging/review.ts";
import { playWord } from "../../review/judging/rivals.ts";
import { scoreOfGames } from "../../review/report/wording.ts";
import type { StepName } from "../texts/en.ts";

/** A target requires only this share of its idea's gain, so that a variation can reach it too. */
const SHARE_OF_GAIN = 0.7;
/** The first step names this many of the commonest letters. */
const NAMED_LETTERS = 6;
/** For solvers that are sent no list, and so cannot know which letters its language has. */
const USUAL_ALPHABET = "abcdefghijklmnopqrstuvwxyzäöüåß";

/** An idea, and the score that shows that it works. */
export interface LessonStep {
  name: StepName;
  target: number;
  /** The letters that its advice names. */
  letters?: string[];
}

type ChooseGuess = (candidates: readonly string[], board: Board) => string | undefined;

/** The letters that the minimal solver guesses, in order. Hyphens and the like come last. */
export function alphabetOf({ terms, dictionary }: Omit<Challenge, "secrets">): string[] {
  if (terms.skipDictionary) return [...USUAL_ALPHABET];
  const rankOf = (letter: string): number => /\p{L}/u.test(letter) ? 0 : 1;
  return [...new Set(dictionary.join(""))].sort().sort((a, b) => rankOf(a) - rankOf(b));
}

function firstUntried(letters: readonly string[], { guesses }: Board): string | undefined {
  return letters.find((letter) => !guesses.includes(letter));
}

/** A strategy that passes the words that fit the board to `choose`, and caches its answers. */
function narrowing(words: readonly string[], choose: ChooseGuess): Strategy {
  const known = new Map<string, { candidates: readonly string[]; guess: string | undefined }>();
  let previous = words;
  return {
    guess(board: Board): string | undefined {
      const key = [board.pattern, ...board.guesses].join("\n");
      if (!known.has(key)) {
        const candidates = candidatesFor(board.guesses.length === 0 ? words : previous, board);
        known.set(key, { candidates, guess: choose(candidates, board) });
      }
      previous = known.get(key)!.candidates;
      return known.get(key)!.guess;
    },
  };
}

/** The letter whose positions split the candidates into the most groups. */
function bestSplitter(candidates: readonly string[], { guesses }: Board): string | undefined {
  const groupsOf = (letter: string): number =>
    new Set(candidates.map((word) => Array.from(word, (own) => +(own === letter)).join(""))).size;
  return rankLetters(candidates).filter((letter) => !guesses.includes(letter))
    .map((letter) => ({ letter, groups: groupsOf(letter) }))
    .sort((a, b) => b.groups - a.groups)[0]?.letter;
}

/** Guesses the letter that most often stands between the blanks' neighbours. */
function byNeighbours(words: readonly string[], letters: readonly string[]): Strategy {
  const counts = new Map<string, number>();
  for (const word of words) {
    const padded = [" ", ...word, " "];
    for (let at = 1; at < padded.length - 1; at++) {
      for (const before of [padded[at - 1], HIDDEN]) {
        for (const after of [padded[at + 1], HIDDEN]) {
          const key = before + padded[at] + after;
          counts.set(key, (counts.get(key) ?? 0) + 1);
        }
      }
    }
  }
  return {
    guess({ pattern, guesses }: Board): string | undefined {
      const slots = [" ", ...pattern, " "];
      const untried = letters.filter((letter) => !guesses.includes(letter)).sort();
      const shares = untried.map(() => 0);
      for (const [at, slot] of slots.entries()) {
        if (slot !== HIDDEN) continue;
        const seen = untried.map((letter) =>
          counts.get(slots[at - 1] + letter + slots[at + 1]) ?? 0
        );
        const total = seen.reduce((sum, count) => sum + count, 0);
        if (total > 0) seen.forEach((count, which) => shares[which] += 100 * count / total);
      }
      return untried[shares.indexOf(Math.max(...shares))];
    },
  };
}

/** Each step's strategy, which does exactly what its advice says. `letters` has the commonest first. */
function ideasFor(challenge: Challenge, letters: readonly string[]): [StepName, Strategy][] {
  const { terms, dictionary } = challenge;
  const namedFirst = [...letters.slice(0, NAMED_LETTERS), ...alphabetOf(challenge)];
  const order: Strategy = { guess: (board) => firstUntried(namedFirst, board) };
  if (terms.skipDictionary) return [["order", order]];
  const byLength = new Map(
    Array.from(groupByLength(dictionary), ([length, words]) => [length, rankLetters(words)]),
  );
  const count: Strategy = {
    guess: (board) =>
      firstUntried(byLength.get(lengthOf(board.pattern)) ?? [], board) ??
        firstUntried(letters, board),
  };
  const commonest: ChooseGuess = (candidates, board) =>
    commonestLetter(candidates, board.guesses) ?? firstUntried(letters, board);
  const ideas: [StepName, Strategy][] = [
    ["order", order],
    ["count", count],
    ["filter", narrowing(dictionary, commonest)],
  ];
  if (basisOf(terms) === "estimate") {
    return [...ideas, ["neighbours", byNeighbours(dictionary, letters)]];
  }
  // Only points charge for a letter that hits.
  if (terms.rules.lettersOnly || terms.rules.scoring !== "points") return ideas;
  const naming = (most: number, choose: ChooseGuess): Strategy =>
    narrowing(dictionary, (words, board) => words.length <= most ? words[0] : choose(words, board));
  return [...ideas, ["name", naming(1, commonest)], ["split", naming(2, bestSplitter)]];
}

/** The steps for these words. An idea that gains nothing on them is left out. */
export function makeSteps(challenge: Challenge, words: readonly string[]): LessonStep[] {
  const scoreOfIdea = (strategy: Strategy): number =>
    scoreOfGames(words.map((word) => playWord(strategy, word, challenge.terms.rules)));
  const [alphabet, letters] = [alphabetOf(challenge), rankLetters(challenge.dictionary)];
  let best = scoreOfIdea({ guess: (board) => firstUntried(alphabet, board) });
  return ideasFor(challenge, letters).flatMap(([name, strategy]) => {
    const gain = scoreOfIdea(strategy) - best;
    if (gain <= 0) return [];
    const unit = 10 ** Math.max(0, Math.floor(Math.log10(gain / 4)));
    const target = unit * Math.ceil((best + SHARE_OF_GAIN * gain) / unit) + 0;
    best += gain;
    return [{ name, target, ...name === "order" && { letters: letters.slice(0, NAMED_LETTERS) } }];
  });
}
