// Reviews for the commands that give one besides their own work.
import { type Reviewer, type ReviewRequest, withReviewer } from "../analysis/reviewer.ts";
import { replaceFile } from "../platform/files.ts";
import { stderr } from "../platform/terminal/terminal.ts";
import { makeReviewText } from "../report/review/text.ts";
import type { Challenge } from "../run/terms.ts";
import type { ChallengeRequest } from "../storage/challenge.ts";
import { choosePagePaths, prepareFeedbackFolder } from "../storage/outputs.ts";
import { makeReviewHtml } from "../web/review/page.tsx";
import { progressLine } from "./progress_line.ts";
import { makeReplayCommand } from "./replay_command.ts";

/** A run that gets a page. */
export interface FeedbackEntry extends ReviewRequest {
  /** Whose page it is: its title, and the start of its file's name. */
  name: string;
}

/** How a command has runs reviewed. */
export interface ReviewSetup {
  signal: AbortSignal;
  /** The lists as the user named them. Without them, a review has no commands that replay. */
  typed?: ChallengeRequest;
  /** Says what is being reviewed, on the progress line. */
  label?(): string;
}

/** Has `work` use a reviewer that shows its progress on a terminal. */
export function reviewing<T>(
  challenge: Challenge,
  { signal, typed, label = () => "Reviewing" }: ReviewSetup,
  work: (reviewer: Reviewer) => Promise<T>,
): Promise<T> {
  return withReviewer(challenge, {
    signal,
    onProgress: (done, total) => stderr.status(`${label()} ${progressLine(done, total, "games")}`),
    replayCommand: ({ run, path }, word) => typed && makeReplayCommand(run, word, typed, path),
  }, work).finally(() => stderr.status(""));
}

/** For `--review`: reviews a run on standard error, unless it has no game or the signal comes. */
export async function printReview(
  challenge: Challenge,
  request: ReviewRequest,
  setup: ReviewSetup,
): Promise<void> {
  if (request.run.games.length === 0) return;
  const review = await reviewing(challenge, setup, (reviewer) => reviewer.review(request));
  if (review) stderr.print(`\n${makeReviewText(review)}`);
}

/** For `--feedback`: writes a page for each entry. Returns their paths: fewer, after the signal. */
export function writeFeedback(
  folder: string,
  challenge: Challenge,
  entries: readonly FeedbackEntry[],
  signal: AbortSignal,
): Promise<string[]> {
  prepareFeedbackFolder(folder);
  const paths = choosePagePaths(folder, entries.map(({ name }) => name));
  const written: string[] = [];
  const label = (): string => `Review ${written.length + 1} of ${entries.length}`;
  return reviewing(challenge, { signal, label }, async (reviewer) => {
    for (const [at, entry] of entries.entries()) {
      const review = await reviewer.review(entry);
      if (!review) break;
      const named = { ...review, run: { ...review.run, player: entry.name } };
      await replaceFile(paths[at], await makeReviewHtml(named));
      written.push(paths[at]);
    }
    return written;
  });
}
