// The two charts of the text review, side by side.
import { displayWidth } from "../../../text/columns.ts";
import { makeBar } from "../../../text/layout.ts";
import type { LengthResult, Review } from "../judging/results.ts";
import {
  formatScoreLost,
  habitName,
  habitsTitle,
  LEAST_SCALE,
  percent,
  perThousandGames,
} from "./wording.ts";

const MAX_LENGTH_ROWS = 6;
const BAR_WIDTH = 12;

/** A line of a chart. The bar fills `share` of its width. */
interface BarLine {
  label: string;
  figure: string;
  share: number;
}

function makeChart(title: string, rows: readonly BarLine[]): string[] {
  const labelWidth = Math.max(...rows.map(({ label }) => label.length));
  const lines = rows.map(({ label, figure, share }) =>
    `  ${label.padEnd(labelWidth)} ${figure.padStart(5)} ${makeBar(share, BAR_WIDTH)}`
  );
  return [title, ...lines];
}

/** Rows for values on the score's scale, with the longest bar for the greatest. */
function scaledRows(values: readonly (readonly [string, number])[], review: Review): BarLine[] {
  const { rules } = review.run;
  const full = Math.max(LEAST_SCALE[rules.scoring], ...values.map(([, value]) => value));
  return values.map(([label, value]) => {
    return { label, figure: formatScoreLost(value, review), share: value / full };
  });
}

function sumOf(group: readonly LengthResult[], value: (row: LengthResult) => number): number {
  return group.reduce((sum, row) => sum + value(row), 0);
}

/** Joins the neighbouring lengths that have the fewest games, until the rows are few enough. */
function groupLengths(lengths: readonly LengthResult[]): [label: string, LengthResult[]][] {
  const groups = lengths.map((row) => [row]);
  while (groups.length > MAX_LENGTH_ROWS) {
    const pairs = groups.slice(1).map((group, at) => [...groups[at], ...group]);
    const sizes = pairs.map((pair) => sumOf(pair, ({ games }) => games));
    const at = sizes.indexOf(Math.min(...sizes));
    groups.splice(at, 2, pairs[at]);
  }
  return groups.map((group) => {
    const ends = new Set([group[0].length, group[group.length - 1].length]);
    return [[...ends].join("-"), group];
  });
}

function makeGapChart(review: Review): string[] {
  const gaps = groupLengths(review.lengths).map(([label, group]): [string, number] => {
    const total = sumOf(group, ({ own, yardstick }) => yardstick.points - own.points);
    return [label, perThousandGames({ total }, review)];
  });
  return makeChart(`Gap to ${review.yardstick.name}, by length`, scaledRows(gaps, review));
}

function makeWinsChart({ lengths, yardstick }: Review): string[] {
  const rows = groupLengths(lengths).map(([label, group]): BarLine => {
    const games = sumOf(group, ({ games }) => games);
    const share = sumOf(group, ({ own }) => own.won) / games;
    const theirs = `(${percent(sumOf(group, ({ yardstick }) => yardstick.won) / games)})`;
    return { label, figure: `${percent(share).padStart(4)} ${theirs.padStart(6)}`, share };
  });
  return makeChart(`Wins by length (${yardstick.name}'s)`, rows);
}

function makeMissesChart({ lengths, yardstick, run }: Review): string[] {
  const rows = groupLengths(lengths).map(([label, group]): BarLine => {
    const [own, theirs] = (["own", "yardstick"] as const)
      .map((who) =>
        sumOf(group, (row) => 0 - row[who].points) / sumOf(group, ({ games }) => games)
      );
    const figure = `${own.toFixed(2)} (${theirs.toFixed(2)})`;
    return { label, figure, share: own / run.rules.maxMisses };
  });
  return makeChart(`Misses a word by length (${yardstick.name}'s)`, rows);
}

function makeLengthChart(review: Review): string[] {
  if (review.basis === "search") return makeGapChart(review);
  return review.run.rules.scoring === "misses" ? makeMissesChart(review) : makeWinsChart(review);
}

function makeHabitChart(review: Review): string[] {
  const { habits, basis } = review;
  const costs = habits.map((cost): [string, number] => [
    habitName(cost.habit, basis),
    perThousandGames(cost, review),
  ]);
  return makeChart(habitsTitle(review), scaledRows(costs, review));
}

/** Where the score went: by word length on the left, and by habit on the right. */
export function makeCharts(review: Review): string {
  const left = makeLengthChart(review);
  const right = makeHabitChart(review);
  const width = Math.max(...left.map(displayWidth)) + 3;
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, at) => ((left[at] ?? "").padEnd(width) + (right[at] ?? "")).trimEnd(),
  ).join("\n");
}
