// The form in which Gallows writes lists. It reads back exactly, whatever the entries contain.
import { cleanLines, readTable } from "../../text/table.ts";
import type { WordEntry } from "../entry.ts";
import type { ListSource, Sheet } from "./form.ts";

/** The first line. Other programs, and earlier releases, can skip it as a comment. */
const DECLARATION = "# Gallows word list";

/** Quotes a cell that would otherwise be unquoted, or make its line look like a comment or a blank. */
function formatCell(text: string): string {
  return /^[#,;]|"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Writes a header and a line for each entry, with tabs between the columns that are used. */
export function makeList(entries: readonly Omit<WordEntry, "line">[]): string {
  const extras = (["clue", "topic"] as const).filter((field) => entries.some((e) => e[field]));
  const rows = entries.map((entry) => [entry.text, ...extras.map((field) => entry[field] ?? "")]);
  return [[DECLARATION], ["word", ...extras], ...rows.map((cells) => cells.map(formatCell))]
    .map((cells) => `${cells.join("\t")}\r\n`).join("");
}

/** Reads what {@link makeList} wrote, with any lines that were added to it. */
export function readDeclared({ text }: ListSource): Sheet | undefined {
  if (!text.startsWith(DECLARATION)) return undefined;
  // An entry that starts with # is quoted, so only a bare # starts a comment.
  const lines = cleanLines(text).filter((line) => !line.text.startsWith("#"));
  const isHeader = (cells: readonly string[], at: number): number =>
    Number(at === 0 && cells[0] === "word");
  const { header, rows } = readTable(lines, isHeader, ["\t"]);
  return header && { rows, header: header.cells, ignored: [header], isLiteral: true };
}
