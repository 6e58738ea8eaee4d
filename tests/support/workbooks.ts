// Builds .xlsx files, with their texts shared as Excel has them.
import { escape } from "@std/html/entities";
import { strToU8, type ZippableFile, zipSync } from "fflate";

const SCHEMA = "http://schemas.openxmlformats.org";
const RELATION = `${SCHEMA}/officeDocument/2006/relationships`;

/** A zip of these texts or bytes, by their paths. */
export function zipOf(files: Record<string, string | ZippableFile>): Uint8Array {
  const entries = Object.entries(files)
    .map(([path, content]) => [path, typeof content === "string" ? strToU8(content) : content]);
  return zipSync(Object.fromEntries(entries));
}

/** A workbook. Each sheet is its rows, or the XML of those. `more` adds or replaces files. */
export function workbookOf(
  sheets: Record<string, string | (string | number)[][]>,
  more: Record<string, string> = {},
): Uint8Array {
  const texts: string[] = [];
  const cellOf = (value: string | number, row: number, at: number): string => {
    const address = `${String.fromCharCode(65 + at)}${row}`;
    if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
    return value && `<c r="${address}" t="s"><v>${texts.push(value) - 1}</v></c>`;
  };
  const parts = Object.values(sheets).map((rows, at) => {
    const xml = typeof rows === "string"
      ? rows
      : rows.map((cells, row) =>
        `<row r="${row + 1}">${cells.map((value, at) => cellOf(value, row + 1, at)).join("")}</row>`
      ).join("");
    return [`xl/worksheets/sheet${at}.xml`, `<worksheet><sheetData>${xml}</sheetData></worksheet>`];
  });
  const each = (write: (name: string, at: number) => string): string =>
    Object.keys(sheets).map(write).join("");
  const listed = each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const related = each((_, at) =>
    `<Relationship Id="r${at}" Type="${RELATION}/worksheet" Target="worksheets/sheet${at}.xml"/>`
  );
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related}<Relationship Id="s" ` +
      `Type="${RELATION}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    "xl/sharedStrings.xml": `<sst>${
      texts.map((text) => `<si><t>${escape(text)}</t></si>`).join("")
    }</sst>`,
    ...Object.fromEntries(parts),
    ...more,
  });
}
