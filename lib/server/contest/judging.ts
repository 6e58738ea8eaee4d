import { type AttemptSummary, needsJudging } from "../../contest/attempt_summary.ts";
import { describeSuspicion } from "../../report/contest/suspicions.ts";
import type { RecordJudge } from "../folder/judge_record.ts";
import { type Context, loggingFailure } from "./context.ts";

/**
 * Has stored runs judged one at a time, and stores what is found, so that a restart judges none
 * twice. Only their names wait in memory: each is read from the disk when its turn comes.
 */
export class Judging {
  readonly #context: Context;
  readonly #judge: RecordJudge;
  /** Runs that ended just now. Their players are waiting, so they go before the backlog. */
  readonly #fresh: AttemptSummary[] = [];
  readonly #backlog: AttemptSummary[] = [];
  #working = false;

  constructor(context: Context, judge: RecordJudge) {
    this.#context = context;
    this.#judge = judge;
  }

  /** Takes an attempt that has just been stored. */
  add(attempt: AttemptSummary): void {
    this.#enqueue(this.#fresh, attempt);
  }

  /** Takes the attempts that an earlier server left unjudged. */
  catchUp(): void {
    const { round } = this.#context;
    for (const attempt of round.starters.flatMap((player) => round.attemptsOf(player))) {
      this.#enqueue(this.#backlog, attempt);
    }
  }

  get #wantsSkill(): boolean {
    return this.#context.round.settings.ranking === "skill";
  }

  #enqueue(queue: AttemptSummary[], attempt: AttemptSummary): void {
    if (!needsJudging(attempt, this.#wantsSkill)) return;
    queue.push(attempt);
    if (!this.#working) this.#work();
  }

  async #work(): Promise<void> {
    this.#working = true;
    while (this.#fresh.length + this.#backlog.length > 0) {
      const attempt = this.#fresh.shift() ?? this.#backlog.pop()!;
      await loggingFailure(this.#context, () => this.#judgeOne(attempt));
    }
    this.#working = false;
  }

  async #judgeOne(attempt: AttemptSummary): Promise<void> {
    const { round, folder, files, warn } = this.#context;
    const { record } = attempt;
    const judgement = await this.#judge.judge(folder.load(record), !this.#wantsSkill);
    round.setJudgement(record, judgement);
    if (judgement.implausible) warn(describeSuspicion({ ...attempt, judgement }));
    files.addJudgement(attempt, judgement);
  }
}
