import { withProgress } from "../../../cli/progress_line.ts";
import { UserError } from "../../../text/user_error.ts";
import type { Entrant } from "../../compare/runner/entrants.ts";
import type { ComparisonSetup } from "../../compare/runner/plan.ts";
import { playEntrants } from "../../compare/runner/play.ts";
import { makeScale, type MarkPoint, type MarkScale } from "../marks.ts";
import { markedFigure } from "../outcome.ts";

/** What the built-in solvers on a scale are to play, and which of their figures counts. */
export type ScaleSetup = Omit<ComparisonSetup, "entrants">;

/** Plays the built-in solvers that the points name, and makes the scale. Undefined after Ctrl-C. */
export async function resolveScale(
  points: readonly MarkPoint[],
  setup: ScaleSetup,
  signal: AbortSignal,
): Promise<MarkScale | undefined> {
  const labels = new Set(points.map(({ at }) => at).filter((at) => typeof at === "string"));
  const entrants = Array.from(labels, (label): Entrant => ({ kind: "builtin", label }));
  const timeouts = { startup: 0, answer: 0 };
  const played = await playEntrants({ ...setup, entrants, skipsSkill: true }, timeouts, {
    seconds: 0,
    signal,
  }, withProgress);
  if (signal.aborted) return undefined;
  const failed = played.find(({ run }) => run.fault);
  if (failed) {
    throw new UserError(
      `--marks needs ${failed.label}, which failed. ${failed.run.fault!.message}`,
    );
  }
  const figures = new Map(played.map((entry) => [entry.label, markedFigure(entry, setup.measure)]));
  return makeScale(points, setup.plan.rules, figures);
}
