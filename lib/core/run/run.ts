import type { Game } from "../game.ts";
import { pointsForForfeit } from "../rules.ts";
import type { Terms } from "./terms.ts";

/** The longest name that a record keeps, in code points. */
export const MAX_NAME_LETTERS = 200;

/** One finished game. */
export interface GameRecord {
  word: string;
  won: boolean;
  hits: number;
  misses: number;
  points: number;
  guesses: string[];
}

/** What the referee is waiting for: the name, the first guess after the list, or a later guess. */
export const PHASES = ["name", "list", "game"] as const;
export type Phase = typeof PHASES[number];

/** The ways in which a solver can end a run early. */
export const FAULT_KINDS = [
  "timeout",
  "not-reading",
  "exited",
  "closed-output",
  "line-too-long",
  "bad-encoding",
  "flooding",
  "disconnected",
] as const;
export type FaultKind = typeof FAULT_KINDS[number];

/** An error in a function's or a notebook's code, in its author's terms. */
export interface SourceError {
  /** Such as `solver.py, line 7` or `hw.ipynb, cell 2, line 1`, or just the file. */
  place: string;
  /** Such as `KeyError: 'e'`. */
  message: string;
  /** The package that it imports, if the error is that this computer lacks it. */
  missingPackage?: string;
  /** Whether it is in a skipped statement that would have set or changed what the solver uses. */
  isNeeded?: boolean;
}

/** A solver's misbehaviour. */
export interface Fault {
  kind: FaultKind;
  phase: Phase;
  /** The word being played, if one was. */
  word: string | null;
  /** For people: what happened, the last lines exchanged and the likely fix. */
  message: string;
  /** The error that ended a function or a notebook. */
  error?: SourceError;
}

/** How long the solver took, in milliseconds. */
export interface Times {
  /** From its launch to its first guess. */
  startupMs: number;
  /** The number of answers after the first guess. `totalMs` and `maxMs` cover these answers. */
  answers: number;
  totalMs: number;
  maxMs: number;
}

/** What a solver is to play. */
export interface Plan extends Terms {
  /** The seed that picked `words`, in decimal. Null if none did. */
  seed: string | null;
  /** Whether a server drew the words at random. It may be left out if there is a seed. */
  drawnByServer?: boolean;
  words: readonly string[];
  /** How many more words a server had planned, which it never revealed. */
  unrevealed?: number;
}

/** What a solver did with a plan. */
export interface Outcome {
  player: string;
  /** The finished games, in the planned order. */
  games: GameRecord[];
  fault: Fault | null;
  times: Times;
  /** The top-level statements of a function's file or a notebook that were skipped, if any were. */
  skipped?: SourceError[];
}

/** For each file's path, a text that changes when the file does. */
export type Fingerprints = Readonly<Record<string, string>>;

/** The one record of a run, which every report reads. */
export interface Run extends Plan, Outcome {
  /** The solver's command line. Empty when it played on standard input or over a socket. */
  command: readonly string[];
  /** How many solver processes shared the words. */
  jobs: number;
  /** Whether a listed player's token admitted this run to a server. Older records do not say. */
  admittedByToken?: boolean;
  /** The limit in seconds, if the run was stopped by `--time-limit`. It then has a fault too. */
  timeLimitReached?: number;
  /** In a run that is not complete, the solver's files as they were, for `--resume` to check. */
  solverFiles?: Fingerprints;
}

/** The figures of a run's summary line. */
export interface Totals {
  won: number;
  lost: number;
  score: number;
}

/** An error with its place, on one line unless its message has several. */
export function describeSourceError({ place, message }: SourceError): string {
  return `${place}: ${message}`;
}

/** The record of a finished game. */
export function recordGame(game: Game): GameRecord {
  const { word, hits, misses, points, guesses } = game;
  return { word, won: game.outcome === "won", hits, misses, points, guesses };
}

/** 1000 times the mean points of a game, rounded toward zero. */
export function scoreOf(points: number, games: number): number {
  return games === 0 ? 0 : Math.trunc(1000 * points / games) + 0; // Adding 0 turns -0 into 0.
}

/** How many games a plan has. */
export function plannedGames({ words, unrevealed = 0 }: Plan): number {
  return words.length + unrevealed;
}

/** Whether every planned game was played. */
export function isComplete(run: Run): boolean {
  return run.fault === null && run.games.length === plannedGames(run);
}

/**
 * The points of each word that counts toward the score, in the planned order. After a fault, every
 * planned word counts, and unfinished words get the worst loss, so that quitting never pays off.
 * Otherwise only the games played count.
 */
export function pointsByWord({ words, unrevealed = 0, games, fault, rules }: Run): number[] {
  if (!fault) return games.map((game) => game.points);
  const forfeit = pointsForForfeit(rules);
  return gamesByWord(words, games).map((game) => game?.points ?? forfeit)
    .concat(new Array<number>(unrevealed).fill(forfeit));
}

/** Wins, losses and score over the words that count (see {@link pointsByWord}). */
export function totalsOf(run: Run): Totals {
  const points = pointsByWord(run);
  const won = run.games.filter((game) => game.won).length;
  const score = scoreOf(points.reduce((sum, earned) => sum + earned, 0), points.length);
  return { won, lost: points.length - won, score };
}

/** The mean time of an answer in milliseconds, start-up left out. */
export function meanAnswerMs({ answers, totalMs }: Times): number {
  return answers === 0 ? 0 : totalMs / answers;
}

/** The times of a solver that has not answered yet. */
export function noTimes(): Times {
  return { startupMs: 0, answers: 0, totalMs: 0, maxMs: 0 };
}

/** Distributes the words round-robin, so that the shares are similar even if the list is sorted. */
export function shareWords(words: readonly string[], jobs: number): string[][] {
  const shares = Array.from({ length: Math.min(jobs, words.length) }, (): string[] => []);
  words.forEach((word, at) => shares[at % shares.length].push(word));
  return shares;
}

/** Combines the times of several processes. The start-up time is that of the slowest. */
export function joinTimes(times: readonly Times[]): Times {
  return {
    startupMs: Math.max(...times.map(({ startupMs }) => startupMs)),
    answers: times.reduce((sum, { answers }) => sum + answers, 0),
    totalMs: times.reduce((sum, { totalMs }) => sum + totalMs, 0),
    maxMs: Math.max(...times.map(({ maxMs }) => maxMs)),
  };
}

/** For each planned word, its finished game, if there is one. */
export function gamesByWord(
  words: readonly string[],
  games: readonly GameRecord[],
): (GameRecord | undefined)[] {
  let next = 0;
  return words.map((word) => games[next]?.word === word ? games[next++] : undefined);
}

/**
 * Merges the outcomes of {@link shareWords}'s shares, with the games in planned order. `shares`
 * must be given if any word was left unfinished.
 */
export function joinOutcomes(
  outcomes: readonly Outcome[],
  shares: readonly string[][] = outcomes.map(({ games }) => games.map(({ word }) => word)),
): Outcome {
  const games = outcomes.map(({ games }, job) => gamesByWord(shares[job], games));
  return {
    player: outcomes.find(({ player }) => player !== "")?.player ?? "",
    games: shares[0].flatMap((_, round) => games.flatMap((share) => share[round] ?? [])),
    fault: outcomes.find(({ fault }) => fault)?.fault ?? null,
    times: joinTimes(outcomes.map(({ times }) => times)),
    // Every process runs the same statements.
    ...outcomes[0].skipped && { skipped: outcomes[0].skipped },
  };
}

/** Adds the time that a solver took for a line. Until its first guess, that is start-up. */
export function addAnswerTime(times: Times, phase: Phase, ms: number): void {
  if (phase !== "game") times.startupMs += ms;
  else {
    times.answers++;
    times.totalMs += ms;
    if (ms > times.maxMs) times.maxMs = ms;
  }
}
