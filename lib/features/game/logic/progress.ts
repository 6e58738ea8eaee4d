// Which of a topic's words come next. Words are identified by their positions in the topic.
import { Random } from "../../../core/random.ts";
import { difficultyOrder } from "../guessing/difficulty.ts";
import type { WordResult } from "./result.ts";
import type { Word } from "./setup.ts";

/** Easy, normal and hard each play a third of the words. Mixed and evil play them all. */
export const LEVELS = ["mixed", "easy", "normal", "hard", "evil"] as const;
export type Level = typeof LEVELS[number];

/** How far the player has come in one topic. */
export interface TopicProgress {
  /** How many times the words have been started over. Each restart shuffles them anew. */
  readonly restarts: number;
  readonly played: readonly number[];
  /** The played words that were lost. */
  readonly missed: readonly number[];
  /** How the shaky and the missed words went. Progress stored by 1.1 lacks this. */
  readonly results?: Readonly<Record<number, WordResult | undefined>>;
  /** The words that are being practised, if not all are being played. */
  readonly practised?: readonly number[];
  /** With the `count` setting: how many sets of words came before the current one. */
  readonly sets?: number;
}

/** A topic that has not been played. */
export const NO_PROGRESS: TopicProgress = { restarts: 0, played: [], missed: [] };

/** The same seed gives every player the same word of the day. */
const DAILY_SEED = 0n;

function shuffled(words: readonly Word[], seed: bigint, restarts: number): number[] {
  return new Random(seed + (BigInt(restarts) << 64n)).sample([...words.keys()], words.length);
}

/** The words that a level plays. There is always at least one. */
export function wordsOfLevel(words: readonly Word[], level: Level): Set<number> {
  const third = ["easy", "normal", "hard"].indexOf(level);
  if (third < 0) return new Set(words.keys());
  const start = Math.floor(words.length * third / 3);
  const end = Math.max(start + 1, Math.floor(words.length * (third + 1) / 3));
  return new Set(difficultyOrder(words).slice(start, end));
}

/** The `count` words among `wanted` that make a set. Each set starts where the last one ended. */
export function wordsOfSet(
  words: readonly Word[],
  wanted: ReadonlySet<number>,
  { count, set, seed }: { count: number; set: number; seed: bigint },
): Set<number> {
  const order = shuffled(words, seed, 0).filter((at) => wanted.has(at));
  const start = set * count % order.length;
  return new Set([...order.slice(start), ...order.slice(0, start)].slice(0, count));
}

/** The words among `wanted` that are still to be played, in the order in which they will come. */
export function wordsToCome(
  words: readonly Word[],
  wanted: ReadonlySet<number>,
  progress: TopicProgress,
  seed: bigint,
): number[] {
  const played = new Set(progress.played);
  return shuffled(words, seed, progress.restarts).filter((at) => wanted.has(at) && !played.has(at));
}

/** Marks these words as unplayed, so that they come again. */
export function withUnplayed(progress: TopicProgress, positions: readonly number[]): TopicProgress {
  const words = new Set(positions);
  const isKept = (at: number): boolean => !words.has(at);
  const results = Object.entries(progress.results ?? {}).filter(([at]) => isKept(Number(at)));
  return {
    ...progress,
    played: progress.played.filter(isKept),
    missed: progress.missed.filter(isKept),
    results: Object.fromEntries(results),
    practised: progress.practised?.filter(isKept),
  };
}

/** Marks these words as unplayed and as being practised. */
export function withPractice(progress: TopicProgress, practised: readonly number[]): TopicProgress {
  return { ...withUnplayed(progress, practised), practised };
}

/** How many words have been played, including those that are waiting to be practised. */
export function countPlayed({ played, practised = [] }: TopicProgress): number {
  return new Set([...played, ...practised]).size;
}

/** Records a word's result. */
export function withPlayed(before: TopicProgress, word: number, result: WordResult): TopicProgress {
  const { played, missed, results } = withUnplayed(before, [word]);
  return {
    ...before,
    played: [...played, word],
    missed: result.mastery === "missed" ? [...missed, word] : missed,
    results: result.mastery === "known" ? results : { ...results, [word]: result },
  };
}

/** The word for a day, counted from 1970. None repeats until the words are used up. */
export function wordOfTheDay(words: readonly Word[], day: number): Word {
  const order = shuffled(words, DAILY_SEED, Math.floor(day / words.length));
  return words[order[day % words.length]];
}
