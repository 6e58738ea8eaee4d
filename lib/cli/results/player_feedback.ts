import type { Round } from "../../contest/round.ts";
import { catchInterrupts } from "../../platform/interrupt.ts";
import { stderr, warn } from "../../platform/terminal.ts";
import type { Challenge } from "../../run/terms.ts";
import type { RecordJudge } from "../../server/folder/judge_record.ts";
import type { RoundFolder } from "../../server/folder/round_folder.ts";
import { counted, quote } from "../../text/text.ts";
import { type FeedbackEntry, writeFeedback } from "../review/feedback.ts";

/** A round, with all that it takes to review its runs. */
export interface ReviewableRound {
  round: Round;
  folder: RoundFolder;
  challenge: Challenge;
  judge: RecordJudge;
}

/** Each player's run that counts, or else their latest that has games and is not set aside. */
function entriesOf({ round, folder, judge }: ReviewableRound): FeedbackEntry[] {
  return round.standings().flatMap(({ player, result, attempts }) => {
    const attempt = result?.attempt ??
      attempts.findLast(({ games, setAside }) => games && !setAside);
    if (!attempt) return [];
    const { record, judgement } = attempt;
    const run = folder.load(record);
    const skill = judgement && !judgement.plausibilityOnly ? judgement : undefined;
    if (judge.fits(run)) return [{ name: player, run, skill }];
    warn(`${quote(player)} gets no review: ${record} has a word that the list does not.`);
    return [];
  });
}

/** Writes a review for each player who has played, and returns false if Ctrl-C came first. */
export async function writePlayerFeedback(target: string, from: ReviewableRound): Promise<boolean> {
  const signal = catchInterrupts();
  const entries = entriesOf(from);
  const paths = await writeFeedback(target, from.challenge, entries, { signal });
  const without = from.round.standings().length - entries.length;
  const remark = without > 0 ? ` (${counted(without, "player")} had no run to review)` : "";
  stderr.print(`wrote ${counted(paths.length, "review")} in ${target}${remark}`);
  return !signal.aborted;
}
