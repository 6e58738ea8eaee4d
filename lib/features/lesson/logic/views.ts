// The views that are sent to pupils, the projector and the teacher. Only the teacher's view
// contains a word before it is over.
import type { Casing } from "../../../text/casing.ts";
import type { LanguageCode } from "../../../text/languages.ts";
import type { Mastery } from "../../game/logic/result.ts";
import type { GameEntry } from "../../game/logic/setup.ts";
import type { Notice } from "../../game/logic/state.ts";
import {
  type BoardCell,
  type BoardView,
  describeMistakes,
  type PractisedWord,
  roundView,
} from "../../game/logic/view.ts";
import type { Pace } from "./journal.ts";
import type { Lesson, LessonPhase, LessonPupil } from "./lesson.ts";
import {
  countMasteries,
  hardestWords,
  type MasteryCounts,
  pointsEarned,
  reportLesson,
  reportPupil,
  type WordReport,
} from "./report.ts";
import { type PlayResult, startPlay } from "./word_play.ts";

const MAX_LEADERS = 5;

/** The fields that every view has. */
export interface LessonHeading {
  name: string;
  language: LanguageCode;
}

/** Where the class, or a pupil, is in the words that are being played. */
export interface TurnPosition {
  turn: number;
  /** From 1. */
  number: number;
  total: number;
  isReplay: boolean;
}

/** A pupil's word. */
export interface PupilWord extends TurnPosition {
  name: "word";
  pace: Pace;
  board: BoardView;
  attempts: number;
  casing: Casing;
  isLenient: boolean;
  hint?: Notice;
  /** Whether no more can be guessed. An idle pupil has no result. */
  isOver: boolean;
  result?: PlayResult;
  /** When the class plays together, this is sent only after the reveal, even to those who lost. */
  answer?: string;
}

/** How a pupil did in the end. */
export interface PupilEnding extends MasteryCounts {
  name: "done";
  toPractise: PractisedWord[];
}

export type PupilScreen =
  | { name: "join" | "closed" | "removed" | "waiting" | "paused" }
  | PupilWord
  | PupilEnding;

/** What one device shows. */
export interface PupilView extends LessonHeading {
  picture: string;
  /** The points show only where the class plays together. */
  pupil?: { name: string; moves: number; points?: number };
  /** Set instead of `pupil` when they have handed the device over: their name. */
  away?: string;
  screen: PupilScreen;
}

/** A pupil on the leaderboard. Pupils with equal points share a rank. */
export interface Leader {
  rank: number;
  name: string;
  points: number;
}

/** How far the class has come. */
export interface ClassProgress extends LessonHeading {
  phase: LessonPhase;
  pace: Pace;
  isPaused: boolean;
  isClosed: boolean;
  /** How many have joined, how many of them are at a device, and how many have finished. */
  joined: number;
  present: number;
  done: number;
  /** Set only while the class plays together. */
  place?: TurnPosition;
}

/** What the whole room may see. */
export interface ProjectorView extends ClassProgress {
  /** The blanks and the clue of the word that the class is playing. */
  board?: BoardView;
  /** `players` leaves out those who had no device during this word. */
  answer?: { text: string; clue?: string; solved: number; players: number };
  leaders: Leader[];
}

function headingOf({ plan: { name, language } }: Lesson): LessonHeading {
  return { name, language };
}

function placeOf(turn: number, { turns, firstTurn }: Lesson): TurnPosition {
  const [number, total] = [turn - firstTurn + 1, turns.length - firstTurn];
  return { turn, number, total, isReplay: firstTurn > 0 };
}

function withoutAnswer(board: BoardView): BoardView {
  const hide = (cell: BoardCell): BoardCell =>
    cell.kind === "missed" ? { kind: "blank", text: "" } : cell;
  return { ...board, words: board.words.map((cells) => cells.map(hide)) };
}

function wordScreen(pupil: LessonPupil, lesson: Lesson): PupilWord {
  const { pace, phase, plan: { attempts, casing, entries } } = lesson;
  const [turn, play] = [lesson.turnOf(pupil), lesson.playOf(pupil)];
  const { round, result, notice } = play;
  const showsAnswer = pace === "own" ? result !== undefined : phase === "revealed";
  const board = roundView(play.round, lesson.setup, []);
  return {
    name: "word",
    ...placeOf(turn, lesson),
    pace,
    board: showsAnswer ? board : withoutAnswer(board),
    attempts,
    casing,
    isLenient: round.lenient === true,
    hint: notice?.kind === "hint" ? notice : undefined,
    isOver: showsAnswer || result !== undefined,
    result,
    answer: showsAnswer ? entries[lesson.turns[turn]].text : undefined,
  };
}

function endingScreen(pupil: LessonPupil, lesson: Lesson): PupilEnding {
  const { known, shaky, missed, tries } = reportPupil(pupil, lesson);
  const toPractise = lesson.plan.entries.flatMap(({ text, clue }, word) =>
    tries[word].slice(0, 1).filter(({ mastery }) => mastery !== "known").map((result) => {
      const mistakes = describeMistakes(result, lesson.setup.language);
      return { text, clue, mastery: result.mastery, mistakes };
    })
  );
  return { name: "done", known, shaky, missed, toPractise };
}

function screenOf(pupil: LessonPupil, lesson: Lesson): PupilScreen {
  if (lesson.phase === "waiting") return { name: "waiting" };
  if (lesson.phase === "ended" || lesson.turnOf(pupil) >= lesson.turns.length) {
    return endingScreen(pupil, lesson);
  }
  return lesson.isPaused ? { name: "paused" } : wordScreen(pupil, lesson);
}

/** The view for a pupil, or for a device that has not joined. */
export function pupilView(lesson: Lesson, pupil: LessonPupil | undefined): PupilView {
  const common = { ...headingOf(lesson), picture: lesson.plan.picture };
  if (pupil?.presence === "removed") return { ...common, screen: { name: "removed" } };
  if (!pupil || pupil.presence === "away") {
    return { ...common, away: pupil?.name, screen: { name: lesson.isClosed ? "closed" : "join" } };
  }
  const points = lesson.pace === "together" ? pointsEarned(pupil) : undefined;
  const { name, moves } = pupil;
  return { ...common, pupil: { name, moves, points }, screen: screenOf(pupil, lesson) };
}

/**
 * The leaderboard. It lists at most the better half of the class, so that nobody is seen to come
 * last. A tied group that does not fit whole is left out, unless it is in first place.
 */
export function leadersOf({ pupils }: Lesson): Leader[] {
  const ranked = pupils.map((pupil) => ({ name: pupil.name, points: pointsEarned(pupil) }))
    .sort((a, b) => b.points - a.points);
  const rankOf = (points: number): number => 1 + ranked.findIndex((it) => it.points === points);
  const firstLeftOut = ranked[Math.min(MAX_LEADERS, Math.floor(ranked.length / 2))];
  return ranked.slice(0, MAX_LEADERS)
    .map((leader) => ({ ...leader, rank: rankOf(leader.points) }))
    .filter(({ points, rank }) => points > 0 && (rank === 1 || points > firstLeftOut.points));
}

export function classProgress(lesson: Lesson): ClassProgress {
  const { phase, pace, isPaused, isClosed, pupils } = lesson;
  return {
    ...headingOf(lesson),
    phase,
    pace,
    isPaused,
    isClosed,
    joined: pupils.length,
    present: pupils.filter(({ presence }) => presence === "here").length,
    done: pupils.filter((pupil) => lesson.isDone(pupil)).length,
    place: pace === "together" && lesson.isUnderWay ? placeOf(lesson.turn, lesson) : undefined,
  };
}

export function projectorView(lesson: Lesson): ProjectorView {
  const { plan, setup, phase, pace, turn } = lesson;
  const progress = classProgress(lesson);
  const leaders = pace === "together" && phase !== "playing" ? leadersOf(lesson) : [];
  if (!progress.place || lesson.isPaused) return { ...progress, leaders };
  const word = lesson.turns[turn];
  if (phase === "playing") {
    return { ...progress, leaders, board: roundView(startPlay(plan, word).round, setup, []) };
  }
  const { text, clue } = plan.entries[word];
  const { known, shaky } = countMasteries(
    lesson.pupils.flatMap(({ plays }) => plays.get(turn)?.result ?? []),
  );
  const players = lesson.pupils.filter((pupil) =>
    pupil.presence === "here" || lesson.isDone(pupil)
  );
  const answer = { text, clue, solved: known + shaky, players: players.length };
  return { ...progress, leaders, answer };
}

/** A pupil's word in the teacher's grid. It is null until they reach it. */
export type GridCell = null | {
  mastery: Mastery | "playing";
  hints?: number;
  mistakes?: string[];
};

/** A pupil's row in the teacher's grid. */
export interface GridRow extends MasteryCounts {
  number: number;
  name: string;
  /** In the order of the words. */
  cells: GridCell[];
}

/** A lesson's results, as its teacher sees them. */
export interface ResultsGrid {
  words: WordReport[];
  rows: GridRow[];
  /** The words that a replay would have. */
  hardest: number[];
}

function gridCell([first]: readonly PlayResult[], isPlaying: boolean): GridCell {
  if (!first) return isPlaying ? { mastery: "playing" } : null;
  const { mastery, hints, wrongSolutions, wrongLetters } = first;
  return { mastery, hints, mistakes: [...wrongSolutions, ...wrongLetters] };
}

export function resultsGrid(lesson: Lesson): ResultsGrid {
  const report = reportLesson(lesson);
  const playing = new Map(
    lesson.pupils.filter(({ presence }) => presence === "here" && lesson.phase === "playing")
      .map((pupil) => [pupil.number, lesson.turns[lesson.turnOf(pupil)]]),
  );
  const rows = report.pupils.map(({ number, name, known, shaky, missed, tries }) => {
    const cells = report.words.map(({ word }) =>
      gridCell(tries[word], playing.get(number) === word)
    );
    return { number, name, known, shaky, missed, cells };
  });
  return { words: report.words, rows, hardest: hardestWords(report) };
}

/** A lesson in the results folder. */
export interface LessonListing {
  id: string;
  name: string;
  time: number;
}

/** All that the teacher's page shows. */
export interface TeacherView extends ClassProgress {
  grid: ResultsGrid;
  /** The word that the class is playing together. */
  word?: GameEntry;
  /** Whether that word stays open when all who have joined are done. */
  awaitsTeacher: boolean;
  /** How many pupils have made no move. */
  nonPlayers: number;
}

export function teacherView(lesson: Lesson): TeacherView {
  const progress = classProgress(lesson);
  const word = progress.place && lesson.plan.entries[lesson.turns[lesson.turn]];
  const awaitsTeacher = lesson.awaitsTeacher && word !== undefined && lesson.phase === "playing";
  const nonPlayers = lesson.nonPlayers.length;
  return { ...progress, grid: resultsGrid(lesson), word, awaitsTeacher, nonPlayers };
}
