import { Game } from "../../lib/core/game.ts";
import { playInMemory } from "../../lib/core/protocol/dialogue.ts";
import { Random } from "../../lib/core/random.ts";
import { pointsForForfeit, type Rules } from "../../lib/core/rules.ts";
import {
  joinOutcomes,
  noTimes,
  pointsByWord,
  recordGame,
  type Run,
  shareWords,
} from "../../lib/core/run/run.ts";
import { type Estimate, estimateScore } from "../../lib/core/run/statistics.ts";
import { drawWords } from "../../lib/core/word_list.ts";
import { SkillEstimator } from "../../lib/features/review/skill/skill.ts";
import { Searches } from "../../lib/solver/search/searches.ts";
import { findBuiltin } from "../../lib/solver/strategies/builtins.ts";
import { LineSolver } from "../../lib/solver/strategies/line_solver.ts";
import type { Strategy } from "../../lib/solver/strategies/strategy.ts";

/** One solver playing many draws of words. */
export interface Scenario {
  /** A built-in solver's name. */
  solver: string;
  games: number;
  jobs?: number;
  /** The share of its games that it throws away, at random. */
  throwsAway?: number;
  /** How many seeds to play. */
  runs: number;
}

/** What came of a scenario. Figures are on the score's scale. */
export interface Simulated {
  /** What skill should average: the score on the whole list or, with memory, the skills' mean. */
  truth: number;
  meanSkill: number;
  /** The mean luck in standard errors. Skill is unbiased if chance explains this. */
  luckInErrors: number;
  /** The mean half-widths of the two intervals. */
  scoreMargin: number;
  skillMargin: number;
  /** The share of skill's intervals that held the truth. */
  coverage: number;
  /** How many runs were called implausible. */
  flagged: number;
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const marginOf = ({ mean, interval }: Estimate): number => interval ? interval.high - mean : 0;

/** The run, with each game lost on purpose by a chance of `share`. */
function withThrows(run: Run, share: number, random: Random): Run {
  const games = run.games.map((record) => {
    if (random.below(1e6) >= share * 1e6) return record;
    const game = new Game(record.word, run.rules);
    while (!game.outcome) game.guess("#");
    return recordGame(game);
  });
  return { ...run, games };
}

/** Plays built-in solvers on one list in memory, and judges their runs. */
export class SkillSimulation {
  readonly #list: readonly string[];
  readonly #rules: Rules;
  readonly #searches: Searches;
  readonly estimator: SkillEstimator;

  constructor(list: readonly string[], rules: Rules) {
    this.#list = list;
    this.#rules = rules;
    this.#searches = new Searches(list, rules);
    this.estimator = new SkillEstimator(list, rules);
  }

  /** The run of `games` words that `seed` draws. */
  play(solver: string, games: number, seed: number, jobs = 1): Run {
    const [list, rules] = [this.#list, this.#rules];
    const builtin = findBuiltin(solver);
    const makeStrategy = (): Strategy => builtin.makeStrategy(list, rules, this.#searches);
    const words = drawWords(list, games, BigInt(seed));
    const outcomes = shareWords(words, jobs).map((share) => {
      const player = new LineSolver({ ...builtin, makeStrategy }, rules);
      const games = playInMemory(player, list, share, rules);
      return { player: solver, games, fault: null, times: noTimes() };
    });
    const identity = { name: "list", size: list.length, sha256: "" };
    const terms = { list: identity, dictionary: null, rules, skipDictionary: false };
    return { ...terms, ...joinOutcomes(outcomes), seed: String(seed), words, command: [], jobs };
  }

  simulate({ solver, games, jobs, throwsAway = 0, runs }: Scenario): Simulated {
    const random = new Random(BigInt(runs));
    const judged = Array.from({ length: runs }, (_, seed) => {
      const run = withThrows(this.play(solver, games, seed, jobs), throwsAway, random);
      const score = estimateScore(pointsByWord(run), this.#rules.scoring);
      return { score, ...this.estimator.judge(run) };
    });
    const meanSkill = meanOf(judged.map(({ skill }) => skill!.mean));
    const truth = solver === "champion"
      ? meanSkill
      : 1000 * (1 - throwsAway) * meanOf(pointsByWord(this.play(solver, 0, 0))) +
        1000 * throwsAway * pointsForForfeit(this.#rules);
    const lucks = judged.map(({ luck }) => luck!);
    const error = Math.sqrt(meanOf(lucks.map((luck) => luck ** 2)) / runs);
    const covers = ({ interval }: Estimate): number =>
      Number(interval!.low <= truth && truth <= interval!.high);
    return {
      truth,
      meanSkill,
      luckInErrors: meanOf(lucks) / error || 0,
      scoreMargin: meanOf(judged.map(({ score }) => marginOf(score))),
      skillMargin: meanOf(judged.map(({ skill }) => marginOf(skill!))),
      coverage: meanOf(judged.map(({ skill }) => covers(skill!))),
      flagged: judged.filter(({ implausible }) => implausible).length,
    };
  }
}
