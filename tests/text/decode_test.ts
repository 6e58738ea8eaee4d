import { assert, assertEquals, assertThrows } from "@std/assert";
import iconv from "iconv-lite";
import { makeRoster } from "../../lib/features/contest/roster/roster.ts";
import { decodeText } from "../../lib/text/decode.ts";
import { UserError } from "../../lib/text/user_error.ts";
import de from "../../wordlists/de.txt" with { type: "text" };
import en from "../../wordlists/en.txt" with { type: "text" };
import fi from "../../wordlists/fi.txt" with { type: "text" };

for (
  const [saved, guess, text] of [
    ["windows-1252", "Windows-1252", "Šárka „Jörg“ O’Hara, 5 €, coöp"],
    ["windows-1252", "Windows-1252", "parlò\nandrò\nmangiare\nperò\n"],
    ["windows-1252", "Windows-1252", "garçon\nélève\nécole\nsœur\n"],
    ["windows-1252", "Windows-1252", `${en.repeat(4)}piñata\ncrème\npäivä\n`],
    ["windows-1252", "Windows-1252", "Été – summer\nChien – dog\nGarçon – boy"],
    ["macintosh", "MacRoman", "Jörg Müller, Päivi, Weiß"],
    ["cp850", "cp850", "Jörg Müller, Päivi, Weiß"],
    ["macintosh", "MacRoman", "garçon\nélève\nécole\nfenêtre\nété\nmère\n"],
    ["windows-1250", "Windows-1250", "żaba\nłąka\nksiążka\nręka\nmiłość\n"],
    ["windows-1251", "Windows-1251", "кошка\nсобака\n"],
    ["shift_jis", "CP932", "さる,monkey\nくま,bear\n"],
    ["utf-8", undefined, `${en.repeat(4)}päivä\n`],
    ["windows-1252", "Windows-1252", `${en.repeat(20)}piñata\ncrème\npäivä\n${en.repeat(9)}a`],
    ["utf-8", undefined, `${en.repeat(20)}päivä\n${en.repeat(9)}b`],
    ["utf-8", undefined, "さ".repeat(200_000)],
    ["utf-16le", "utf-16-le", en.repeat(9)],
    ["utf-8", undefined, "MÄKELÄ\u00a0Anna"],
    ["utf-8", undefined, "BMW\nŠkoda\n"],
    ["utf-8", undefined, ""],
    ["utf-16be", undefined, "\ufeffyö\n"],
    ["utf-8", undefined, "\ufeffyö\n"],
    ["utf-8", undefined, "\ufeffcat\n"],
    ["utf-8", undefined, "\ufeff"],
    ["utf-16", undefined, "yö\n"],
    ["utf-16be", "utf-16-be", "Jörg Müller\nPäivi\n"],
  ]
) {
  Deno.test(`${JSON.stringify(text.slice(-30))} is read from ${saved}`, () => {
    const decoded = decodeText(iconv.encode(text, saved));
    assertEquals([decoded.text, decoded.guessedEncoding], [text.replace("\ufeff", ""), guess]);
  });
}

Deno.test("a roster with few accents is read from Windows-1252", () => {
  for (
    const text of [
      "name,token\nSeán O'Brien,k7w2m9xq4c\nAoife Byrne,p3h8v5zd6r",
      "Name,Class\nRené Dupont,7b – A\nZoé Martin,7b – A\nFrançois Petit,7b – B\n",
    ]
  ) assertEquals(decodeText(iconv.encode(text, "windows-1252")).text, text);
});

// The detector ranks another code page first for each of these.
Deno.test("a list that is too short to tell by is asked about, and the right reading is offered", () => {
  for (
    const text of [
      "niño\naño\nmañana\nárbol\n",
      "café\nnaïve\nrésumé\notter\nheron\ncrème\npiñata\n",
      "été\nà\nélève\nçà\n",
      "aujourd'hui\ncafé\nchien\n",
      "città – city\ncane – dog\ncaffè – coffee\n",
      "été\t“summer”\nchien\t“dog”\nécole\tschool…\n",
    ]
  ) {
    const bytes = iconv.encode(text, "windows-1252");
    const { isAmbiguous, readings } = decodeText(bytes);
    assert(isAmbiguous, text);
    assertEquals(new Set(readings.map(({ sample }) => sample)).size, readings.length);
    const right = readings.filter(({ encoding }) => decodeText(bytes, encoding).text === text);
    assertEquals(right.length, 1, text);
    // A stated encoding does not apply to a file that is Unicode.
    assertEquals(decodeText(iconv.encode(text, "utf-8"), "windows-1252"), { text });
  }
});

Deno.test("German and Finnish lists are read from each Western code page", () => {
  for (const words of [de.split("\n"), fi.split("\n")]) {
    for (const saved of ["windows-1252", "macintosh", "cp850"]) {
      for (let start = 0; start < 10_000; start += 1000) {
        const text = words.slice(start, start + 100).join("\n");
        const decoded = decodeText(iconv.encode(text, saved));
        assertEquals(decoded.text, text, saved);
        if (saved === "windows-1252") assertEquals(decoded.isAmbiguous, false);
      }
    }
  }
});

Deno.test("a roster keeps a name that only looks like garbled text", () => {
  const { players } = makeRoster("name\nMÄKELÄ\u00a0Anna\n", "class.csv", () => "token");
  assertEquals(players.map(({ name }) => name), ["MÄKELÄ Anna"]);
});

Deno.test("a stated encoding may be one that is never guessed, but must exist", () => {
  assertEquals(decodeText(iconv.encode("γάτα", "windows-1253"), "windows-1253").text, "γάτα");
  assertThrows(() => decodeText(new Uint8Array(1), "klingon"), UserError, "not an encoding");
});
