import { isComplete, type Run, totalsOf } from "../../core/run/run.ts";
import { counted } from "../../text/text.ts";
import { checkAgainst, checkSlowdown, type Skills, type Verdict } from "./baseline_gate.ts";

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

/** Holds a run to each gate that is set. With `skills`, the baseline's gate is on those. */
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
    check(name, () => checkAgainst(run, baseline, tolerance, skills));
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
