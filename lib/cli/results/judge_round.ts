import { type AttemptSummary, needsJudging } from "../../contest/attempt_summary.ts";
import type { Round } from "../../contest/round.ts";
import { stderr } from "../../platform/terminal/terminal.ts";
import type { RecordJudge } from "../../server/folder/judge_record.ts";
import type { RoundFolder } from "../../server/folder/round_folder.ts";
import { progressLine } from "../progress_line.ts";

/**
 * Judges what the server did not: every run's plausibility, and the skill of each run that is
 * ranked by it or, with `countedToo`, that counts. Nothing is stored, as a server may be running.
 */
export async function judgeRound(
  round: Round,
  folder: RoundFolder,
  judge: RecordJudge,
  countedToo: boolean,
): Promise<void> {
  const standings = round.standings();
  const counted = new Set(standings.map(({ result }) => result?.attempt.record));
  const wantsSkill = ({ record }: AttemptSummary): boolean =>
    round.settings.ranking === "skill" || (countedToo && counted.has(record));
  const waiting = standings.flatMap(({ attempts }) => attempts)
    .filter((attempt) => needsJudging(attempt, wantsSkill(attempt)));
  for (const [done, attempt] of waiting.entries()) {
    stderr.status(progressLine(done, waiting.length, "runs judged"));
    const run = folder.load(attempt.record);
    round.setJudgement(attempt.record, await judge.judge(run, !wantsSkill(attempt)));
  }
  stderr.status("");
}
