// Undoes what a trip through a spreadsheet does to a roster.
import { decodeWestern } from "../../text/code_page.ts";
import { decodeAs } from "../../text/decode_text.ts";
import { type Line, mostlyHave, type Row, type Separator, splitCells } from "../../text/table.ts";
import { isOwnToken } from "./tokens.ts";

/** What keeps a spreadsheet from running a cell, and a reader from taking it for a comment. */
const GUARD = /(?<=^|[,;\t])'(?=[\s"]*[=+\-@＝＋－＠])|^'(?=#)/g;

/** A line's cells, without the apostrophes that guard them. */
function rowOf(line: Line, separator: Separator): Row {
  const cells = splitCells(line.text, separator).map((cell) => cell.replace(GUARD, ""));
  return { ...line, cells };
}

/** A spreadsheet drops the quotation marks of "Lee, Ann". The token shows where the name ends. */
function rejoinName(row: Row): Row {
  const tokenAt = row.cells.findIndex(isOwnToken);
  if (tokenAt < 2) return row;
  return { ...row, cells: [row.cells.slice(0, tokenAt).join(", "), ...row.cells.slice(tokenAt)] };
}

/**
 * The header and rows of a file that starts `name,token`. A spreadsheet that expects semicolons puts
 * each such row in one cell. It saves that cell in quotation marks, and any added columns after it.
 */
export function readOwnRows(lines: readonly Line[]): Row[] {
  if (lines[0].text.startsWith("name;")) return lines.map((line) => rowOf(line, ";"));
  const inner = (line: Line, text: string): Row => rejoinName(rowOf({ ...line, text }, ","));
  const outer = ([";", "\t"] as const).find((mark) =>
    mostlyHave([{ ...lines[0], text: `${lines[0].text}x` }], mark)
  );
  if (!outer) {
    const isWrapped = (text: string): boolean =>
      /^"[^"]*(?:""[^"]*)*"$/.test(text) && text.includes(",");
    return lines.map((line) =>
      inner(line, isWrapped(line.text) ? splitCells(line.text, "\t")[0] : line.text)
    );
  }
  const [ownHeadings, ...addedHeadings] = splitCells(lines[0].text, outer);
  const width = splitCells(ownHeadings, ",").length;
  return lines.map((line) => {
    const [first, ...added] = splitCells(line.text, outer);
    // With no added column, further cells are the rest of a row that had a semicolon in it.
    if (addedHeadings.every((heading) => heading === "")) {
      return inner(line, [first, ...added].join(outer).replace(/[;\t]+$/, ""));
    }
    const { cells } = inner(line, first);
    const own = Array.from({ length: width }, (_, at) => cells[at] ?? "");
    return { ...line, cells: [...own, ...added, ...cells.slice(width)] };
  });
}

/** The characters of Windows-1252, each at the index of its byte. */
const WINDOWS_1252 = decodeWestern(Uint8Array.from({ length: 256 }, (_, byte) => byte));

/** "JÃ¶rg" as "Jörg": UTF-8 that a spreadsheet opened as Windows-1252. Other text stays as it is. */
export function mendAccents(text: string): string {
  return text.replace(/[\u00c2-\u00f4][^\0-\x7f]+/g, (run) => {
    const bytes = Array.from(run, (character) => WINDOWS_1252.indexOf(character));
    // "ß“" and "É’" are valid UTF-8 too, but of letters that hardly any name has.
    const mended = bytes.includes(-1) ? undefined : decodeAs(Uint8Array.from(bytes), "utf-8");
    return mended === undefined || /[\u0250-\u036f\u0700-\u08ff]/.test(mended) ? run : mended;
  });
}
