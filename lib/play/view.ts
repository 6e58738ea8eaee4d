// What a round looks like, apart from how the terminal or the browser draws it.
import type { Catalogue } from "../i18n/catalogue.ts";
import { type Game, HIDDEN } from "../rules/game.ts";
import { isLetter } from "../text/text.ts";
import { replay } from "./guessing/perfect.ts";
import { cellsOf, isRightToLeft, lettersOf } from "./letters.ts";
import { type Level, LEVELS } from "./progress.ts";
import {
  type Dodge,
  endedByWrongSolution,
  gameOf,
  keyboardOf,
  shownTopic,
  type WordRound,
} from "./round.ts";
import type { GameSetup, Word } from "./setup.ts";
import { type GameState, topicStatusOf } from "./state.ts";

/** How many steps make the whole picture. */
export const STAGES = 10;

/** One place on the board. A letter that was still hidden when the round was lost is `missed`. */
export interface BoardCell {
  kind: "blank" | "found" | "missed" | "given";
  /** Empty for a blank. */
  text: string;
}

/** A letter, and what trying it gave. */
export interface Key {
  letter: string;
  result: "untried" | "hit" | "miss";
}

/** A round, on or over. */
export interface BoardView {
  /** The cells of each word of the entry, in reading order. */
  words: BoardCell[][];
  rightToLeft: boolean;
  keys: Key[];
  /** The share of the allowed misses that is gone, and the picture's step that shows it. */
  used: number;
  stage: number;
  misses: string;
  /** Such as "Animals", "Hard" and "3 of 14". */
  labels: string[];
  clue: string | undefined;
  hasHiddenClue: boolean;
}

/** What trying each of `letters` gave in a game. */
export function keysIn(game: Game, letters: Iterable<string>): Key[] {
  return Array.from(new Set(letters), (letter) => {
    if (!game.guesses.includes(letter)) return { letter, result: "untried" };
    return { letter, result: game.word.includes(letter) ? "hit" : "miss" };
  });
}

function wordsOf({ word }: WordRound, game: Game): BoardCell[][] {
  const pattern = [...game.pattern];
  const words: BoardCell[][] = [[]];
  cellsOf(word.text).forEach((text, at) => {
    const cells = words[words.length - 1];
    if (pattern[at] === " ") words.push([]);
    else if (pattern[at] !== HIDDEN) {
      cells.push({ kind: lettersOf(pattern[at]).length > 0 ? "found" : "given", text });
    } else cells.push(game.outcome ? { kind: "missed", text } : { kind: "blank", text: "" });
  });
  return words;
}

function describeMisses(game: Game, language: Catalogue): string {
  if (endedByWrongSolution(game)) return language.wrongSolution;
  const limit = game.rules.maxMisses;
  return limit === 0 ? language.noMissAllowed : language.misses(game.misses, limit);
}

function labelsOf(round: WordRound, isOver: boolean, state: GameState, setup: GameSetup): string[] {
  const { language } = setup;
  const { source } = round;
  if (source.kind === "friend") return [];
  const topic = shownTopic(round, setup)?.name;
  if (source.kind === "daily") return [language.wordOfTheDay, ...topic ? [topic] : []];
  const { level } = state.settings;
  const { wanted, toCome } = topicStatusOf(state, setup);
  const number = wanted.size - toCome.length + (isOver ? 0 : 1);
  return [
    ...topic ? [topic] : [],
    ...level === "mixed" ? [] : [levelName(level, language)],
    language.position(number, wanted.size),
  ];
}

/** A level's name, without the brackets around its key. */
export function levelName(level: Level, { levelMenu }: Catalogue): string {
  return levelMenu.options[LEVELS.indexOf(level)].replace(/[()]/g, "");
}

/** The board of the round that `state` shows. */
export function boardView(round: WordRound, state: GameState, setup: GameSetup): BoardView {
  const game = gameOf(round);
  const isOver = game.outcome !== undefined;
  const used = game.outcome === "lost" ? 1 : game.misses / Math.max(1, round.attempts);
  const { clue, text } = round.word;
  return {
    words: wordsOf(round, game),
    rightToLeft: isRightToLeft(text),
    keys: keysIn(game, [...keyboardOf(round, setup), ...game.guesses.filter(isLetter)]),
    used,
    stage: Math.floor(STAGES * used + 1e-9),
    misses: describeMisses(game, setup.language),
    labels: labelsOf(round, isOver, state, setup),
    clue: round.clueShown || isOver ? clue : undefined,
    hasHiddenClue: Boolean(clue) && !round.clueShown && !round.dodges && !isOver,
  };
}

// What there is to say after a round, and after the last word of a list.

/** How the computer would have played the round. */
export interface ReplayView {
  sentence: string;
  letters: Key[];
  /** The word, if it named that after its letters. */
  solution: string | undefined;
}

/** A finished round. */
export interface EndingView {
  won: boolean;
  answer: string;
  /** Says that a hinted win left the streak as it was. */
  streakNote: string | undefined;
  /** On the evil level. The last of the dodges led to the answer. */
  evil: { sentence: string; dodges: readonly Dodge[] } | undefined;
}

/** A list whose words have all been played. */
export interface SummaryView {
  sentence: string;
  missed: Word[];
}

/** The end of a round. */
export function endingView(round: WordRound, { language }: GameSetup): EndingView {
  const won = gameOf(round).outcome === "won";
  const { dodges, hinted, word } = round;
  return {
    won,
    answer: word.text,
    streakNote: won && hinted ? language.hintedWin : undefined,
    evil: dodges && { sentence: language.dodged(dodges.length), dodges },
  };
}

/** The computer's play of a finished round. On a long list this takes a moment. */
export function replayView(played: WordRound, setup: GameSetup): ReplayView {
  const { guesser, listed, round } = replay(played, setup);
  const game = gameOf(round);
  const misses = game.outcome === "won" ? game.misses : undefined;
  const sentence = setup.language.replayed(guesser, listed, misses);
  return {
    sentence: round.word === played.word ? sentence : `${sentence} ${setup.language.dodgedToo}`,
    letters: keysIn(game, game.guesses.filter(isLetter)),
    solution: game.guesses.every(isLetter) ? undefined : round.word.text,
  };
}

/** The summary, if the chosen topic and level have just run out of words. */
export function summaryView(state: GameState, setup: GameSetup): SummaryView | undefined {
  const { screen, settings } = state;
  const isElsewhere = "round" in screen && screen.round.source.kind !== "list";
  if (isElsewhere || settings.mode === "own" || !state.progress[settings.topic]) return undefined;
  const { wanted, toCome, missed } = topicStatusOf(state, setup);
  if (toCome.length > 0) return undefined;
  const { words } = setup.topics[settings.topic];
  return {
    sentence: setup.language.listDone(wanted.size - missed.length, wanted.size),
    missed: missed.map((at) => words[at]),
  };
}
