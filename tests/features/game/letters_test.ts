import { assert, assertEquals, assertGreater } from "@std/assert";
import { alphabetOf, lettersToOffer } from "../../../lib/features/game/logic/alphabet.ts";
import { cellsOf, cleanText, keysOf, lettersOf } from "../../../lib/features/game/logic/letters.ts";
import { gameOf, keyboardOf } from "../../../lib/features/game/logic/round.ts";
import { boardView } from "../../../lib/features/game/logic/view.ts";
import { after, setupOf } from "../../support/console_game.ts";
import { seeded } from "../../support/runs.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** The board after these guesses, which must all hit. */
function boardAfter(entry, guesses) {
  const setup = setupOf([entry]);
  const state = after(["s", ...guesses], setup);
  assertEquals([gameOf(state.screen.round).misses, state.notice], [0, undefined]);
  const { words } = boardView(state.screen.round, state, setup);
  return words.map((cells) => cells.map(({ text }) => text || "_").join("")).join(" ");
}

for (
  const [what, entry, guesses, board] of [
    ["capitals stay", "die Straße", ["s", "ẞ"], "___ S___ß_"],
    ["punctuation and digits show", "z.B. 3 Äpfel!", ["B"], "_.B. 3 _____!"],
    ["Σ finds both sigmas", "σοφός", ["Σ"], "σ___ς"],
    ["so does ς", "ΦΩΣ", ["ς"], "__Σ"],
    ["a Greek vowel finds its accented forms", "Ήλιοι ή ΐ", ["η", "ι"], "Ή_ι_ι ή ΐ"],
    ["כ finds ך", "מלך", ["כ"], "__ך"],
    ["each Hebrew final letter finds the other form", "כמנפצ", [..."ךםןףץ"], "כמנפצ"],
    ["Hebrew points go with their letter", "שָׁלוֹם", ["ו"], "__וֹ_"],
    ["so does a Devanagari vowel sign", "किताब", ["क"], "कि__"],
    ["and an accent that has no composed form", "ẹ\u0301ko", ["ẹ"], "ẹ\u0301__"],
    ["a joiner is no blank", "می\u200cروم", ["م"], "م___م"],
    ["in Turkish, I is ı", "IŞIK İNCİ", ["ı"], "I_I_ ____"],
    ["and İ is i", "IŞIK İNCİ", ["i"], "____ İ__İ"],
    ["typed as capitals too", "ışık inci", ["I"], "ı_ı_ ____"],
    ["İ is one blank", "İzmir", ["İ"], "İ__i_"],
    ["a solution needs no punctuation", "Wie geht’s?", ["wie gehts"], "Wie geht’s?"],
    ["nor the right apostrophe", "Wie geht’s?", ["WIE GEHT'S?"], "Wie geht’s?"],
  ]
) {
  Deno.test(`${what}: ${entry}`, () => assertEquals(boardAfter(entry, guesses), board));
}

Deno.test("leaving out the punctuation is no way to try a solution for free", () => {
  const { round } = after(["s", "wie stets"], setupOf(["Wie geht’s?"])).screen;
  assertEquals(gameOf(round).outcome, "lost");
});

Deno.test("the keys are the whole alphabets that a list uses", () => {
  const keysFor = (word, local = LATIN) => alphabetOf([word], local).join("");
  assertEquals(keysFor("φωσ"), "αβγδεζηθικλμνξοπρστυφχψω");
  assertEquals(keysFor("kapı"), "abcçdefgğhıijklmnoöpqrsştuüvwxyz");
  assertEquals(keysFor("dog", `${LATIN}äöüß`), LATIN);
  assertEquals(keysFor("straße", `${LATIN}äöüß`), `${LATIN}äöüß`);
});

Deno.test("letters that the alphabet lacks are offered among decoys", () => {
  assertGreater(lettersToOffer("señor", [...LATIN], []).length, LATIN.length + 10);
  for (const entry of ["किताब", "漢字", "მზე"]) {
    const setup = setupOf([entry]);
    assertGreater(keyboardOf(after(["s"], setup).screen.round, setup).length, 12, entry);
  }
});

Deno.test("any text can be won with the offered keys, and has one key for each cell", () => {
  const { pick } = seeded(4);
  const characters = [..."aZß.İIıςΣΐךשǅŉ漢😀𐐀’-1 _", "\u0301", "\u05b8", "\u200d", "\u0345"];
  for (let round = 0; round < 500; round++) {
    const text = cleanText(Array.from({ length: 6 }, () => pick(characters)).join(""));
    const keys = keysOf(text, "standard");
    assertEquals([...keys].length, cellsOf(text).length, text);
    if (lettersOf(keys).length === 0) continue;
    const setup = setupOf([text]);
    const start = after(["s"], setup);
    const offered = keyboardOf(start.screen.round, setup);
    const hits = offered.filter((letter) => start.screen.round.word.keys.includes(letter));
    assert(gameOf(after(hits, setup, start).screen.round).outcome === "won", text);
  }
});
