import { describeRules, HIRSIPUUTIN_RULES, type Rules, sameRules } from "../../../core/rules.ts";
import { scoreOf } from "../../../core/run/run.ts";
import { describeScore } from "../../../core/run/summary.ts";
import type { Terms } from "../../../core/run/terms.ts";
import type { LengthPar } from "../../../solver/search/par.ts";
import { makeTextTable } from "../../../text/columns.ts";
import { counted, grouped, terminalSafeJson } from "../../../text/text.ts";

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
export function makeParText(lengths: readonly LengthPar[], rules: Rules): string {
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
      proven ? "proven" : firstGuess ? "best found" : "not searched",
    ]),
  );
  const totals = parTotals(lengths);
  const { score, proven, words } = totals;
  const total = `${describePoints(totals.points, rules)} on ${counted(words, "word")}`;
  return [
    `${table}\n`,
    proven
      ? `Par: ${score} (${total}), proven.`
      : `Par: at least ${score} (${total}), the best found in the time.`,
    ...sameRules(rules, HIRSIPUUTIN_RULES) ? [] : [describeInWords(totals, rules)],
    ...describeSearched(lengths),
    ...proven ? [] : ["A longer --time may find more, or prove it."],
  ].join("\n");
}

/** Gives the score of just the searched lengths, since the total counts the others as all lost. */
function describeSearched(lengths: readonly LengthPar[]): string[] {
  const searched = lengths.filter(({ firstGuess }) => firstGuess !== "");
  if (searched.length === 0 || searched.length === lengths.length) return [];
  const { score, words } = parTotals(searched);
  const others = counted(words, "word");
  return [`That counts the lengths not searched as lost. The other ${others} score ${score}.`];
}

function describePoints(points: number, { scoring }: Rules): string {
  if (scoring === "misses") return counted(Math.abs(points), "miss", "misses");
  return scoring === "wins" ? counted(points, "win") : `${grouped(points)} points`;
}

function describeInWords({ points, words }: ParTotals, rules: Rules): string {
  const score = describeScore({ mean: 1000 * points / words, interval: null }, rules.scoring);
  return `With ${describeRules(rules)}: ${score}.`;
}

/** The figures of {@link makeParText}, as JSON. */
export function makeParJson(lengths: readonly LengthPar[], { list, rules }: Terms): string {
  const rows = lengths.map((row) => ({ ...row, score: scoreOf(row.points, row.words) }));
  return `${terminalSafeJson({ ...parTotals(lengths), list, rules, lengths: rows })}\n`;
}
