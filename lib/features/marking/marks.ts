// Turns scores into marks, along straight lines between the points that a teacher gives.
import { pointsForForfeit, type Rules } from "../../core/rules.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { Student } from "./submissions.ts";

/** A point as it was given: at a score, or at whatever a solver with that label scores. */
export interface MarkPoint {
  at: number | string;
  mark: number;
}

/** Points by rising score. The first is at the score for losing every game. */
export type MarkScale = readonly { score: number; mark: number }[];

const POINT = /^\s*(?:(-?\d{1,9})|(builtin:[^\s=]*))\s*=\s*(\d{1,6}(?:\.\d+)?)\s*$/;

/** Reads `11000=50,builtin:optimal=100`. */
export function parseMarkPoints(text: string): MarkPoint[] {
  return text.split(",").map((part) => {
    const [, score, solver, mark] = POINT.exec(part) ?? [];
    if (mark !== undefined) return { at: solver ?? Number(score), mark: Number(mark) };
    throw new UserError(
      `--marks has ${quote(part)} where it needs SCORE=MARK, as in 11000=50,13500=100 or ` +
        "builtin:frequency=72.5. Write scores without separators, and decimals with a point.",
    );
  });
}

/** The scale through these points. `scores` has the score of each solver that they name. */
export function makeScale(
  points: readonly MarkPoint[],
  rules: Rules,
  scores: ReadonlyMap<string, number> = new Map(),
): MarkScale {
  const floor = 1000 * pointsForForfeit(rules);
  const placed = points.map(({ at, mark }) => {
    const score = typeof at === "number" ? at : scores.get(at)!;
    return { score, mark, text: `${at}=${mark}${at === score ? "" : ` (it scored ${score})`}` };
  }).sort((a, b) => a.score - b.score);
  for (const [at, { score, mark, text }] of placed.entries()) {
    const below = placed[at - 1];
    const problem = score < floor || (score === floor && mark > 0)
      ? `${text} is not above ${floor}, the score for losing every game, whose mark is 0`
      : below?.score === score && below.mark !== mark
      ? `${below.text} and ${text} give one score two marks`
      : below?.mark > mark && `${text} gives a better score a lower mark than ${below.text}`;
    if (problem) throw new UserError(`--marks: ${problem}. Change that point.`);
  }
  return [{ score: floor, mark: 0 }, ...placed.map(({ score, mark }) => ({ score, mark }))];
}

/** The scale's value at a score, to two decimals. */
function interpolate(score: number, scale: MarkScale): number {
  const next = scale.findIndex((point) => point.score > score);
  if (next <= 0) return scale.at(next)!.mark;
  const [low, high] = [scale[next - 1], scale[next]];
  const share = (score - low.score) / (high.score - low.score);
  return Math.round(100 * (low.mark + share * (high.mark - low.mark))) / 100;
}

/** The best mark that these points give. */
export function topMark(points: readonly { mark: number }[]): number {
  return Math.max(...points.map(({ mark }) => mark));
}

/** The scale in a line: `0 at a score of 0, 50 at 11000, 100 at 13500 or more`. */
export function describeScale([first, ...rest]: MarkScale): string {
  const points = rest.map(({ score, mark }) => `${mark} at ${score}`);
  return `${first.mark} at a score of ${first.score}, ${points.join(", ")} or more`;
}

/** What a student is given. */
export interface Mark {
  value: number;
  outOf: number;
}

/** The mark for a score or a skill. Hand-ins, contests and single runs all get theirs here. */
export function markFor(figure: number, scale: MarkScale): Mark {
  return { value: interpolate(figure, scale), outOf: topMark(scale) };
}

/** A student, and what became of their hand-in. */
export interface MarkedStudent extends Student {
  /** Null if the mark is left to the teacher. */
  mark: number | null;
}
