import { stringify } from "@std/csv/stringify";
import type { Run } from "../run/run.ts";
import { printable } from "../text/text.ts";

/** What a cell can hold. Null and undefined leave it empty. */
export type CsvCell = string | number | boolean | null | undefined;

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
  rows: readonly (readonly CsvCell[])[],
  { byteOrderMark, decimalComma }: CsvForm = PLAIN_CSV,
): string {
  const spell = (cell: CsvCell): string => {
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
