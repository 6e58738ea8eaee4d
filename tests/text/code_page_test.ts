import { assertEquals } from "@std/assert";
import { decodeByGuess } from "../../lib/text/code_page.ts";

for (
  const [encoding, text, saved] of [
    ["Mac Roman", "Jörg Müller, Päivi, Weiß", "J\x9arg M\x9fller, P\x8aivi, Wei\xa7"],
    ["DOS code page 850", "Jörg Müller, Päivi, Weiß", "J\x94rg M\x81ller, P\x84ivi, Wei\xe1"],
    ["DOS code page 850", "Jörg", "J\x94rg"],
    ["Windows-1250", "Michał Wąs, Müller", "Micha\xb3 W\xb9s, M\xfcller"],
    [
      "Windows-1252",
      "Šárka „Jörg“ O’Hara, 5 €, coöp",
      "\x8a\xe1rka \x84J\xf6rg\x93 O\x92Hara, 5 \x80, co\xf6p",
    ],
    ["Windows-1252", "Jörg, Päivi, H²O", "J\xf6rg, P\xe4ivi, H\xb2O"],
  ]
) {
  Deno.test(`${text} is recognised in ${encoding}`, () => {
    const bytes = Uint8Array.from(saved, (byte) => byte.charCodeAt(0));
    assertEquals(decodeByGuess(bytes), { text, encoding });
  });
}
