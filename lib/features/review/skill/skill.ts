// Estimates skill by subtracting luck from the score, as a control variate. docs/skill.md has the
// method, and why it is unbiased.
import { pointsForForfeit, type Rules, type Scoring } from "../../../core/rules.ts";
import { wasDrawnAtRandom } from "../../../core/run/planning.ts";
import { isComplete, pointsByWord, type Run } from "../../../core/run/run.ts";
import {
  ALPHA,
  criticalT,
  estimateMean,
  noSkill,
  type SkillResult,
  whyNoSkill,
} from "../../../core/run/statistics.ts";
import { groupByLength, lengthOf, Lexicon } from "../../../solver/search/lexicon.ts";
import { type Guessed, startsWithGames } from "../judging/replay.ts";
import { luckOf, makeValuer, OddsTree, type Valuer } from "./outcomes.ts";
import { oddsOfHits, Plausibility } from "./plausibility.ts";

/**
 * The interval allows for one unobserved mistake of this many points. Otherwise a few games with no
 * mistake would give an interval of zero width.
 */
const UNSEEN_MISTAKE: Record<Scoring, number> = { points: 1.5, wins: 0.15, misses: 0.5 };

/**
 * A solver may occasionally throw a whole game away, and a short run may not show that. The
 * interval allows for this many unobserved throws: a solver that averages this many in a run shows
 * none in fewer than one run in ten.
 */
const UNSEEN_THROWS = 2.5;
/** The allowance for unobserved throws never exceeds this share of the games. */
const MOST_THROWN = 0.06;
/** If a run has no throw, the allowance shrinks to zero between these numbers of games. */
const TRUST = { from: 125, to: 200 };

/** The words of one length, and the function that values their positions. */
interface Length {
  lexicon: Lexicon;
  valuer: Valuer;
}

/** The words of one length during a run. */
interface Pool {
  lexicon: Lexicon;
  /** By word: how many times it can still come. A list may have a word twice. */
  left: Int32Array;
  unplayed: number;
  /** Only if skill is wanted. */
  tree?: OddsTree;
}

/** The value of the drawn word's opening position, minus the mean value over the unplayed words. */
function luckOfDraw(drawn: OddsTree, pools: Iterable<Pool>): number {
  let [sum, words] = [0, 0];
  for (const { tree, unplayed } of pools) {
    sum += tree!.openingValue * unplayed;
    words += unplayed;
  }
  return drawn.openingValue - sum / words;
}

/**
 * The minimum margin, in points, that allows for games thrown away. Throws are so rare and so
 * costly that Student's t interval, which uses only the observed variance, is too narrow. `values`
 * are each game's points minus its luck.
 */
function marginForThrows(values: readonly number[], rules: Rules): number {
  const count = values.length;
  const mean = estimateMean(values).mean / 1000;
  const loss = mean - pointsForForfeit(rules);
  const seen = values.filter((value) => value < mean - loss / 2).length;
  const doubt = seen > 0 ? 1 : Math.min(1, Math.max(0, TRUST.to - count) / (TRUST.to - TRUST.from));
  const unseen = doubt * Math.min(UNSEEN_THROWS, MOST_THROWN * count);
  // The standard deviation of a count of rare events is about its square root.
  const chance = criticalT(ALPHA, Infinity) * Math.sqrt(seen * (1 - seen / count));
  return loss * Math.hypot(chance, unseen) / count;
}

/** `lucks` has each game's luck. */
function estimateSkill(
  run: Run,
  lucks: readonly number[],
  wantsByGame: boolean,
): Pick<SkillResult, "skill" | "luck" | "byGame"> {
  const { games, list, rules } = run;
  const count = games.length;
  // An easy word now leaves harder ones for later, so the rest of the run cancels part of its luck.
  const kept = (at: number): number => (list.size - count) / Math.max(1, list.size - at - 1);
  const byGame = games.map(({ points }, at) => points - kept(at) * lucks[at]);
  const { mean } = estimateMean(byGame);
  const luck = estimateMean(pointsByWord(run)).mean - mean;

  // That part cancels over the run, so the variance is that of the points minus all of the luck.
  const values = games.map(({ points }, at) => points - lucks[at]);
  const spread = estimateMean(values);
  const seen = spread.interval ? spread.interval.high - spread.mean : 0;
  const unseen = 1000 * criticalT(ALPHA, count - 1) * UNSEEN_MISTAKE[rules.scoring] / count;
  const margin = Math.max(Math.hypot(seen, unseen), 1000 * marginForThrows(values, rules));
  const interval = count < 2 ? null : { low: mean - margin, high: mean + margin };
  return { skill: { mean, interval }, luck, ...wantsByGame && { byGame } };
}

/** Replays a run's games, and computes the odds and the luck of each guess. */
class OddsReplay {
  readonly games: Guessed[] = [];
  /** Each game's luck, if that is wanted. */
  readonly lucks: number[] = [];
  readonly plausibility = new Plausibility();
  readonly #rules: Rules;
  readonly #pools: Map<number, Pool>;

  constructor(lengths: ReadonlyMap<number, Length>, rules: Rules, wantsLuck: boolean) {
    this.#rules = rules;
    this.#pools = new Map(Array.from(lengths, ([length, { lexicon, valuer }]) => {
      const left = lexicon.copies.slice();
      const tree = wantsLuck ? new OddsTree(lexicon, rules, valuer) : undefined;
      return [length, { lexicon, left, unplayed: left.reduce((a, b) => a + b), tree }];
    }));
  }

  /**
   * Takes the run's next games. Even with several jobs, all earlier words of the plan count as
   * played: a job knows some of those, and none of the later words.
   */
  add(games: readonly Guessed[]): void {
    const { plausibility } = this;
    for (const game of games) {
      const pool = this.#pools.get(lengthOf(game.word))!;
      const { lexicon, left, tree } = pool;
      for (const odds of oddsOfHits(lexicon, left, game, this.#rules)) plausibility.addHit(odds);
      if (tree) {
        const gambles = tree.replay(game, left);
        for (const gamble of gambles) plausibility.addLuck(gamble);
        const draw = luckOfDraw(tree, this.#pools.values());
        this.lucks.push(gambles.reduce((luck, gamble) => luck + luckOf(gamble), draw));
      }
      left[lexicon.wordId(game.word)!]--;
      pool.unplayed--;
      this.games.push(game);
    }
  }
}

/** How much of a run to judge. */
export interface JudgeOptions {
  /** Only tests the plausibility of the run's hits, which is much cheaper than estimating skill. */
  plausibilityOnly?: boolean;
  /** Gives each game's figure too, so that two runs of the same words can be paired. */
  byGame?: boolean;
}

/** Judges runs whose secrets come from one list. It keeps what it learns for the next run. */
export class SkillEstimator {
  readonly #secrets: readonly string[];
  readonly #rules: Rules;
  readonly #lengths = new Map<number, Length>();
  #ahead: OddsReplay | undefined;

  constructor(secrets: readonly string[], rules: Rules) {
    this.#secrets = secrets;
    this.#rules = rules;
    for (const [length, words] of groupByLength(secrets)) {
      const lexicon = new Lexicon(words);
      this.#lengths.set(length, { lexicon, valuer: makeValuer(lexicon, rules) });
    }
  }

  /** Takes the next games of a run in progress. That run must be the next one judged. */
  judgeAhead(games: readonly Guessed[]): void {
    this.#ahead ??= new OddsReplay(this.#lengths, this.#rules, true);
    this.#ahead.add(games);
  }

  judge(run: Run, { plausibilityOnly = false, byGame = false }: JudgeOptions = {}): SkillResult {
    if (!wasDrawnAtRandom(run, this.#secrets)) return noSkill("the words were not drawn at random");
    const whyNone = whyNoSkill(run) ??
      (!isComplete(run) ? "the run is not complete" : plausibilityOnly && "it was not asked for");
    const { lucks, plausibility } = this.#replay(run, !whyNone);
    const { implausible } = plausibility;
    return {
      ...whyNone ? noSkill(whyNone) : { ...estimateSkill(run, lucks, byGame), whyNone: null },
      implausible,
      evidence: implausible ? plausibility.describe() : null,
    };
  }

  #replay({ games }: Run, wantsLuck: boolean): OddsReplay {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    const replay = ahead && wantsLuck && startsWithGames(games, ahead.games)
      ? ahead
      : new OddsReplay(this.#lengths, this.#rules, wantsLuck);
    replay.add(games.slice(replay.games.length));
    return replay;
  }
}
