import { isComplete, meanAnswerMs, pointsByWord, type Run, totalsOf } from "../../core/run/run.ts";
import {
  type Estimate,
  estimateDifference,
  isWorse,
  type SkillResult,
} from "../../core/run/statistics.ts";
import { duration, signed } from "../../text/layout.ts";
import { counted, printable } from "../../text/text.ts";

/** What a run must reach to pass. */
export interface Gates {
  minScore?: number;
  maxLost?: number;
  /** A complete run of the same words, in the same order. */
  baseline?: Run;
  /** How far below the baseline the run may fall. Without it, as far as chance explains. */
  tolerance?: number;
  /** How many times as long as the baseline's an answer may take. */
  maxSlowdown?: number;
}

/** How one gate went. A run that is not complete can neither pass nor fail a gate. */
export interface GateResult {
  /** The gate's option, without its dashes. */
  name: string;
  status: "passed" | "failed" | "skipped";
  /** One line with the figures. */
  reason: string;
  /** Further lines. */
  details: string[];
}

/** Checks a run against each gate that is set. With `skills`, the baseline gate compares skill. */
export function checkGates(run: Run, gates: Gates, skills?: Skills): GateResult[] {
  const { minScore, maxLost, baseline, tolerance, maxSlowdown } = gates;
  const { score, lost } = totalsOf(run);
  const results: GateResult[] = [];
  const check = (name: string, judge: () => Verdict): void => {
    if (!isComplete(run)) {
      results.push({ name, status: "skipped", reason: "the run is not complete", details: [] });
      return;
    }
    const [passed, reason, details = []] = judge();
    results.push({ name, status: passed ? "passed" : "failed", reason, details });
  };
  if (minScore !== undefined) {
    check(
      "min-score",
      () => [score >= minScore, `the score is ${score}, and at least ${minScore} is required`],
    );
  }
  if (maxLost !== undefined) {
    check(
      "max-lost",
      () => [lost <= maxLost, `${counted(lost, "game")} lost, and the limit is ${maxLost}`],
    );
  }
  if (baseline) {
    const name = tolerance === undefined ? "baseline" : "tolerance";
    check(name, () => checkBaseline(run, baseline, tolerance, skills));
    if (maxSlowdown !== undefined) {
      check("max-slowdown", () => checkSlowdown(run, baseline, maxSlowdown));
    }
  }
  return results;
}

/** A gate's result as lines for a terminal. */
export function describeGate({ name, status, reason, details }: GateResult): string {
  return [`Gate --${name} ${status}: ${reason}.`, ...details.map((line) => `  ${line}`)].join("\n");
}

/** Whether a gate passed, one line with the figures, and any further lines. */
type Verdict = [passed: boolean, reason: string, details?: string[]];

/** The skill of a run and of its baseline, each with per-game figures. */
export interface Skills {
  now: SkillResult;
  before: SkillResult;
}

/**
 * A slow-down counts only if it exceeds both of these. Less can come from timers or a busy machine.
 */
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
 * Compares a run's score with the baseline's, or its skill if `skills` is given. It may be lower by
 * `tolerance` if that is given, and otherwise by as much as chance explains.
 */
function checkBaseline(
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

/** Checks that a run's mean answer time is at most `limit` times the baseline's. */
function checkSlowdown(run: Run, baseline: Run, limit: number): Verdict {
  const [now, before] = [meanAnswerMs(run.times), meanAnswerMs(baseline.times)];
  const reason = `${describeTimes(run, baseline)}, and the limit is ${limit} times`;
  if (now <= limit * before) return [true, reason];
  const added = now - before;
  const isNoise = added < NOISE_MS.anAnswer || added * run.times.answers < NOISE_MS.aRun;
  return isNoise
    ? [true, `${reason}, but so little time is within a timer's noise`]
    : [false, reason];
}
