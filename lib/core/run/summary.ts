import { counted, grouped } from "../../text/text.ts";
import type { Rules, Scoring } from "../rules.ts";
import {
  type GameRecord,
  isComplete,
  plannedGames,
  pointsByWord,
  type Run,
  scoreOf,
  type Totals,
} from "./run.ts";
import { type Estimate, estimateScore } from "./statistics.ts";

/** The last line of a run, as Hirsipuutin prints it. */
export function makeSummaryLine({ won, lost, score }: Totals): string {
  return `Won: ${won}; Lost: ${lost}; Score: ${score}`;
}

/** The running wins, losses and score, a line for each game, as Hirsipuutin saves them. */
export function makeScoreData(games: readonly GameRecord[]): string {
  let [won, points] = [0, 0];
  return games.map((game, index) => {
    won += Number(game.won);
    points += game.points;
    return `${won} ${index + 1 - won} ${scoreOf(points, index + 1)}\n`;
  }).join("");
}

/** The English for {@link describeScore}. A review's texts have it in other languages. */
export const SCORE_TEXTS = {
  /** Converts a number in English format, such as `1,024.5`, to this language's separators. */
  figure: (english: string): string => english,
  range: (low: string, high: string): string => `${low} to ${high}`,
  scoreInWords: {
    points: (figure: string): string => `${figure} points a word`,
    misses: (figure: string): string => `${figure} misses a word`,
    wins: (figure: string): string => `wins ${figure}%`,
  },
};

/** A score in words: `wins 76.1% (74.6 to 77.6)`, `2.31 misses a word (2.25 to 2.37)`. */
export function describeScore(
  { mean, interval }: Estimate,
  scoring: Scoring,
  texts: typeof SCORE_TEXTS = SCORE_TEXTS,
): string {
  const figure = (score: number): string =>
    texts.figure(
      scoring === "wins"
        ? (score / 10).toFixed(1)
        : (scoring === "misses" ? Math.max(0, -score / 1000) : score / 1000).toFixed(2),
    );
  const text = texts.scoreInWords[scoring](figure(mean));
  if (!interval) return text;
  const [low, high] = [figure(interval.low), figure(interval.high)];
  return `${text} (${scoring === "misses" ? texts.range(high, low) : texts.range(low, high)})`;
}

/** A run's score in words, if it counts wins or misses. Points need no explaining. */
export function describeRunScore(run: Run): string | undefined {
  const { scoring } = run.rules;
  if (scoring === "points" || run.games.length === 0) return undefined;
  return describeScore(estimateScore(pointsByWord(run), scoring), scoring);
}

/** What becomes of the words that a fault left unplayed. */
export function describeForfeit({ scoring }: Rules): string {
  return `The rest count as lost, with ${scoring === "misses" ? "every life used" : "no points"}.`;
}

/** Why a run is not complete and what its totals then cover, or undefined if it is complete. */
export function describeIncompleteRun(run: Run): string | undefined {
  if (isComplete(run)) return undefined;
  const played = `${grouped(run.games.length)} of ${counted(plannedGames(run), "game")}`;
  return run.fault
    ? `${run.fault.message}\nIt finished ${played}. ${describeForfeit(run.rules)}`
    : `Interrupted after ${played}. The summary covers only the games played.`;
}

/** Half the width of an estimate's interval, such as `±120`, or `±?` if it has none. */
export function margin({ interval }: Estimate): string {
  return `±${interval ? Math.round((interval.high - interval.low) / 2) : "?"}`;
}
