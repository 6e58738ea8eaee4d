import { stringify } from "@std/csv/stringify";
import type { Run } from "../run/run.ts";
import { printable } from "../text/text.ts";
import type { Standing } from "./ranking.ts";

type Cell = string | number | boolean | undefined;

/** A spreadsheet would run text that starts like a formula. An apostrophe keeps it text. */
function asText(text: string): string {
  return printable(text).replace(/^(?=\s*[=+\-@＝＋－＠]|\t)/, "'");
}

function makeCsv(header: string, rows: readonly Cell[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => typeof cell === "string" ? asText(cell) : String(cell ?? ""))
  );
  return stringify([header.split(","), ...cells]);
}

/** A row for each finished game. */
export function makeRunCsv({ player, games }: Run): string {
  return makeCsv(
    "player,word,won,hits,misses,points,guesses",
    games.map(({ word, won, hits, misses, points, guesses }) => {
      return [player, word, won, hits, misses, points, guesses.join(" ")];
    }),
  );
}

/** A row for each entry, best first. */
export function makeRankingCsv(standings: readonly Standing[]): string {
  const round = (value: number | undefined, digits = 0): number | undefined =>
    value === undefined ? undefined : Number(value.toFixed(digits));
  return makeCsv(
    "rank,entry,player,score,score_low,score_high,lost,guesses_per_word,answer_ms," +
      "difference,difference_low,difference_high,verdict,fault",
    standings.map(({ run, estimate, difference, ...standing }) => [
      standing.rank,
      standing.label,
      run.player,
      standing.score,
      round(estimate.interval?.low),
      round(estimate.interval?.high),
      standing.lost,
      round(standing.guessesPerWord, 3),
      round(standing.answerMs, 3),
      round(difference?.mean),
      round(difference?.interval?.low),
      round(difference?.interval?.high),
      standing.verdict,
      run.fault?.kind,
    ]),
  );
}
