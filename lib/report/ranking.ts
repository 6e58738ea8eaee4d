import { type Fault, meanAnswerMs, pointsByWord, type Run, totalsOf } from "../run/run.ts";
import {
  ALPHA,
  type Estimate,
  estimateDifference,
  estimateScore,
  isWorse,
} from "../run/statistics.ts";
import { printable, shorten } from "../text/text.ts";
import { type Column, duration, makeBar, makeTextTable, margin, signed } from "./layout.ts";

/** A run in a comparison, and what the user called it. */
export interface Entry {
  label: string;
  run: Run;
}

/** An entry's place in a comparison. */
export interface Standing extends Entry {
  /** From 1. Equal points share a rank. */
  rank: number;
  score: number;
  estimate: Estimate;
  lost: number;
  guessesPerWord: number;
  answerMs: number;
  /** From the leader, word by word. Null for the leader. */
  difference: Estimate | null;
  verdict: "leader" | "worse" | "too close to call";
}

/** Saved runs may have had their words in different orders, as a server's do. */
function pointsInWordOrder(run: Run): number[] {
  const { words } = run;
  const points = pointsByWord(run);
  return [...points.keys()].sort((a, b) => words[a] < words[b] ? -1 : Number(words[a] > words[b]))
    .map((at) => points[at]);
}

/** Ranks runs of the same words, each complete or ended by a fault, best first. */
export function rankEntries(entries: readonly Entry[]): Standing[] {
  const measured = entries.map((entry) => {
    const points = pointsInWordOrder(entry.run);
    return { entry, points, estimate: estimateScore(points, entry.run.rules.scoring) };
  }).sort((a, b) => b.estimate.mean - a.estimate.mean);
  // Any entry could have come out as the leader, so the risk is shared among all pairs.
  const alpha = ALPHA / (entries.length * (entries.length - 1) / 2);
  return measured.map(({ entry, points, estimate }, place) => {
    const { games, times } = entry.run;
    const { score, lost } = totalsOf(entry.run);
    const guesses = games.reduce((sum, game) => sum + game.guesses.length, 0);
    const difference = place === 0 ? null : estimateDifference(points, measured[0].points, alpha);
    return {
      ...entry,
      rank: 1 + measured.findIndex((other) => other.estimate.mean === estimate.mean),
      score,
      estimate,
      lost,
      guessesPerWord: games.length === 0 ? 0 : guesses / games.length,
      answerMs: meanAnswerMs(times),
      difference,
      verdict: !difference ? "leader" : isWorse(difference) ? "worse" : "too close to call",
    };
  });
}

/** The columns of a ranking as people read it. */
export const RANKING_COLUMNS: readonly Column[] = [
  { title: "#", align: "right" },
  { title: "Entry", align: "left" },
  { title: "Score (95%)", align: "right" },
  { title: "", align: "left" },
  { title: "Lost", align: "right" },
  { title: "Guesses", align: "right" },
  { title: "Answer", align: "right" },
  { title: "vs leader", align: "right" },
  { title: "Verdict", align: "left" },
];

function markFault(fault: Fault | null): string {
  return fault ? ` (fault: ${fault.kind})` : "";
}

/** The cells under {@link RANKING_COLUMNS}. Labels are as the user typed them. */
export function rankingCells(standings: readonly Standing[]): string[][] {
  return standings.map(({ run, difference, ...standing }) => [
    String(standing.rank),
    standing.label,
    `${standing.score} ${margin(standing.estimate)}`,
    makeBar(standing.score / standings[0].score, 10),
    String(standing.lost),
    run.games.length === 0 ? "-" : standing.guessesPerWord.toFixed(2),
    duration(standing.answerMs),
    difference ? `${signed(difference.mean)} ${margin(difference)}` : "",
    standing.verdict + markFault(run.fault),
  ]);
}

/** Keeps a long label's end too, since that is where a file's name is. */
function fitLabel(label: string): string {
  const letters = [...printable(label)];
  return letters.length <= 48 ? letters.join("") : shorten(letters.join(""), 15) +
    letters.slice(-32).join("");
}

/** A ranking for a terminal. */
export function makeRankingText(standings: readonly Standing[]): string {
  const rows = rankingCells(standings).map((cells) => cells.with(1, fitLabel(cells[1])));
  return makeTextTable(RANKING_COLUMNS, rows);
}
