// The words and figures that the text review and the page share.
import type { Scoring } from "../../rules/rules.ts";
import { isComplete, pointsByWord, scoreOf, type Totals, totalsOf } from "../../run/run.ts";
import { type Estimate, estimateScore } from "../../run/statistics.ts";
import type {
  Basis,
  Cost,
  Habit,
  JudgedRun,
  Review,
  RivalGame,
} from "../../solver/review/results.ts";
import { counted, printable, quote, shorten } from "../../text/text.ts";

const HABIT_NAMES: Record<Habit, string> = {
  ruledOut: "letter tried or ruled out",
  noSplit: "letter that tells nothing",
  cannotFit: "word that cannot fit",
  tooEarly: "word guessed too early",
  tooLate: "word guessed too late",
  notALetter: "guess that is not a letter",
  dictionaryWord: "word from the dictionary",
  weaker: "weaker letter",
};

const HABIT_ADVICE: Record<Habit, string> = {
  ruledOut: "Do not guess a letter twice, or one that is in none of the words that still fit.",
  noSplit:
    "All the words that still fitted had it in the same places. Guess one that tells them apart.",
  cannotFit: "Check a word against the board and the misses before naming it.",
  tooEarly: "Too many words still fitted. Narrow them down with a letter first.",
  tooLate: "Name the word as soon as only one or two can fit.",
  notALetter: "These rules take only one letter at a time. Anything else is a miss.",
  dictionaryWord: "No secret is in the dictionary, so naming one of its words always misses.",
  weaker:
    "For each letter, group the words that still fit by where it would show. Pick the letter that leaves the smallest groups.",
};

/** What is said of a guess that could not hit, where that cost nothing. */
export const SURE_MISS = "sure to miss, though it cost nothing here";

/** A full bar stands for at least this much score, so that trifles look like trifles. */
export const LEAST_SCALE: Record<Scoring, number> = { points: 100, misses: 100, wins: 20 };

/** What reports call a habit. */
export function habitName(habit: Habit, basis: Basis): string {
  return habit === "weaker" && basis === "estimate" ? "less likely letter" : HABIT_NAMES[habit];
}

/** How to be rid of a habit. */
export function habitAdvice(habit: Habit, { basis, run }: JudgedRun): string {
  if (habit === "ruledOut" && basis === "estimate") return "Leave out the letters already tried.";
  if (habit !== "weaker") return HABIT_ADVICE[habit];
  if (basis === "estimate") {
    return "Learn which letters go together in the dictionary, and not only its whole words.";
  }
  return run.rules.scoring === "points" && !run.rules.lettersOnly
    ? HABIT_ADVICE.weaker
    : "Only misses cost, so prefer a letter that most fitting words have and that tells them apart.";
}

/** The title of the chart of habits. */
export function habitsTitle({ basis }: JudgedRun): string {
  return `${
    basis === "search" ? "Expected score lost" : "Estimated extra misses a word"
  }, by habit`;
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

/** What a cost comes to on the score's scale. For an estimate, that is misses in 1,000 games. */
export function perThousandGames({ total }: Pick<Cost, "total">, { run }: JudgedRun): number {
  return total && 1000 * total / run.games.length;
}

/** A figure from {@link perThousandGames}. An estimate's is given as misses a word. */
export function formatScoreLost(score: number, { basis }: JudgedRun): string {
  return basis === "search" ? String(Math.round(score) + 0) : (score / 1000).toFixed(2);
}

/** One guess's loss by a search. Where that is a chance of winning, it is a percentage. */
export function formatLoss(loss: number, { run }: JudgedRun): string {
  return run.rules.scoring === "wins" ? percent(loss, 1) : loss.toFixed(2);
}

/** What losses are counted in: `points lost`, `wins lost` or `extra misses`. */
export function lossUnit({ run, basis }: JudgedRun): string {
  const { scoring } = run.rules;
  return basis === "estimate" || scoring === "misses" ? "extra misses" : `${scoring} lost`;
}

/** A sum of losses, with a third decimal if two would show none. */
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

/** A game that a hit lost can only have been lost by repeats. */
function describeRepeatLosses({ games }: JudgedRun): string | false {
  const { length } = games.filter(({ won, moves }) => !won && moves.at(-1)?.hit);
  return length > 0 && `The 32nd repeat of a letter that is already showing loses the game. ` +
      `That is how ${counted(length, "game was", "games were")} lost.`;
}

/** Why there is no skill figure, as a sentence, if there is none. */
export function describeNoSkill({ skill: { whyNone } }: Review): string | undefined {
  return whyNone === null ? undefined : `There is no skill estimate, as ${whyNone}.`;
}

/** Whether any guess was judged by a narrow search. */
export function isRough({ games }: JudgedRun): boolean {
  return games.some(({ moves }) => moves.some(({ rough }) => rough));
}

/** What a reader must know to read the figures rightly. */
export function notesOn(judged: JudgedRun): string[] {
  const { run, basis, remembers } = judged;
  return [
    !isComplete(run) && run.games.length > 0 &&
    `The run ${run.fault ? "had a fault" : "was interrupted"}, and scored ${
      totalsOf(run).score
    }. The rest of this covers only its ${counted(run.games.length, "finished game")}.`,
    describeRepeatLosses(judged),
    basis === "estimate" &&
    "The chances are estimates, which builtin:unseen makes from the dictionary alone.",
    remembers && "This solver drops the words already played, and is judged knowing that.",
    run.skipDictionary && "This solver was not sent the list, but is judged as if it knew it.",
    isRough(judged) &&
    "Some large positions were judged by a narrow search, so their losses are rough.",
  ].filter((note) => note !== false);
}

/** What to say when no position is listed. */
export function describeNoMistakes({ basis }: JudgedRun): string {
  return basis === "search"
    ? "No guess was worse than the best that the search could find."
    : "No guess was far from the odds that builtin:unseen estimates.";
}
