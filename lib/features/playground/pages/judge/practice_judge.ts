// The methods of a judge's worker. It caches its searches, so later runs are judged faster.
import type { Run } from "../../../../core/run/run.ts";
import type { SkillResult } from "../../../../core/run/statistics.ts";
import type { Challenge } from "../../../../core/run/terms.ts";
import { lengthOf } from "../../../../solver/search/lexicon.ts";
import { Estimator } from "../../../review/judging/estimate.ts";
import {
  type JudgeRequest,
  LengthReviewer,
  type Prepared,
} from "../../../review/judging/length_reviewer.ts";
import type { DealtGame, DealtWord } from "../../../review/judging/replay.ts";
import type { JudgedMove } from "../../../review/judging/results.ts";
import type { Part } from "../../../review/judging/review.ts";
import { SkillEstimator } from "../../../review/skill/skill.ts";
import { type LessonStep, makeSteps } from "../steps.ts";

/** Judges runs on one challenge. Each part of it is made when it is first needed. */
export class PracticeJudge {
  readonly #challenge: Challenge;
  readonly #reviewers = new Map<number, LengthReviewer>();
  #estimator: Estimator | undefined;
  #skill: SkillEstimator | undefined;

  constructor(challenge: Challenge) {
    this.#challenge = challenge;
  }

  // These four take games of one word length, and delegate to that length's `LengthReviewer`.

  expect(planned: readonly DealtWord[]): void {
    this.#reviewerOf(planned).expect(planned);
  }

  judgeAhead({ games, remembers }: JudgeRequest): number {
    return this.#reviewerOf(games).judgeAhead(games, remembers);
  }

  prepare(games: readonly DealtGame[]): Prepared {
    return this.#reviewerOf(games).prepare(games, true);
  }

  judge(request: JudgeRequest): JudgedMove[][] {
    return this.#reviewerOf(request.games).judge(request);
  }

  estimate(games: readonly DealtGame[]): Part {
    const { dictionary, terms: { rules, list, dictionary: sent } } = this.#challenge;
    this.#estimator ??= new Estimator({
      dictionary,
      rules,
      listedShare: sent!.secrets / list.size,
    });
    return this.#estimator.judge({ games, earlier: [] });
  }

  skill(run: Run): SkillResult {
    this.#skill ??= new SkillEstimator(this.#challenge.secrets, run.rules);
    return this.#skill.judge(run);
  }

  steps(words: readonly string[]): LessonStep[] {
    return makeSteps(this.#challenge, words);
  }

  #reviewerOf([{ word }]: readonly DealtWord[]): LengthReviewer {
    const { dictionary, terms } = this.#challenge;
    const length = lengthOf(word);
    if (!this.#reviewers.has(length)) {
      const words = dictionary.filter((listed) => lengthOf(listed) === length);
      this.#reviewers.set(length, new LengthReviewer(words, terms.rules));
    }
    return this.#reviewers.get(length)!;
  }
}
