import { describePlan } from "../../../core/run/planning.ts";
import { describeIncompleteRun, describeScore, margin } from "../../../core/run/summary.ts";
import { makeTextTable, type TextColumn } from "../../../text/columns.ts";
import { signed } from "../../../text/layout.ts";
import { counted, grouped, printable, quote, shorten } from "../../../text/text.ts";
import type {
  JudgedGame,
  JudgedMove,
  JudgedRun,
  PositionCost,
  Review,
  Situation,
} from "../judging/results.ts";
import { reviewEn } from "../texts/en.ts";
import { makeCharts } from "./charts.ts";
import { positionsToShow } from "./examples.ts";
import {
  countedScore,
  describeNoSkill,
  formatChance,
  formatLoss,
  formatScoreLost,
  formatTotal,
  habitAdvice,
  habitName,
  hasUnreviewed,
  notesOn,
  perThousandGames,
  positionsHeading,
  scoreOfGames,
  shownGuess,
} from "./wording.ts";

/** How many positions fit on a screen. An estimate also lists that many lost words. */
const ON_A_SCREEN = { search: 4, estimate: 3 };
/** The most candidates that are listed under a position. */
const FEW = 6;

function describeSkill(review: Review): string[] {
  const { skill, luck, evidence } = review.skill;
  return [
    skill &&
    `Skill ${Math.round(skill.mean) + 0} ${margin(skill)} (95%), luck ${signed(luck ?? 0)}. ` +
      "Skill is the score with the luck taken out.",
    describeNoSkill(review),
    evidence && `This run is implausible. ${evidence}`,
  ].filter((line) => typeof line === "string");
}

function describeScores(review: Review): string[] {
  const { games, rivals, run: { rules: { scoring } } } = review;
  const { score, won, lost, estimate } = countedScore(review);
  const others = rivals.map(({ name, games }) => `${name} ${scoreOfGames(games)}`).join(", ");
  const headline = `Score ${score} ${margin(estimate)} (95%).`;
  return [
    ...hasUnreviewed(review)
      ? [
        `${headline} Won ${grouped(won)} of ${grouped(won + lost)}.`,
        `On just the finished games: this solver ${scoreOfGames(games)}, ${others}`,
      ]
      : [`${headline} On these words: ${others}`],
    ...scoring === "points" ? [] : [`In words: ${describeScore(estimate, scoring)}.`],
  ];
}

function describeBoard({ pattern, missed }: Situation): string {
  const misses = shorten(missed.map(shownGuess).join(" "), 24);
  return missed.length > 0 ? `${pattern} (not ${misses})` : pattern;
}

function describeMistake(position: PositionCost, review: Review): string {
  const { move: { guess, better, fitting, chances }, guesses, total, games } = position;
  const [own, best] = [shownGuess(guess), shownGuess(better)];
  const others = guesses.length > 1 ? ` (or ${counted(guesses.length - 1, "other")})` : "";
  const often = games > 1 ? ` in ${counted(games, "game")}` : "";
  if (chances) {
    return `: guessed ${own} (${formatChance(chances.guess)}), ` +
      `likelier ${best} (${formatChance(chances.better)})${often}`;
  }
  const unit = review.run.rules.scoring === "misses" ? "extra" : "lost";
  return `, ${counted(fitting!.count, "word fits", "words fit")}: guessed ${own}${others}, ` +
    `better ${best}, ${formatTotal(total)} ${unit}${often}`;
}

function describePosition(position: PositionCost, review: Review): string[] {
  const candidates = position.move.fitting?.words ?? [];
  const command = review.replayCommand(position.example.word);
  return [
    `  ${describeBoard(position.move)}${describeMistake(position, review)}`,
    candidates.length > 0 && candidates.length <= FEW && `    fitting: ${candidates.join(", ")}`,
    command !== undefined && `    ${printable(command)}`,
  ].filter((line) => line !== false);
}

function describePositions(review: Review, top: number): string {
  if (review.positions.length === 0) return reviewEn.noMistakes[review.basis];
  const [name, meaning] = positionsHeading(review);
  const title = `${name} (${meaning})`;
  const shown = positionsToShow(review, top);
  return [title, ...shown.flatMap((position) => describePosition(position, review))].join("\n");
}

/** Lists the lost words. Those that the yardstick won come first, since they were winnable. */
function describeLostWords({ games, yardstick }: Review, top: number): string {
  const lost = games.map((game, at) => ({ game, rivalWon: yardstick.games[at].won }))
    .filter(({ game }) => !game.won).sort((a, b) => Number(b.rivalWon) - Number(a.rivalWon));
  if (lost.length === 0) return "No word was lost.";
  const winnable = grouped(lost.filter(({ rivalWon }) => rivalWon).length);
  const titles = [
    `Lost words (${grouped(lost.length)})`,
    "Last board",
    `${yardstick.name} won ${winnable}`,
  ];
  return makeTextTable(
    titles.map((title) => ({ title, align: "left" })),
    lost.slice(0, top).map(({ game, rivalWon }) => [
      `  ${game.word}`,
      describeBoard(game.last),
      rivalWon ? "won" : "lost",
    ]),
  );
}

/** The costliest habit, advice on fixing it and an example position, in plain sentences. */
export function makeFirstAdvice(review: Review): string {
  const { habits: [costliest], basis } = review;
  if (review.games.length === 0) return "There is no finished game to review.";
  if (costliest.times === 0) return reviewEn.noMistakes[review.basis];
  const { habit } = costliest;
  const cost = formatScoreLost(perThousandGames(costliest, review), review);
  const example = positionsToShow(review, Infinity).find(({ move }) => move.habit === habit)!;
  return [
    `Fix this first: ${habitName(habit, basis)}. It cost you about ${cost} ` +
    `${basis === "search" ? "points of score" : "extra misses a word"}.`,
    habitAdvice(habit, review),
    `For example, ${describeBoard(example.move)}${describeMistake(example, review)}.`,
  ].join("\n");
}

/** About one screen that tells an author what to fix, with the `top` positions. */
export function makeReviewText(review: Review, top = ON_A_SCREEN[review.basis]): string {
  const { run, basis } = review;
  const heading = `Review of ${quote(run.player, 30)}: ${printable(describePlan(run))}`;
  if (run.games.length === 0) {
    return [heading, "There is no finished game to review.", describeIncompleteRun(run)].join("\n");
  }
  return [
    [heading, ...describeScores(review), ...describeSkill(review), ...notesOn(review)].join("\n"),
    makeCharts(review),
    ...basis === "estimate" ? [describeLostWords(review, top)] : [],
    describePositions(review, top),
  ].join("\n\n");
}

const SEARCH_COLUMNS: readonly TextColumn[] = [
  { title: "Board", align: "left" },
  { title: "Fit", align: "right" },
  { title: "Guess", align: "left" },
  { title: "Better", align: "left" },
  { title: "Loss", align: "right" },
  { title: "Why", align: "left" },
];

const ESTIMATE_COLUMNS: readonly TextColumn[] = [
  { title: "Board", align: "left" },
  { title: "Guess", align: "left" },
  { title: "Chance", align: "right" },
  { title: "Likelier", align: "left" },
  { title: "Chance", align: "right" },
  { title: "Why", align: "left" },
];

function makeRow(move: JudgedMove, judged: JudgedRun): string[] {
  const { pattern, fitting, guess, better, loss, habit, chances } = move;
  const played = fitting
    ? [grouped(fitting.count), shownGuess(guess)]
    : [shownGuess(guess), chances ? formatChance(chances.guess) : ""];
  if (!habit) return [pattern, ...played, "", "", move.sureMiss ? reviewEn.verdicts.sureMiss : ""];
  const figure = chances ? formatChance(chances.better) : formatLoss(loss, judged);
  return [pattern, ...played, shownGuess(better), figure, habitName(habit, judged.basis)];
}

/** One game, a row for each guess. */
export function makeWalkthroughText(judged: JudgedRun, game: JudgedGame): string {
  const { player, rules } = judged.run;
  const columns = judged.basis === "search" ? SEARCH_COLUMNS : ESTIMATE_COLUMNS;
  const table = makeTextTable(columns, game.moves.map((move) => makeRow(move, judged)));
  const earned = rules.scoring === "points" ? `, for ${counted(game.points, "point")}` : "";
  const result = `${quote(player, 30)} ${game.won ? "won" : "lost"} ${quote(game.word)} with ` +
    `${counted(game.misses, "miss", "misses")}${earned}.`;
  return `${[result, ...notesOn({ ...judged, games: [game] })].join("\n")}\n\n${table}`;
}
