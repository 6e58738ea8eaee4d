// Takes the luck out of a score. docs/skill.md has the method, and why it is unbiased.
import type { Rules, Scoring } from "../../rules/rules.ts";
import { wasDrawnAtRandom } from "../../run/random_draw.ts";
import { isComplete, type Run } from "../../run/run.ts";
import { noSkill, type SkillResult } from "../../run/skill.ts";
import { ALPHA, criticalT, type Estimate, estimateMean } from "../../run/statistics.ts";
import { groupByLength, Lexicon } from "../search/lexicon.ts";
import { luckOf, OddsTree, type Valuer } from "./outcomes.ts";
import { Plausibility } from "./plausibility.ts";
import { makeValuer } from "./valuer.ts";

/**
 * A mistake of this many points is assumed to be just out of sight. Without it, a few games
 * without a mistake would claim an interval of no width.
 */
const UNSEEN_MISTAKE: Record<Scoring, number> = { points: 1.5, wins: 0.5, misses: 1 };

function whyNoSkill(run: Run): string | undefined {
  if (run.dictionary) return "the secrets were not drawn from the solver's dictionary";
  if (run.skipDictionary) return "the solver was not sent the list";
  return isComplete(run) ? undefined : "the run is not complete";
}

/** The value of the next word's opening, on average over the words that can still come. */
function meanOpening(trees: readonly OddsTree[]): number {
  let [sum, words] = [0, 0];
  for (const { openingValue, unplayed } of trees) {
    sum += openingValue * unplayed;
    words += unplayed;
  }
  return sum / words;
}

/** `lucks` has each game's luck. */
function estimateSkill(run: Run, lucks: readonly number[]): { skill: Estimate; luck: number } {
  const { games, list, rules } = run;
  const count = games.length;
  // An easy word now leaves harder ones for later, so a part of its luck is paid back in the run.
  const kept = (at: number): number => (list.size - count) / Math.max(1, list.size - at - 1);
  const luck = 1000 * lucks.reduce((sum, luck, at) => sum + kept(at) * luck, 0) / count;
  const mean = 1000 * games.reduce((sum, { points }) => sum + points, 0) / count - luck;

  const steady = estimateMean(games.map(({ points }, at) => points - lucks[at]));
  if (count < 2) return { skill: { mean, interval: null }, luck };
  const seen = steady.interval ? steady.interval.high - steady.mean : 0;
  const unseen = 1000 * criticalT(ALPHA, count - 1) * UNSEEN_MISTAKE[rules.scoring] / count;
  const margin = Math.hypot(seen, unseen);
  return { skill: { mean, interval: { low: mean - margin, high: mean + margin } }, luck };
}

/** Judges runs whose secrets come from one list. It keeps what it learns for the next run. */
export class SkillEstimator {
  readonly #secrets: readonly string[];
  readonly #rules: Rules;
  readonly #lengths: { length: number; lexicon: Lexicon; valuer: Valuer }[];

  constructor(secrets: readonly string[], rules: Rules) {
    this.#secrets = secrets;
    this.#rules = rules;
    this.#lengths = Array.from(groupByLength(secrets), ([length, words]) => {
      const lexicon = new Lexicon(words);
      return { length, lexicon, valuer: makeValuer(lexicon, rules) };
    });
  }

  judge(run: Run): SkillResult {
    if (!wasDrawnAtRandom(run, this.#secrets)) return noSkill("the words were not drawn at random");
    const whyNone = whyNoSkill(run);
    // The odds of a hit need no values, which are the costly part.
    const byLength = new Map(this.#lengths.map(({ length, lexicon, valuer }) => {
      return [length, new OddsTree(lexicon, this.#rules, whyNone ? () => 0 : valuer)];
    }));
    const trees = [...byLength.values()];
    const plausibility = new Plausibility();
    // With several jobs too, the words played are all the earlier ones of the plan: a job knows only
    // some of those, and none of the later ones.
    const lucks = run.games.map((game) => {
      const tree = byLength.get([...game.word].length)!;
      const draw = tree.openingValue - meanOpening(trees);
      const gambles = tree.replay(game);
      for (const gamble of gambles) plausibility.add(gamble);
      return gambles.reduce((luck, gamble) => luck + luckOf(gamble), draw);
    });
    const { implausible } = plausibility;
    return {
      ...whyNone ? noSkill(whyNone) : { ...estimateSkill(run, lucks), whyNone: null },
      implausible,
      evidence: implausible ? plausibility.describe() : null,
    };
  }
}
