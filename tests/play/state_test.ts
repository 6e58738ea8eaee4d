import { assert, assertEquals, assertMatch } from "@std/assert";
import { languageCodeFor, LANGUAGES } from "../../lib/play/languages.ts";
import { gameOf } from "../../lib/play/round.ts";
import { randomWord } from "../../lib/play/setup.ts";
import { after, setupOf } from "../support/console_game.ts";

/** Typed lines that lead to each screen, in German, with "beispiel" as the only word. */
const AT = {
  main: [],
  settings: ["e"],
  attempts: ["e", "a"],
  wordMenu: ["e", "w"],
  ownWord: ["e", "w", "w"],
  playing: ["s"],
  ended: ["s", "beispiel"],
};
const WARNS = "warns";

for (
  const [from, inputs, to] of [
    ["main", ["1", "1.", "s", "S", " s "], "playing"],
    ["main", ["2", "2.", "e", "E"], "settings"],
    ["main", ["q", "Q"], "gone"],
    ["main", ["", "3", "a", "spiel"], WARNS],
    ["settings", ["1", "1.", "a", "A"], "attempts"],
    ["settings", ["2", "2.", "w", "W"], "wordMenu"],
    ["settings", ["q"], "main"],
    ["settings", ["", "s"], WARNS],
    ["attempts", ["0", "25", "s", "S", "q"], "settings"],
    ["attempts", ["", "26", "-1", "1.5", "1e1", "x"], WARNS],
    ["wordMenu", ["1", "1.", "z", "Z", "q"], "settings"],
    ["wordMenu", ["2", "2.", "w", "W"], "ownWord"],
    ["wordMenu", ["", "a"], WARNS],
    ["ownWord", ["öl", "Rock ’n’ Roll", "E-Mail"], "settings"],
    ["ownWord", ["q"], "wordMenu"],
    ["ownWord", ["", "a", "a-", "r2d2", "a.b", "a".repeat(61)], WARNS],
    ["playing", ["e", "x", "q", "?"], "playing"],
    ["playing", [":q", ":Q"], "main"],
    ["playing", ["Beispiel", "beispeil"], "ended"],
    ["playing", ["", "ab", "7", "!", "beispiele", "12345678", "\x1b[A\x1b[Bab"], WARNS],
    ["ended", ["", "j", "ja", "y", "yes", "J"], "playing"],
    ["ended", ["n", "nein", "no", "q", "N"], "gone"],
    ["ended", ["vielleicht", "1"], WARNS],
  ]
) {
  Deno.test(`from ${from}, ${JSON.stringify(inputs[0])} and its kin: ${to}`, () => {
    for (const input of inputs) {
      const { notice, ...state } = after([...AT[from], input]);
      assertEquals(notice?.kind === "warning", to === WARNS, input);
      if (to === WARNS) {
        assertEquals({ ...state, notice: undefined }, { ...after(AT[from]), notice: undefined });
      } else assertEquals(state.screen.name, to, input);
    }
  });
}

const gameAfter = (lines, setup?) => gameOf(after(lines, setup).screen.round);

Deno.test("the game is lost when the wrong guesses reach the limit, and at 0 on the first", () => {
  const wrong = [..."acdfghjkmnoqrtuvwxyzäöüßé"];
  for (const [setting, fatal] of [["0", 1], ["1", 1], ["s", 10], ["25", 25]]) {
    const start = ["e", "a", "3", "a", setting, "q", "s", "e"];
    assertEquals(gameAfter([...start, ...wrong.slice(0, fatal - 1)]).outcome, undefined);
    assertEquals(gameAfter([...start, ...wrong.slice(0, fatal)]).outcome, "lost");
  }
});

Deno.test("a repeated letter costs nothing, and a wrong solution loses at once", () => {
  assertEquals(gameAfter(["s", "x", "X", "e", "e"]).guesses, ["x", "e"]);
  assertEquals(gameAfter(["s", "beispeil"]).outcome, "lost");
});

Deno.test("accented letters are single letters, however typed", () => {
  const lines = ["s", "A\u0308", "Ö", "ẞ", "\u212b"];
  assertEquals(gameAfter(lines, setupOf(["äößå"])).outcome, "won");
});

Deno.test("a phrase shows its spaces, hyphens and apostrophes from the start", () => {
  const start = ["e", "w", "w", "It’s  a T-Rex", "q", "s"];
  assertEquals(gameAfter(start).pattern, "..'. . .-...");
  assertEquals(gameAfter([...start, "it's a t-rex"]).outcome, "won");
  assertEquals(gameAfter([...start, "it's a t rex"]).outcome, "won");
});

Deno.test("with own words each round asks for a new one, and settings last", () => {
  const round = ["e", "a", "3", "w", "w", "öl", "q", "s", "öl", "j"];
  assertEquals(after(round).screen.name, "ownWord");
  assertEquals(after([...round, "ei"]).screen.round, { word: "ei", attempts: 3, guesses: [] });
  assertEquals(after([...round, "ei", ":q", "s"]).screen.name, "ownWord");
  assertEquals(after([...round, "q", "z", "q", "s"]).screen.round.word, "beispiel");
});

Deno.test("wins, losses and the streak add up", () => {
  const [win, loss] = [["beispiel", ""], ["xxxxxxxx", ""]];
  assertEquals(after(["s", ...win, ...loss, ...win, ...win]).tally, { won: 3, lost: 1, streak: 2 });
});

Deno.test("random words do not repeat until the list is used up", () => {
  const words = ["aa", "bb", "cc", "dd", "ee"];
  const setup = setupOf([...words, "aa"]);
  const drawn = Array.from({ length: 10 }, (_, at) => randomWord(setup, at));
  assertEquals([drawn.slice(0, 5).sort(), drawn.slice(5).sort()], [words, words]);
  assertEquals(after(["s", "zz", "j"], setup).screen.round.word, drawn[1]);
});

Deno.test("a hint counts the words that fit, and does not depend on the hidden one", () => {
  const setup = setupOf(["haus", "maus", "laus", "hose", "baum", "a-bc", "beispiel"]);
  const hint = (word, ...guesses) =>
    after(["e", "w", "w", word, "q", "s", ...guesses, "?"], setup).notice.text;
  assertMatch(hint("haus"), /5 Wörter .* „a“/);
  assertEquals(hint("haus"), hint("zzzz"));
  assertMatch(hint("haus", "s", "m"), /2 Wörter/);
  assertMatch(hint("xy", "a"), /Kein Wort .* „s“/);
});

Deno.test("each language answers to its own letters", () => {
  for (const [code, keys] of [["en", "sa7wrqpz"], ["fi", "ay7ssqpz"], ["de", "ea7wzqsz"]]) {
    const { screen } = after([...keys], setupOf(["beispiel"], code));
    assertEquals(screen.round, { word: "beispiel", attempts: 7, guesses: ["z"] }, code);
    const { yes, no } = LANGUAGES.get(code);
    const again = (answer) =>
      after(["1", "beispiel", answer], setupOf(["beispiel"], code)).screen.name;
    assert(
      yes.every((word) => again(word) === "playing") && no.every((word) => again(word) === "gone"),
    );
  }
});

Deno.test("the language comes from the locale, else it is English", () => {
  const locales = [["de_AT.UTF-8"], ["fi-FI"], ["sv", "fi"], ["fil_PH"], ["C"], []];
  assertEquals(locales.map(languageCodeFor), ["de", "fi", "fi", "en", "en", "en"]);
});
