import type { Challenge } from "../../../core/run/terms.ts";
import { catchInterrupts } from "../../../platform/process/interrupt.ts";
import { stderr, warn } from "../../../platform/terminal/terminal.ts";
import { aborted } from "../../../platform/waiting.ts";
import { counted, quote } from "../../../text/text.ts";
import {
  type FeedbackEntry,
  subjectOf,
  writeFeedback,
  writeFeedbackZip,
} from "../../review/cli/write_feedback.ts";
import {
  isOfOtherSubject,
  isZipName,
  moveToEarlierFolder,
  otherPages,
} from "../../review/store.ts";
import type { AttemptSummary } from "../round/attempt_summary.ts";
import type { Round } from "../round/round.ts";
import { markedAttempt, type Standing } from "../round/standings.ts";
import type { RecordJudge } from "../server/record_judge.ts";
import type { RoundFolder } from "../store/round_folder.ts";
import type { RoundMarks } from "./player_marks.ts";

/** A round, with everything needed to review its runs. */
export interface ReviewableRound {
  round: Round;
  folder: RoundFolder;
  challenge: Challenge;
  judge: RecordJudge;
}

/** What the feedback pages need in addition to the reviews. */
export interface PlayerDetails {
  marks: RoundMarks["byPlayer"];
  /** The players' participant numbers in a Moodle assignment, by name. */
  moodleIds?: ReadonlyMap<string, string>;
}

/** Such as `Round final, attempt 2 of 3, on 2026-10-05 at 09:30 UTC.` */
function describeAttempt(
  { settings }: Round,
  { attempts }: Standing,
  attempt: AttemptSummary,
): string {
  const number = 1 + attempts.findIndex(({ record }) => record === attempt.record);
  const { started } = attempt;
  const when = started ? `, on ${started.slice(0, 10)} at ${started.slice(11, 16)} UTC` : "";
  const start = settings.round === null ? "Attempt" : `Round ${settings.round}, attempt`;
  return `${start} ${number} of ${attempts.length}${when}.`;
}

/** The review of the attempt that a player is marked on, or else of their latest with any games. */
async function pageOf(
  standing: Standing,
  { round, folder, judge }: ReviewableRound,
  { marks, moodleIds }: PlayerDetails,
): Promise<FeedbackEntry[]> {
  const { player: name, attempts } = standing;
  const { ranking } = round.settings;
  const attempt = markedAttempt(standing, ranking)?.attempt ??
    attempts.findLast(({ games, setAside }) => games && !setAside);
  if (!attempt) return [];
  const run = folder.load(attempt.record);
  if (!judge.fits(run)) {
    warn(`${quote(name)} gets no review: ${attempt.record} has a word that the list does not.`);
    return [];
  }
  return [{
    name,
    run: { ...run, drawnByServer: true },
    skill: run.games.length > 0 ? await judge.judge(run, false) : undefined,
    forStudent: true,
    moodleId: moodleIds?.get(name),
    bySkill: ranking === "skill",
    mark: marks.get(name),
    occasion: describeAttempt(round, standing, attempt),
  }];
}

/** Writes a review for each player who has played, and returns false if Ctrl-C came first. */
export async function writePlayerFeedback(
  target: string,
  from: ReviewableRound,
  details: PlayerDetails,
): Promise<boolean> {
  const signal = catchInterrupts();
  const judging = from.round.standings().map((standing) => pageOf(standing, from, details));
  const entries = (await Promise.race([Promise.all(judging), aborted(signal)]))?.flat();
  if (!entries) return false;
  if (from.round.settings.seed !== null && !from.round.closureAt(Date.now())) {
    warn("the reviews show the words, which everyone plays. Hand them out after the round.");
  }
  const isFolder = !isZipName(target);
  const subject = await subjectOf(`round ${from.round.settings.round}`);
  const moveAside = (pages: readonly string[]): void => {
    if (pages.length === 0) return;
    stderr.print(
      `moved ${counted(pages.length, "earlier review")} to ${moveToEarlierFolder(target, pages)}`,
    );
  };
  if (isFolder) moveAside(otherPages(target, []).filter((path) => isOfOtherSubject(path, subject)));
  const write = isFolder ? writeFeedback : writeFeedbackZip;
  const pages = entries.map((entry) => ({ ...entry, subject }));
  const paths = await write(target, from.challenge, pages, signal);
  const without = from.round.standings().length - entries.length;
  const remark = without > 0 ? ` (${counted(without, "player")} had no run to review)` : "";
  stderr.print(`wrote ${counted(paths.length, "review")} in ${target}${remark}`);
  if (isFolder && !signal.aborted) moveAside(otherPages(target, paths));
  return !signal.aborted;
}
