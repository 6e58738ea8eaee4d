import type { RecordJudge } from "../../analysis/skill_judge.ts";
import type { Round } from "../../contest/round.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import type { Run } from "../../run/run.ts";
import type { Challenge } from "../../run/terms.ts";
import type { RoundFolder } from "../../storage/results/round_folder.ts";
import { counted, quote } from "../../text/text.ts";
import { type FeedbackEntry, writeFeedback } from "../reviews.ts";

/** A round, with all that it takes to review its runs. */
export interface ReviewableRound {
  round: Round;
  folder: RoundFolder;
  challenge: Challenge;
  judge: RecordJudge;
}

/** The seed is the round's secret, and the mark of an implausible run is for the organiser. */
async function forPlayer(name: string, run: Run, judge: RecordJudge): Promise<FeedbackEntry> {
  const skill = { ...await judge.judge(run, false), implausible: false, evidence: null };
  return { name, run: { ...run, seed: null, drawnByServer: true }, skill };
}

/** Each player's run that counts, or else their latest that has games and is not set aside. */
function runsOf({ round, folder, judge }: ReviewableRound): [player: string, run: Run][] {
  return round.standings().flatMap(({ player, result, attempts }): [string, Run][] => {
    const attempt = result?.attempt ??
      attempts.findLast(({ games, setAside }) => games && !setAside);
    if (!attempt) return [];
    const run = folder.load(attempt.record);
    if (judge.fits(run)) return [[player, run]];
    warn(`${quote(player)} gets no review: ${attempt.record} has a word that the list does not.`);
    return [];
  });
}

/** Writes a review for each player who has played, and returns false if Ctrl-C came first. */
export async function writePlayerFeedback(target: string, from: ReviewableRound): Promise<boolean> {
  const signal = catchInterrupts();
  const judging = runsOf(from).map(([player, run]) => forPlayer(player, run, from.judge));
  const entries = await Promise.race([Promise.all(judging), aborted(signal)]);
  if (!entries) return false;
  if (from.round.settings.seed !== null && !from.round.closureAt(Date.now())) {
    warn("the reviews show the words, which everyone plays. Hand them out after the round.");
  }
  const paths = await writeFeedback(target, from.challenge, entries, signal);
  const without = from.round.standings().length - entries.length;
  const remark = without > 0 ? ` (${counted(without, "player")} had no run to review)` : "";
  stderr.print(`wrote ${counted(paths.length, "review")} in ${target}${remark}`);
  return !signal.aborted;
}
