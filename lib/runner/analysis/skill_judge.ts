import { type Job, Thread } from "../../platform/threads.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Run } from "../../run/run.ts";
import type { SkillResult } from "../../run/skill.ts";
import type { Challenge } from "../../run/terms.ts";
import { type JudgeOptions, SkillEstimator } from "../../solver/skill/skill.ts";

interface SkillRequest {
  /** Sent with the first run only. */
  challenge?: { secrets: readonly string[]; rules: Rules };
  run: Run;
  options: JudgeOptions;
}

/** On the judge's thread: what it has learnt of the list. */
let estimator: SkillEstimator;

/** The work that a {@link SkillJudge} has its thread do. */
export const skillJob: Job<SkillRequest, SkillResult> = {
  name: "skill",
  run({ challenge, run, options }: SkillRequest): SkillResult {
    if (challenge) estimator = new SkillEstimator(challenge.secrets, challenge.rules);
    return estimator.judge(run, options);
  },
};

/** Estimates the skill of runs on one challenge, in turn, on a thread that starts when needed. */
export class SkillJudge {
  readonly #challenge: Challenge;
  #thread: Thread | undefined;

  constructor(challenge: Challenge) {
    this.#challenge = challenge;
  }

  judge(run: Run, options: JudgeOptions = {}): Promise<SkillResult> {
    const { secrets, terms: { rules } } = this.#challenge;
    const challenge = this.#thread ? undefined : { secrets, rules };
    this.#thread ??= new Thread();
    return this.#thread.run(skillJob, { challenge, run, options });
  }

  /** Ends the thread. Runs that have not been judged yet never will be. */
  close(): void {
    this.#thread?.terminate();
    this.#thread = undefined;
  }
}
