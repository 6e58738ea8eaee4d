import type { Rules } from "../../../core/rules.ts";
import type { Run } from "../../../core/run/run.ts";
import type { SkillResult } from "../../../core/run/statistics.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { type Call, type Service, Thread } from "../../../platform/threads.ts";
import { type JudgeOptions, SkillEstimator } from "../skill/skill.ts";
import type { LiveGames } from "./live_games.ts";

/** Runs a {@link SkillEstimator} on a thread, where it keeps its searches between runs. */
export const SKILL_SERVICE: Service<{ secrets: readonly string[]; rules: Rules }, SkillEstimator> =
  {
    name: "skill",
    start: ({ secrets, rules }) => new SkillEstimator(secrets, rules),
  };

/** Estimates the skill of runs on one challenge, in turn, on a thread that starts when needed. */
export class SkillJudge {
  readonly #challenge: Challenge;
  readonly #borrowThread: (() => Thread | undefined) | undefined;
  #thread: Thread | undefined;
  #call: Call<SkillEstimator> | undefined;

  /** `borrowThread` may return a thread to share. Closing the judge ends that thread too. */
  constructor(challenge: Challenge, borrowThread?: () => Thread | undefined) {
    this.#challenge = challenge;
    this.#borrowThread = borrowThread;
  }

  /** Starts judging a run while it is played, so that the next call of `judge` is quicker. */
  follow(live: LiveGames): void {
    live.follow((games) => this.#started()("judgeAhead", games));
  }

  judge(run: Run, options: JudgeOptions = {}): Promise<SkillResult> {
    return this.#started()("judge", run, options);
  }

  /** Ends the thread. Runs that have not been judged yet never will be. */
  close(): void {
    this.#thread?.terminate();
    this.#thread = this.#call = undefined;
  }

  #started(): Call<SkillEstimator> {
    const { secrets, terms: { rules } } = this.#challenge;
    this.#thread ??= this.#borrowThread?.() ?? new Thread();
    return this.#call ??= this.#thread.start(SKILL_SERVICE, { secrets, rules });
  }
}
