// One pupil's try at one word. The game's own engine judges it.
import {
  actInRound,
  newRound,
  type RoundAction,
  type RoundStep,
} from "../../game/logic/machine.ts";
import { resultOf, type WordResult } from "../../game/logic/result.ts";
import { gameOf } from "../../game/logic/round.ts";
import { type GameSetup, makeSetup, wordOf } from "../../game/logic/setup.ts";
import { CATALOGUES } from "../../game/texts/languages.ts";
import type { LessonPlan } from "./journal.ts";

/** What a solved word earns, and what each miss and each hint takes from that. */
const POINTS = { solved: 1000, miss: 100, hint: 300, least: 100 };
/** Half the cost of a miss, so that speed only breaks ties between equally careful pupils. */
const MAX_SPEED_POINTS = 50;
const SPEED_MS = 60_000;

/** A word that a pupil is playing, or has played. */
export interface WordPlay extends RoundStep {
  /** The letters that hints have given. */
  readonly hints: readonly string[];
  /** Set once it is over. */
  readonly result?: PlayResult;
  readonly endedAt?: number;
}

/** How a word went for a pupil. */
export interface PlayResult extends WordResult {
  readonly misses: number;
  readonly hints: number;
  readonly points: number;
}

/** The game that a lesson's words are played in. */
export function lessonSetup({ language, entries, unplayed, casing }: LessonPlan): GameSetup {
  return makeSetup(CATALOGUES[language], { entries, unplayed, casing }, 0n);
}

/** The lesson's word with this position, before any move. */
export function startPlay(plan: LessonPlan, word: number): WordPlay {
  const source = { kind: "list", topic: 0 } as const;
  return { round: newRound(wordOf(plan.entries[word], plan.casing), source, plan), hints: [] };
}

function pointsFor(misses: number, hints: number, elapsed = Infinity): number {
  const care = POINTS.solved - misses * POINTS.miss - hints * POINTS.hint;
  const speed = MAX_SPEED_POINTS * Math.min(1, Math.max(0, 1 - elapsed / SPEED_MS));
  return Math.max(POINTS.least, care) + Math.round(speed);
}

/** The play with its result. A word that is not solved by now is missed. */
export function finishPlay(play: WordPlay, elapsed?: number): WordPlay {
  const { outcome, misses } = gameOf(play.round);
  const hints = play.hints.length;
  const points = outcome === "won" ? pointsFor(misses, hints, elapsed) : 0;
  return { ...play, result: { ...resultOf(play.round), misses, hints, points } };
}

/** The play after a move. `elapsed` is the time since the word began, if all began it together. */
export function playMove(
  before: WordPlay,
  move: RoundAction,
  setup: GameSetup,
  elapsed?: number,
): WordPlay {
  const { round, notice } = actInRound(before.round, move, setup);
  const letter = notice?.letter;
  const hints = letter && !before.hints.includes(letter) ? [...before.hints, letter] : before.hints;
  const play = { round, notice, hints };
  return gameOf(round).outcome ? finishPlay(play, elapsed) : play;
}

/**
 * Whether a move changed the play. Only such moves are stored, and each word allows a limited
 * number of them, so a pupil cannot grow the journal without bound.
 */
export function hasAdvanced(before: WordPlay, after: WordPlay): boolean {
  const stepsOf = ({ round: { guesses, typed = [], clueShown }, hints }: WordPlay): number =>
    guesses.length + typed.length + Number(clueShown) + hints.length;
  return stepsOf(after) > stepsOf(before);
}

/**
 * Which of one pupil's two plays of a word counts: the one that ended first, since they then saw the
 * answer, or else the one with more guesses.
 */
export function firstTryOf(a: WordPlay, b: WordPlay): WordPlay {
  if (a.endedAt === b.endedAt) return a.round.guesses.length >= b.round.guesses.length ? a : b;
  return (a.endedAt ?? Infinity) < (b.endedAt ?? Infinity) ? a : b;
}
