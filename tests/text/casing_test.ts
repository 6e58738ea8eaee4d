import { assertEquals } from "@std/assert";
import { casingOf, lowerCase } from "../../lib/text/casing.ts";

Deno.test("a list is Turkish only if its spelling shows it", () => {
  for (
    const [words, casing] of [
      ["KAPI IŞIK İNCİ", "turkish"],
      ["KAPI IŞIK BALIK", "turkish"],
      ["Irmak kapı elma ağaç", "turkish"],
      ["QAPI ƏL ŞƏHƏR İŞIQ", "turkish"],
      ["İzmir Iceland India Iran", "standard"],
      ["İzmir İstanbul Munich Zürich Leipzig Chicago Ipswich", "standard"],
      ["ŞI INIMĂ ŢARĂ ŞCOALĂ", "standard"],
      ["INK IGLOO", "standard"],
    ]
  ) assertEquals(casingOf(words.split(" ")), casing, words);
  assertEquals(casingOf([]), "standard");
});

Deno.test("İ is one character in either casing, however it was typed", () => {
  for (const typed of ["İ", "I\u0307", "i\u0307"]) {
    assertEquals([lowerCase(`${typed}I`), lowerCase(`${typed}I`, "turkish")], ["ii", "iı"]);
  }
});
