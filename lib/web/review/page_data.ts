// What the page shows, as plain text and numbers.
import { margin, signed } from "../../report/layout.ts";
import {
  describeNoMistakes,
  describeNoSkill,
  estimateOf,
  formatTotal,
  lossUnit,
  notesOn,
  positionsHeading,
  scoreOfGames,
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
  points: "points more",
  wins: "more wins",
  misses: "misses fewer",
};

interface Alert {
  title: string;
  text: string;
  /** Whether the text has lines of a program's output, which must keep their layout. */
  verbatim?: boolean;
}

interface Figure {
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
  alerts: Alert[];
  results?: ReviewResults;
}

function alertsOf({ run, skill }: Review): Alert[] {
  const shortfall = describeShortfall(run)?.split("\n").map(printable).join("\n");
  const title = run.fault ? "The run ended in a fault" : "The run was interrupted";
  return [
    ...shortfall ? [{ title, text: shortfall, verbatim: true }] : [],
    ...skill.evidence ? [{ title: "This run is implausible", text: skill.evidence }] : [],
    ...warningsAbout(run).map((text) => ({ title: "Warning", text })),
  ];
}

function figuresOf(review: Review): Figure[] {
  const { games, skill: { skill, luck }, run: { rules: { scoring } } } = review;
  const estimate = estimateOf(review);
  const won = games.filter((game) => game.won).length;
  const score = {
    label: "Score",
    value: String(scoreOfGames(games)),
    margin: margin(estimate),
    detail: describeScore(
      scoring === "points" ? { ...estimate, interval: null } : estimate,
      scoring,
    ),
  };
  const wins = { label: "Won", value: grouped(won), detail: `of ${counted(games.length, "game")}` };
  if (!skill) return [score, wins];
  return [score, wins, {
    label: "Skill",
    value: String(Math.round(skill.mean) + 0),
    margin: margin(skill),
    detail: "the score with the luck taken out",
  }, { label: "Luck", value: signed(luck ?? 0), detail: "what the draw of words added" }];
}

function positionData(
  { example, guesses, games, total }: PositionCost,
  review: Review,
): CostlyPosition {
  const others = guesses.slice(1).map(({ guess }) => shownGuess(guess));
  const more = others.length > OTHER_GUESSES ? ", …" : "";
  return {
    game: example.game,
    turn: example.turn,
    total: formatTotal(total),
    detail: `${lossUnit(review)} in ${counted(games, "game")}`,
    others: others.length > 0
      ? `Also guessed here: ${others.slice(0, OTHER_GUESSES).join(", ")}${more}`
      : "",
    command: printable(review.replayCommand(example.word) ?? ""),
  };
}

/** The data that the page's script draws, with the `top` positions. */
export function makeReviewData(review: Review, top: number): ReviewData {
  const { run, basis, games, positions, yardstick } = review;
  const head = {
    player: printable(run.player) || "a solver with no name",
    plan: printable(describePlan(run)),
    alerts: alertsOf(review),
  };
  if (games.length === 0) return head;
  const [title, meaning] = positionsHeading(review);
  const results: ReviewResults = {
    basis,
    scoring: run.rules.scoring,
    lives: run.rules.maxMisses,
    yardstick: `builtin:${yardstick.name}`,
    lossUnit: lossUnit(review),
    gainUnit: GAIN_UNITS[run.rules.scoring],
    figures: figuresOf(review),
    notes: [describeNoSkill(review), ...notesOn(review)].filter((note): note is string => !!note),
    charts: { rivals: rivalsChart(review), ...lossCharts(review) },
    positions: {
      title,
      caption: positions.length === 0
        ? describeNoMistakes(review)
        : `${meaning[0].toUpperCase()}${meaning.slice(1)}.`,
      items: positions.slice(0, top).map((position) => positionData(position, review)),
    },
    ...packGames(review),
  };
  return { ...head, results };
}
