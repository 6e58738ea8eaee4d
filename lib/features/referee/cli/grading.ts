// The referee's `--marks` and `--gradescope`.
import { checkExtraOutput, type OutputFile } from "../../../cli/outputs.ts";
import { type Plan, type Run, totalsOf } from "../../../core/run/run.ts";
import { noSkill } from "../../../core/run/statistics.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { replaceFile } from "../../../platform/files.ts";
import { stderr } from "../../../platform/terminal/terminal.ts";
import { resolveScale } from "../../marking/cli/scale.ts";
import { describeScale, markFor, type MarkPoint } from "../../marking/marks.ts";
import { withReviewer } from "../../review/cli/print_review.ts";
import { makeFirstAdvice } from "../../review/report/text.ts";
import { makeGradescopeJson } from "../exports/gradescope.ts";

/** How a run on this machine is to be marked. */
export interface GradingOptions {
  points?: readonly MarkPoint[];
  /** Where Gradescope's results go. */
  gradescope?: OutputFile;
}

/** Marks one run. It is created before the solver starts, so that bad options are found early. */
export interface Grader {
  /** Prints the mark, and writes the results. */
  grade(run: Run): Promise<void>;
}

/** Gradescope discards the results of an autograder that takes too long, so advice cannot wait. */
const REVIEW_SECONDS = 60;

/** The review's first advice, unless the review is too slow or is interrupted. */
async function adviseOn(
  run: Run,
  challenge: Challenge,
  interrupt: AbortSignal,
): Promise<string | undefined> {
  const signal = AbortSignal.any([interrupt, AbortSignal.timeout(1000 * REVIEW_SECONDS)]);
  const request = { run, skill: noSkill("it was not asked for") };
  const review = await withReviewer(challenge, { signal }, (reviewer) => reviewer.review(request));
  return review && makeFirstAdvice(review);
}

/** Resolves the marking scale. `otherFiles` are the command's inputs and its other outputs. */
export async function makeGrader(
  { points, gradescope }: GradingOptions,
  { challenge, plan }: { challenge: Challenge; plan: Plan },
  otherFiles: readonly string[],
  signal: AbortSignal,
): Promise<Grader> {
  if (gradescope) checkExtraOutput(gradescope, otherFiles);
  const scale = points && await resolveScale(points, { challenge, plan, measure: "score" }, signal);
  return {
    async grade(run: Run): Promise<void> {
      const mark = scale && markFor(totalsOf(run).score, scale);
      if (mark) stderr.print(`Mark: ${mark.value} of ${mark.outOf} (${describeScale(scale)})`);
      if (!gradescope) return;
      // The mark is written first, in case the autograder is ended during the review.
      await replaceFile(gradescope.path, makeGradescopeJson({ run, mark }));
      const advice = await adviseOn(run, challenge, signal);
      if (advice) await replaceFile(gradescope.path, makeGradescopeJson({ run, mark, advice }));
    },
  };
}
