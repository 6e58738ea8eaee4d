import type { Round } from "../../contest/round.ts";
import type { Standing } from "../../contest/standings.ts";
import { type Cell, type CsvForm, makeCsv } from "../csv.ts";
import { STATE_NAMES } from "./about.ts";

function rounded(value: number | undefined): Cell {
  return value === undefined ? undefined : Math.round(value);
}

/** The columns after the class list's own. */
const COLUMNS: Record<string, (standing: Standing) => Cell> = {
  state: ({ state }) => STATE_NAMES[state],
  rank: ({ result }) => result?.rank,
  score: ({ result }) => result?.attempt.totals.score,
  skill: ({ result }) => rounded(result?.attempt.judgement?.skill?.mean),
  won: ({ result }) => result?.attempt.totals.won,
  lost: ({ result }) => result?.attempt.totals.lost,
  attempts: ({ attempts }) => attempts.length,
  given_back: ({ attempts }) => attempts.filter(({ status }) => status === "given-back").length,
  set_aside: ({ attempts }) => attempts.filter(({ setAside }) => setAside).length,
  implausible: ({ attempts }) => attempts.filter(({ judgement }) => judgement?.implausible).length,
  record: ({ result }) => result?.attempt.record,
};

/** A row for each player, in the class list's order if there is one, and with its other columns. */
export function makeGradebook(round: Round, form: CsvForm): string {
  const { columns = [], players } = round.settings.classList ?? {};
  const standings = new Map(round.standings().map((standing) => [standing.player, standing]));
  const rows = players ?? Array.from(standings.keys(), (name) => ({ name, details: [] }));
  const own = Object.keys(COLUMNS);
  const isTaken = (heading: string): boolean => ["name", ...own].includes(heading.toLowerCase());
  const theirs = columns.map((heading) => isTaken(heading) ? `${heading} (class list)` : heading);
  return makeCsv(
    ["name", ...theirs, ...own],
    rows.map(({ name, details }) => [
      name,
      ...details,
      ...Object.values(COLUMNS).map((cellOf) => cellOf(standings.get(name)!)),
    ]),
    form,
  );
}
