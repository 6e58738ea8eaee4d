import { stringify } from "@std/csv/stringify";
import { printable } from "./text.ts";

/** What a cell can hold. Null and undefined leave it empty. */
export type CsvCell = string | number | boolean | null | undefined;

/** A CSV dialect. */
export interface CsvForm {
  /** Without a byte order mark Excel garbles accents. With one, a script misreads the header. */
  byteOrderMark: boolean;
  separator: CsvSeparator;
  /** Whether numbers are written as `2,5`. */
  decimalComma: boolean;
}

/** The CSV separators, by name. */
export const CSV_SEPARATORS = { comma: ",", semicolon: ";", tab: "\t" } as const;
export type CsvSeparator = typeof CSV_SEPARATORS[keyof typeof CSV_SEPARATORS];

/** The form for scripts: UTF-8, commas and decimal points. */
export const PLAIN_CSV: CsvForm = { byteOrderMark: false, separator: ",", decimalComma: false };

/** The regions where Excel's separator is `;` even for languages that use a decimal point. */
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
 * The dialect that Excel opens on a double click in a locale, such as `fi-FI` or `de_CH.UTF-8`. An
 * explicit `separator` that differs from the locale's means that the file is for an Excel in
 * another locale. Decimal commas are then used with `;`, as most such locales do.
 */
export function excelCsv(name = "en", separator?: CsvSeparator): CsvForm {
  const locale = localeOf(name);
  // "en" is the fallback, since for an unknown language Intl would use this machine's locale.
  const decimalComma = (0.5).toLocaleString([locale, "en"]).includes(",");
  const usual = decimalComma || SEMICOLON_REGIONS.includes(locale.region ?? "") ? ";" : ",";
  const form = { byteOrderMark: true, separator: separator ?? usual, decimalComma };
  const isOther = form.separator !== usual && form.separator !== "\t";
  return isOther ? { ...form, decimalComma: form.separator === ";" } : form;
}

/** Where a formula could start: at the start of the text, or after any common separator. */
const BEFORE_FORMULA = /(?<=^|[,;\t])(?=[\s"]*[=+\-@＝＋－＠])|^(?=\t)/g;
/** A word ending as dictionaries write it, as in `die Katze, -n`. It is harmless as a formula. */
const ENDING = /^, -[\p{L}\p{M}¨]*$/u;

/**
 * Puts an apostrophe before any text that a spreadsheet would run as a formula. That includes text
 * in the middle of a cell: a spreadsheet that expects another separator ignores our quotation
 * marks, and starts a new cell there.
 */
function escapeFormulas(text: string): string {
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
  const formatCell = (cell: CsvCell): string => {
    if (typeof cell === "string") return escapeFormulas(cell);
    return String(cell ?? "").replace(".", decimalComma ? "," : ".");
  };
  const cells = [header, ...rows].map((row) => row.map(formatCell));
  return stringify(cells, { separator, bom: byteOrderMark });
}
