// What the page shows, as plain text and numbers.
import type { Scoring } from "../../../core/rules.ts";
import { describePlan } from "../../../core/run/planning.ts";
import { describeIncompleteRun, describeScore, margin } from "../../../core/run/summary.ts";
import { warningsAbout } from "../../../core/run/warnings.ts";
import { signed } from "../../../text/layout.ts";
import { grouped, printable } from "../../../text/text.ts";
import type { PositionCost, Review } from "../judging/results.ts";
import { positionsToShow } from "../report/examples.ts";
import {
  countedScore,
  describeNoSkill,
  formatTotal,
  notesOn,
  perThousandGames,
  shownGuess,
} from "../report/wording.ts";
import { reviewEn, type ReviewTexts } from "../texts/en.ts";
import { type Chart, lossCharts, rivalsChart } from "./charts.ts";
import { type PackedGames, packGames } from "./packed_games.ts";

/** The most other guesses that a position names. */
const OTHER_GUESSES = 8;

/** A box above the results. */
export interface Alert {
  title: string;
  text: string;
  /** Whether the text has lines of a program's output, which must keep their layout. */
  verbatim?: boolean;
  /** Whether it only informs, and reports nothing wrong. */
  isNote?: boolean;
}

/** A number in large print. */
export interface Figure {
  label: string;
  value: string;
  margin?: string;
  detail: string;
}

/** A position in which the solver lost points, with one game that shows it. */
export interface CostlyPosition {
  game: number;
  turn: number;
  total: string;
  detail: string;
  /** The other guesses that were made there, as a sentence. Empty if there were none. */
  others: string;
  command: string;
}

/** What there is to show of a run that has a finished game. */
export interface ReviewResults extends PackedGames {
  basis: Review["basis"];
  scoring: Scoring;
  lives: number;
  /** The built-in solver that the run is compared with. */
  yardstick: string;
  figures: Figure[];
  notes: string[];
  charts: Record<"rivals" | "habits" | "lengths", Chart>;
  positions: CostlyPosition[];
}

/** All that a review's page shows. */
export interface ReviewData {
  player: string;
  plan: string;
  /** Which hand-in or attempt is reviewed. */
  occasion?: string;
  /** It comes before everything else. */
  mark?: Figure;
  alerts: Alert[];
  /** The headline figures, when there are no `results` to contain them. */
  figures?: Figure[];
  results?: ReviewResults;
}

/** What a page of feedback says, besides the review. */
export interface Remarks {
  mark?: { value: number; outOf?: number };
  /** Whether the run did not count. Unless there is a mark, the teacher is then to give one. */
  hasNoScore?: boolean;
  /** What to say in place of the run's fault and warnings. */
  alerts?: Alert[];
  /** Whether the skill, and not the score, is what counted. */
  bySkill?: boolean;
  occasion?: string;
}

function markOf(
  { skill: { skill } }: Review,
  { mark, bySkill, hasNoScore }: Remarks,
): Figure | undefined {
  const label = "Mark";
  if (!mark) {
    return hasNoScore
      ? { label, value: "Not yet", detail: "Your teacher will mark this." }
      : undefined;
  }
  const basis = hasNoScore
    ? "for a hand-in that did not play"
    : `for the ${bySkill && skill ? "skill" : "score"}`;
  const detail = mark.outOf === undefined ? basis : `out of ${mark.outOf}, ${basis}`;
  return { label, value: String(mark.value), detail };
}

function alertsOf({ run, skill }: Review): Alert[] {
  const shortfall = describeIncompleteRun(run);
  const title = run.fault ? "The run had a fault" : "The run was interrupted";
  return [
    ...shortfall ? [{ title, text: shortfall, verbatim: true }] : [],
    ...skill.evidence ? [{ title: "This run is implausible", text: skill.evidence }] : [],
    ...warningsAbout(run).map((text) => ({ title: "Warning", text })),
  ];
}

function figuresOf(review: Review, texts: ReviewTexts, { bySkill }: Remarks): Figure[] {
  const { skill: { skill, luck }, run: { rules: { scoring } } } = review;
  const { score, won, lost, estimate } = countedScore(review);
  const inWords = scoring === "points" ? { ...estimate, interval: null } : estimate;
  const played: Figure[] = [{
    label: texts.score,
    value: String(score),
    margin: review.games.length > 0 ? margin(estimate) : undefined,
    detail: describeScore(inWords, scoring, texts),
  }, { label: texts.won, value: texts.figure(grouped(won)), detail: texts.outOf(won + lost) }];
  const judged: Figure[] = skill
    ? [{
      label: texts.skill[0],
      value: String(Math.round(skill.mean) + 0),
      margin: margin(skill),
      detail: texts.skill[1],
    }, { label: texts.luck[0], value: signed(luck ?? 0), detail: texts.luck[1] }]
    : [];
  return bySkill ? [...judged, ...played] : [...played, ...judged];
}

/** A cost from a search is given in points of score, the unit of the page's headline. */
function formatCost(position: PositionCost, review: Review): string {
  if (review.basis === "estimate") return formatTotal(position.total);
  const score = perThousandGames(position, review);
  return String(score < 10 ? Number(score.toPrecision(1)) : Math.round(score));
}

function positionData(position: PositionCost, review: Review, texts: ReviewTexts): CostlyPosition {
  const { example, guesses, games } = position;
  const others = guesses.slice(1).map(({ guess }) => shownGuess(guess));
  const listed = others.length > OTHER_GUESSES ? [...others.slice(0, OTHER_GUESSES), "…"] : others;
  const total = formatCost(position, review);
  return {
    game: example.game,
    turn: example.turn,
    total: texts.figure(total),
    detail: texts.positionCosts[review.basis](games, total),
    others: others.length > 0 ? texts.alsoGuessed(listed.join(", ")) : "",
    command: printable(review.replayCommand(example.word) ?? ""),
  };
}

/** What there is to show of a review that has a finished game, with the `top` positions. */
export function makeReviewResults(
  review: Review,
  top: number,
  texts: ReviewTexts,
  remarks: Remarks = {},
): ReviewResults {
  const { run: { rules }, basis, yardstick } = review;
  return {
    basis,
    scoring: rules.scoring,
    lives: rules.maxMisses,
    yardstick: yardstick.name,
    figures: figuresOf(review, texts, remarks),
    notes: [describeNoSkill(review, texts), ...notesOn(review, texts)]
      .filter((note): note is string => !!note),
    charts: { rivals: rivalsChart(review, texts), ...lossCharts(review, texts) },
    positions: positionsToShow(review, top).map((position) =>
      positionData(position, review, texts)
    ),
    ...packGames(review, texts),
  };
}

/** The data that the saved page's script draws, with the `top` positions. */
export function makeReviewData(review: Review, top: number, remarks: Remarks = {}): ReviewData {
  const { run, games } = review;
  const head = {
    player: printable(run.player) || "a solver with no name",
    plan: printable(describePlan(run)),
    occasion: remarks.occasion && printable(remarks.occasion),
    mark: markOf(review, remarks),
    alerts: (remarks.alerts ?? alertsOf(review)).map((alert) => {
      return { ...alert, text: alert.text.split("\n").map(printable).join("\n") };
    }),
  };
  if (remarks.hasNoScore) return head;
  if (games.length > 0) {
    return { ...head, results: makeReviewResults(review, top, reviewEn, remarks) };
  }
  return run.fault ? { ...head, figures: figuresOf(review, reviewEn, remarks) } : head;
}
