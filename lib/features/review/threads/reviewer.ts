import type { Plan, Run } from "../../../core/run/run.ts";
import { noSkill, type SkillResult, whyNoSkill } from "../../../core/run/statistics.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { aborted } from "../../../platform/waiting.ts";
import type { JudgedRun, Review } from "../judging/results.ts";
import { basisOf, joinParts, makeReview } from "../judging/review.ts";
import { LiveGames } from "./live_games.ts";
import { EstimatedParts, type PartMaker, SearchedParts } from "./review_parts.ts";
import { TINY_LIST } from "./search_pool.ts";
import { SkillJudge } from "./skill_judge.ts";

/** How a {@link Reviewer} works. */
export interface ReviewerOptions {
  /** Stops the work. The reviews that are not finished are then undefined. */
  signal: AbortSignal;
  /** Called with the number of a run's games that have been judged. */
  onProgress?(done: number, total: number): void;
  /** The command that plays a word again. Without it, a review has none. */
  replayCommand?(request: ReviewRequest, word: string): string | undefined;
}

/** A run to review. */
export interface ReviewRequest {
  run: Run;
  /** The path of the run's record as the user typed it, if there is a record. */
  path?: string;
  /** The run's skill, if it is known already. */
  skill?: SkillResult;
}

/** Reviews runs on one challenge, which share its searches. */
export class Reviewer {
  readonly #challenge: Challenge;
  readonly #options: ReviewerOptions;
  readonly #partMaker: PartMaker;
  readonly #skillJudge: SkillJudge;
  #live: LiveGames | undefined;

  constructor(challenge: Challenge, options: ReviewerOptions) {
    this.#challenge = challenge;
    this.#options = options;
    this.#partMaker = basisOf(challenge.terms) === "search"
      ? new SearchedParts(challenge)
      : new EstimatedParts(challenge);
    this.#skillJudge = new SkillJudge(challenge, () => this.#partMaker.spareThread?.());
  }

  /**
   * Starts on a run that `jobs` solvers are about to play, on the cores that they leave idle. Add
   * its games to what this returns. The run's review must be the first that is asked for.
   */
  follow(plan: Plan, jobs: number): LiveGames {
    const idleCores = Math.max(0, navigator.hardwareConcurrency - jobs);
    const live = this.#live = new LiveGames(plan.words, jobs, idleCores);
    // A tiny list is searched on this thread, where it would hold up the solver's answers.
    if (this.#challenge.dictionary.length <= TINY_LIST) return live;
    this.#partMaker.follow(live);
    if (!whyNoSkill(plan) && plan.seed !== null) this.#skillJudge.follow(live);
    return live;
  }

  /** Reviews any run, however it ended. */
  async review(request: ReviewRequest): Promise<Review | undefined> {
    const { run, skill } = request;
    this.#live?.end();
    const found = await this.#unlessAborted(() =>
      Promise.all([
        this.#partMaker.partsOf({ run, onProgress: this.#counter(run.games.length) }),
        skill ?? (run.games.length > 0 ? this.#skillJudge.judge(run) : noSkill("no game ended")),
      ])
    );
    if (!found) return undefined;
    const [{ parts, remembers }, judgedSkill] = found;
    return makeReview(run, parts, {
      remembers,
      skill: judgedSkill,
      replayCommand: (word) => this.#options.replayCommand?.(request, word),
    });
  }

  /** Judges only the games with these indices, which is all that a walkthrough needs. */
  async judge(run: Run, only: ReadonlySet<number>): Promise<JudgedRun | undefined> {
    const found = await this.#unlessAborted(() =>
      this.#partMaker.partsOf({ run, only, onProgress: this.#counter(only.size) })
    );
    return found && joinParts(run, found.parts, found.remembers);
  }

  /** Ends the threads. */
  close(): void {
    this.#live?.end();
    this.#partMaker.close();
    this.#skillJudge.close();
  }

  async #unlessAborted<T>(work: () => Promise<T>): Promise<T | undefined> {
    const { signal } = this.#options;
    if (signal.aborted) return undefined;
    return await Promise.race([work(), aborted(signal)]);
  }

  /** Reports a progress of 0 out of `total` games, and returns a function that advances it. */
  #counter(total: number): (games: number) => void {
    let done = 0;
    this.#options.onProgress?.(0, total);
    return (games) => this.#options.onProgress?.(Math.floor(done += games), total);
  }
}
