// A ranking for scripts and spreadsheets.
import { totalsOf } from "../../../core/run/run.ts";
import { makeRunJson } from "../../../core/run/run_format.ts";
import { describeIncompleteRun } from "../../../core/run/summary.ts";
import { type CsvCell, type CsvForm, makeCsv, PLAIN_CSV } from "../../../text/csv.ts";
import { literal, makeSection, makeTable, preformatted } from "../../../text/markdown.ts";
import { printable, terminalSafeJson } from "../../../text/text.ts";
import { notesAbout } from "./notes.ts";
import type { RankedEntrant, Ranking } from "./ranking.ts";
import { makePlots, makeRankingTable } from "./table.ts";

/** A comparison as JSON: the entries best first, each with its figures and its whole run record. */
export function makeRankingJson({ measure, standings }: Ranking): string {
  const entries = standings.map(({ run, label, rank, estimate, ...standing }) => {
    const { guessesPerWord, answerMs, difference, verdict, name, skill, setting } = standing;
    const figures = terminalSafeJson({
      rank,
      entry: label,
      name,
      student: standing.student,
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

type CsvColumn = [title: string, cell: (standing: RankedEntrant) => CsvCell];

function round(value: number | null | undefined, digits = 0): CsvCell {
  return typeof value === "number" ? Number(value.toFixed(digits)) : null;
}

/** Scripts rely on these columns and their order. Other columns are added only when they apply. */
const RANKING_FIELDS: readonly CsvColumn[] = [
  ["rank", ({ rank }) => rank],
  ["entry", ({ label }) => label],
  ["player", ({ run }) => run.player],
  ["score", ({ score }) => score],
  ["score_low", ({ estimate }) => round(estimate.interval?.low)],
  ["score_high", ({ estimate }) => round(estimate.interval?.high)],
  ["lost", ({ lost }) => lost],
  ["guesses_per_word", ({ guessesPerWord }) => round(guessesPerWord, 3)],
  ["answer_ms", ({ answerMs }) => round(answerMs, 3)],
  ["difference", ({ difference }) => round(difference?.mean)],
  ["difference_low", ({ difference }) => round(difference?.interval?.low)],
  ["difference_high", ({ difference }) => round(difference?.interval?.high)],
  ["verdict", ({ verdict }) => verdict],
  ["fault", ({ run }) => run.fault?.kind],
];

const SKILL_FIELDS: readonly CsvColumn[] = [
  ["skill", ({ skill }) => round(skill?.skill?.mean)],
  ["skill_low", ({ skill }) => round(skill?.skill?.interval?.low)],
  ["skill_high", ({ skill }) => round(skill?.skill?.interval?.high)],
  ["luck", ({ skill }) => round(skill?.luck)],
  ["implausible", ({ skill }) => skill?.implausible ?? false],
];

/**
 * A parameter's column. A value such as -1 is written as a number, so it is not escaped as a
 * formula.
 */
function paramField(name: string): CsvColumn {
  return [`param_${name}`, ({ setting }) => {
    const value = setting?.values.get(name);
    return Number.isFinite(Number(value)) && String(Number(value)) === value
      ? Number(value)
      : value;
  }];
}

/** A row for each entry, best first. The form for Excel also has the name and the skill columns. */
export function makeRankingCsv({ measure, standings }: Ranking, form: CsvForm = PLAIN_CSV): string {
  const params = new Set(standings.flatMap(({ setting }) => [...setting?.values.keys() ?? []]));
  const fields: CsvColumn[] = [
    ...RANKING_FIELDS,
    ...measure === "skill" || form.byteOrderMark ? SKILL_FIELDS : [],
    ...Array.from(params).sort().map(paramField),
  ];
  if (form.byteOrderMark) fields.splice(1, 0, ["name", ({ name }) => name]);
  const rows = standings.map((standing) => fields.map(([, cell]) => cell(standing)));
  return makeCsv(fields.map(([title]) => title), rows, form);
}

/** A row for each student of a marked class, in the download's order. */
export function makeMarksCsv({ measure, standings }: Ranking, form: CsvForm): string {
  const shared = (...titles: string[]): CsvColumn[] =>
    RANKING_FIELDS.filter(([title]) => titles.includes(title));
  const fields: CsvColumn[] = [
    ["name", ({ student }) => student!.name],
    ["id", ({ student }) => student!.id],
    ["mark", ({ student }) => student!.mark],
    ...shared("score", "score_low", "score_high"),
    ["won", ({ run }) => totalsOf(run).won],
    ...shared("lost", "guesses_per_word", "answer_ms"),
    ...shared("rank"),
    ...SKILL_FIELDS.filter(([title]) => measure === "skill" || title === "implausible"),
    ["late", ({ student }) => student!.late],
    ["fault", ({ run, neverStarted }) => neverStarted ?? run.fault?.kind],
    ["reason", ({ student }) => student!.reason],
    ["detail", ({ student }) => student!.detail],
    ["played", ({ student }) => student!.played],
    ["notes", ({ student }) => student!.notes.join(" ")],
  ];
  const rows = standings.toSorted((a, b) => a.given - b.given)
    .map((standing) => fields.map(([, cell]) => cell(standing)));
  return makeCsv(fields.map(([title]) => title), rows, form);
}

/** A Markdown section about a comparison. `played` describes the words and the rules. */
export function makeRankingMarkdown(played: string, ranking: Ranking): string {
  const { columns, rows } = makeRankingTable(ranking);
  return makeSection("Gallows comparison", played, [
    makeTable(columns, rows),
    notesAbout(ranking).map((note) => `- ${literal(note)}`).join("\n"),
    ...makePlots(ranking).map(preformatted),
    ...ranking.standings.filter(({ run }) => run.fault).map(({ name, run }) =>
      preformatted(`${printable(name)}: ${describeIncompleteRun(run)}`)
    ),
  ]);
}
