import type { Run } from "../../../core/run/run.ts";
import { type CsvForm, makeCsv } from "../../../text/csv.ts";

/** A row for each finished game. */
export function makeRunCsv({ player, games }: Run, form?: CsvForm): string {
  return makeCsv(
    ["player", "word", "won", "hits", "misses", "points", "guesses"],
    games.map(({ word, won, hits, misses, points, guesses }) => {
      return [player, word, won, hits, misses, points, guesses.join(" ")];
    }),
    form,
  );
}
