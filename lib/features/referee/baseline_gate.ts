import { meanAnswerMs, pointsByWord, type Run, totalsOf } from "../../core/run/run.ts";
import {
  type Estimate,
  estimateDifference,
  isWorse,
  type SkillResult,
} from "../../core/run/statistics.ts";
import { duration, signed } from "../../text/layout.ts";
import { counted, printable } from "../../text/text.ts";

/** Whether a gate passed, one line with the figures, and any further lines. */
export type Verdict = [passed: boolean, reason: string, details?: string[]];

/** The skill of a run and of its baseline, each with its games' figures. */
export interface Skills {
  now: SkillResult;
  before: SkillResult;
}

/** A slow-down counts only if it is more than timers and a busy machine explain: both of these. */
const NOISE_MS = { anAnswer: 0.2, aRun: 250 };

const CHANGES_SHOWN = 5;

/** The words whose points moved most since the baseline: the losses, then the gains. */
function describeChanges(run: Run, baseline: Run): string[] {
  const changes = run.games.map(({ word, points }, at) => {
    const before = baseline.games[at].points;
    return { text: `${printable(word)} (${before} → ${points})`, by: points - before };
  });
  return ([["worse", -1], ["better", 1]] as const).flatMap(([label, sign]) => {
    const moved = changes.filter(({ by }) => sign * by > 0).sort((a, b) => sign * (b.by - a.by));
    const most = moved.slice(0, CHANGES_SHOWN).map(({ text }) => text).join(", ");
    return most ? [`${counted(moved.length, "word")} ${label}, most of all: ${most}`] : [];
  });
}

function describeDifference(difference: Estimate): string {
  const { mean, interval } = difference;
  if (!interval) return `${signed(mean)}, from too few words to tell`;
  const { low, high } = interval;
  const open = low === 0 && high === 0 ? "the same on every word" : "too close to call";
  const verdict = isWorse(difference)
    ? "worse beyond chance"
    : low > 0
    ? "better beyond chance"
    : open;
  return `${signed(mean)} (95% interval ${signed(low)} to ${signed(high)}): ${verdict}`;
}

function describeTimes(run: Run, baseline: Run): string {
  const [now, before] = [meanAnswerMs(run.times), meanAnswerMs(baseline.times)];
  const ratio = now > 0 && before > 0 ? ` (${(now / before).toFixed(1)} times as long)` : "";
  return `an answer: ${duration(before)} → ${duration(now)}${ratio}`;
}

/**
 * Holds a run's score, or with `skills` its skill, to the baseline's: within `tolerance` if there
 * is one, and otherwise within chance.
 */
export function checkAgainst(
  run: Run,
  baseline: Run,
  tolerance?: number,
  skills?: Skills,
): Verdict {
  const [totals, totalsBefore] = [totalsOf(run), totalsOf(baseline)];
  const [now, before] = skills
    ? [Math.round(skills.now.skill!.mean), Math.round(skills.before.skill!.mean)]
    : [totals.score, totalsBefore.score];
  const difference = skills
    ? estimateDifference(skills.now.byGame!, skills.before.byGame!)
    : estimateDifference(pointsByWord(run), pointsByWord(baseline));
  const figures = `${skills ? "skill " : ""}${now} against ${before}, a difference of `;
  const details = [
    ...describeChanges(run, baseline),
    `lost games: ${totalsBefore.lost} → ${totals.lost}; ${describeTimes(run, baseline)}`,
    ...skills?.now.evidence ? [`the run is implausible: ${skills.now.evidence}`] : [],
  ];
  if (tolerance === undefined) {
    return [!isWorse(difference), figures + describeDifference(difference), details];
  }
  const reason = `${figures}${signed(now - before)}, and a fall of ${tolerance} is allowed`;
  return [before - now <= tolerance, reason, details];
}

/** Holds a run's mean answer time to `limit` times the baseline's. */
export function checkSlowdown(run: Run, baseline: Run, limit: number): Verdict {
  const [now, before] = [meanAnswerMs(run.times), meanAnswerMs(baseline.times)];
  const reason = `${describeTimes(run, baseline)}, and the limit is ${limit} times`;
  if (now <= limit * before) return [true, reason];
  const added = now - before;
  const isNoise = added < NOISE_MS.anAnswer || added * run.times.answers < NOISE_MS.aRun;
  return isNoise
    ? [true, `${reason}, but so little time is within a timer's noise`]
    : [false, reason];
}
