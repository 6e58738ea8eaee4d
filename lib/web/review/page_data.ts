// What the page shows, as plain text and numbers.
import { margin, signed } from "../../report/layout.ts";
import { positionsToShow } from "../../report/review/examples.ts";
import {
  countedScore,
  describeNoMistakes,
  describeNoSkill,
  formatTotal,
  lossUnit,
  notesOn,
  perThousandGames,
  shownGuess,
} from "../../report/review/wording.ts";
import { describeScore, describeShortfall } from "../../report/summary.ts";
import { warningsAbout } from "../../report/warnings.ts";
import type { Scoring } from "../../rules/rules.ts";
import { describePlan } from "../../run/planning.ts";
import type { PositionCost, Review } from "../../solver/review/results.ts";
import { counted, grouped, printable } from "../../text/text.ts";
import { type Chart, lossCharts, rivalsChart } from "./charts.ts";
import { type PackedGames, packGames } from "./packed_games.ts";

/** The most other guesses that a position names. */
const OTHER_GUESSES = 8;

/** What a better guess gains, after its figure. */
const GAIN_UNITS: Record<Scoring, string> = {
  points: "more points in this game",
  wins: "more chance of a win",
  misses: "fewer misses in this game",
};

const POSITION_CAPTIONS: Record<Review["basis"], string> = {
  search: "On these boards another guess was better, on average over the words that still fitted.",
  estimate: "On these boards another letter was much likelier to be in the word.",
};

interface Alert {
  title: string;
  text: string;
  /** Whether the text has lines of a program's output, which must keep their layout. */
  verbatim?: boolean;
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
  /** The built-in solver that it is set beside. */
  yardstick: string;
  lossUnit: string;
  gainUnit: string;
  figures: Figure[];
  notes: string[];
  charts: Record<"rivals" | "habits" | "lengths", Chart>;
  positions: { title: string; caption: string; items: CostlyPosition[] };
}

/** All that a review's page shows. */
export interface ReviewData {
  player: string;
  plan: string;
  /** Which hand-in or attempt it is of. */
  occasion?: string;
  alerts: Alert[];
  /** The figures, if there are no `results` to have them. */
  figures?: Figure[];
  results?: ReviewResults;
}

/** What a page of feedback says, besides the review. */
export interface Remarks {
  mark?: { value: number; outOf: number };
  /** Whether the skill, and not the score, is what counted. */
  bySkill?: boolean;
  occasion?: string;
}

function alertsOf({ run, skill }: Review): Alert[] {
  const shortfall = describeShortfall(run)?.split("\n").map(printable).join("\n");
  const title = run.fault ? "The run had a fault" : "The run was interrupted";
  return [
    ...shortfall ? [{ title, text: shortfall, verbatim: true }] : [],
    ...skill.evidence ? [{ title: "This run is implausible", text: skill.evidence }] : [],
    ...warningsAbout(run).map((text) => ({ title: "Warning", text })),
  ];
}

function figuresOf(review: Review, { mark, bySkill }: Remarks): Figure[] {
  const { skill: { skill, luck }, run: { rules: { scoring } } } = review;
  const { score, won, lost, estimate } = countedScore(review);
  const played: Figure[] = [{
    label: "Score",
    value: String(score),
    margin: review.games.length > 0 ? margin(estimate) : undefined,
    detail: describeScore(
      scoring === "points" ? { ...estimate, interval: null } : estimate,
      scoring,
    ),
  }, { label: "Won", value: grouped(won), detail: `of ${counted(won + lost, "game")}` }];
  const judged: Figure[] = skill
    ? [{
      label: "Skill",
      value: String(Math.round(skill.mean) + 0),
      margin: margin(skill),
      detail: "the score with average luck",
    }, { label: "Luck", value: signed(luck ?? 0), detail: "what easy or hard words added" }]
    : [];
  const basis = bySkill && skill ? "skill" : "score";
  return [
    ...mark
      ? [{
        label: "Mark",
        value: String(mark.value),
        detail: `out of ${mark.outOf}, for the ${basis}`,
      }]
      : [],
    ...bySkill ? [...judged, ...played] : [...played, ...judged],
  ];
}

/** A search's cost is given in points of score, which is what its reader sees at the top. */
function describeCost(position: PositionCost, review: Review): [total: string, detail: string] {
  const where = `in ${counted(position.games, "game")}`;
  if (review.basis === "estimate") return [formatTotal(position.total), `extra misses, ${where}`];
  const score = perThousandGames(position, review);
  return [
    String(score < 10 ? Number(score.toPrecision(1)) : Math.round(score)),
    `points of score lost, ${where}`,
  ];
}

function positionData(
  position: PositionCost,
  review: Review,
): CostlyPosition {
  const { example, guesses } = position;
  const [total, detail] = describeCost(position, review);
  const others = guesses.slice(1).map(({ guess }) => shownGuess(guess));
  const more = others.length > OTHER_GUESSES ? ", …" : "";
  return {
    game: example.game,
    turn: example.turn,
    total,
    detail,
    others: others.length > 0
      ? `Also guessed here: ${others.slice(0, OTHER_GUESSES).join(", ")}${more}`
      : "",
    command: printable(review.replayCommand(example.word) ?? ""),
  };
}

/** The data that the page's script draws, with the `top` positions. */
export function makeReviewData(review: Review, top: number, remarks: Remarks = {}): ReviewData {
  const { run, basis, games, positions, yardstick } = review;
  const head = {
    player: printable(run.player) || "a solver with no name",
    plan: printable(describePlan(run)),
    occasion: remarks.occasion && printable(remarks.occasion),
    alerts: alertsOf(review),
  };
  const figures = figuresOf(review, remarks);
  if (games.length === 0) return run.fault ? { ...head, figures } : head;
  const results: ReviewResults = {
    basis,
    scoring: run.rules.scoring,
    lives: run.rules.maxMisses,
    yardstick: `builtin:${yardstick.name}`,
    lossUnit: lossUnit(review),
    gainUnit: GAIN_UNITS[run.rules.scoring],
    figures,
    notes: [describeNoSkill(review), ...notesOn(review)].filter((note): note is string => !!note),
    charts: { rivals: rivalsChart(review), ...lossCharts(review) },
    positions: {
      title: "Guesses to learn from",
      caption: positions.length === 0 ? describeNoMistakes(review) : POSITION_CAPTIONS[basis],
      items: positionsToShow(review, top).map((position) => positionData(position, review)),
    },
    ...packGames(review),
  };
  return { ...head, results };
}
