import { checkComparable, type SavedRun, wasDrawnAtRandom } from "../../../core/run/planning.ts";
import { isComplete, type Run } from "../../../core/run/run.ts";
import { whyNoSkill } from "../../../core/run/statistics.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { checkWritable, replaceFile } from "../../../platform/files.ts";
import { stderr, warn } from "../../../platform/terminal/terminal.ts";
import { aborted } from "../../../platform/waiting.ts";
import { loadSavedRun, splitReference } from "../../../runner/records.ts";
import { counted } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import type { Skills } from "../gates.ts";
import type { BaselineOptions, LocalOptions } from "./options.ts";

const FEW_WORDS = 30;

/** The run that `--baseline` names, and what is to be done with it. */
export type Baseline = SavedRun & BaselineOptions;

/**
 * Reads the baseline, if one is named, and refuses it if this run could not be compared with it.
 */
export async function loadBaseline(
  { baseline, jobs, lists }: LocalOptions,
): Promise<Baseline | undefined> {
  if (!baseline) return undefined;
  const saved = await loadSavedRun(baseline.path);
  const { path, run } = saved;
  if (!isComplete(run)) {
    throw new UserError(`the baseline ${path} is not a complete run. Record it again.`);
  }
  // `--skip-dictionary` depends on the solver, so it is checked and not taken from the baseline.
  checkComparable(saved, { ...run, skipDictionary: lists.skipDictionary });
  if (run.jobs !== Math.min(jobs, run.words.length)) {
    warn(
      `the baseline was played with --jobs ${run.jobs}. A solver that remembers played ` +
        "words scores differently with another number.",
    );
  }
  const { update } = baseline;
  if (update && splitReference(path).length > 1) {
    throw new UserError(
      `--update-baseline would replace the whole comparison that --baseline ${path} is in. ` +
        "Record a baseline of its own with --json.",
    );
  }
  if (update) checkWritable(path, "replace");
  return { ...saved, ...baseline };
}

/**
 * Refuses a baseline that the gate cannot use, and warns of one with too few words to be sensitive.
 */
export function checkBaselineCanFail(
  { path, run, onSkill }: Baseline,
  { secrets }: Challenge,
): void {
  const whyNone = whyNoSkill(run) ??
    (wasDrawnAtRandom(run, secrets) ? undefined : "its words were not drawn at random");
  if (onSkill && whyNone) {
    throw new UserError(
      `--gate skill cannot be used with --baseline ${path}, as ${whyNone}. Leave out --gate.`,
    );
  }
  const { length } = run.words;
  const problem = `the baseline ${path} has only ${counted(length, "word")}`;
  const fix = "Record it again with --count 1000.";
  if (length === 1) throw new UserError(`${problem}, so no solver could fail it. ${fix}`);
  if (length < FEW_WORDS) warn(`${problem}, so only a much worse solver fails it. ${fix}`);
}

/** Estimates both runs' skill for `--gate skill`. Undefined without that option, or if aborted. */
export async function judgeSkills(
  run: Run,
  baseline: Baseline | undefined,
  challenge: Challenge,
  signal: AbortSignal,
): Promise<Skills | undefined> {
  if (!baseline?.onSkill || !isComplete(run)) return undefined;
  const { SkillJudge } = await import("../../review/threads/skill_judge.ts");
  const judge = new SkillJudge(challenge);
  const both = Promise.all([run, baseline.run].map((each) => judge.judge(each, { byGame: true })));
  const judged = await Promise.race([both, aborted(signal)]);
  judge.close();
  return judged && { now: judged[0], before: judged[1] };
}

/** Replaces the baseline with a run that passed its gates, if that played any game differently. */
export async function updateBaseline(run: Run, { path, run: before }: Baseline): Promise<void> {
  const changed =
    run.games.filter(({ guesses }, at) =>
      guesses.join("\n") !== before.games[at].guesses.join("\n")
    ).length;
  if (changed === 0) return stderr.print(`Left ${path} as it is: every game was the same.`);
  const { makeRunJson } = await import("../../../core/run/run_format.ts");
  await replaceFile(path, makeRunJson(run));
  stderr.print(`Updated ${path}: ${counted(changed, "game")} went differently.`);
}
