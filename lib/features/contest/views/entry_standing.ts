// What the playground tells a player about their own attempts.
import type { EnteredAttempt, EntryStanding } from "../../playground/setup.ts";
import { type AttemptSummary, needsJudging } from "../round/attempt_summary.ts";
import type { Round } from "../round/round.ts";
import { byStart, resultOf } from "../round/standings.ts";

/** A player's attempts, with the figures that the leaderboard uses. */
export function entryStandingOf(round: Round, player: string): EntryStanding {
  const { ranking } = round.settings;
  const bySkill = ranking === "skill";
  const describe = (attempt: AttemptSummary): EnteredAttempt => {
    const { status, totals } = attempt;
    const isFinished = status === "finished";
    return {
      status: isFinished && bySkill && needsJudging(attempt, true) ? "judging" : status,
      totals,
      figure: isFinished ? resultOf(attempt, ranking)[0]?.figure ?? null : null,
    };
  };
  const left = Math.max(0, round.attemptBalance(player));
  return {
    attemptsLeft: left === Infinity ? null : left,
    attempts: round.attemptsOf(player).sort(byStart).map(describe),
    bySkill,
    ranked: round.standings().find((row) => row.player === player)?.result?.figure ?? null,
  };
}
