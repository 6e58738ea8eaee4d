// The words and figures that the text review and the page share.
import type { Scoring } from "../../../core/rules.ts";
import { isComplete, pointsByWord, scoreOf, type Totals, totalsOf } from "../../../core/run/run.ts";
import { type Estimate, estimateScore } from "../../../core/run/statistics.ts";
import { printable, quote, shorten } from "../../../text/text.ts";
import type { Basis, Cost, Habit, JudgedRun, Review, RivalGame } from "../judging/results.ts";
import { reviewEn, type ReviewTexts } from "../texts/en.ts";

/** A full bar stands for at least this much score, so that small losses get short bars. */
export const LEAST_SCALE: Record<Scoring, number> = { points: 100, misses: 100, wins: 20 };

function habitKind(habit: Habit, basis: Basis): keyof ReviewTexts["habits"] {
  return habit === "weaker" && basis === "estimate" ? "unlikely" : habit;
}

/** What reports call a habit. */
export function habitName(habit: Habit, basis: Basis, texts: ReviewTexts = reviewEn): string {
  return texts.habits[habitKind(habit, basis)][0];
}

/** Advice on fixing a habit. */
export function habitAdvice(
  habit: Habit,
  { basis, run: { rules } }: JudgedRun,
  texts: ReviewTexts = reviewEn,
): string {
  const kind = habitKind(habit, basis);
  if (kind === "ruledOut" && basis === "estimate") return texts.triedAdvice;
  const onlyMissesCost = rules.scoring !== "points" || rules.lettersOnly;
  return kind === "weaker" && onlyMissesCost ? texts.safeLetterAdvice : texts.habits[kind][1];
}

/** The title of the chart of habits. */
export function habitsTitle({ basis }: JudgedRun): string {
  const measure = basis === "search" ? "Expected score lost" : "Estimated extra misses a word";
  return `${measure}, by habit`;
}

/** The title of the list of positions, and what its figures mean. */
export function positionsHeading(judged: JudgedRun): [title: string, meaning: string] {
  if (judged.basis === "estimate") {
    return ["Guesses furthest from unseen's odds", "estimated chances of a hit"];
  }
  const worth = Number(perThousandGames({ total: 1 }, judged).toPrecision(2));
  const unit = { points: "point lost", wins: "win lost", misses: "extra miss" };
  return [
    "Costliest positions",
    `each ${unit[judged.run.rules.scoring]} takes ${worth} off your score`,
  ];
}

/** A guess as reports show it: short, printable, and quoted if it would be hard to see. */
export function shownGuess(text: string): string {
  return text === "" || /\s/.test(text) ? quote(text, 20) : printable(shorten(text, 30));
}

/** A share as a percentage: `76%`, or with one decimal `76.1%`. */
export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** An estimated chance of a hit. An estimate is never certain, so it stops at 99%. */
export function formatChance(chance: number): string {
  return percent(Math.min(chance, 0.99));
}

/** The score of some games. */
export function scoreOfGames(games: readonly RivalGame[]): number {
  return scoreOf(games.reduce((sum, { points }) => sum + points, 0), games.length);
}

/** The score of the finished games, and how far chance could have moved it. */
export function estimateOf({ run }: JudgedRun): Estimate {
  return estimateScore(run.games.map(({ points }) => points), run.rules.scoring);
}

/** A cost in units of score. For an estimate, the unit is misses per 1,000 games. */
export function perThousandGames({ total }: Pick<Cost, "total">, { run }: JudgedRun): number {
  return total && 1000 * total / run.games.length;
}

/** A figure from {@link perThousandGames}. An estimate's is given as misses a word. */
export function formatScoreLost(score: number, { basis }: JudgedRun): string {
  return basis === "search" ? String(Math.round(score) + 0) : (score / 1000).toFixed(2);
}

/** Formats one guess's loss from a search. Where wins are scored, it is a percentage. */
export function formatLoss(loss: number, { run }: JudgedRun): string {
  return run.rules.scoring === "wins" ? percent(loss, 1) : loss.toFixed(2);
}

/** Formats a sum of losses, with a third decimal if it is below 0.01. */
export function formatTotal(total: number): string {
  return total.toFixed(total < 0.01 ? 3 : 2);
}

/** The score that counted: after a fault, with the unfinished words as lost. */
export function countedScore({ run }: JudgedRun): Totals & { estimate: Estimate } {
  return { ...totalsOf(run), estimate: estimateScore(pointsByWord(run), run.rules.scoring) };
}

/** Whether the score counts words that the review has no game of. */
export function hasUnreviewed({ run }: JudgedRun): boolean {
  return pointsByWord(run).length > run.games.length;
}

/** Why there is no skill figure, as a sentence, if there is none. */
export function describeNoSkill(
  { skill: { whyNone } }: Review,
  texts: ReviewTexts = reviewEn,
): string | undefined {
  return whyNone === null ? undefined : texts.noSkill(whyNone);
}

/** Whether any guess was judged by a narrow search. */
export function isRough({ games }: JudgedRun): boolean {
  return games.some(({ moves }) => moves.some(({ rough }) => rough));
}

/** The notes that a reader needs to interpret the figures. */
export function notesOn(judged: JudgedRun, texts: ReviewTexts = reviewEn): string[] {
  const { run, games, basis, remembers } = judged;
  // A lost game whose last guess hit can only have been lost by repeats.
  const lostByRepeats = games.filter(({ won, moves }) => !won && moves.at(-1)?.hit).length;
  return [
    !isComplete(run) && run.games.length > 0 &&
    texts.unfinished(!!run.fault, totalsOf(run).score, run.games.length),
    lostByRepeats > 0 && texts.repeatLosses(lostByRepeats),
    basis === "estimate" && texts.notes.estimate,
    remembers && texts.notes.remembers,
    run.skipDictionary && texts.notes.noList,
    isRough(judged) && texts.notes.rough,
  ].filter((note) => note !== false);
}
