// The page's charts, worked out here so that its script has only to draw them.
import {
  estimateOf,
  formatScoreLost,
  habitAdvice,
  habitName,
  habitsTitle,
  LEAST_SCALE,
  percent,
  perThousandGames,
  scoreOfGames,
} from "../../report/review/wording.ts";
import type { Review } from "../../solver/review/results.ts";
import { counted } from "../../text/text.ts";

/** Something drawn along a row, between two shares of its width. `kind` is its CSS class. */
interface Mark {
  kind: "own" | "rival" | "loss" | "gain" | "range" | "own dot" | "rival dot";
  from: number;
  to: number;
}

/** A line of a chart. */
export interface ChartRow {
  label: string;
  /** Said beside the label, in small print. */
  detail?: string;
  /** Said under the row. */
  advice?: string;
  figure: string;
  marks: Mark[];
}

/** A titled set of rows on one scale. */
export interface Chart {
  title: string;
  caption: string;
  rows: ChartRow[];
}

function bar(kind: Mark["kind"], share: number): Mark {
  return { kind, from: 0, to: share };
}

/** The solver's score among the built-in solvers'. */
export function rivalsChart(review: Review): Chart {
  const { interval } = estimateOf(review);
  const players = [{ name: "this solver", games: review.games }, ...review.rivals]
    .map(({ name, games }, at) => ({ name, score: scoreOfGames(games), isOwn: at === 0 }))
    .sort((a, b) => b.score - a.score);
  const values = [...players.map(({ score }) => score), ...Object.values(interval ?? {})];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const place = (score: number): number => high === low ? 0.5 : (score - low) / (high - low);
  const range: Mark[] = interval
    ? [{ kind: "range", from: place(interval.low), to: place(interval.high) }]
    : [];
  return {
    title: "On the same words",
    caption: `Scores beside the built-in solvers'.${
      interval ? " The band is the 95% interval." : ""
    }`,
    rows: players.map(({ name, score, isOwn }): ChartRow => {
      const dot = { from: place(score), to: place(score) };
      return {
        label: name,
        figure: String(score),
        marks: isOwn ? [...range, { kind: "own dot", ...dot }] : [{ kind: "rival dot", ...dot }],
      };
    }),
  };
}

function lengthLabels(
  { length, games }: Review["lengths"][number],
): Pick<ChartRow, "label" | "detail"> {
  return { label: counted(length, "letter"), detail: counted(games, "game") };
}

function gapChart(review: Review): Chart {
  const { lengths, yardstick: { name }, run: { rules } } = review;
  const gaps = lengths.map(({ own, yardstick }) =>
    perThousandGames({ total: yardstick.points - own.points }, review)
  );
  const full = Math.max(LEAST_SCALE[rules.scoring], ...gaps.map(Math.abs));
  return {
    title: `Gap to ${name}, by length`,
    caption: `The score that builtin:${name} gained on these words. Below zero, this solver did.`,
    rows: gaps.map((gap, at) => ({
      ...lengthLabels(lengths[at]),
      figure: formatScoreLost(gap, review),
      marks: [bar(gap < 0 ? "gain" : "loss", Math.abs(gap) / full)],
    })),
  };
}

function winsChart({ lengths, yardstick: { name } }: Review): Chart {
  return {
    title: "Wins by length",
    caption: `The lower bar, and the figure in brackets, are builtin:${name}'s on the same words.`,
    rows: lengths.map((row) => {
      const [own, theirs] = [row.own.won / row.games, row.yardstick.won / row.games];
      return {
        ...lengthLabels(row),
        figure: `${percent(own)} (${percent(theirs)})`,
        marks: [bar("own", own), bar("rival", theirs)],
      };
    }),
  };
}

function habitChart(review: Review): Chart {
  const { habits, basis, run: { rules } } = review;
  const full = Math.max(LEAST_SCALE[rules.scoring], perThousandGames(habits[0], review));
  return {
    title: habitsTitle(review),
    caption: "Each guess is judged by what the solver could know, never by the hidden word.",
    rows: habits.map((cost) => ({
      label: habitName(cost.habit, basis),
      detail: counted(cost.times, "guess", "guesses"),
      advice: cost.times > 0 ? habitAdvice(cost.habit, review) : undefined,
      figure: formatScoreLost(perThousandGames(cost, review), review),
      marks: [bar("loss", perThousandGames(cost, review) / full)],
    })),
  };
}

/** Where the score went: by habit, and by word length. */
export function lossCharts(review: Review): { habits: Chart; lengths: Chart } {
  const lengths = review.basis === "search" ? gapChart(review) : winsChart(review);
  return { habits: habitChart(review), lengths };
}
