import {
  type FaultKind,
  isComplete,
  pointsByWord,
  type Run,
  type Totals,
  totalsOf,
} from "../../../core/run/run.ts";
import { type Estimate, estimateScore, type SkillResult } from "../../../core/run/statistics.ts";

/** An attempt's status. It is given back if the server ended it, but not if it ended in a fault. */
export type AttemptStatus = "playing" | "finished" | "fault" | "given-back";

/** A run's skill estimate and plausibility check. */
export interface Judgement extends SkillResult {
  /** Whether only plausibility was checked, which costs far less than estimating skill. */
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

/** Summarises a run that has ended. A server crash leaves an incomplete record with no fault. */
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

/** Whether an attempt still needs its plausibility check or, with `wantsSkill`, its skill. */
export function needsJudging(attempt: AttemptSummary, wantsSkill: boolean): boolean {
  const { status, games, judgement } = attempt;
  if (status === "playing" || games === 0) return false;
  return !judgement || (wantsSkill && status === "finished" && judgement.plausibilityOnly);
}

/** The start time in a record's file name. Null if the file has been renamed. */
function startOf(record: string): string | null {
  const name = /^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d)(\d{3}Z).*/s;
  return name.test(record) ? record.replace(name, "$1-$2-$3:$4:$5.$6") : null;
}
