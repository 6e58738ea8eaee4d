// Reads Excel's .xlsx. Its libraries are large, so import this only once a file is known to be a zip.
import { Unzip, UnzipInflate, zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { MAX_ITEMS, MAX_LINE_LENGTH, MAX_WORKBOOK_MIB } from "./limits.ts";
import type { Worksheet } from "./table.ts";

/** Why a zip file could not be read as a workbook. */
export type WorkbookFault = "noWorkbook" | "damaged" | "tooLarge" | "sparse";

const MAX_BYTES = MAX_WORKBOOK_MIB * 1024 * 1024;
const MAX_PARTS = 2000;
/**
 * Deflate expands data at most 1,000 times, so a zip bomb is caught a few megabytes past the limit.
 */
const CHUNK_BYTES = 4096;
/** A sheet may span this many cells, plus this many for each cell that holds something. */
const MAX_EXTENT = { base: 250_000, perFilledCell: 20 };
/** Spreadsheets write these to store a format, sometimes as far down as their last possible row. */
const EMPTY_CELL = /<(?:\w+:)?c r=[^<>]*\/>/g;
const EMPTY_ROW = /<((?:\w+:)?row) r=[^<>]*(?:\/>|><\/\1>)/g;
const ROW_OR_CELL = /<(?:\w+:)?(row|c)(?:\s[^<>]*|\/)?>/g;

/** The XML files in a zip, or undefined if they are too large. Declared sizes are not trusted. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> | undefined {
  const parts: [string, Uint8Array[]][] = [];
  let [size, count] = [0, 0];
  const unzip = new Unzip((file) => {
    count++;
    if (!/\.xml(?:\.rels)?$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.push([file.name, chunks]);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    if (size > MAX_BYTES || count > MAX_PARTS) return undefined;
  }
  return Object.fromEntries(parts.map(([name, chunks]) => [name, joined(chunks)]));
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** How many cells a sheet has, and how many it spans. The library allocates all that it spans. */
function measure(xml: string): { cells: number; extent: number } {
  let [row, column, height, width, cells] = [0, 0, 0, 0, 0];
  for (const [tag, element] of xml.matchAll(ROW_OR_CELL)) {
    // A row or a cell without an address follows the one before it.
    const address = /\sr\s*=\s*["']([^"']*)/.exec(tag)?.[1] ?? "";
    const [, letters, digits] = /^([A-Z]{0,3})(\d*)$/.exec(address) ?? [];
    if (digits === undefined) return { cells, extent: Infinity };
    row = Number(digits) || row + Number(element === "row");
    column = element === "row"
      ? 0
      : [...letters].reduce((n, c) => 26 * n + parseInt(c, 36) - 9, 0) || column + 1;
    [height, width] = [Math.max(height, row), Math.max(width, column)];
    if (element === "c") cells++;
  }
  return { cells, extent: height * Math.max(1, width) };
}

/** Formats a date, a time or both. Excel stores a time without a date as one at the end of 1899. */
function formatDateTime(moment: Date): string {
  const rounded = new Date(Math.round(moment.getTime() / 1000) * 1000);
  const [, date = "", time = ""] = /^(.+)T0?(.+?)(?::00)?\.000Z$/.exec(rounded.toJSON() ?? "") ??
    [];
  return date.startsWith("1899") ? time : time === "0:00" ? date : `${date} ${time}`.trim();
}

function formatCell(value: unknown): string {
  if (value instanceof Date) return formatDateTime(value);
  const text = String(value ?? "").replace(/[\s\u0085]+/g, " ");
  return text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
}

async function sheetsIn(bytes: Uint8Array): Promise<Worksheet[] | WorkbookFault> {
  const parts = unpack(bytes);
  if (!parts) return "tooLarge";
  if (!parts["xl/workbook.xml"]) return "noWorkbook";
  let [cells, extent] = [0, 0];
  for (const [name, part] of Object.entries(parts)) {
    const xml = new TextDecoder().decode(part).replace(EMPTY_CELL, "").replace(EMPTY_ROW, "");
    parts[name] = new TextEncoder().encode(xml);
    const size = measure(xml);
    cells += size.cells;
    extent += size.extent;
  }
  if (extent > MAX_EXTENT.base + MAX_EXTENT.perFilledCell * cells) return "sparse";
  if (extent > MAX_ITEMS) return "tooLarge";
  // Zip the parts again, so that the library reads only what was measured.
  const checked = zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
  const sheets = await readSheets(checked, { parseNumber: (digits: string) => digits });
  // Many cells can share one long text.
  const length = sheets.flatMap(({ data }) => data).flat()
    .reduce((sum: number, cell) => sum + (typeof cell === "string" ? cell.length : 0), 0);
  if (length > MAX_BYTES) return "tooLarge";
  const hasLongRow = sheets.some(({ data }) =>
    data.some((row) => row.join().length > MAX_LINE_LENGTH)
  );
  if (hasLongRow) return "tooLarge";
  return sheets.map(({ sheet: name, data }) => {
    const isOneColumn = new Set(data.flatMap((row) =>
      row.flatMap((cell, at) => cell === null ? [] : [at])
    )).size === 1;
    const lines = data.map((row) => row.map(formatCell).join(isOneColumn ? "" : "\t"));
    return { name, text: lines.join("\n") };
  }).filter(({ text }) => text.trim() !== "");
}

/** Reads a workbook's non-empty sheets. */
export function readWorkbook(bytes: Uint8Array): Promise<Worksheet[] | WorkbookFault> {
  // The libraries throw many kinds of error for a damaged file.
  return sheetsIn(bytes).catch(() => "damaged");
}
