import { stderr } from "../../platform/terminal/terminal.ts";
import { makeReviewText } from "../../report/review/text.ts";
import type { Challenge } from "../../run/terms.ts";
import { type ReviewerOptions, type ReviewRequest, withReviewer } from "./reviewer.ts";

/** For `--review`: reviews a run on standard error, unless it has no game or the signal comes. */
export async function printReview(
  challenge: Challenge,
  request: ReviewRequest,
  options: ReviewerOptions,
): Promise<void> {
  if (request.run.games.length === 0) return;
  const review = await withReviewer(challenge, options, (reviewer) => reviewer.review(request));
  if (review) stderr.print(`\n${makeReviewText(review)}`);
}
