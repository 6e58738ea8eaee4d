import { totalsOf } from "../run/run.ts";
import { makeRunJson } from "../run/run_format.ts";
import { terminalSafeJson } from "../text/json.ts";
import type { Standing } from "./ranking.ts";

/** A comparison as JSON: the entries best first, each with its figures and its whole run record. */
export function makeRankingJson(standings: readonly Standing[]): string {
  const entries = standings.map(({ run, label, rank, estimate, ...standing }) => {
    const { guessesPerWord, answerMs, difference, verdict } = standing;
    const figures = terminalSafeJson({
      rank,
      entry: label,
      player: run.player,
      ...totalsOf(run),
      interval: estimate.interval,
      guessesPerWord,
      answerMs,
      difference,
      verdict,
      fault: run.fault,
    });
    return `${figures.slice(0, -1)},"run":${makeRunJson(run).trimEnd()}}`;
  });
  return `{"entries": [\n${entries.join(",\n")}\n]}\n`;
}
