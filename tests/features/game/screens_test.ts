import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { initialState } from "../../../lib/features/game/logic/state.ts";
import { drawGallows } from "../../../lib/features/game/terminal/board.ts";
import { step } from "../../../lib/features/game/terminal/input.ts";
import { displayWidth } from "../../../lib/text/columns.ts";
import { LANGUAGE_CODES } from "../../../lib/text/languages.ts";
import { after, screenAfter, screenOf, setupOf } from "../../support/console_game.ts";
import { seeded } from "../../support/runs.ts";

Deno.test("the playing screen shows the description's example", () => {
  const screen = screenAfter(["s", ..."abcdelpst"]);
  assertStringIncludes(screen, "  a b c d e · · · · · · l · · · p · · s t · · · · · ·\n");
  assertStringIncludes(screen, "4 von 10 falschen Versuchen\n[=======>            ]");
  assertStringIncludes(screen, "b e _ s p _ e l\n");
  assertStringIncludes(screen, drawGallows(4).join("\n"));
});

Deno.test("the gallows grows in ten steps across any limit", () => {
  assertEquals(new Set(Array.from({ length: 11 }, (_, at) => drawGallows(at).join())).size, 11);
  for (const [limit, misses, stage] of [[0, "", 0], [0, "a", 10], [2, "a", 5], [25, "acdfg", 2]]) {
    const screen = screenAfter(["e", "a", `${limit}`, "q", "s", ...misses]);
    assertStringIncludes(screen, drawGallows(stage).join("\n"));
  }
});

Deno.test("the end shows the verdict, the lost word and the tally", () => {
  assertMatch(screenAfter(["s", "beispiel"]), /GEWONNEN[^]*Siege: 1[^]*\[J\/n\] $/);
  assertMatch(screenAfter(["s", "xxxxxxxx"]), /VERLOREN.*\n.*beispiel\n[^]*Niederlagen: 1/);
});

Deno.test("the settings show what is in force", () => {
  assertMatch(screenAfter(["e", "w"]), /\(Z\)ufälliges Wort \(momentan\)\n.*Multiplayer\n/);
  assertMatch(screenAfter(["e", "w", "w", "öl", "w"]), /Wort\n.*Multiplayer \(momentan\)/);
  assertMatch(screenAfter(["e", "a", "7", "a"]), /momentan\s+7/);
});

Deno.test("a warning is orange, and part of the next screen only", () => {
  assertStringIncludes(
    screenAfter(["x"], undefined, { colour: true }),
    "\x1b[38;5;208mUnerwartete Eingabe",
  );
  assertNotMatch(screenAfter(["x", "e"]), /Unerwartete/);
});

Deno.test("the alphabet has the list's letters, and never gives away a friend's", () => {
  const friend = (word, ...guesses) => screenAfter(["e", "w", "w", word, "q", "s", ...guesses]);
  assertEquals(friend("señor"), friend("senor"));
  assertMatch(friend("señor", "ñ"), /· ñ\n/);
  assertEquals(setupOf(["café"], "en").alphabet.join(""), "abcdefghijklmnopqrstuvwxyzé");
});

Deno.test("the count of misses never disagrees with the bar", () => {
  const fullBar = `\n[${"=".repeat(20)}]`;
  assertStringIncludes(screenAfter(["s", "xxxxxxxx"]), `Falsche Lösung: sofort verloren${fullBar}`);
  const strict = screenAfter(["e", "a", "0", "q", "s", "x"]);
  assertStringIncludes(strict, `Kein falscher Versuch erlaubt${fullBar}`);
});

Deno.test("an entry shows its capitals, punctuation, topic and clue", () => {
  const setup = setupOf(["Wie geht’s?\tHow are you?\tSätze"]);
  const screen = screenAfter(["s", "w", "e"], setup);
  assertMatch(screen, /Sätze, Wort 1 von 1\n[^]*W _ e {3}_ e _ _ ’ _ \?\nHinweis: How are you\?/);
});

Deno.test("a clue on request shows after !, and after the round", () => {
  const setup = setupOf(["Hund\tdog"]);
  const screen = (...lines) => screenAfter(["e", "h", "q", "s", ...lines], setup);
  assertNotMatch(screen(), /dog/);
  assertMatch(screen(), /! = Hinweis/);
  assertMatch(screen("!"), /Hinweis: dog/);
  assertMatch(screen("hund"), /Hinweis: dog/);
});

Deno.test("the end shows the dodges, and a list's missed words", () => {
  const setup = setupOf(["haus", "maus"], "en");
  const screen = screenAfter(["s", "l", "v", "q", "p", "haus", "y", "xxxx"], setup);
  assertMatch(
    screen,
    /last word. You solved 0 of 2.\n.*\nMissed: (?:haus, maus|maus, haus)\n\n\(M\)issed/,
  );
  const { text } = after(["s", "l", "v", "q", "p"], setup).screen.round.word;
  assertMatch(
    screenAfter(["s", "l", "v", "q", "p", text[0], "xxxx"], setup),
    /word once.\n {2}(.)aus -\1-> .aus\n/,
  );
});

Deno.test("whatever is typed, every screen fits 80 by 24, and 40 by 24", () => {
  const { pick } = seeded(10);
  const long = "the quick brown fox jumps over the extraordinarily lazy dogs";
  const inputs = [..."11223445q?!aeiouxyzwvmr", ":q", "", "\x1b[2J", "Öl", long, "a".repeat(60)];
  const entries = [
    "ei",
    "donaudampfschifffahrtsgesellschaftskapitän",
    `${long}\t${long.repeat(5)}\t${long}`,
    `${long.replace("fox", "cat")}\tshort`,
    `${long} ${long} ${long}?`,
    "漢字".repeat(15),
  ];
  for (const code of LANGUAGE_CODES) {
    const setup = setupOf(entries, code);
    const seen = new Set();
    let state = initialState();
    for (let turn = 0; turn < 2000; turn++) {
      const next = step(state, pick(inputs), setup);
      if (next.screen.name !== "gone") state = next;
      seen.add(state.screen.name);
      for (const columns of [80, 40]) {
        const screen = screenOf(state, setup, { columns, rows: 24 });
        const lines = screen.split("\n");
        assert(lines.length <= 24 && lines.every((line) => displayWidth(line) < columns), screen);
        assertNotMatch(lines.join(" "), /\p{Cc}|undefined/u);
        if (state.screen.name === "playing") assertMatch(screen, /_[^]*:q/);
      }
    }
    assertEquals(seen.size, 9);
  }
});

Deno.test("a long phrase keeps the tried letters and its whole board at 40 by 24", () => {
  const phrase = "the quick brown fox jumps over the extraordinarily lazy dogs";
  const screen = screenAfter(["s", "e", "12"], setupOf([phrase]), { columns: 40, rows: 24 });
  assertMatch(screen, /· e ·[^]*Unerwartete/);
  assertEquals(screen.split("Versuchen")[1].match(/_/g).length, phrase.replace(/[ e]/g, "").length);
});
