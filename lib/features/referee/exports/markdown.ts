import { describePlan } from "../../../core/run/planning.ts";
import { meanAnswerMs, pointsByWord, type Run, totalsOf } from "../../../core/run/run.ts";
import { estimateScore } from "../../../core/run/statistics.ts";
import { describeIncompleteRun, describeRunScore, margin } from "../../../core/run/summary.ts";
import type { TextColumn } from "../../../text/columns.ts";
import { duration } from "../../../text/layout.ts";
import { literal, makeSection, makeTable, preformatted } from "../../../text/markdown.ts";
import type { GateResult } from "../gates.ts";

const MARKS = { passed: "✅", failed: "❌", skipped: "⏭️" } as const;

/** A section about one run and its gates. */
export function makeRunMarkdown(run: Run, gates: readonly GateResult[]): string {
  const { won, lost, score } = totalsOf(run);
  const shortfall = describeIncompleteRun(run);
  const inWords = describeRunScore(run);
  const columns = ["Score (95%)", "Won", "Lost", "Time per answer"]
    .map((title): TextColumn => ({ title, align: "right" }));
  const interval = margin(estimateScore(pointsByWord(run), run.rules.scoring));
  const figures = [`${score} ${interval}`, `${won}`, `${lost}`, duration(meanAnswerMs(run.times))];
  return makeSection(`Gallows: ${run.player}`, describePlan(run), [
    makeTable(columns, [figures]),
    inWords ? `In words: ${literal(inWords)}.` : "",
    gates.flatMap(({ name, status, reason, details }) => [
      `- ${MARKS[status]} \`--${name}\` ${status}: ${literal(reason)}.`,
      ...details.map((line) => `  - ${literal(line)}`),
    ]).join("\n"),
    shortfall ? preformatted(shortfall) : "",
  ]);
}
