// A header above a list, or a total below it, that could also be an entry. The user decides.
import { normalise } from "../text/casing.ts";
import { contentLines } from "../text/table.ts";
import { isWordHeading, roleOf, sameHeading } from "./cells.ts";
import { isLabel, type WordEntry } from "./entry.ts";
import type { ReadOptions } from "./forms/form.ts";
import { listedRoleOf } from "./headings.ts";
import type { ColumnPreview, UnclearColumns } from "./notices.ts";

/** How many lines at the top may be a header or the titles above it. */
const TOP_LINES = 5;

/** Whether `text` could be the header of a list. Most such words count only with a capital. */
function mayBeHeader(text: string): boolean {
  return isWordHeading(text) ||
    /^\p{Lu}/u.test(text) && (listedRoleOf(text) === "word" || roleOf(text) === "language");
}

/** Which end of the list `--column` names, if it is the text of a total or of a header on its own. */
export function namedLabel(
  text: string,
  { column, worksheets = [] }: ReadOptions,
): "first" | "last" | undefined {
  if (
    !column || worksheets.length > 1 && worksheets.some(({ name }) => sameHeading(name, column))
  ) {
    return undefined;
  }
  if (isLabel(column, "last")) return "last";
  const top = contentLines(worksheets[0]?.text ?? text).slice(0, TOP_LINES)
    .map(({ text }) => text.replace(/["\t;,|]/g, " ").trim());
  return top.some((line) => sameHeading(line, column) && mayBeHeader(line)) ? "first" : undefined;
}

/**
 * The question about a first or last entry that could be a label. One that has a clue is an entry,
 * and so is every word in a plain list of lower-case words, as in Hirsipuutin.
 */
export function labelQuestion(
  entries: readonly WordEntry[],
  sheet: { wordColumn: number; isTable: boolean; hasHeader: boolean },
): UnclearColumns | undefined {
  const [first, second, last] = [entries[0], entries[1], entries.at(-1)!];
  // A label has a line of its own, which words on one line or wrapped over lines do not.
  if (!second || first.line === second.line) return undefined;
  const areLanguages = [first, second].every(({ text }) => roleOf(text) === "language");
  const mayHaveHeader = !sheet.hasHeader && !first.clue && mayBeHeader(first.text) && !areLanguages;
  const mayBeTotal = !mayHaveHeader && isLabel(last.text, "last") &&
    !/\p{L}/u.test(last.clue ?? "");
  const isPlainWord = ({ text }: WordEntry): boolean =>
    text === normalise(text) && !text.includes(" ");
  if (!mayHaveHeader && !mayBeTotal || !sheet.isTable && entries.every(isPlainWord)) {
    return undefined;
  }
  const shown = mayHaveHeader ? entries.slice(0, 3) : [last];
  const cells = shown.map(({ text }) => text);
  const column: ColumnPreview = { number: sheet.wordColumn + 1, heading: "", cells };
  const { line, text } = shown[0];
  return {
    kind: "ambiguous",
    line,
    text,
    columns: [column],
    mayBeLines: false,
    mayHaveHeader: true,
    mayBeTotal,
  };
}
