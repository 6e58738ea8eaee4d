import { parse as parseCsv } from "@std/csv/parse";

/** A line of a file that says something. */
export interface Line {
  /** Counted from 1, as an editor does. */
  number: number;
  text: string;
}

/** What parts the cells of a row. A space stands for any run of white space. */
export type Separator = "\t" | ";" | "," | "|" | " ";

/** Marks that come along when text is pasted or files are joined, and that nobody can see. */
const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u2060\u00ad\cZ]/g;

/** Blank lines, a spreadsheet's empty rows and its `sep=` line, and Markdown's fences and rules. */
const FILLER = /^(?:[\s,;"]*|"?sep=.?"?\s*|```\w*\s*|[\s:-]*\|[\s|:-]*)$/;

/** A comment, but not a header whose first column is called `#`. */
const COMMENT = /^\s*"?#(?!"?[\t,;]"?(?:word|sana|wort|name)"?(?:[\t,;]|\s*$))/i;

/** The lines of `text` that hold something, whichever line break it uses. */
export function contentLines(text: string): Line[] {
  const lines: Line[] = [];
  text.replace(INVISIBLE, "").split(/\r\n?|[\n\f\u0085\u2028\u2029]/).forEach((text, index) => {
    if (!FILLER.test(text) && !COMMENT.test(text)) lines.push({ number: index + 1, text });
  });
  return lines;
}

/** Takes the quotation marks off a cell that is wholly in them. */
export function unquote(cell: string): string {
  return /^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
}

/** The trimmed cells of a row, which may be quoted as in CSV. */
export function splitCells(row: string, separator: Separator): string[] {
  if (separator === " ") return (row.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map(unquote);
  if (!row.includes('"')) return row.split(separator).map((cell) => cell.trim());
  const tight = row.replace(/" +(?=[\t;,|]|$)/g, '"');
  const rows: string[][] = parseCsv(tight, {
    separator,
    lazyQuotes: true,
    trimLeadingSpace: separator !== "\t",
  });
  return rows[0].map((cell) => unquote(cell.trim()));
}

/** Whether at least half of the lines have `separator` in them, outside quotation marks. */
export function mostlyHave(lines: readonly Line[], separator: Separator): boolean {
  let count = 0;
  for (const { text } of lines) {
    if (text.includes(separator) && text.replace(/"[^"]*"/g, "x").trim().includes(separator)) {
      count++;
    }
  }
  return count > 0 && 2 * count >= lines.length;
}
