// Runs and prints reviews for commands, as for `--review`.
import { progressLine } from "../../../cli/progress_line.ts";
import { makeReplayCommand } from "../../../cli/replay_command.ts";
import type { Plan } from "../../../core/run/run.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { stderr } from "../../../platform/terminal/terminal.ts";
import type { ChallengeRequest } from "../../../runner/load_challenge.ts";
import type { Guessed } from "../judging/replay.ts";
import { makeReviewText } from "../report/text.ts";
import { Reviewer, type ReviewRequest } from "../threads/reviewer.ts";

/** A command's settings for its reviews. */
export interface ReviewSetup {
  signal: AbortSignal;
  /** The lists as the user named them. Without them, a review shows no replay commands. */
  typed?: ChallengeRequest;
  /** Says what is being reviewed, on the progress line. */
  label?(): string;
}

/** A review that is made while its run is played. See {@link startLiveReview}. */
export interface LiveReview {
  /** Takes games that have ended, each once, in any order. It returns at once. */
  add(games: readonly Guessed[]): void;
  /** Finishes the review, prints it as {@link printReview} would, and closes. */
  print(request: ReviewRequest): Promise<void>;
  /** Ends the threads, for a run that is not to be reviewed after all. */
  close(): void;
}

/** A reviewer that shows its progress on a terminal. */
function makeReviewer(
  challenge: Challenge,
  { signal, typed, label = () => "Reviewing" }: ReviewSetup,
): Reviewer {
  return new Reviewer(challenge, {
    signal,
    onProgress: (done, total) => stderr.status(`${label()} ${progressLine(done, total, "games")}`),
    replayCommand: ({ run, path }, word) => typed && makeReplayCommand(run, word, typed, path),
  });
}

async function closeAfter<T>(reviewer: Reviewer, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } finally {
    reviewer.close();
    stderr.status("");
  }
}

async function printWith(reviewer: Reviewer, request: ReviewRequest): Promise<void> {
  if (request.run.games.length === 0) return reviewer.close();
  const review = await closeAfter(reviewer, () => reviewer.review(request));
  if (review) stderr.print(`\n${makeReviewText(review)}`);
}

/** Calls `work` with a new reviewer, and ends the reviewer's threads afterwards. */
export function withReviewer<T>(
  challenge: Challenge,
  setup: ReviewSetup,
  work: (reviewer: Reviewer) => Promise<T>,
): Promise<T> {
  const reviewer = makeReviewer(challenge, setup);
  return closeAfter(reviewer, () => work(reviewer));
}

/** For `--review`: prints a review on standard error, unless the run has no games or is aborted. */
export function printReview(
  challenge: Challenge,
  request: ReviewRequest,
  setup: ReviewSetup,
): Promise<void> {
  return printWith(makeReviewer(challenge, setup), request);
}

/**
 * For `--review` of a run on this machine: reviews it while it is played, on the cores that its
 * `jobs` solvers leave idle. It prints nothing until `print`.
 *
 * Call this just before the solver starts, as the searches and the rivals' games need only the plan.
 * `add` the finished games as they come, singly or a few times a second, and those of a resumed run
 * first. Then `print` the whole run in place of {@link printReview}. That run alone decides the
 * review: a game that was never added, or a run that ended early, only takes longer.
 */
export function startLiveReview(
  challenge: Challenge,
  plan: Plan,
  setup: ReviewSetup & { jobs?: number },
): LiveReview {
  const reviewer = makeReviewer(challenge, setup);
  const live = reviewer.follow(plan, setup.jobs ?? 1);
  return {
    add: (games) => live.add(games),
    print: (request) => printWith(reviewer, request),
    close: () => reviewer.close(),
  };
}
