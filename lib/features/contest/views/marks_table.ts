// A round's marks, for a terminal and for a spreadsheet.
import { makeTextTable } from "../../../text/columns.ts";
import { type CsvCell, type CsvForm, makeCsv } from "../../../text/csv.ts";
import { printable } from "../../../text/text.ts";
import { type Mark } from "../../marking/marks.ts";
import type { Round } from "../round/round.ts";
import { STATE_NAMES } from "./about.ts";

/** The marks by name, in the standings' order. */
export function makeMarksText(marks: ReadonlyMap<string, Mark>): string {
  return makeTextTable(
    [{ title: "Player", align: "left" }, { title: "Mark", align: "right" }],
    Array.from(marks, ([player, mark]) => [printable(player), String(mark.value)]),
  );
}

/** A row for each player, in the class list's order if there is one, and with its other columns. */
export function makeRoundMarksCsv(
  round: Round,
  marks: ReadonlyMap<string, Mark>,
  scores: ReadonlyMap<string, number>,
  form: CsvForm,
): string {
  const { columns = [], players } = round.settings.classList ?? {};
  const standings = new Map(round.standings().map((standing) => [standing.player, standing]));
  const listed = players ?? Array.from(standings.keys(), (name) => ({ name, details: [] }));
  const own = ["mark", "state", "rank", "score", "skill", "attempts", "implausible"];
  const isTaken = (heading: string): boolean => ["name", ...own].includes(heading.toLowerCase());
  const theirs = columns.map((heading) => isTaken(heading) ? `${heading} (class list)` : heading);
  const rows = listed.map(({ name, details }): CsvCell[] => {
    const { state, result, attempts } = standings.get(name)!;
    const skill = result?.attempt.judgement?.skill;
    return [
      name,
      ...details,
      marks.get(name)?.value,
      STATE_NAMES[state],
      result?.rank,
      scores.get(name),
      skill && Math.round(skill.mean),
      attempts.length,
      attempts.filter(({ judgement }) => judgement?.implausible).length,
    ];
  });
  return makeCsv(["name", ...theirs, ...own], rows, form);
}
