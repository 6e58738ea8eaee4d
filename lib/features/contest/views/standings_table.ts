import { describeScore, margin } from "../../../core/run/summary.ts";
import { makeTextTable, type TextColumn } from "../../../text/columns.ts";
import { type CsvCell, type CsvForm, makeCsv } from "../../../text/csv.ts";
import { printable } from "../../../text/text.ts";
import type { Round } from "../round/round.ts";
import type { Result, Standing } from "../round/standings.ts";
import { describeContest, STATE_NAMES } from "./about.ts";

/** Printable cells under their titles, for a terminal or a page. */
export interface StandingsTable {
  columns: TextColumn[];
  rows: string[][];
}

/** The index of the column with the players' names. */
export const PLAYER_COLUMN = 1;

type StandingsColumn = TextColumn & { cell(standing: Standing): string };

function ofResult(
  title: string,
  cell: (result: Result) => string | number,
  align: TextColumn["align"] = "right",
): StandingsColumn {
  return { title, align, cell: ({ result }) => result ? String(cell(result)) : "" };
}

/** The standings, with only the columns that may be published. */
export function makeStandingsTable(round: Round): StandingsTable {
  const { ranking, terms: { rules: { scoring } } } = round.settings;
  const bySkill = ranking === "skill";
  const sources: (StandingsColumn | false)[] = [
    ofResult("#", ({ rank }) => rank),
    { title: "Player", align: "left", cell: ({ player }) => printable(player) || "(no name)" },
    ofResult(bySkill ? "Skill" : "Score", ({ figure }) => figure),
    scoring === "points"
      ? ofResult("95%", ({ estimate }) => margin(estimate))
      : ofResult("In words", ({ estimate }) => describeScore(estimate, scoring), "left"),
    bySkill && ofResult("Score", ({ attempt }) => attempt.totals.score),
    ofResult("Lost", ({ attempt }) => attempt.totals.lost),
    { title: "Attempts", align: "right", cell: ({ attempts }) => String(attempts.length) },
    { title: "State", align: "left", cell: ({ state }) => STATE_NAMES[state] },
  ];
  const columns = sources.filter((source) => source !== false);
  const rows = round.standings().map((standing) => columns.map(({ cell }) => cell(standing)));
  return { columns, rows };
}

/** The standings for a terminal, headed by a description of the game and the ranking. */
export function makeStandingsText(round: Round): string {
  const { game, ranking } = describeContest(round.settings);
  const { columns, rows } = makeStandingsTable(round);
  const title = round.settings.round === null ? [] : [`Round ${round.settings.round}`];
  return [...title, game, ranking, "", makeTextTable(columns, rows)].join("\n");
}

function rounded(value: number | undefined): CsvCell {
  return value === undefined ? undefined : Math.round(value);
}

/** How to make each column's cell, by its heading. */
export type PlayerColumns = Record<string, (standing: Standing) => CsvCell>;

/** The gradebook's own columns. */
export const GRADEBOOK_COLUMNS = {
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
} satisfies PlayerColumns;

/** A row for each player, in the class list's order if there is one. Its columns precede `own`. */
export function makeGradebook(
  round: Round,
  form: CsvForm,
  own: PlayerColumns = GRADEBOOK_COLUMNS,
): string {
  const { columns = [], players } = round.settings.classList ?? {};
  const standings = new Map(round.standings().map((standing) => [standing.player, standing]));
  const rows = players ?? Array.from(standings.keys(), (name) => ({ name, details: [] }));
  const headings = Object.keys(own);
  const isTaken = (heading: string): boolean =>
    ["name", ...headings].includes(heading.toLowerCase());
  const theirs = columns.map((heading) => isTaken(heading) ? `${heading} (class list)` : heading);
  return makeCsv(
    ["name", ...theirs, ...headings],
    rows.map(({ name, details }) => [
      name,
      ...details,
      ...Object.values(own).map((cellOf) => cellOf(standings.get(name)!)),
    ]),
    form,
  );
}
