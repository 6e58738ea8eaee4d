// The page's charts, worked out here so that its script has only to draw them.
import {
  estimateOf,
  formatScoreLost,
  habitAdvice,
  habitName,
  hasUnreviewed,
  LEAST_SCALE,
  percent,
  perThousandGames,
  scoreOfGames,
} from "../../report/review/wording.ts";
import type { Review } from "../../solver/review/results.ts";
import { counted } from "../../text/text.ts";

/** Something drawn along a row, between two shares of its width. `kind` is its CSS class. */
interface ChartMark {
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
  marks: ChartMark[];
}

/** A titled set of rows on one scale. */
export interface Chart {
  title: string;
  caption: string;
  rows: ChartRow[];
}

function bar(kind: ChartMark["kind"], share: number): ChartMark {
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
  const range: ChartMark[] = interval
    ? [{ kind: "range", from: place(interval.low), to: place(interval.high) }]
    : [];
  return {
    title: hasUnreviewed(review) ? "On just the finished games" : "On the same words",
    caption: `How this solver and the built-in ones scored.${
      interval ? " With other words, its score would very likely (95%) be in the band." : ""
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
    title: `Gap to ${name}, by word length`,
    caption:
      `How much more builtin:${name} scored on the words of each length. A minus means that this solver did better.`,
    rows: gaps.map((gap, at) => ({
      ...lengthLabels(lengths[at]),
      figure: formatScoreLost(gap, review),
      marks: [bar(gap < 0 ? "gain" : "loss", Math.abs(gap) / full)],
    })),
  };
}

function describeRivalBars(name: string): string {
  return `The thin bars and the brackets show builtin:${name} on the same words.`;
}

function missesChart({ lengths, yardstick: { name }, run }: Review): Chart {
  return {
    title: "Misses by length",
    caption: `Misses a word, so shorter is better. ${describeRivalBars(name)}`,
    rows: lengths.map((row) => {
      const [own, theirs] = [row.own, row.yardstick].map(({ points }) => (0 - points) / row.games);
      return {
        ...lengthLabels(row),
        figure: `${own.toFixed(2)} (${theirs.toFixed(2)})`,
        marks: [bar("own", own / run.rules.maxMisses), bar("rival", theirs / run.rules.maxMisses)],
      };
    }),
  };
}

function winsChart({ lengths, yardstick: { name } }: Review): Chart {
  return {
    title: "Wins by length",
    caption: `The share of games won. ${describeRivalBars(name)}`,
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
    title: "What to fix first",
    caption: `${
      basis === "search" ? "About how many points of score" : "About how many extra misses a word"
    } each kind of mistake cost you. Bad luck does not count as a mistake.`,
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
  const unsearched = review.run.rules.scoring === "misses" ? missesChart : winsChart;
  const lengthChart = review.basis === "search" ? gapChart : unsearched;
  return { habits: habitChart(review), lengths: lengthChart(review) };
}
