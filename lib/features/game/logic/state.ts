// Everything that changes while the game runs. machine.ts changes it.
import {
  type Level,
  NO_PROGRESS,
  type TopicProgress,
  wordsOfLevel,
  wordsOfSet,
  wordsToCome,
} from "./progress.ts";
import type { WordRound } from "./round.ts";
import { type GameSetup, positionsOf, type Word } from "./setup.ts";

export const DEFAULT_ATTEMPTS = 10;
export const MAX_ATTEMPTS = 25;

/** Whether é is a letter of its own, or is found by e. */
export const ACCENT_RULES = ["strict", "lenient"] as const;
export type AccentRule = typeof ACCENT_RULES[number];

/** How the game is played. The player can choose all but the last two. */
export interface GameSettings {
  readonly attempts: number;
  /** An index into the setup's topics. */
  readonly topic: number;
  readonly level: Level;
  /** Whether a clue shows from the start, or only when it is asked for. */
  readonly showClues: boolean;
  /** Whether each round takes a listed word, or asks for a friend's. */
  readonly mode: "random" | "own";
  /** Strict, if it is absent. */
  readonly accents?: AccentRule;
  /** How many words are played before the summary. Without it, all are. */
  readonly count?: number;
  /** Whether the attempts, the level, the clues and the accents must stay as they are. */
  readonly locked?: boolean;
}

/** Wins, losses and the unaided wins in a row. */
export interface Tally {
  readonly won: number;
  readonly lost: number;
  readonly streak: number;
}

/** A screen that has no data besides its name. */
export type PlainScreen =
  | "main"
  | "settings"
  | "attempts"
  | "wordMenu"
  | "topics"
  | "levels"
  | "gone";

/** Where the player is. */
export type GameScreen =
  | { name: PlainScreen }
  | { name: "ownWord"; then: "settings" | "playing" }
  | { name: "playing" | "ended"; round: WordRound };

/** Something to tell the player until the next action. */
export interface Notice {
  readonly kind: "warning" | "hint" | "nearly" | "related" | "wrong";
  readonly text: string;
  /** The letter that a hint suggests. */
  readonly letter?: string;
}

/** The whole state of the game. It is plain data, so that a browser can store it. */
export interface GameState {
  readonly screen: GameScreen;
  readonly settings: GameSettings;
  readonly tally: Tally;
  /** By topic. */
  readonly progress: Readonly<Record<number, TopicProgress | undefined>>;
  /** A secret word for a friend that has been entered and not yet played. */
  readonly ownWord?: Word;
  /** The latest word of the day, as it was left. It cannot be restarted. */
  readonly daily?: WordRound;
  /** The other rounds that were left before their end, the latest first. */
  readonly paused?: readonly WordRound[];
  /** The keys of the friends' words that have been started, the latest first. */
  readonly friendWords?: readonly string[];
  readonly notice?: Notice;
}

/** How far the player is through the words of a topic and a level. */
export interface TopicStatus {
  /** The words to play. Like the other fields, it holds positions in the topic. */
  readonly wanted: ReadonlySet<number>;
  readonly toCome: readonly number[];
  readonly missed: readonly number[];
  readonly shaky: readonly number[];
}

/** The state at the title screen. */
export function initialState(chosen: Partial<GameSettings> = {}): GameState {
  const { attempts = DEFAULT_ATTEMPTS, topic = 0, level = "mixed", showClues = true } = chosen;
  const { accents, count, locked } = chosen;
  return {
    screen: { name: "main" },
    settings: { attempts, topic, level, showClues, mode: "random", accents, count, locked },
    tally: { won: 0, lost: 0, streak: 0 },
    progress: {},
  };
}

/** What has been played of a topic, on any level. */
export function progressOf(state: GameState, topic: number): TopicProgress {
  return state.progress[topic] ?? NO_PROGRESS;
}

/** The player's progress in the chosen topic and level. */
export function topicStatusOf(state: GameState, { topics, seed }: GameSetup): TopicStatus {
  const { topic, level, count } = state.settings;
  const [{ words }, progress] = [topics[topic], progressOf(state, topic)];
  const ofLevel = wordsOfLevel(words, level);
  const wanted = count
    ? wordsOfSet(words, ofLevel, { count, set: progress.sets ?? 0, seed })
    : ofLevel;
  const played = progress.played.filter((at) => wanted.has(at));
  return {
    wanted,
    toCome: wordsToCome(words, wanted, progress, seed),
    missed: progress.missed.filter((at) => wanted.has(at)),
    shaky: played.filter((at) => progress.results?.[at]?.mastery === "shaky"),
  };
}

/** Moves on from a finished topic to all words, if any of those are left. */
export function withUnfinishedTopic(state: GameState, setup: GameSetup): GameState {
  const all = { ...state, settings: { ...state.settings, topic: 0 } };
  const isFinished = (state: GameState): boolean => topicStatusOf(state, setup).toCome.length === 0;
  return isFinished(state) && !isFinished(all) ? all : state;
}

/** The round that "Play" resumes, if one of the remaining words was left half guessed. */
export function pausedRound(state: GameState, setup: GameSetup): WordRound | undefined {
  if (!state.paused?.length) return undefined;
  const { topic, level } = state.settings;
  const { toCome } = topicStatusOf(state, setup);
  return state.paused.find(({ source, word, dodges }) =>
    source.kind === "list" && Boolean(dodges) === (level === "evil") &&
    toCome.includes(positionsOf([word], setup.topics[topic].words, setup.casing)[0])
  );
}

/** The friend's word that was left half guessed, if there is one. */
export function pausedFriend({ paused }: GameState): WordRound | undefined {
  return paused?.find(({ source }) => source.kind === "friend");
}

/** The round with the word of the day, if it has been started. */
export function dailyRound({ daily }: GameState, day: number): WordRound | undefined {
  return daily?.source.kind === "daily" && daily.source.day === day ? daily : undefined;
}
