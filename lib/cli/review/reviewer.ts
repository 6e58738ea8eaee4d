import { stderr } from "../../platform/terminal/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import type { Run } from "../../run/run.ts";
import { noSkill, type SkillResult } from "../../run/skill.ts";
import type { Challenge } from "../../run/terms.ts";
import { SkillJudge } from "../../runner/analysis/skill_judge.ts";
import type { JudgedRun, Review } from "../../solver/review/results.ts";
import { basisOf, joinParts, makeReview } from "../../solver/review/review.ts";
import { progressLine } from "../progress_line.ts";
import { EstimatedParts } from "./estimated_parts.ts";
import type { PartMaker } from "./parts.ts";
import { makeReplayCommand, type TypedLists } from "./replay_command.ts";
import { SearchedParts } from "./searched_parts.ts";

/** How a {@link Reviewer} works. */
export interface ReviewerOptions {
  /** Stops the work. The reviews that are not finished are then undefined. */
  signal: AbortSignal;
  /** Without these, a review has no commands that replay its games. */
  typed?: TypedLists;
}

/** A run to review. */
export interface ReviewRequest {
  run: Run;
  /** What the user calls the run's record, if it has one. */
  path?: string;
  /** The run's skill, if it is known already. */
  skill?: SkillResult;
}

/** Reviews runs on one challenge, which share its searches. It shows its progress on a terminal. */
export class Reviewer {
  readonly #options: ReviewerOptions;
  readonly #partMaker: PartMaker;
  readonly #skillJudge: SkillJudge;

  constructor(challenge: Challenge, options: ReviewerOptions) {
    this.#options = options;
    this.#partMaker = basisOf(challenge.terms) === "search"
      ? new SearchedParts(challenge)
      : new EstimatedParts(challenge);
    this.#skillJudge = new SkillJudge(challenge);
  }

  /** Reviews any run, however it ended. `label` is for the progress line. */
  async review({ run, path, skill }: ReviewRequest, label?: string): Promise<Review | undefined> {
    const { typed } = this.#options;
    const found = await this.#unlessAborted(() =>
      Promise.all([
        this.#partMaker.partsOf({ run, onProgress: showProgress(run.games.length, label) }),
        skill ?? (run.games.length > 0 ? this.#skillJudge.judge(run) : noSkill("no game ended")),
      ])
    );
    if (!found) return undefined;
    const [{ parts, remembers }, judgedSkill] = found;
    return makeReview(run, parts, {
      remembers,
      skill: judgedSkill,
      replayCommand: (word) => typed && makeReplayCommand(run, word, typed, path),
    });
  }

  /** Judges only the games with these indices, which is all that a walkthrough needs. */
  async judge(run: Run, only: ReadonlySet<number>): Promise<JudgedRun | undefined> {
    const found = await this.#unlessAborted(() =>
      this.#partMaker.partsOf({ run, only, onProgress: showProgress(only.size) })
    );
    return found && joinParts(run, found.parts, found.remembers);
  }

  /** Ends the threads. */
  close(): void {
    this.#partMaker.close();
    this.#skillJudge.close();
  }

  async #unlessAborted<T>(work: () => Promise<T>): Promise<T | undefined> {
    const { signal } = this.#options;
    if (signal.aborted) return undefined;
    try {
      return await Promise.race([work(), aborted(signal)]);
    } finally {
      stderr.status("");
    }
  }
}

/** Shows that none of `total` games is done, and returns a function that adds to those. */
function showProgress(total: number, label = "Reviewing"): (games: number) => void {
  let done = 0;
  const add = (games: number): void => {
    done += games;
    stderr.status(`${label} ${progressLine(Math.floor(done), total, "games")}`);
  };
  add(0);
  return add;
}

/** Has `work` use a reviewer, whose threads are then ended. */
export async function withReviewer<T>(
  challenge: Challenge,
  options: ReviewerOptions,
  work: (reviewer: Reviewer) => Promise<T>,
): Promise<T> {
  const reviewer = new Reviewer(challenge, options);
  try {
    return await work(reviewer);
  } finally {
    reviewer.close();
  }
}
