import { stringify } from "@std/csv/stringify";
import type { Run } from "../run/run.ts";
import { printable } from "../text/text.ts";
import type { Ranking, Standing } from "./ranking/ranking.ts";

/** What a cell can hold. Null and undefined leave it empty. */
export type Cell = string | number | boolean | null | undefined;

/** How a CSV file is spelled. */
export interface CsvForm {
  /** Without a byte order mark Excel garbles accents. With one, a script misreads the header. */
  byteOrderMark: boolean;
  /** Whether numbers are written as `2,5`, and cells are therefore parted by `;`. */
  decimalComma: boolean;
}

/** The form for scripts: UTF-8, commas and decimal points. */
export const PLAIN_CSV: CsvForm = { byteOrderMark: false, decimalComma: false };

/** The form that Excel opens by a double click in `locale`, such as `fi-FI`. */
export function excelCsv(locale = "en"): CsvForm {
  try {
    return { byteOrderMark: true, decimalComma: (0.5).toLocaleString(locale).includes(",") };
  } catch (error) {
    if (error instanceof RangeError) return excelCsv(); // Not a language tag.
    throw error;
  }
}

/** Where a formula could start: at the start of the text, or after anyone's separator. */
const BEFORE_FORMULA = /(?<=^|[,;\t])(?=[\s"]*[=+\-@＝＋－＠])|^(?=\t)/g;

/**
 * A spreadsheet would run text that starts like a formula. An apostrophe keeps it text. One that
 * expects another separator ignores the quotation marks, and starts a cell in the middle of ours.
 */
function asText(text: string): string {
  return printable(text).replace(BEFORE_FORMULA, "'");
}

/** A table as CSV, in which no text can become a formula. */
export function makeCsv(
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
  { byteOrderMark, decimalComma }: CsvForm = PLAIN_CSV,
): string {
  const spell = (cell: Cell): string => {
    if (typeof cell === "string") return asText(cell);
    return String(cell ?? "").replace(".", decimalComma ? "," : ".");
  };
  const cells = [header, ...rows].map((row) => row.map(spell));
  return stringify(cells, { separator: decimalComma ? ";" : ",", bom: byteOrderMark });
}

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

type Field = [title: string, cell: (standing: Standing) => Cell];

function round(value: number | null | undefined, digits = 0): Cell {
  return typeof value === "number" ? Number(value.toFixed(digits)) : null;
}

/** Scripts count on these and their order. Further columns come only when they have a use. */
const RANKING_FIELDS: readonly Field[] = [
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

const SKILL_FIELDS: readonly Field[] = [
  ["skill", ({ skill }) => round(skill?.skill?.mean)],
  ["skill_low", ({ skill }) => round(skill?.skill?.interval?.low)],
  ["skill_high", ({ skill }) => round(skill?.skill?.interval?.high)],
  ["luck", ({ skill }) => round(skill?.luck)],
  ["implausible", ({ skill }) => skill?.implausible ?? false],
];

/** A value such as -1 is a number, which needs no apostrophe. */
function paramField(name: string): Field {
  return [`param_${name}`, ({ setting }) => {
    const value = setting?.values.get(name);
    return Number.isFinite(Number(value)) && String(Number(value)) === value
      ? Number(value)
      : value;
  }];
}

/** A row for each entry, best first. The form for Excel, which no old script reads, names them. */
export function makeRankingCsv({ measure, standings }: Ranking, form: CsvForm = PLAIN_CSV): string {
  const params = new Set(standings.flatMap(({ setting }) => [...setting?.values.keys() ?? []]));
  const fields: Field[] = [
    ...RANKING_FIELDS,
    ...measure === "skill" || form.byteOrderMark ? SKILL_FIELDS : [],
    ...Array.from(params).sort().map(paramField),
  ];
  if (form.byteOrderMark) fields.splice(1, 0, ["name", ({ name }) => name]);
  const rows = standings.map((standing) => fields.map(([, cell]) => cell(standing)));
  return makeCsv(fields.map(([title]) => title), rows, form);
}
