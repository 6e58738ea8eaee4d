import { totalsOf } from "../../run/run.ts";
import { makeRunJson } from "../../run/run_format.ts";
import { terminalSafeJson } from "../../text/json.ts";
import type { Ranking } from "./ranking.ts";

/** A comparison as JSON: the entries best first, each with its figures and its whole run record. */
export function makeRankingJson({ measure, standings }: Ranking): string {
  const entries = standings.map(({ run, label, rank, estimate, ...standing }) => {
    const { guessesPerWord, answerMs, difference, verdict, name, skill, setting } = standing;
    const figures = terminalSafeJson({
      rank,
      entry: label,
      name,
      params: Object.fromEntries(setting?.values ?? []),
      player: run.player,
      ...totalsOf(run),
      interval: estimate.interval,
      skill: skill?.skill ?? null,
      luck: skill?.luck ?? null,
      implausible: skill?.implausible ?? false,
      evidence: skill?.evidence ?? null,
      guessesPerWord,
      answerMs,
      difference,
      verdict,
      fault: run.fault,
    });
    return `${figures.slice(0, -1)},"run":${makeRunJson(run).trimEnd()}}`;
  });
  return `{"entries": [\n${entries.join(",\n")}\n], "rankedBy": "${measure}"}\n`;
}
