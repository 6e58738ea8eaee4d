import { assert, assertEquals, assertMatch } from "@std/assert";
import { act, actInRound, newRound } from "../../../lib/features/game/logic/machine.ts";
import { gameOf } from "../../../lib/features/game/logic/round.ts";
import { wordOf } from "../../../lib/features/game/logic/setup.ts";
import { initialState } from "../../../lib/features/game/logic/state.ts";
import { CATALOGUES } from "../../../lib/features/game/texts/languages.ts";
import { languageCodeFor } from "../../../lib/text/languages.ts";
import { after, setupOf } from "../../support/console_game.ts";

/** Typed lines that lead to each screen, in German, with "beispiel" as the only word. */
const AT = {
  main: [],
  settings: ["e"],
  attempts: ["e", "a"],
  wordMenu: ["e", "w"],
  ownWord: ["e", "w", "w"],
  topics: ["e", "t"],
  levels: ["e", "s"],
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
    ["settings", ["3", "t"], "topics"],
    ["settings", ["4", "s"], "levels"],
    ["settings", ["5", "h"], "settings"],
    ["settings", ["q"], "main"],
    ["settings", ["", "6", "x"], WARNS],
    ["topics", ["1", "1.", "Alle Wörter", "alle", "q"], "settings"],
    ["topics", ["", "0", "2", "x"], WARNS],
    ["levels", ["1", "5.", "l", "F", "q"], "settings"],
    ["levels", ["", "6"], WARNS],
    ["attempts", ["0", "25", "s", "S", "q"], "settings"],
    ["attempts", ["", "26", "-1", "1.5", "1e1", "x"], WARNS],
    ["wordMenu", ["1", "1.", "z", "Z", "q"], "settings"],
    ["wordMenu", ["2", "2.", "w", "W"], "ownWord"],
    ["wordMenu", ["", "a"], WARNS],
    ["ownWord", ["öl", "Rock ’n’ Roll", "E-Mail", "Wie geht's?", "r2d2"], "settings"],
    ["ownWord", ["q"], "wordMenu"],
    ["ownWord", ["", "a", "a-", "12!", "ab\x1b[A", "a".repeat(61)], WARNS],
    ["playing", ["e", "x", "q", "?"], "playing"],
    ["playing", [":q", ":Q"], "main"],
    ["playing", ["Beispiel", "beispeil"], "ended"],
    ["playing", ["", "ab", "7", "!", "beispielhaft", "12345678", "\x1b[A\x1b[Bab"], WARNS],
    ["ended", ["", "j", "ja", "y", "yes", "J"], "playing"],
    ["ended", ["n", "nein", "no", "q", "N"], "gone"],
    ["ended", [":q", ":Q"], "main"],
    ["ended", ["vielleicht", "1", "v"], WARNS],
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
  const { word, attempts } = after([...round, "ei"]).screen.round;
  assertEquals([word.text, attempts], ["ei", 3]);
  assertEquals(after([...round, "ei", ":q", "s"]).screen.name, "ownWord");
  assertEquals(after([...round, "q", "z", "q", "s"]).screen.round.word.text, "beispiel");
});

Deno.test("wins, losses and the streak add up", () => {
  const [win, loss] = [["beispiel", ""], ["xxxxxxxx", ""]];
  assertEquals(after(["s", ...win, ...loss, ...win, ...win]).tally, { won: 3, lost: 1, streak: 2 });
});

Deno.test("random words do not repeat until the list is used up", () => {
  const words = ["aa", "bb", "cc", "dd", "ee"];
  const setup = setupOf([...words, "aa"]);
  const drawn = Array.from(
    { length: 10 },
    (_, rounds) =>
      after(["s", ...Array(rounds).fill(["zz", "j"]).flat()], setup).screen.round.word.text,
  );
  assertEquals([drawn.slice(0, 5).sort(), drawn.slice(5).sort()], [words, words]);
});

Deno.test("a hinted win counts, but leaves the streak as it was", () => {
  assertEquals(after(["s", "beispiel", "", "?", "beispiel"]).tally, { won: 2, lost: 0, streak: 1 });
});

Deno.test("at the end of a list the lost words can be played again, until solved", () => {
  const setup = setupOf(["aa", "bb", "cc", "dd"]);
  let state = after(["s"], setup);
  const play = (...lines) => {
    const { text } = state.screen.round.word;
    state = after(lines.map((line) => line === "solve" ? text : line), setup, state);
    return text;
  };
  const missed = [play("zz", "")];
  play("solve", "");
  missed.push(play("zz", ""));
  play("solve", "v");
  const again = [play("solve", ""), play("zz", ":q", "3")];
  assertEquals(again.toSorted(), missed.toSorted());
  assertEquals(play("solve", "v"), again[1]);
  assertEquals(state.notice.kind, "warning");
});

Deno.test("a topic plays only its own words, and keeps its place", () => {
  const setup = setupOf(["aa\t\tA", "ab\t\tA", "bb\t\tB"]);
  const wordAfter = (...lines) => after(lines, setup).screen.round.word.text;
  const [toA, toB] = [["e", "t", "2", "q", "s"], ["e", "t", "b", "q", "s"]];
  assertEquals(wordAfter(...toB), "bb");
  const both = [wordAfter(...toA), wordAfter(...toA, "zz", ":q", ...toB, ":q", ...toA)];
  assertEquals(both.sort(), ["aa", "ab"]);
});

Deno.test("the word of the day is the same for every seed, and is played once", () => {
  const words = [..."abcdefgh"].map((letter) => letter + letter);
  const open = (day, setup, state = initialState()) =>
    act(state, { type: "startDaily", day }, setup);
  const week = (seed) =>
    words.map((_, day) => open(20_000 + day, setupOf(words, "de", seed)).screen.round.word.text);
  assertEquals(week(1n), week(2n));
  assertEquals(week(1n).sort(), words);

  const setup = setupOf(words);
  const resumed = open(1, setup, after(["z", ":q"], setup, open(1, setup)));
  assertEquals(resumed.screen.round.guesses, ["z"]);
  const revisited = open(1, setup, after(["zz", ":q"], setup, resumed));
  assertEquals([revisited.screen.name, revisited.tally.lost], ["ended", 1]);
  assertEquals(open(2, setup, revisited).screen.name, "playing");
});

Deno.test("a hint counts the words that fit, and names the likeliest of the word's letters", () => {
  const setup = setupOf(["haus", "maus", "laus", "hose", "baum", "a-bc", "beispiel"]);
  const hint = (text, ...guesses) => {
    const round = newRound(wordOf({ text }, "standard"), { kind: "list", topic: 0 }, {
      attempts: 9,
    });
    return actInRound({ ...round, guesses }, { type: "hint" }, setup).notice.text;
  };
  assertMatch(hint("haus"), /5 Wörter .* „a“/);
  assertMatch(hint("zzzz"), /5 Wörter .* „z“/);
  assertMatch(hint("haus", "s", "m"), /2 Wörter/);
  assertMatch(hint("qqq"), /Kein Wort .* „q“/);
});

Deno.test("where no listed word fits, the hint goes by the list's spelling", () => {
  // E is in the most words, but Q is always followed by U.
  const setup = setupOf(["quer", "quelle", "qual", "bequem", "see", "eber", "beere", "leer"]);
  const { notice } = after(["e", "w", "w", "qux", "q", "s", "q", "?"], setup);
  // The list says nothing about a friend's word, so its words are not counted.
  assertEquals(notice.text, "Tipp: Versuch es mit „u“.");
});

Deno.test("a hint is one of the round's keys, even for a friend's word in another script", () => {
  const { notice } = after(["e", "w", "w", "φως", "q", "s", "?"], setupOf(["eis", "aal"]));
  assertMatch(notice.letter, /\p{sc=Greek}/u);
});

Deno.test("each language answers to its own letters", () => {
  for (const [code, keys] of [["en", "sa7wrqpz"], ["fi", "ay7ssqpz"], ["de", "ea7wzqsz"]]) {
    const { screen } = after([...keys], setupOf(["beispiel"], code));
    assertEquals([screen.round.attempts, screen.round.guesses], [7, ["z"]], code);
    const { yes, no } = CATALOGUES[code];
    const again = (answer) =>
      after(["1", "beispiel", answer], setupOf(["beispiel"], code)).screen.name;
    assert(
      yes.every((word) => again(word) === "playing") && no.every((word) => again(word) === "gone"),
    );
  }
});

Deno.test("no two options of a menu share a key, in any language", () => {
  for (
    const { mainMenu, missedOption, settingsMenu, wordMenu, levelMenu, yes, no } of Object.values(
      CATALOGUES,
    )
  ) {
    const afterRound = [missedOption, ...new Set([yes[0], no[0], "y", "j", "n"])];
    const menus = [settingsMenu, wordMenu, levelMenu].map(({ options }) => options);
    for (const labels of [[...mainMenu.options, missedOption], afterRound, ...menus]) {
      const keys = labels.map((label) => (/\((.)\)/.exec(label)?.[1] ?? label).toLowerCase());
      assertEquals(new Set([...keys, "q"]).size, keys.length + 1, labels.join());
    }
  }
});

Deno.test("the language comes from the locale, else it is English", () => {
  const locales = [["de_AT.UTF-8"], ["fi-FI"], ["sv", "fi"], ["fil_PH"], ["C"], []];
  assertEquals(locales.map(languageCodeFor), ["de", "fi", "fi", "en", "en", "en"]);
});
