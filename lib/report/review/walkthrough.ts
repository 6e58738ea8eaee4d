import type { JudgedGame, JudgedMove, JudgedRun } from "../../solver/review/results.ts";
import { counted, grouped, quote } from "../../text/text.ts";
import { type Column, makeTextTable } from "../layout.ts";
import { formatChance, formatLoss, habitName, notesOn, shownGuess } from "./wording.ts";

const SEARCH_COLUMNS: readonly Column[] = [
  { title: "Board", align: "left" },
  { title: "Fit", align: "right" },
  { title: "Guess", align: "left" },
  { title: "Better", align: "left" },
  { title: "Loss", align: "right" },
  { title: "Why", align: "left" },
];

const ESTIMATE_COLUMNS: readonly Column[] = [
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
  if (!habit) return [pattern, ...played, "", "", ""];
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
