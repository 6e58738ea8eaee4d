// What becomes of a hand-in: a mark, or a referral to the teacher.
import type { Measure, PlayedEntrant } from "../../core/run/comparison.ts";
import { totalsOf } from "../../core/run/run.ts";
import { type Mark, markFor, type MarkScale, topMark } from "./marks.ts";
import { type HandedIn, isUnplayable, type Referral, referralOfFiles } from "./referral.ts";
import type { PlayedHandIn } from "./stored_format.ts";

/** How runs become marks. */
export interface MarkingScheme {
  measure: Measure;
  /** Without it, the figure is the mark. */
  scale?: MarkScale;
  /** The mark of a hand-in that never really played. Without it, the teacher decides each. */
  unplayable?: number;
}

/** A mark, which has no maximum if there is no scale. */
export type GivenMark = Pick<Mark, "value"> & Partial<Mark>;

/** What becomes of a hand-in. */
export type HandInOutcome =
  | { kind: "marked"; mark: GivenMark; referral?: undefined }
  | { kind: "unplayable"; mark: GivenMark; referral: Referral }
  | {
    kind: "referred";
    mark?: undefined;
    referral: Referral;
    /** What the run would get, if it played every word that it could. */
    provisional?: GivenMark;
  };

/** The figure that a run is marked on. A run without a skill, as after a fault, uses its score. */
export function markedFigure(
  { run, skill }: Pick<PlayedEntrant, "run" | "skill">,
  measure: Measure,
): number {
  return measure === "skill" && skill?.skill
    ? Math.round(skill.skill.mean) + 0
    : totalsOf(run).score;
}

/** Gives a played hand-in its mark, unless something about it is for the teacher to decide. */
export function outcomeOf(
  { run, judged, played, referral: ofPlay }: PlayedHandIn,
  handedIn: HandedIn,
  { measure, scale, unplayable }: MarkingScheme,
): HandInOutcome {
  const skill = judged?.skill;
  const referral: Referral | undefined = skill?.implausible
    ? { reason: "implausible", detail: skill.evidence! }
    : referralOfFiles(ofPlay, handedIn, played?.kind === "build file");
  const figure = markedFigure({ run, skill }, measure);
  const mark = scale ? markFor(figure, scale) : { value: figure };
  if (!referral) return { kind: "marked", mark };
  if (unplayable !== undefined && isUnplayable(referral)) {
    return {
      kind: "unplayable",
      mark: { value: unplayable, outOf: scale && topMark(scale) },
      referral,
    };
  }
  const hasPlayed = run.games.length > 0 &&
    ["not all tried", "stray output", "skipped code"].includes(referral.reason);
  return { kind: "referred", referral, provisional: hasPlayed ? mark : undefined };
}
