import type { Scoring } from "../rules.ts";
import type { Terms } from "./terms.ts";

/** A mean on the score's scale (1000 × points), and how far chance could have moved it. */
export interface Estimate {
  mean: number;
  /** Null when there are too few games to tell. */
  interval: { low: number; high: number } | null;
}

/** The significance level: the share of intervals that may miss the true value. */
export const ALPHA = 0.05;

/** The normal distribution's quantile for {@link ALPHA}. */
const Z_95 = 1.959964;

/** Past this many degrees of freedom, t quantiles move by less than 0.1%. */
const MAX_FREEDOM = 5000;

/** P(|T| < √freedom · tan(angle)) for Student's t, by its finite series in the angle's cosine. */
function centralProbability(angle: number, freedom: number): number {
  const cosine = Math.cos(angle);
  const odd = freedom % 2 === 1;
  let sum = 0;
  let term = odd ? cosine : 1;
  for (let power = odd ? 1 : 0; power <= freedom - 2; power += 2) {
    sum += term;
    term *= cosine * cosine * (power + 1) / (power + 2);
  }
  return odd ? (angle + Math.sin(angle) * sum) * 2 / Math.PI : Math.sin(angle) * sum;
}

/** The value that |T| exceeds with probability `alpha`, for Student's t. */
export function criticalT(alpha: number, degreesOfFreedom: number): number {
  const freedom = Math.min(degreesOfFreedom, MAX_FREEDOM);
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 40; step++) {
    const middle = (low + high) / 2;
    if (centralProbability(middle, freedom) < 1 - alpha) low = middle;
    else high = middle;
  }
  return Math.sqrt(freedom) * Math.tan(low);
}

/** Estimates the population mean from these points, with Student's t interval. */
export function estimateMean(points: readonly number[], alpha = ALPHA): Estimate {
  const count = points.length;
  const mean = count === 0 ? 0 : points.reduce((sum, value) => sum + value, 0) / count;
  const squares = points.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  // A few equal values show no spread, but could well be equal by chance, as coin tosses can.
  if (count < 2 || (squares === 0 && mean !== 0 && 0.5 ** count > alpha / 2)) {
    return { mean: 1000 * mean, interval: null };
  }
  const margin = criticalT(alpha, count - 1) * Math.sqrt(squares / (count - 1) / count);
  const interval = { low: 1000 * (mean - margin), high: 1000 * (mean + margin) };
  return { mean: 1000 * mean, interval };
}

/** Wilson's interval for the win rate. It stays within 0 to 100%, and its width is never zero. */
function estimateWins(points: readonly number[]): Estimate {
  const count = points.length;
  if (count === 0) return { mean: 0, interval: null };
  const share = points.filter((won) => won).length / count;
  const weight = Z_95 ** 2 / count;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  const [low, high] = [Math.max(0, centre - margin), Math.min(1, centre + margin)];
  return { mean: 1000 * share, interval: { low: 1000 * low, high: 1000 * high } };
}

/** Estimates the expected score on similar words, with the interval that suits the scoring. */
export function estimateScore(points: readonly number[], scoring: Scoring): Estimate {
  return scoring === "wins" ? estimateWins(points) : estimateMean(points);
}

/** How much more `points` scores than `reference` did on the same words, paired word by word. */
export function estimateDifference(
  points: readonly number[],
  reference: readonly number[],
  alpha = ALPHA,
): Estimate {
  return estimateMean(points.map((value, word) => value - reference[word]), alpha);
}

/** Whether a difference is below zero by more than chance explains. */
export function isWorse({ interval }: Estimate): boolean {
  return interval !== null && interval.high < 0;
}

/** A run's score with the luck taken out, and whether that luck was more than chance gives. */
export interface SkillResult {
  /** On the score's scale. Null if it cannot be estimated. */
  skill: Estimate | null;
  /** If there is no skill, why not. It completes "There is no skill estimate, as …". */
  whyNone: string | null;
  /** The score minus the skill. */
  luck: number | null;
  /** Whether the solver did better than it could have without knowing the words. */
  implausible: boolean;
  /** If it is implausible, the figures that say so, as whole sentences. */
  evidence: string | null;
  /** Each game's points minus its luck, if requested. */
  byGame?: number[];
}

/** The result for a run whose skill cannot be estimated. */
export function noSkill(whyNone: string): SkillResult {
  return { skill: null, whyNone, luck: null, implausible: false, evidence: null };
}

/** Why skill cannot be estimated on these terms, or undefined if it can. */
export function whyNoSkill({ dictionary, skipDictionary }: Terms): string | undefined {
  if (dictionary) return "the secrets are not drawn from the solver's dictionary";
  return skipDictionary ? "the solver is not sent the list" : undefined;
}
