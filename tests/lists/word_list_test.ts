import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { asCleanList } from "../../lib/lists/entry.ts";
import { ListError } from "../../lib/lists/notices.ts";
import { findOddities, parseWordList } from "../../lib/lists/solver_words.ts";
import { decodeText } from "../../lib/text/decode.ts";
import { UserError } from "../../lib/text/user_error.ts";
import { seeded } from "../support/runs.ts";

const WORDS = ["talo", "päivä", "yö"];
const CLEAN = "talo\npäivä\nyö\n";

const utf8 = (text) => new TextEncoder().encode(text);
const latin1 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const utf16 = (text, order) =>
  Uint8Array.from(
    text.split("").flatMap((unit) => {
      const pair = [unit.charCodeAt(0) & 255, unit.charCodeAt(0) >> 8];
      return order === "le" ? pair : pair.reverse();
    }),
  );

function read(content) {
  const decoded = decodeText(typeof content === "string" ? utf8(content) : content);
  if (!decoded) throw new ListError({ kind: "notText" }, "f");
  const { text, guessedEncoding } = decoded;
  const warnings = guessedEncoding ? [`read as ${guessedEncoding}`] : [];
  const parsed = parseWordList(text, "f");
  return { words: parsed.words, warnings: [...warnings, ...parsed.warnings] };
}

for (
  const [form, content] of Object.entries({
    "no last newline": "talo\npäivä\nyö",
    "a BOM": `\ufeff${CLEAN}`,
    "a BOM where two files were joined": "talo\n\ufeffpäivä\nyö\n",
    "UTF-16 LE": utf16(`\ufeff${CLEAN}`, "le"),
    "UTF-16 BE": utf16(`\ufeff${CLEAN}`, "be"),
    "CRLF": CLEAN.replaceAll("\n", "\r\n"),
    "CR": CLEAN.replaceAll("\n", "\r"),
    "decomposed accents": CLEAN.normalize("NFD"),
    "any case and padding": " Talo\t\nPÄIVÄ \n\u00a0yÖ\n",
    "blank and # lines": "# my words, v2.0\n\ntalo\n  \npäivä\n  # more\nyö\n\n",
    "a code fence": `\`\`\`text\n${CLEAN}\`\`\`\n`,
    "one comma line": "talo, päivä,yö\n",
    "one quoted semicolon line": '"talo";"päivä";"yö";',
    "quoted words": '"talo"\n"päivä"\n"yö"\n',
    "empty columns": "talo;;\npäivä;;\n;;\nyö;;\n",
    "counts after tabs": "talo\t12\npäivä\t5\nyö\t1\n",
    "counts after spaces": "talo   1,200\npäivä 5\nyö 1\n",
    "counts before, as uniq -c has them": "   12 talo\n    5 päivä\n    1 yö\n",
    "numbered lines": "1. talo\n2. päivä\n3. yö\n",
    "a header and commas": "word,count\ntalo, 12\npäivä, 5\nyö, 1\n",
    "a header and spaces": "rank word\n1 talo\n2 päivä\n3 yö\n",
    "decimal commas": "sep=;\nSija;Sana;Osuus\n1;talo;0,5\n2;päivä;1 000,25\n3;yö;7 %\n",
    "quoted cells": '"rank","word"\n"1","talo"\n"2","päivä"\n"3","yö"\n',
    "a column called #": "#,word,meaning\n1,talo,house\n2,päivä,day\n3,yö,night\n",
    "Markdown's table": "| word | n |\n|:---|---|\n| talo | 3 |\n| päivä | 2 |\n| yö | 1 |\n",
    "a missing count": "word,count\ntalo,\npäivä,n/a\nyö,1\n",
    "clues after commas": "talo,house\npäivä,day\nyö,night\n",
    "columns that only the game would ask about": "word,a,b\ntalo,x,y\npäivä,x,y\nyö,x,y\n",
    "a named column among others": "pos,word\nnoun,talo\nnoun,päivä\nnoun,yö\n",
  })
) {
  Deno.test(`a list with ${form} reads as the clean one`, () => {
    assertEquals(read(content), { words: WORDS, warnings: [] });
  });
}

for (
  const [form, content, words, warning] of [
    ["Windows-1252", latin1(CLEAN), WORDS, /read as Windows-1252/],
    ["UTF-16 LE without a BOM", utf16(CLEAN, "le"), WORDS, /read as utf-16-le/],
    ["UTF-16 BE without a BOM", utf16(CLEAN, "be"), WORDS, /read as utf-16-be/],
    ["a title", `My words\n${CLEAN}`, WORDS, /line 1: skipped "My words".*title/],
    ["a title over one line", "My words\ntalo,päivä,yö", WORDS, /line 1: skipped/],
    ["a title over a table", "Top 3 list\nword;n\ntalo;3\npäivä;2\nyö;1", WORDS, /line 1: skipped/],
    ["an unknown header", "token,n\ntalo,3\npäivä,2\nyö,1", WORDS, /line 1: skipped.*header/],
    ["a phrase", "talo\nroute 66\npäivä\nyö", WORDS, /line 2: skipped "route 66"/],
    ["a dot", `${CLEAN}esim.`, WORDS, /line 4: skipped "esim\.".*dot/],
    ["an escape", `${CLEAN}\x1b[1mx`, WORDS, /line 4: skipped "\\x1b\[1mx"/],
    ["a duplicate", `${CLEAN}talo`, [...WORDS, "talo"], /line 4: "talo" is a duplicate/],
    ["a lone heading", `word\n${CLEAN}`, ["word", ...WORDS], /line 1: "word" is played/],
    ["the word total", `${CLEAN}total`, [...WORDS, "total"], /line 4: "total" is played/],
    ["a stray comma", `${CLEAN}a,b`, [...WORDS, "a,b"], /line 4: "a,b" is played as one word/],
  ]
) {
  Deno.test(`a list with ${form} is read with a warning`, () => {
    const list = read(content);
    assertEquals([list.words, list.warnings.length], [words, 1]);
    assertMatch(list.warnings[0], warning);
  });
}

for (
  const [form, content, message] of [
    ["nothing", "", "has no words"],
    ["only comments", "# soon\n\n", "has no words"],
    ["only phrases", "iso talo\npieni kissa", "cannot carry a space"],
    ["three columns of words", "talo,house,Haus\nyö,night,Nacht\n", "more than one column"],
    ["only numbers", "1,2\n3,4\n", "no column"],
    ["zero bytes", Uint8Array.of(0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 0), "binary"],
    ["a workbook", Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 0, 0, 0xff), "workbook"],
    ["HTML", "<ul><li>talo</li></ul>", "markup"],
    ["a word of 257 letters", `talo\n${"a".repeat(257)}\n`, "line 2"],
  ]
) {
  Deno.test(`a list with ${form} is refused`, () => {
    assertThrows(() => read(content), UserError, message);
  });
}

Deno.test("a word may have 256 letters, counted in code points", () => {
  assertEquals(read("𐐨".repeat(256)).words, ["𐐨".repeat(256)]);
});

Deno.test("many skipped lines make few warnings", () => {
  assertEquals(
    read(CLEAN.repeat(1) + "a.b\n".repeat(100)).warnings.at(-1),
    "f: skipped 95 more lines.",
  );
});

Deno.test("random words survive any mix of encoding, line break, column and quoting", () => {
  const { text, pick, below } = seeded(2);
  for (let round = 0; round < 400; round++) {
    const words = Array.from({ length: 2 + below(8) }, () => text("abcäöß'", 1, 5) + "x");
    const separator = pick(["\t", ",", ";", " ", ", "]);
    const wrap = pick([(cell) => cell, (cell) => `"${cell}"`]);
    const layout = pick([(w) => [w], (w, n) => [w, n], (w, n) => [n, w], (w, n) => [n, w, n]]);
    const rows = words.map((word) => layout(word.normalize(pick(["NFC", "NFD"])), below(999)));
    if (rows[0].length > 1 && below(2)) rows.unshift(layout("Word", "Count"));
    const file = rows.map((row) => row.map(wrap).join(separator)).join(pick(["\n", "\r\n", "\r"]));
    const encode = pick([utf8, (all) => utf16(`\ufeff${all}`, pick(["le", "be"]))]);
    assertEquals(read(encode(file)).words, words, file);
  }
});

Deno.test("any text gives playable words or a user's error", () => {
  const { text } = seeded(3);
  for (let round = 0; round < 3000; round++) {
    const file = text('aaÄ1 \t,;|."#\n\n\r\x1b', 0, 24);
    try {
      for (const word of read(file).words) assertMatch(word, /^[^\s.\p{Cc}\p{Lu}]+$/u);
    } catch (error) {
      assert(error instanceof UserError, `${JSON.stringify(file)}: ${error.stack}`);
    }
  }
});

Deno.test("a list that is taken as clean has the words that the full reader finds", () => {
  const { text, below } = seeded(18);
  let clean = 0;
  for (let round = 0; round < 500; round++) {
    const file = Array.from({ length: 1 + below(6) }, () => text("abäß", 1, 4)).join("\n");
    const words = asCleanList(file, "f");
    if (!words) continue;
    clean++;
    assertEquals(read(file), { words, warnings: [] });
  }
  assert(clean > 300);
});

Deno.test("a word with a note after its comma is not said to be played as one", () => {
  const kinds = findOddities([{ text: "ager, agri m.", line: 1 }]).map(({ kind }) => kind);
  assertEquals(kinds.includes("joined"), false);
});
