import { type GameRecord, isComplete, type Run, scoreOf, totalsOf } from "../run/run.ts";
import { estimateScore } from "../run/statistics.ts";
import {
  type Habit,
  HABITS,
  type JudgedMove,
  type Judgement,
  type Rival,
} from "../solver/review/results.ts";
import { counted, displayWidth, grouped, printable, quote, shorten } from "../text/text.ts";
import { makeBar, makeTextTable, margin } from "./layout.ts";
import { describePlan } from "./summary.ts";

const HABIT_NAMES: Record<Habit, string> = {
  ruledOut: "letter tried or ruled out",
  noSplit: "letter that tells nothing",
  cannotFit: "word that cannot fit",
  tooEarly: "word guessed too early",
  tooLate: "word guessed too late",
  weaker: "weaker letter",
};
const MOVES_SHOWN = 4;
const BAR_WIDTH = 12;
/** A full bar stands for at least this much score, so that trifles look like trifles. */
const LEAST_SCALE = 100;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function shown(text: string): string {
  return text === "" || /\s/.test(text) ? quote(text, 20) : printable(shorten(text, 30));
}

function makeChart(title: string, rows: readonly (readonly [string, number])[]): string[] {
  const most = Math.max(...rows.map(([, value]) => value));
  const labelWidth = Math.max(...rows.map(([label]) => label.length));
  return [
    title,
    ...rows.map(([label, value]) => {
      const figure = String(Math.round(value) + 0).padStart(5);
      return `  ${label.padEnd(labelWidth)} ${figure} ${
        makeBar(value / Math.max(most, LEAST_SCALE), BAR_WIDTH)
      }`;
    }),
  ];
}

/**
 * Each length's share of the gap. Neighbours are joined, so that there are as many rows as habits.
 */
function gapsByLength(games: readonly GameRecord[], rival: Rival): [string, number][] {
  const gaps = games.map(({ word, points }, at) => ({
    length: [...word].length,
    gap: rival.points[at] - points,
  })).sort((a, b) => a.length - b.length);
  const rows = [...Map.groupBy(gaps, ({ length }) => length).values()];
  while (rows.length > HABITS.length) {
    const sizes = rows.slice(1).map((row, at) => rows[at].length + row.length);
    const at = sizes.indexOf(Math.min(...sizes));
    rows.splice(at, 2, [...rows[at], ...rows[at + 1]]);
  }
  return rows.map((row) => {
    const lengths = new Set([row[0].length, row[row.length - 1].length]);
    return [[...lengths].join("-"), 1000 * sum(row.map(({ gap }) => gap)) / games.length];
  });
}

function sideBySide(left: readonly string[], right: readonly string[]): string {
  const width = Math.max(...left.map(displayWidth)) + 3;
  return right.map((line, at) => ((left[at] ?? "").padEnd(width) + line).trimEnd()).join("\n");
}

function describeBoard({ pattern, missed }: JudgedMove): string {
  return pattern + (missed.length > 0 ? ` (not ${shorten(missed.map(shown).join(" "), 24)})` : "");
}

/** The costliest move of each habit comes first, so that one habit cannot fill the screen. */
function costliest(moves: readonly JudgedMove[]): JudgedMove[] {
  const sorted = moves.filter(({ habit }) => habit).sort((a, b) =>
    b.loss - a.loss || b.fitting - a.fitting
  );
  const firstOfEach = (key: (move: JudgedMove) => unknown): JudgedMove[] =>
    [...Map.groupBy(sorted, key).values()].map(([first]) => first);
  const varied = new Set([
    ...firstOfEach(({ habit }) => habit),
    ...firstOfEach(({ pattern }) => pattern),
  ]);
  return [...varied].slice(0, MOVES_SHOWN).sort((a, b) => b.loss - a.loss);
}

function describeMove(move: JudgedMove, replayCommand: (word: string) => string): string {
  const { fitting, guess, better, loss, word } = move;
  return `  ${describeBoard(move)}, ${counted(fitting, "word fits", "words fit")}: guessed ` +
    `${shown(guess)}, better ${shown(better)}, ${loss.toFixed(2)} lost\n` +
    `    ${printable(replayCommand(word))}`;
}

function notesOn(run: Run, { remembers, rough }: Judgement): string[] {
  return [
    !isComplete(run) &&
    `The run ${run.fault ? "ended in a fault" : "was interrupted"}, and scored ${
      totalsOf(run).score
    }. This covers only its ${counted(run.games.length, "finished game")}.`,
    remembers && "This solver drops the words already played, and is judged knowing that.",
    run.skipDictionary && "This solver was not sent the list, but is judged as if it knew it.",
    rough && "Some large positions were judged by a narrow search, so their losses are rough.",
  ].filter((note) => note !== false);
}

/**
 * One screen that tells an author what to fix. `rivals` are the built-in solvers, weakest first.
 */
export function makeReviewText(
  run: Run,
  judgement: Judgement,
  rivals: readonly Rival[],
  replayCommand: (word: string) => string,
): string {
  const { games } = run;
  const points = games.map((game) => game.points);
  const score = (earned: readonly number[]): number => scoreOf(sum(earned), games.length);
  const others = rivals.map(({ name, points }) => `${name} ${score(points)}`).join(", ");
  const yardstick = rivals.find(({ name }) =>
    name === (judgement.remembers ? "champion" : "optimal")
  )!;
  const habits = HABITS.map((habit): [string, number] => {
    const losses = judgement.moves.filter((move) => move.habit === habit).map(({ loss }) => loss);
    return [HABIT_NAMES[habit], 1000 * sum(losses) / games.length];
  }).sort(([, a], [, b]) => b - a);
  const worst = costliest(judgement.moves).map((move) => describeMove(move, replayCommand));
  return [
    [
      `Review of ${quote(run.player, 30)}: ${printable(describePlan(run))}`,
      `Score ${score(points)} ${
        margin(estimateScore(points, run.rules.scoring))
      } (95%). On these words: ${others}`,
      ...notesOn(run, judgement),
    ].join("\n"),
    sideBySide(
      makeChart(`Gap to ${yardstick.name}, by length`, gapsByLength(games, yardstick)),
      makeChart("Expected score lost, by habit", habits),
    ),
    worst.length === 0
      ? "No guess was worse than the best that the search could find."
      : `Costliest moves (expected points lost in that game; a point is 1000 of score)\n${
        worst.join("\n")
      }`,
  ].join("\n\n");
}

/** One game, a row for each guess. */
export function makeWalkthroughText(run: Run, game: GameRecord, judgement: Judgement): string {
  const table = makeTextTable(
    [
      { title: "Board", align: "left" },
      { title: "Fit", align: "right" },
      { title: "Guess", align: "left" },
      { title: "Better", align: "left" },
      { title: "Loss", align: "right" },
      { title: "Why", align: "left" },
    ],
    judgement.moves.map(({ pattern, fitting, guess, better, loss, habit }) => [
      pattern,
      grouped(fitting),
      shown(guess),
      ...habit ? [shown(better), loss.toFixed(2), HABIT_NAMES[habit]] : ["", "", ""],
    ]),
  );
  const result = `${quote(run.player, 30)} ${game.won ? "won" : "lost"} ${quote(game.word)} with ` +
    `${counted(game.misses, "miss", "misses")}, for ${counted(game.points, "point")}.`;
  return `${[result, ...notesOn(run, judgement)].join("\n")}\n\n${table}`;
}
