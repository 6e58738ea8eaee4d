// Files that may hold several tables, each under a name: workbooks and Markdown.
import { MAX_COLUMNS } from "../columns.ts";
import { cleanLines, contentLines, filled, type Line, splitCells } from "../../text/table.ts";
import { withoutMarkup } from "../asides.ts";
import { isNumber, sameHeading } from "../cells.ts";
import type { ListWarning } from "../notices.ts";
import type { ListSource, Sheet, SheetRow } from "./form.ts";
import { readLines, readPairs } from "./lines.ts";
import { readColumns } from "./table.ts";

/** One of a file's tables. */
interface NamedTable extends Sheet {
  name?: string;
}

/** The line under a Markdown table's header. */
const RULE = /^(?=[^|]*\|)(?=[^-]*-)[\s|:-]+$/;
const HEADING = /^ {0,3}#{1,6} +(\S.*)|^\*\*([^*]+)\*\*:?\s*$/;

/** Whether two tables are parts of one list, and not, say, a list and the instructions for it. */
function areAlike(a: Sheet, b: Sheet): boolean {
  const hasColumns = ({ rows }: Sheet): boolean =>
    rows.slice(0, MAX_COLUMNS).some(({ cells }) => filled(cells).length > 1);
  if (!a.header || !b.header) return hasColumns(a) === hasColumns(b);
  const [ours, theirs] = [a.header, b.header].map((cells) => filled(cells.slice(0, MAX_COLUMNS)));
  return ours.some((heading) => theirs.some((other) => sameHeading(heading, other)));
}

/** A table's rows, with their cells in the order of `header`. */
function alignedRows(
  { rows, header: own }: Sheet,
  header?: readonly string[],
): readonly SheetRow[] {
  if (!header || !own || own.join() === header.join()) return rows;
  const places = header.slice(0, MAX_COLUMNS).map((heading) =>
    heading ? own.slice(0, MAX_COLUMNS).findIndex((other) => sameHeading(heading, other)) : -1
  );
  const order = places.map((from, at) => from < 0 && !places.includes(at) ? at : from);
  return rows.map((row) => ({ ...row, cells: order.map((from) => row.cells[from] ?? "") }));
}

function sizeOf({ rows }: Sheet): number {
  return rows.reduce((sum, { cells }) => sum + filled(cells).length, 0);
}

/** Joins the largest table and those like it, with their names as topics. `column` may name one. */
function joinTables(all: readonly NamedTable[], column: string | undefined): Sheet {
  const chosen = all.filter(({ name, header = [] }) =>
    name && sameHeading(name, column) && !isNumber(name) &&
    !header.some((heading) => sameHeading(heading, column))
  );
  const tables = (chosen.length > 0 ? chosen : all).filter(({ rows }) => rows.length > 0);
  if (tables.length === 0) return { rows: [] };
  const sizes = tables.map(sizeOf);
  const largest = tables[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))];
  const kept = new Set(tables.filter((table) => table === largest || areAlike(largest, table)));
  const parts = [...kept];
  const header = parts.find((table) => table.header)?.header;
  const hasTopics = parts.some(({ name }) => name !== parts[0].name);
  const leftOut = tables.filter((table) => !kept.has(table)).map(({ name, rows }): ListWarning => {
    return { kind: "otherTable", line: rows[0].number, text: name ?? rows[0].text };
  });
  return {
    rows: parts.flatMap((table) =>
      alignedRows(table, header).map((row) =>
        hasTopics && !row.topic ? { ...row, topic: table.name } : row
      )
    ),
    header,
    mayHaveHeader: parts[0].mayHaveHeader,
    usedColumn: chosen.length > 0,
    titles: parts.flatMap(({ titles = [] }) => titles),
    ignored: parts.flatMap(({ ignored = [] }) => ignored),
    warnings: [...parts.flatMap(({ warnings = [] }) => warnings), ...leftOut],
  };
}

/** Each sheet of a workbook is a table, or a typed list in one column. */
export function readWorksheets({ worksheets, ...file }: ListSource): Sheet | undefined {
  if (!worksheets) return undefined;
  const tables = worksheets.map(({ name, text }): NamedTable => {
    const source = { ...file, text, lines: contentLines(text) };
    const table = text.includes("\t") ? readColumns(source, "\t") : undefined;
    return { name, ...table ?? readPairs(source) ?? readLines(source) };
  });
  return joinTables(tables, file.column);
}

/** A `|` at the start of a row leaves an empty first cell, which `--column` counts. */
function markdownRow(line: Line): SheetRow {
  const cells = splitCells(line.text.trim().replace(/(?<!\\)\|$/, ""), "|").map((cell) =>
    withoutMarkup(cell)
      .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
      .replace(/(?<![\p{L}\\])(\*|__?|`|~~)([^\s*_`~][^*_`~]*)\1(?!\p{L})/gu, "$2")
      .replace(/\\([|*_`#[\]])/g, "$1")
  );
  return { ...line, cells };
}

function markdownTable([top, ...body]: readonly Line[], name: string | undefined): NamedTable {
  const first = markdownRow(top);
  const rows = body.filter(({ text }) => !RULE.test(text)).map(markdownRow);
  // Markdown demands a header, so some people put their first entry there.
  if (first.cells.some(isNumber)) return { name, rows: [first, ...rows] };
  return {
    name,
    rows,
    header: filled(first.cells).length > 0 ? first.cells : undefined,
    ignored: [top],
  };
}

/** Markdown's tables. The heading above each is its name, and the prose around them is skipped. */
export function readMarkdown({ text, column }: ListSource): Sheet | undefined {
  if (!/-[ :]{0,9}\||\|[ :]{0,9}-/.test(text) || column === "line") return undefined;
  const lines = cleanLines(text);
  const isRow = (at: number): boolean => lines[at]?.text.includes("|");
  const startsTable = (at: number): boolean =>
    isRow(at) && RULE.test(lines[at + 1]?.text ?? "") && !RULE.test(lines[at].text);
  const tables: NamedTable[] = [];
  const prose: Line[] = [];
  let name: string | undefined;
  for (let at = 0; at < lines.length; at++) {
    const heading = HEADING.exec(lines[at].text);
    if (startsTable(at)) {
      const start = at;
      const startsNext = (next: number): boolean =>
        startsTable(next) && lines[next].number > lines[next - 1].number + 1;
      while (isRow(at + 1) && !startsNext(at + 1)) at++;
      tables.push(markdownTable(lines.slice(start, at + 1), name));
    } else if (heading) name = withoutMarkup(heading[1] ?? heading[2]).trim();
    else if (/\p{L}/u.test(lines[at].text) && !/^\s*(?:#|```)/.test(lines[at].text)) {
      prose.push(lines[at]);
    }
  }
  // A rule further down a table, as above a total, does not make the file Markdown.
  if (
    tables.length === 0 || prose.filter(({ text }) => text.includes("|")).length > tables.length
  ) return undefined;
  return { ...joinTables(tables, column), titles: prose };
}
