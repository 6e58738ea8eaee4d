import { assertEquals } from "@std/assert";
import { displayWidth } from "../../lib/text/columns.ts";
import { counted, printable, shorten } from "../../lib/text/text.ts";
import { nearest } from "../../lib/text/user_error.ts";

Deno.test("controls are spelled out, and letters are left alone", () => {
  assertEquals(printable("ä\t𐐨\x1b[1m\r\x9b\u202e\ud800"), "ä\t𐐨\\x1b[1m\\x0d\\x9b\\u202e\\ud800");
});

Deno.test("text is cut between code points", () => {
  assertEquals([shorten("𐐨𐐨𐐨", 3), shorten("𐐨𐐨𐐨", 2), shorten("abc", 2)], ["𐐨𐐨𐐨", "𐐨𐐨…", "ab…"]);
});

Deno.test("only a close choice is suggested", () => {
  const choices = ["count", "seed", "csv"];
  const typed = ["cuont", "sed", "x", "banana"];
  assertEquals(typed.map((text) => nearest(text, choices)), [
    "count",
    "seed",
    undefined,
    undefined,
  ]);
});

Deno.test("counts and widths read as people expect", () => {
  assertEquals([counted(1, "word"), counted(1234567, "word")], ["1 word", "1,234,567 words"]);
  assertEquals(["a\u0308b", "日本", "🙂"].map(displayWidth), [2, 4, 2]);
});
