import type { Measure, PlayedEntrant } from "../../../core/run/comparison.ts";
import { pointsByWord, type Run } from "../../../core/run/run.ts";
import {
  ALPHA,
  criticalT,
  type Estimate,
  estimateDifference,
  estimateScore,
} from "../../../core/run/statistics.ts";
import { findMismatch } from "../../../core/run/terms.ts";

/**
 * The z-score for 80% power: a real gap this many standard errors beyond the margin is detected
 * four times in five.
 */
const Z_80 = 0.8416;

/** An entry's score or skill. Null if it has no skill. */
export function measureOf({ run, skill }: PlayedEntrant, measure: Measure): Estimate | null {
  if (measure === "skill") return skill?.skill ?? null;
  return estimateScore(pointsByWord(run), run.rules.scoring);
}

/** Saved runs may have had their words in different orders, as a server's do. */
function inWordOrder({ words }: Run, values: readonly number[]): number[] {
  return [...values.keys()].sort((a, b) => words[a] < words[b] ? -1 : Number(words[a] > words[b]))
    .map((at) => values[at]);
}

function marginOf({ interval }: Estimate): number | undefined {
  return interval ? (interval.high - interval.low) / 2 : undefined;
}

/** Welch's margin for the difference of two skills that were measured on different words. */
function unpairedMargin(entries: readonly PlayedEntrant[], alpha: number): number | undefined {
  let [variance, weights] = [0, 0];
  for (const { run, skill } of entries) {
    const margin = marginOf(skill!.skill!);
    if (margin === undefined) return undefined;
    const freedom = run.games.length - 1;
    const own = (margin / criticalT(ALPHA, freedom)) ** 2;
    variance += own;
    weights += own ** 2 / freedom;
  }
  return criticalT(alpha, Math.max(1, Math.floor(variance ** 2 / weights))) * Math.sqrt(variance);
}

/** How far `entry` is ahead of `other`: word by word, if their words are the same. */
export function differenceOf(
  entry: PlayedEntrant,
  other: PlayedEntrant,
  measure: Measure,
  alpha: number,
): Estimate | null {
  const paired = (valuesOf: (entry: PlayedEntrant) => readonly number[]): Estimate => {
    const [own, theirs] = [entry, other].map((one) => inWordOrder(one.run, valuesOf(one)));
    return estimateDifference(own, theirs, alpha);
  };
  if (measure === "score") return paired(({ run }) => pointsByWord(run));
  if (!entry.skill?.skill || !other.skill?.skill) return null;
  const mean = entry.skill.skill.mean - other.skill.skill.mean;
  const margin = findMismatch(entry.run, other.run)
    ? unpairedMargin([entry, other], alpha)
    : marginOf(paired(({ skill }) => skill!.byGame!));
  if (margin === undefined) return { mean, interval: null };
  return { mean, interval: { low: mean - margin, high: mean + margin } };
}

/**
 * About how many words are needed to detect, with 80% power, a `difference` that was measured on
 * `words` words. Infinity if there is no gap. Undefined if there were too few words to estimate it.
 */
export function wordsNeeded(
  difference: Estimate,
  words: number,
  alpha: number,
): number | undefined {
  const margin = marginOf(difference);
  if (margin === undefined) return undefined;
  if (Math.abs(difference.mean) < 1e-6) return Infinity;
  const error = margin / criticalT(alpha, words - 1);
  return words * ((criticalT(alpha, Infinity) + Z_80) * error / difference.mean) ** 2;
}
