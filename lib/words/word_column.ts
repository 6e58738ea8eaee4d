import { type Line, mostlyHave, type Separator, splitCells, unquote } from "../text/table.ts";
import { normalise, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";

/** A count, rank or share, however a spreadsheet spells it: `12`, `3.`, `1 234,5`, `4e-3`, `7%`. */
const NUMBER = /^[#(+\-−]?[.,]?[\d０-９](?:[\d０-９.,'’\s]*[\d０-９])?(?:e[+-]?\d+)?\s?[.):%]?$/i;
/** How far down a header is looked for in a table without numbers. */
const TITLE_ROWS = 5;
const WORD_HEADING = /^(?:words?|lemma|term|sanat?|wort|wörter)$/;

/** Whether `text` is what people write above a column of words. */
export function isWordHeading(text: string): boolean {
  return WORD_HEADING.test(normalise(text));
}

function isText(cell: string | undefined): boolean {
  return !!cell && !NUMBER.test(cell);
}

/** Spaces part columns only in rows like `talo 12`. Elsewhere they make a phrase or a title. */
function hasSpacedColumns(lines: readonly Line[]): boolean {
  let balance = 0;
  for (const { text } of lines) {
    const cells = /\s/.test(text) ? splitCells(text, " ") : [text];
    const words = cells.filter(isText);
    if (cells.length === 1) balance--;
    else if (words.length === 1 && !/[,|]/.test(words[0])) balance++;
  }
  return balance > 0;
}

function findSeparator(lines: readonly Line[]): Separator | undefined {
  // A comma can be part of a number, so the others come first.
  const separators: Separator[] = ["\t", ";", "|", " ", ","];
  return separators.find((separator) =>
    separator === " " ? hasSpacedColumns(lines) : mostlyHave(lines, separator)
  );
}

function findWordColumn(body: string[][], example: Line, name: string): number {
  const width = body.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const textual = Array.from({ length: width }, (_, column) => column).filter((column) =>
    2 * body.filter((cells) => isText(cells[column])).length >= body.length
  );
  if (textual.length === 1) return textual[0];
  throw new UserError(
    `${name} is ambiguous: ${textual.length === 0 ? "no" : "more than one"} column holds words ` +
      `(line ${example.number}: ${quote(example.text)}). ` +
      'Put one word on each line, or head the right column "word".',
  );
}

function filled(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== "");
}

/** Where a table's words start, and the header above them if it names their column. */
function findBody(rows: string[][], separator: Separator): { start: number; header?: string[] } {
  const hasNumber = (cells: string[]): boolean =>
    cells.some((cell) => NUMBER.test(cell)) && filled(cells).length > 1 &&
    (separator !== " " || cells.filter(isText).length === 1);
  // Above the first row with a number there can be only titles and a header.
  const numbered = 2 * rows.filter(hasNumber).length >= rows.length - 3;
  const firstNumbered = numbered ? rows.findIndex(hasNumber) : -1;
  const headerAt = rows.slice(0, firstNumbered >= 0 ? firstNumbered : TITLE_ROWS).findLastIndex(
    (cells) => filled(cells).length > 1 && cells.some(isWordHeading),
  );
  if (headerAt >= 0) return { start: headerAt + 1, header: rows[headerAt] };
  return { start: Math.max(0, firstNumbered) };
}

/**
 * Finds the entries of a word list, whether it has one on each line, all on one line, or a column
 * of them beside numbers. `skip` is told of each line that belongs to none of these.
 */
export function findEntries(lines: Line[], name: string, skip: (line: Line) => void): Line[] {
  // Titles have no say in what parts the columns, or they would outvote a short list.
  const firstRow = Math.max(0, lines.findIndex(({ text }) => !/^[^\t;|, ]+ [^\t;|,]+$/.test(text)));
  const separator = findSeparator(lines) ?? findSeparator(lines.slice(firstRow));
  if (!separator) return lines.map(({ number, text }) => ({ number, text: unquote(text.trim()) }));

  const rows = lines.map(({ text }) => splitCells(text, separator));
  const last = rows.length - 1;
  const isTitle = (cells: string[]): boolean => filled(cells).length === 1 && / /.test(cells[0]);
  if (rows.slice(0, last).every(isTitle)) {
    lines.slice(0, last).forEach(skip);
    return rows[last].filter(isText).map((text) => ({ number: lines[last].number, text }));
  }

  const { start, header } = findBody(rows, separator);
  lines.slice(0, header ? start - 1 : start).forEach(skip);
  if (start > last) return [];
  // Headings that are parted by spaces need not line up with the columns.
  const named = separator === " " ? undefined : header?.findIndex(isWordHeading);
  const column = named ?? findWordColumn(rows.slice(start), lines[start], name);
  return lines.slice(start).flatMap((line, index) => {
    const cells = rows[start + index];
    const words = cells.filter(isText);
    const isPhrase = separator === " " && words.length > 1;
    const text = isPhrase ? words.join(" ") : cells.length === 1 ? words[0] : cells[column];
    if (!text) skip(line);
    return text ? [{ number: line.number, text }] : [];
  });
}
