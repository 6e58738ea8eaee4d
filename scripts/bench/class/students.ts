// A class of solvers whose true strengths are known, since each has played every word of the list.
import { Game } from "../../../lib/core/game.ts";
import { Random } from "../../../lib/core/random.ts";
import type { Rules } from "../../../lib/core/rules.ts";
import { type GameRecord, recordGame, type Run } from "../../../lib/core/run/run.ts";
import type { Challenge, Terms } from "../../../lib/core/run/terms.ts";

/** A solver with no memory, so that it always plays a word the same way. */
export interface Student {
  name: string;
  games: ReadonlyMap<string, GameRecord>;
  /** Its score on the whole list. */
  strength: number;
}

/** The share of careless guesses that the weakest student makes. The strongest makes none. */
const MOST_CARELESS = 0.8;

/** Groups words by what the referee answers to `letter`. */
function splitBy(words: readonly string[], letter: string): string[][] {
  const placing = (word: string): string => Array.from(word, (c) => +(c === letter)).join("");
  return [...Map.groupBy(words, placing).values()];
}

/** The letter in most of the words that fit, but not in all; or carelessly, one of the next few. */
function chooseLetter(words: readonly string[], tried: readonly string[], skip: number): string {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  const worth = (count: number): number => count === words.length ? 0 : count;
  const letters = [...counts].filter(([letter]) => !tried.includes(letter))
    .sort(([, a], [, b]) => worth(b) - worth(a));
  return letters[Math.min(skip, letters.length - 1)][0];
}

/** Plays all of `words` at once, parting them wherever the referee's answers differ. */
function* playAll(
  words: readonly string[],
  guesses: readonly string[],
  rules: Rules,
  nextSkip: () => number,
): Generator<GameRecord> {
  const gameOf = (word: string): Game => {
    const game = new Game(word, rules);
    for (const guess of guesses) game.guess(guess);
    return game;
  };
  if (gameOf(words[0]).outcome) {
    for (const word of words) yield recordGame(gameOf(word));
    return;
  }
  const skip = nextSkip();
  const isSure = words.length === 1 && skip === 0;
  const guess = isSure ? words[0] : chooseLetter(words, guesses, skip);
  for (const part of splitBy(words, guess)) {
    yield* playAll(part, [...guesses, guess], rules, nextSkip);
  }
}

/** Students who differ in how often they are careless, strongest first. */
export function makeClass({ secrets, terms }: Challenge, size: number): Student[] {
  const lengths = [...Map.groupBy(secrets, (word) => [...word].length).values()];
  return Array.from({ length: size }, (_, at): Student => {
    const random = new Random(BigInt(at));
    // Most of a class is near the top, and a few are far behind.
    const careless = MOST_CARELESS * (at / (size - 1)) ** 2;
    const nextSkip = (): number => random.below(1000) < 1000 * careless ? 1 + random.below(6) : 0;
    const games = lengths.flatMap((words) => [...playAll(words, [], terms.rules, nextSkip)]);
    return {
      name: `student ${at + 1}`,
      games: new Map(games.map((game) => [game.word, game])),
      strength: 1000 * games.reduce((sum, { points }) => sum + points, 0) / games.length,
    };
  }).sort((a, b) => b.strength - a.strength);
}

/** The record that a server would store of these games. */
export function runOf(terms: Terms, player: string, games: GameRecord[]): Run {
  const times = { startupMs: 0, answers: 0, totalMs: 0, maxMs: 0 };
  const plan = { ...terms, seed: null, words: games.map(({ word }) => word) };
  return { ...plan, player, games, fault: null, times, command: [], jobs: 1 };
}
