import { isComplete, pointsByWord, type Run, totalsOf } from "../run/run.ts";
import { type Estimate, estimateDifference, isWorse } from "../run/statistics.ts";
import { counted, printable } from "../text/text.ts";
import { signed } from "./layout.ts";

/** What a run must reach to pass. */
export interface Gates {
  minScore?: number;
  maxLost?: number;
  /** A complete run of the same words, in the same order. */
  baseline?: Run;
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

/** Holds a run to each gate that is set. */
export function checkGates(run: Run, { minScore, maxLost, baseline }: Gates): GateResult[] {
  const { score, lost } = totalsOf(run);
  const results: GateResult[] = [];
  const check = (name: string, judge: () => [boolean, string, string[]?]): void => {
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
    check("baseline", () => {
      const difference = estimateDifference(pointsByWord(run), pointsByWord(baseline));
      const reason = `${score} against ${totalsOf(baseline).score}, a difference of ` +
        describeDifference(difference);
      return [!isWorse(difference), reason, describeChanges(run, baseline)];
    });
  }
  return results;
}

/** A gate's result as lines for a terminal. */
export function describeGate({ name, status, reason, details }: GateResult): string {
  return [`Gate --${name} ${status}: ${reason}.`, ...details.map((line) => `  ${line}`)].join("\n");
}
