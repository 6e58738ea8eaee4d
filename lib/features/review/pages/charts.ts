// The page's charts, worked out here so that its script has only to draw them.
import type { Review } from "../judging/results.ts";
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
} from "../report/wording.ts";
import type { ReviewTexts } from "../texts/en.ts";

/** Something drawn along a row, between two shares of its width. `kind` is its CSS class. */
interface ChartMark {
  kind: "own" | "rival" | "loss" | "gain" | "range" | "own dot" | "rival dot";
  from: number;
  to: number;
}

/** A line of a chart. */
export interface ChartRow {
  label: string;
  /** Shown beside the label, in small print. */
  detail?: string;
  /** Shown under the row. */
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
export function rivalsChart(review: Review, texts: ReviewTexts): Chart {
  const { interval } = estimateOf(review);
  const players = [{ name: texts.thisSolver, games: review.games }, ...review.rivals]
    .map(({ name, games }, at) => ({ name, score: scoreOfGames(games), isOwn: at === 0 }))
    .sort((a, b) => b.score - a.score);
  const values = [...players.map(({ score }) => score), ...Object.values(interval ?? {})];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const place = (score: number): number => high === low ? 0.5 : (score - low) / (high - low);
  const range: ChartMark[] = interval
    ? [{ kind: "range", from: place(interval.low), to: place(interval.high) }]
    : [];
  const [title, caption] = texts.rivals;
  return {
    title: hasUnreviewed(review) ? texts.finishedOnly : title,
    caption: interval ? `${caption} ${texts.band}` : caption,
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
  texts: ReviewTexts,
): Pick<ChartRow, "label" | "detail"> {
  return { label: texts.letters(length), detail: texts.games(games) };
}

function gapChart(review: Review, texts: ReviewTexts): Chart {
  const { lengths, yardstick: { name }, run: { rules } } = review;
  const gaps = lengths.map(({ own, yardstick }) =>
    perThousandGames({ total: yardstick.points - own.points }, review)
  );
  const full = Math.max(LEAST_SCALE[rules.scoring], ...gaps.map(Math.abs));
  const [title, caption] = texts.gapChart(name);
  return {
    title,
    caption,
    rows: gaps.map((gap, at) => ({
      ...lengthLabels(lengths[at], texts),
      figure: formatScoreLost(gap, review),
      marks: [bar(gap < 0 ? "gain" : "loss", Math.abs(gap) / full)],
    })),
  };
}

/**
 * For an estimate: the misses per word if misses are scored, and otherwise the share of games won.
 */
function besideRivalChart(
  { lengths, yardstick, run: { rules } }: Review,
  texts: ReviewTexts,
): Chart {
  const countsMisses = rules.scoring === "misses";
  const [title, caption] = countsMisses ? texts.missesChart : texts.winsChart;
  const full = countsMisses ? rules.maxMisses : 1;
  const format = (value: number): string =>
    texts.figure(countsMisses ? value.toFixed(2) : percent(value));
  return {
    title,
    caption: `${caption} ${texts.thinBars(yardstick.name)}`,
    rows: lengths.map((row) => {
      const [own, theirs] = [row.own, row.yardstick]
        .map(({ points, won }) => (countsMisses ? 0 - points : won) / row.games);
      return {
        ...lengthLabels(row, texts),
        figure: `${format(own)} (${format(theirs)})`,
        marks: [bar("own", own / full), bar("rival", theirs / full)],
      };
    }),
  };
}

function habitChart(review: Review, texts: ReviewTexts): Chart {
  const { habits, basis, run: { rules } } = review;
  const full = Math.max(LEAST_SCALE[rules.scoring], perThousandGames(habits[0], review));
  return {
    title: texts.habitChart,
    caption: texts.habitCaptions[basis],
    rows: habits.map((cost) => ({
      label: habitName(cost.habit, basis, texts),
      detail: texts.guesses(cost.times),
      advice: cost.times > 0 ? habitAdvice(cost.habit, review, texts) : undefined,
      figure: texts.figure(formatScoreLost(perThousandGames(cost, review), review)),
      marks: [bar("loss", perThousandGames(cost, review) / full)],
    })),
  };
}

/** Where the score went: by habit, and by word length. */
export function lossCharts(review: Review, texts: ReviewTexts): { habits: Chart; lengths: Chart } {
  const lengthChart = review.basis === "search" ? gapChart : besideRivalChart;
  return { habits: habitChart(review, texts), lengths: lengthChart(review, texts) };
}
