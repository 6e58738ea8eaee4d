// Which of a topic's words come next. Words are named by their positions in the topic.
import { Random } from "../words/random.ts";
import { difficultyOrder } from "./guessing/difficulty.ts";
import type { Word } from "./setup.ts";

/** Easy, normal and hard each play a third of the words. Mixed and evil play them all. */
export const LEVELS = ["mixed", "easy", "normal", "hard", "evil"] as const;
export type Level = typeof LEVELS[number];

/** How far the player has come in one topic. */
export interface TopicProgress {
  /** How many times the words have been started over. Each time has an order of its own. */
  readonly restarts: number;
  readonly played: readonly number[];
  /** The played words that were lost or left. */
  readonly missed: readonly number[];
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

/** Notes that a word has been played. */
export function withPlayed(progress: TopicProgress, word: number, solved: boolean): TopicProgress {
  const { played, missed } = progress;
  return { ...progress, played: [...played, word], missed: solved ? missed : [...missed, word] };
}

/** Makes these words come again, in a new order. */
export function withRestarted(progress: TopicProgress, words: ReadonlySet<number>): TopicProgress {
  return {
    restarts: progress.restarts + 1,
    played: progress.played.filter((at) => !words.has(at)),
    missed: progress.missed.filter((at) => !words.has(at)),
  };
}

/** The word for a day, counted from 1970. None repeats until the words are used up. */
export function wordOfTheDay(words: readonly Word[], day: number): Word {
  const order = shuffled(words, DAILY_SEED, Math.floor(day / words.length));
  return words[order[day % words.length]];
}
