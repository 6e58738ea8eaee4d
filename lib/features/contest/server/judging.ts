import { UserError } from "../../../text/user_error.ts";
import { type AttemptSummary, needsJudging } from "../round/attempt_summary.ts";
import type { Round } from "../round/round.ts";
import type { Contest } from "../round/settings.ts";
import type { ContestFiles } from "../store/contest_files.ts";
import type { RoundFolder } from "../store/round_folder.ts";
import { describeSuspicion } from "../views/organiser_view.ts";
import type { RecordJudge } from "./record_judge.ts";

/** What the parts of a running contest share. */
export interface ContestContext {
  contest: Contest;
  round: Round;
  folder: RoundFolder;
  files: ContestFiles;
  /** Logs an event for the operator. */
  log(line: string): void;
  /** Warns the operator of something to fix. */
  warn(message: string): void;
}

/** Runs a file operation. A failure must not end the contest, so it is logged and returned. */
export async function loggingFailure(
  { log }: ContestContext,
  work: () => unknown,
): Promise<UserError | undefined> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log(`gallows: ${error.message}`);
    return error;
  }
}

/**
 * Judges stored runs one at a time, and stores each judgement so that a restart need not repeat it.
 * The queues hold only summaries: each run is read from disk when its turn comes.
 */
export class JudgeQueue {
  readonly #context: ContestContext;
  readonly #judge: RecordJudge;
  /** Runs that ended just now. Their players are waiting, so they go before the backlog. */
  readonly #fresh: AttemptSummary[] = [];
  readonly #backlog: AttemptSummary[] = [];
  #working = false;

  constructor(context: ContestContext, judge: RecordJudge) {
    this.#context = context;
    this.#judge = judge;
  }

  /** Queues an attempt that has just been stored. */
  add(attempt: AttemptSummary): void {
    this.#enqueue(this.#fresh, attempt);
  }

  /** Queues the attempts that an earlier server left unjudged. */
  catchUp(): void {
    const { round } = this.#context;
    for (const attempt of round.playersWithAttempts.flatMap((player) => round.attemptsOf(player))) {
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
