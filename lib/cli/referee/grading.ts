// The referee's `--marks` and `--gradescope`.
import { describeScale, markFor, type MarkPoint, topMark } from "../../marking/marks.ts";
import { replaceFile } from "../../platform/files.ts";
import { stderr } from "../../platform/terminal/terminal.ts";
import { makeGradescopeJson } from "../../report/gradescope.ts";
import { makeFirstAdvice } from "../../report/review/text.ts";
import { type Plan, type Run, totalsOf } from "../../run/run.ts";
import { noSkill } from "../../run/statistics.ts";
import type { Challenge } from "../../run/terms.ts";
import { checkExtraOutput } from "../../storage/outputs.ts";
import { settleScale } from "../marking/scale.ts";
import { reviewing } from "../reviews.ts";

/** How a run on this machine is to be marked. */
export interface GradingOptions {
  points?: readonly MarkPoint[];
  /** Where Gradescope's results go. */
  gradescope?: string;
}

/** Marks one run. All that could be wrong is found before the solver starts. */
export interface Grader {
  /** Prints the mark, and writes the results. */
  grade(run: Run): Promise<void>;
}

/** Settles the scale. `otherFiles` are the command's inputs and its other outputs. */
export async function makeGrader(
  { points, gradescope }: GradingOptions,
  { challenge, plan }: { challenge: Challenge; plan: Plan },
  otherFiles: readonly string[],
  signal: AbortSignal,
): Promise<Grader> {
  if (gradescope) checkExtraOutput({ role: "--gradescope", path: gradescope }, otherFiles);
  const scale = points && await settleScale(points, { challenge, plan, measure: "score" }, signal);
  return {
    async grade(run: Run): Promise<void> {
      const mark = scale && { value: markFor(totalsOf(run).score, scale), outOf: topMark(scale) };
      if (mark) stderr.print(`Mark: ${mark.value} of ${mark.outOf} (${describeScale(scale)})`);
      if (!gradescope) return;
      const skill = noSkill("it was not asked for");
      const review = await reviewing(
        challenge,
        { signal },
        (reviewer) => reviewer.review({ run, skill }),
      );
      if (!review) return;
      await replaceFile(
        gradescope,
        makeGradescopeJson({ run, mark, advice: makeFirstAdvice(review) }),
      );
    },
  };
}
