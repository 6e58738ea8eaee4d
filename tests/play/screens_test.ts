import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { drawGallows } from "../../lib/play/drawing.ts";
import { LANGUAGES } from "../../lib/play/languages.ts";
import { render } from "../../lib/play/screens.ts";
import { initialState, step } from "../../lib/play/state.ts";
import { after, setupOf } from "../support/console_game.ts";
import { seeded } from "../support/runs.ts";

function screenAfter(lines, setup = setupOf(["beispiel"]), colour = false) {
  const view = render(after(lines, setup), setup, { columns: 80, colour });
  return [...view.lines, view.prompt].join("\n");
}

Deno.test("the playing screen shows the description's example", () => {
  const screen = screenAfter(["s", ..."abcdelpst"]);
  assertStringIncludes(screen, "  a b c d e _ _ _ _ _ _ l _ _ _ p _ _ s t _ _ _ _ _ _ _ _ _ _\n");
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
  assertMatch(screenAfter(["s", "xxxxxxxx"]), /VERLOREN.*\n.*beispiel\n.*Niederlagen: 1/);
});

Deno.test("the settings show what is in force", () => {
  assertMatch(screenAfter(["e", "w"]), /\(Z\)ufälliges Wort \(momentan\)\n.*Multiplayer\n/);
  assertMatch(screenAfter(["e", "w", "w", "öl", "w"]), /Wort\n.*Multiplayer \(momentan\)/);
  assertMatch(screenAfter(["e", "a", "7", "a"]), /momentan\s+7/);
});

Deno.test("a warning is orange, and part of the next screen only", () => {
  assertStringIncludes(screenAfter(["x"], undefined, true), "\x1b[38;5;208mUnerwartete Eingabe");
  assertNotMatch(screenAfter(["x", "e"]), /Unerwartete/);
});

Deno.test("the alphabet has the list's letters, and never gives away a friend's", () => {
  const friend = (word, ...guesses) => screenAfter(["e", "w", "w", word, "q", "s", ...guesses]);
  assertEquals(friend("señor"), friend("senor"));
  assertMatch(friend("señor", "ñ"), /_ ñ\n/);
  assertEquals(setupOf(["café"], "en").alphabet.join(""), "abcdefghijklmnopqrstuvwxyzé");
});

Deno.test("whatever is typed, every screen fits 80 by 24, and 40 columns", () => {
  const { pick } = seeded(10);
  const long = "the quick brown fox jumps over the extraordinarily lazy dogs";
  const inputs = [..."1122q?aeiouxyzw5", ":q", "", "\x1b[2J", "Öl", long, "a".repeat(60)];
  for (const code of LANGUAGES.keys()) {
    const setup = setupOf(["ei", "donaudampfschifffahrtsgesellschaftskapitän"], code);
    const seen = new Set();
    let state = initialState();
    for (let turn = 0; turn < 3000; turn++) {
      const next = step(state, pick(inputs), setup);
      if (next.screen.name !== "gone") state = next;
      seen.add(state.screen.name);
      for (const columns of [80, 40]) {
        const { lines, prompt } = render(state, setup, { columns, colour: false });
        const screen = [...lines, prompt];
        assert(columns < 80 || screen.length <= 24, screen.join("\n"));
        assert(screen.every((line) => line.length < columns), screen.join("\n"));
        assertNotMatch(screen.join(" "), /\p{Cc}|undefined/u);
      }
    }
    assertEquals(seen.size, 7);
  }
});
