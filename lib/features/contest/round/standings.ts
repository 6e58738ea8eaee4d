import type { Estimate } from "../../../core/run/statistics.ts";
import { type AttemptSummary, needsJudging } from "./attempt_summary.ts";
import type { RankBy } from "./settings.ts";

/**
 * What a player is doing. `judging` means that a finished run is waiting for its skill estimate.
 */
export type PlayerState = "playing" | "judging" | "finished" | "unfinished" | "not-started";

/** What a player has done in a round. */
export interface PlayerHistory {
  player: string;
  /** Oldest first. */
  attempts: readonly (AttemptSummary & { setAside: boolean })[];
  /** Null if there is no limit. */
  attemptsLeft: number | null;
  /** How many extra attempts the organiser has granted them. */
  granted: number;
}

/** The run that a player is ranked by. */
export interface Result {
  /** From 1. Equal figures share a rank. */
  rank: number;
  attempt: AttemptSummary;
  /** The whole number that decides the rank: the score, or the skill. */
  figure: number;
  /** The figure with its 95% interval. */
  estimate: Estimate;
}

/** A row of the table. */
export interface Standing extends PlayerHistory {
  state: PlayerState;
  result: Result | null;
}

/** Orders attempts by when they began, which is the same before and after a restart. */
export function byStart(a: AttemptSummary, b: AttemptSummary): number {
  return Number(a.record > b.record) - Number(a.record < b.record);
}

function byFigure(a: Result, b: Result): number {
  return b.figure - a.figure || byStart(a.attempt, b.attempt);
}

/** A finished attempt's result, not yet ranked. There is none while its skill is unknown. */
export function resultOf(attempt: AttemptSummary, ranking: RankBy): Result[] {
  const { estimate, totals, judgement } = attempt;
  if (ranking !== "skill") return [{ rank: 0, attempt, figure: totals.score, estimate }];
  const skill = judgement?.skill;
  return skill ? [{ rank: 0, attempt, figure: Math.round(skill.mean) + 0, estimate: skill }] : [];
}

function standingOf(history: PlayerHistory, ranking: RankBy): Standing {
  const { attempts } = history;
  const finished = attempts.filter(({ status, setAside }) => status === "finished" && !setAside);
  const results = finished.flatMap((attempt) => resultOf(attempt, ranking));
  const result = (ranking === "last" ? results.at(-1) : results.sort(byFigure)[0]) ?? null;

  let state: PlayerState = attempts.length > 0 ? "unfinished" : "not-started";
  if (finished.length > 0) state = "finished";
  if (ranking === "skill" && finished.some((run) => needsJudging(run, true))) state = "judging";
  if (attempts.some(({ status }) => status === "playing")) state = "playing";
  return { ...history, state, result };
}

/**
 * Orders the players: ranked ones, best first; then others who have started, earliest first; then
 * those who have not started.
 */
export function rankPlayers(histories: readonly PlayerHistory[], ranking: RankBy): Standing[] {
  const all = histories.map((history) => standingOf(history, ranking));
  const ranked = all.filter(({ result }) => result).sort((a, b) => byFigure(a.result!, b.result!));
  ranked.forEach(({ result }, at) => {
    const above = ranked[at - 1]?.result;
    result!.rank = above?.figure === result!.figure ? above.rank : at + 1;
  });
  const started = all.filter(({ result, attempts }) => !result && attempts.length > 0)
    .sort((a, b) => byStart(a.attempts[0], b.attempts[0]));
  return [...ranked, ...started, ...all.filter(({ attempts }) => attempts.length === 0)];
}

/**
 * The attempt that a player is marked on, normally the one that ranks them. A player who never
 * finished is marked on a run that ended in a fault, with its unplayed words lost, like a hand-in.
 */
export function markedAttempt(
  { result, attempts }: Standing,
  ranking: RankBy,
): { attempt: AttemptSummary; figure: number } | undefined {
  if (result) return result;
  const faulted = attempts.filter(({ status, setAside }) => status === "fault" && !setAside);
  if (ranking !== "last") faulted.sort((a, b) => a.totals.score - b.totals.score);
  const attempt = faulted.at(-1);
  return attempt && { attempt, figure: attempt.totals.score };
}
