import {
  type FaultKind,
  isComplete,
  pointsByWord,
  type Run,
  type Totals,
  totalsOf,
} from "../../../core/run/run.ts";
import { type Estimate, estimateScore, type SkillResult } from "../../../core/run/statistics.ts";

/** How an attempt stands. One that the server ended is given back, and one with a fault is not. */
export type AttemptStatus = "playing" | "finished" | "fault" | "given-back";

/** What the judge found of a run. */
export interface Judgement extends SkillResult {
  /** Whether only its plausibility was asked for, which costs far less than its skill. */
  plausibilityOnly: boolean;
}

/** All that a contest keeps in memory of one run record. */
export interface AttemptSummary {
  /** The record's file name. These sort by when the attempts began. */
  record: string;
  /** In ISO 8601. */
  started: string | null;
  player: string;
  /** Whether it was played with no token, so that the name could be anyone's. Old records do not say. */
  unverified: boolean;
  status: AttemptStatus;
  fault: FaultKind | null;
  games: number;
  totals: Totals;
  /** The score with its 95% interval. */
  estimate: Estimate;
  /** Null until the run has been judged. */
  judgement: Judgement | null;
}

/** Sums up a run that has ended. A crash leaves a record that has no fault and is not complete. */
export function summarise(record: string, run: Run): AttemptSummary {
  return {
    record,
    started: startOf(record),
    player: run.player,
    unverified: run.admittedByToken === false,
    status: isComplete(run) ? "finished" : run.fault ? "fault" : "given-back",
    fault: run.fault?.kind ?? null,
    games: run.games.length,
    totals: totalsOf(run),
    estimate: estimateScore(pointsByWord(run), run.rules.scoring),
    judgement: null,
  };
}

/** Whether an attempt's games have yet to be checked or, if that is wanted, given a skill. */
export function needsJudging(attempt: AttemptSummary, wantsSkill: boolean): boolean {
  const { status, games, judgement } = attempt;
  if (status === "playing" || games === 0) return false;
  return !judgement || (wantsSkill && status === "finished" && judgement.plausibilityOnly);
}

/** When an attempt began, which its record's name says unless it has been renamed. */
function startOf(record: string): string | null {
  const name = /^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d)(\d{3}Z).*/s;
  return name.test(record) ? record.replace(name, "$1-$2-$3:$4:$5.$6") : null;
}
