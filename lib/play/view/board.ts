// What a round looks like, apart from how the terminal or the browser draws it.
import { type Game, HIDDEN } from "../../rules/game.ts";
import { isLetter } from "../../text/text.ts";
import type { Language } from "../language.ts";
import { cellsOf, isRightToLeft, lettersOf } from "../letters.ts";
import { type Level, LEVELS } from "../progress.ts";
import { endedByWrongSolution, gameOf, keyboardOf, type Round, shownTopic } from "../round.ts";
import type { Setup } from "../setup.ts";
import { standingOf, type State } from "../state.ts";

/** How many steps make the whole picture. */
export const STAGES = 10;

/** One place on the board. A letter that was still hidden when the round was lost is `missed`. */
export interface Cell {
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
  words: Cell[][];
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

function wordsOf({ word }: Round, game: Game): Cell[][] {
  const pattern = [...game.pattern];
  const words: Cell[][] = [[]];
  cellsOf(word.text).forEach((text, at) => {
    const cells = words[words.length - 1];
    if (pattern[at] === " ") words.push([]);
    else if (pattern[at] !== HIDDEN) {
      cells.push({ kind: lettersOf(pattern[at]).length > 0 ? "found" : "given", text });
    } else cells.push(game.outcome ? { kind: "missed", text } : { kind: "blank", text: "" });
  });
  return words;
}

function describeMisses(game: Game, language: Language): string {
  if (endedByWrongSolution(game)) return language.wrongSolution;
  const limit = game.rules.maxMisses;
  return limit === 0 ? language.noMissAllowed : language.misses(game.misses, limit);
}

function labelsOf(round: Round, isOver: boolean, state: State, setup: Setup): string[] {
  const { language } = setup;
  const { source } = round;
  if (source.kind === "friend") return [];
  const topic = shownTopic(round, setup)?.name;
  if (source.kind === "daily") return [language.wordOfTheDay, ...topic ? [topic] : []];
  const { level } = state.settings;
  const { wanted, toCome } = standingOf(state, setup);
  const number = wanted.size - toCome.length + (isOver ? 0 : 1);
  return [
    ...topic ? [topic] : [],
    ...level === "mixed" ? [] : [levelName(level, language)],
    language.position(number, wanted.size),
  ];
}

/** A level's name, without the brackets around its key. */
export function levelName(level: Level, { levelMenu }: Language): string {
  return levelMenu.options[LEVELS.indexOf(level)].replace(/[()]/g, "");
}

/** The board of the round that `state` shows. */
export function boardView(round: Round, state: State, setup: Setup): BoardView {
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
