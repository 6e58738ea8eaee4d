import { assertEquals } from "@std/assert";
import { allLines, contentLines, rawCells, readTable, splitCells } from "../../lib/text/table.ts";
import { seeded } from "../support/runs.ts";

const hasId = (cells) => Number(cells.includes("ID"));

Deno.test("a header decides the separator, and the lines above it are titles", () => {
  const text = 'a, b\nc, d\ne, f\nName;ID\n\n"Lee, Ann\r\nJr." ;1\nBo;2';
  const { separator, titles, header, rows } = readTable(allLines(text), hasId);
  assertEquals([separator, titles.length, header.cells], [";", 3, ["Name", "ID"]]);
  assertEquals(rows.map(({ number, cells }) => [number, ...cells]), [
    [6, "Lee, Ann\r\nJr.", "1"],
    [8, "Bo", "2"],
  ]);
});

Deno.test("a stray quotation mark stays in its cell", () => {
  assertEquals(splitCells('"Hi" there,5",x', ","), ['"Hi" there', '5"', "x"]);
  assertEquals(contentLines(`"\t9\n${"a\t1\n".repeat(30)}inch"\t2`).length, 32);
});

Deno.test("a table's first row may start with #, and other such lines are comments", () => {
  const texts = (text) => contentLines(text).map((line) => line.text);
  assertEquals(texts("# note\nTitle\n#,a\n1,b\n#,c\n2,d"), ["Title", "#,a", "1,b", "2,d"]);
  assertEquals(texts("#\tnote\na\nb"), ["a", "b"]);
});

Deno.test("random cells are read back, and their raw spellings give the file back", () => {
  const { text, pick, below } = seeded(1);
  for (let round = 0; round < 500; round++) {
    const separator = pick([",", ";", "\t", "|"]);
    const body = Array.from(
      { length: 1 + below(4) },
      () => ["x", text('a ,;|\t"\n\u200b', 0, 6).trim(), text("a'=", 0, 3)],
    );
    const write = (cell) =>
      /[,;|\t"\n]/.test(cell) || below(2) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const file = [["A", "ID", "B"], ...body].map((cells) => cells.map(write).join(separator));
    const table = readTable(allLines(file.join(pick(["\n", "\r\n", "\r"]))), hasId);
    assertEquals(table.rows.map(({ cells }) => cells), body);
    const raw = table.rows.map((row) => rawCells(row.text, table.separator));
    assertEquals(
      raw.map((cells) => [cells.length, cells.join(separator)]),
      file.slice(1).map((line) => [3, line]),
    );
  }
});
