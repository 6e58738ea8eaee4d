import { stringify } from "@std/csv/stringify";
import { printable } from "./text.ts";

/** What a cell can hold. Null and undefined leave it empty. */
export type CsvCell = string | number | boolean | null | undefined;

/** How a CSV file is spelled. */
export interface CsvForm {
  /** Without a byte order mark Excel garbles accents. With one, a script misreads the header. */
  byteOrderMark: boolean;
  separator: CsvSeparator;
  /** Whether numbers are written as `2,5`. */
  decimalComma: boolean;
}

/** What can part the cells of a row, by name. */
export const CSV_SEPARATORS = { comma: ",", semicolon: ";", tab: "\t" } as const;
export type CsvSeparator = typeof CSV_SEPARATORS[keyof typeof CSV_SEPARATORS];

/** The form for scripts: UTF-8, commas and decimal points. */
export const PLAIN_CSV: CsvForm = { byteOrderMark: false, separator: ",", decimalComma: false };

/** Where Excel parts cells with `;` even in the languages that have a decimal point. */
const SEMICOLON_REGIONS = ["CH", "LI"];

function localeOf(name: string): Intl.Locale {
  try {
    return new Intl.Locale(name.replace(/[.@].*/, "").replaceAll("_", "-"));
  } catch (error) {
    if (error instanceof RangeError) return new Intl.Locale("en"); // Such as C.
    throw error;
  }
}

/**
 * The form that Excel opens by a double click in a locale, such as `fi-FI` or `de_CH.UTF-8`. Whoever
 * names another `separator` has another Excel: one that takes `;` mostly has decimal commas.
 */
export function excelCsv(name = "en", separator?: CsvSeparator): CsvForm {
  const locale = localeOf(name);
  // For a language that it does not know, Intl would go by this machine's.
  const decimalComma = (0.5).toLocaleString([locale, "en"]).includes(",");
  const usual = decimalComma || SEMICOLON_REGIONS.includes(locale.region ?? "") ? ";" : ",";
  const form = { byteOrderMark: true, separator: separator ?? usual, decimalComma };
  const isOther = form.separator !== usual && form.separator !== "\t";
  return isOther ? { ...form, decimalComma: form.separator === ";" } : form;
}

/** Where a formula could start: at the start of the text, or after anyone's separator. */
const BEFORE_FORMULA = /(?<=^|[,;\t])(?=[\s"]*[=+\-@＝＋－＠])|^(?=\t)/g;
/** A dictionary's ending, as in `die Katze, -n`. It could call nothing. */
const ENDING = /^, -[\p{L}\p{M}¨]*$/u;

/**
 * A spreadsheet would run text that starts like a formula. An apostrophe keeps it text. One that
 * expects another separator ignores the quotation marks, and starts a cell in the middle of ours.
 */
function asText(text: string): string {
  const shown = printable(text);
  return shown.replace(
    BEFORE_FORMULA,
    (_, at) => at > 0 && ENDING.test(shown.slice(at - 1)) ? "" : "'",
  );
}

/** A table as CSV, in which no text can become a formula. */
export function makeCsv(
  header: readonly string[],
  rows: readonly (readonly CsvCell[])[],
  { byteOrderMark, separator, decimalComma }: CsvForm = PLAIN_CSV,
): string {
  const spell = (cell: CsvCell): string => {
    if (typeof cell === "string") return asText(cell);
    return String(cell ?? "").replace(".", decimalComma ? "," : ".");
  };
  const cells = [header, ...rows].map((row) => row.map(spell));
  return stringify(cells, { separator, bom: byteOrderMark });
}
