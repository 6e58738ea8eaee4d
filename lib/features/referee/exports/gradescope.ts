import { plannedGames, type Run, totalsOf } from "../../../core/run/run.ts";
import { describeIncompleteRun, makeSummaryLine } from "../../../core/run/summary.ts";
import { warningsAbout } from "../../../core/run/warnings.ts";
import { counted, printable } from "../../../text/text.ts";
import { type Mark } from "../../marking/marks.ts";

/** One solver's result, as its author is to see it. */
export interface GradedRun {
  run: Run;
  /** Without one, the score is the mark. */
  mark?: Mark;
  /** What to fix first, if there was a game to review. */
  advice?: string;
}

const FAULT_FIRST = "Fix the fault above first. In the games that were finished:";

/** The `results.json` of a Gradescope autograder. It names neither the list nor the seed. */
export function makeGradescopeJson({ run, mark, advice }: GradedRun): string {
  const totals = totalsOf(run);
  const score = mark?.value ?? totals.score;
  const shortfall = describeIncompleteRun(run);
  const warnings = warningsAbout(run).map((warning) => `Warning: ${warning}`);
  const text = (...parts: (string | undefined)[]): string =>
    parts.filter(Boolean).join("\n\n").split("\n").map(printable).join("\n");
  const results = {
    score,
    extra_data: { generator: "Gallows" },
    tests: [
      {
        name: `Plays ${counted(plannedGames(run), "word")} without a fault`,
        status: shortfall ? "failed" : "passed",
        output: text(shortfall, ...warnings),
      },
      {
        name: "Score",
        score,
        max_score: mark?.outOf,
        status: score > 0 || !mark && run.games.length > 0 ? "passed" : "failed",
        output: text(
          makeSummaryLine(totals),
          shortfall && advice ? `${FAULT_FIRST}\n${advice}` : advice,
        ),
      },
    ],
    leaderboard: [{ name: "Score", value: totals.score }],
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
