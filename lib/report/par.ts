import { scoreOf } from "../run/run.ts";
import type { LengthPar } from "../solver/search/par_result.ts";
import { terminalSafeJson } from "../text/json.ts";
import { counted, grouped } from "../text/text.ts";
import type { ListIdentity } from "../words/word_list.ts";
import { makeTextTable } from "./layout.ts";

/** The figures for a whole list. */
export interface ParTotals {
  score: number;
  points: number;
  proven: boolean;
  words: number;
}

/** Adds the lengths up. */
export function parTotals(lengths: readonly LengthPar[]): ParTotals {
  const points = lengths.reduce((sum, { points }) => sum + points, 0);
  const words = lengths.reduce((sum, { words }) => sum + words, 0);
  const proven = lengths.every(({ proven }) => proven);
  return { score: scoreOf(points, words), points, proven, words };
}

/** A row for each length, then the list's par, or what is known of it. */
export function makeParText(lengths: readonly LengthPar[]): string {
  const table = makeTextTable(
    [
      { title: "Length", align: "right" },
      { title: "Words", align: "right" },
      { title: "Score", align: "right" },
      { title: "First guess", align: "left" },
      { title: "Status", align: "left" },
    ],
    lengths.map(({ length, words, points, firstGuess, proven }) => [
      String(length),
      grouped(words),
      String(scoreOf(points, words)),
      firstGuess,
      proven ? "proven" : "best found",
    ]),
  );
  const { score, points, proven, words } = parTotals(lengths);
  const total = `${grouped(points)} points on ${counted(words, "word")}`;
  return `${table}\n\n` +
    (proven
      ? `Par: ${score} (${total}), proven.`
      : `Par: at least ${score} (${total}), the best found in the time.\n` +
        "A longer --time may find more, or prove it.");
}

/** The same as JSON. */
export function makeParJson(list: ListIdentity, lengths: readonly LengthPar[]): string {
  const rows = lengths.map((row) => ({ ...row, score: scoreOf(row.points, row.words) }));
  return `${terminalSafeJson({ ...parTotals(lengths), list, lengths: rows })}\n`;
}
