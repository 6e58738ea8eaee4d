// What to show of a round. The terminal and the browser each draw these views in their own way.
import { type Game, HIDDEN } from "../../../core/game.ts";
import { isLetter } from "../../../text/text.ts";
import { fittingKeys } from "../guessing/hint.ts";
import { replay } from "../guessing/perfect.ts";
import type { Catalogue } from "../texts/en.ts";
import { cached, groupsOf } from "./grouping.ts";
import { cellsOf, isRightToLeft, lettersOf, withoutAccents } from "./letters.ts";
import { type Level, LEVELS } from "./progress.ts";
import { type Mastery, MAX_MISSES_OF_KNOWN, resultOf, type WordResult } from "./result.ts";
import {
  candidateWordsOf,
  type Dodge,
  endedByWrongSolution,
  gameOf,
  hasWrongSolution,
  keyboardOf,
  shownTopic,
  type WordRound,
} from "./round.ts";
import { fullEntryOf, type GameSetup } from "./setup.ts";
import { type GameState, type Notice, progressOf, topicStatusOf } from "./state.ts";

/** How many steps make the whole picture. */
export const STAGES = 10;

/** One place on the board. A letter that was still hidden when the round was lost is `missed`. */
export interface BoardCell {
  kind: "blank" | "found" | "missed" | "given" | "note";
  /** Empty for a blank. */
  text: string;
}

/** A letter, and the result of guessing it. */
export interface Key {
  letter: string;
  result: "untried" | "hit" | "miss";
}

/** The board of a round, whether it is in progress or finished. */
export interface BoardView {
  /** The cells of each word of the entry, in reading order. */
  words: BoardCell[][];
  rightToLeft: boolean;
  keys: Key[];
  /** The share of the allowed misses that is used up, and the picture's step that shows it. */
  used: number;
  stage: number;
  misses: string;
  /** Such as "Animals", "Hard" and "3 of 14". */
  labels: string[];
  clue: string | undefined;
  hasHiddenClue: boolean;
  /** The latest hint, until its letter is guessed. */
  hint?: Notice;
  /** What a wrong solution would cost. */
  solveWarning: string;
  /** Before the first guess, if the list has accents: whether e finds é. */
  accentRule?: string;
}

/** The result of each of `letters` in a game. */
export function keysIn(game: Game, letters: Iterable<string>): Key[] {
  return Array.from(new Set(letters), (letter) => {
    if (!game.guesses.includes(letter)) return { letter, result: "untried" };
    return { letter, result: game.word.includes(letter) ? "hit" : "miss" };
  });
}

/** The cells of each word of the entry, including its notes. */
export function cellsByWord({ word }: WordRound, game: Game): BoardCell[][] {
  const pattern = [...game.pattern];
  const words: BoardCell[][] = [[]];
  const add = (cell: BoardCell): number => words[words.length - 1].push(cell);
  const addNotes = (place: number): void => {
    const notes = word.notes?.filter(({ at }) => at === place).map(({ text }) => text) ?? [];
    notes.join("").split(" ").forEach((text, at) => {
      if (at > 0) words.push([]);
      if (text) add({ kind: "note", text });
    });
  };
  cellsOf(word.text).forEach((text, at) => {
    addNotes(at);
    if (pattern[at] === " ") words.push([]);
    else if (pattern[at] !== HIDDEN) {
      add({ kind: lettersOf(pattern[at]).length > 0 ? "found" : "given", text });
    } else add(game.outcome ? { kind: "missed", text } : { kind: "blank", text: "" });
  });
  addNotes(pattern.length);
  return words.filter((cells) => cells.length > 0);
}

/** The commonest accented letter in the list, if it has any. */
export const accentedLetterOf: (setup: GameSetup) => string | undefined = cached(({ known }) => {
  const letters = lettersOf(known.map(({ keys }) => keys).join("").replace(/[ -~]/g, ""));
  const accented = letters.filter((letter) => withoutAccents(letter) !== letter);
  return groupsOf(accented, (letter) => letter).sort((a, b) => b.length - a.length)[0]?.[0];
});

/** Says whether e finds é, if the list has accents. */
export function describeAccents(isLenient: boolean, setup: GameSetup): string | undefined {
  const letter = accentedLetterOf(setup);
  const describe = setup.language.accentRules[isLenient ? "lenient" : "strict"];
  return letter && describe(withoutAccents(letter), letter);
}

/** The round's latest hint, unless its letter has been guessed. `fitting` counts the list's words. */
export function hintNotice(
  { hint: letter, guesses, dodges }: WordRound,
  language: Catalogue,
  fitting?: number,
): Notice | undefined {
  if (letter === undefined || guesses.includes(letter)) return undefined;
  const count = fitting === undefined ? [] : [language.fitting(fitting)];
  const advice = dodges ? language.guessedLetter(letter) : language.tryLetter(letter);
  return { kind: "hint", text: [`${language.page.hint}:`, ...count, advice].join(" "), letter };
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
  const { practised = [] } = progressOf(state, state.settings.topic);
  const again = practised.filter((at) => wanted.has(at));
  const isPractice = again.length > 0 && toCome.every((at) => again.includes(at));
  const total = isPractice ? again.length : wanted.size;
  return [
    ...topic ? [topic] : [],
    ...level === "mixed" ? [] : [levelName(level, language)],
    language.position(total - toCome.length + (isOver ? 0 : 1), total),
  ];
}

/** A level's name, without the brackets around its key. */
export function levelName(level: Level, { levelMenu }: Catalogue): string {
  return levelMenu.options[LEVELS.indexOf(level)].replace(/[()]/g, "");
}

/** The board of the round that `state` shows. */
export function boardView(round: WordRound, state: GameState, setup: GameSetup): BoardView {
  const isOver = gameOf(round).outcome !== undefined;
  return roundView(round, setup, labelsOf(round, isOver, state, setup));
}

/** The board of any round, with the given labels. */
export function roundView(round: WordRound, setup: GameSetup, labels: string[]): BoardView {
  const game = gameOf(round);
  const isOver = game.outcome !== undefined;
  const used = game.outcome === "lost" ? 1 : game.misses / Math.max(1, round.attempts);
  const { clue, text } = round.word;
  return {
    words: cellsByWord(round, game),
    rightToLeft: isRightToLeft(text),
    keys: keysIn(game, [...keyboardOf(round, setup), ...game.guesses.filter(isLetter)]),
    used,
    stage: Math.floor(STAGES * used + 1e-9),
    misses: describeMisses(game, setup.language),
    labels,
    clue: round.clueShown || isOver ? clue : undefined,
    hasHiddenClue: Boolean(clue) && !round.clueShown && !round.dodges && !isOver,
    hint: isOver ? undefined : hintNotice(round, setup.language),
    solveWarning: setup.language.page[round.forgiving ? "solveCost" : "solveWarning"],
    accentRule: game.guesses.length > 0 ? undefined : describeAccents(!!round.lenient, setup),
  };
}

// What there is to say after a round, and after the last word of a list.

/** How the computer would have played the round. */
export interface ReplayView {
  sentence: string;
  letters: Key[];
  /** The word, if the computer finished by guessing it whole. */
  solution: string | undefined;
}

/** A finished round. */
export interface EndingView {
  won: boolean;
  /** The whole entry, with its notes and alternatives. */
  answer: string;
  result: WordResult;
  /** Says whether the word counts as known, and if not, why. */
  mastery: string;
  /** One sentence for the wrong solutions and one for the wrong letters, if there were any. */
  mistakes: string[];
  /** Says why the round left the streak as it was. */
  streakNote: string | undefined;
  /** Set only on the evil level. The last of the dodges led to the answer. */
  evil: { sentence: string; dodges: readonly Dodge[] } | undefined;
}

/** A list whose words have all been played. */
export interface SummaryView {
  sentence: string;
  /** How many words are known, shaky and missed. */
  counts: string;
  /** The missed words, and then the shaky ones. */
  toPractise: PractisedWord[];
}

/** A word that is not yet known. */
export interface PractisedWord {
  text: string;
  clue: string | undefined;
  mastery: Mastery;
  mistakes: string[];
}

/** If fewer words than this fit the empty board, knowing the list makes the round trivial. */
const MIN_WORDS_FOR_REPLAY = 5;

/** One sentence for a result's wrong solutions and one for its wrong letters, if it has any. */
export function describeMistakes(result: WordResult, language: Catalogue): string[] {
  const { mastery, wrongLetters, wrongSolutions } = result;
  return [
    ...wrongSolutions.length > 0 ? [language.youTyped(wrongSolutions, mastery !== "missed")] : [],
    ...wrongLetters.length > 0 ? [language.wrongLetters(wrongLetters.join(" "))] : [],
  ];
}

/** The end of a round. */
export function endingView(round: WordRound, { language }: GameSetup): EndingView {
  const won = gameOf(round).outcome === "won";
  const { dodges, hinted, repeated, word } = round;
  const result = resultOf(round);
  const mistake = hasWrongSolution(round)
    ? language.triedWrongSolution
    : language.manyMisses(MAX_MISSES_OF_KNOWN);
  const cause = hinted ? language.tookHint : mistake;
  const name = language.masteries[result.mastery];
  return {
    won,
    answer: fullEntryOf(word),
    result,
    mastery: result.mastery === "shaky" ? `${name}: ${cause}` : name,
    mistakes: describeMistakes(result, language),
    streakNote: repeated ? language.repeatedWord : won && hinted ? language.hintedWin : undefined,
    evil: dodges && { sentence: language.dodged(dodges.length), dodges },
  };
}

/**
 * The computer's replay of a finished round, if there is something to learn from it: the player
 * missed at least once, and the round is not trivial for someone who knows the list. On a long list
 * this takes a moment.
 */
export function replayView(played: WordRound, setup: GameSetup): ReplayView | undefined {
  if (gameOf(played).misses === 0) return undefined;
  const fitting = fittingKeys(candidateWordsOf(played, setup), gameOf({ ...played, guesses: [] }));
  if (fitting.includes(played.word.keys) && fitting.length < MIN_WORDS_FOR_REPLAY) return undefined;
  const { guesser, listed, round } = replay(played, setup);
  const game = gameOf(round);
  const misses = game.outcome === "won" ? game.misses : undefined;
  return {
    sentence: setup.language.replayed(guesser, listed, misses),
    letters: keysIn(game, game.guesses.filter(isLetter)),
    solution: game.guesses.every(isLetter) ? undefined : round.word.text,
  };
}

/** The summary, if the chosen topic and level have just run out of words. */
export function summaryView(state: GameState, setup: GameSetup): SummaryView | undefined {
  const { screen, settings } = state;
  const isElsewhere = "round" in screen && screen.round.source.kind !== "list";
  if (isElsewhere || settings.mode === "own" || !state.progress[settings.topic]) return undefined;
  const { wanted, toCome, missed, shaky } = topicStatusOf(state, setup);
  if (toCome.length > 0) return undefined;
  const { words } = setup.topics[settings.topic];
  const { language } = setup;
  const { results } = progressOf(state, settings.topic);
  const toPractise = [...missed, ...shaky].map((at) => {
    const result = results?.[at];
    const mistakes = result ? describeMistakes(result, language) : [];
    const mastery = result?.mastery ?? "missed";
    return { text: fullEntryOf(words[at]), clue: words[at].clue, mastery, mistakes };
  });
  return {
    sentence: language.listDone(wanted.size - missed.length, wanted.size),
    counts: language.masteryCounts(wanted.size - toPractise.length, shaky.length, missed.length),
    toPractise,
  };
}
