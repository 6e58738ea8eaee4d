// A round's marks, for a terminal and for a spreadsheet.
import { makeTextTable } from "../../../text/columns.ts";
import type { CsvForm } from "../../../text/csv.ts";
import { printable } from "../../../text/text.ts";
import { type Mark } from "../../marking/marks.ts";
import type { Round } from "../round/round.ts";
import { GRADEBOOK_COLUMNS, makeGradebook } from "./standings_table.ts";

/** The marks by name, in the standings' order. */
export function makeMarksText(marks: ReadonlyMap<string, Mark>): string {
  return makeTextTable(
    [{ title: "Player", align: "left" }, { title: "Mark", align: "right" }],
    Array.from(marks, ([player, mark]) => [printable(player), String(mark.value)]),
  );
}

/** A gradebook with the marks, and the scores that they were given for. */
export function makeRoundMarksCsv(
  round: Round,
  marks: ReadonlyMap<string, Mark>,
  scores: ReadonlyMap<string, number>,
  form: CsvForm,
): string {
  const { state, rank, skill, attempts, implausible } = GRADEBOOK_COLUMNS;
  return makeGradebook(round, form, {
    mark: ({ player }) => marks.get(player)?.value,
    state,
    rank,
    score: ({ player }) => scores.get(player),
    skill,
    attempts,
    implausible,
  });
}
