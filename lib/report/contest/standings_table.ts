import type { Round } from "../../contest/round.ts";
import type { Result, Standing } from "../../contest/standings.ts";
import { printable } from "../../text/text.ts";
import { type Column, makeTextTable, margin } from "../layout.ts";
import { describeScore } from "../summary.ts";
import { describeContest, STATE_NAMES } from "./about.ts";

/** Printable cells under their titles, for a terminal or a page. */
export interface Table {
  columns: Column[];
  rows: string[][];
}

/** Where the names are in a row. */
export const PLAYER_COLUMN = 1;

type Source = Column & { cell(standing: Standing): string };

function ofResult(
  title: string,
  cell: (result: Result) => string | number,
  align: Column["align"] = "right",
): Source {
  return { title, align, cell: ({ result }) => result ? String(cell(result)) : "" };
}

/** The standings, with nothing that may not be published. */
export function makeStandingsTable(round: Round): Table {
  const { ranking, terms: { rules: { scoring } } } = round.settings;
  const bySkill = ranking === "skill";
  const sources: (Source | false)[] = [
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

/** The standings for a terminal, under what was played and which run counts. */
export function makeStandingsText(round: Round): string {
  const { game, ranking } = describeContest(round.settings);
  const { columns, rows } = makeStandingsTable(round);
  const title = round.settings.round === null ? [] : [`Round ${round.settings.round}`];
  return [...title, game, ranking, "", makeTextTable(columns, rows)].join("\n");
}
