// What a solution costs that is not the answer on the board.
import { assertEquals, assertMatch, assertObjectMatch } from "@std/assert";
import { act, actInRound, newRound } from "../../../lib/features/game/logic/machine.ts";
import { resultOf } from "../../../lib/features/game/logic/result.ts";
import { gameOf } from "../../../lib/features/game/logic/round.ts";
import { makeSetup } from "../../../lib/features/game/logic/setup.ts";
import { initialState } from "../../../lib/features/game/logic/state.ts";
import { builtInTopics } from "../../../lib/features/game/store.ts";
import { CATALOGUES } from "../../../lib/features/game/texts/languages.ts";
import { entryListOf, readList } from "../../../lib/lists/reading.ts";
import { after, screenOf, setupOf } from "../../support/console_game.ts";
import { fixture } from "../../support/gallows.ts";
import { seeded } from "../../support/runs.ts";

const text = Deno.readTextFileSync(fixture("lists/near-misses.csv"));
const list = entryListOf(readList(`${text}el carro;car\nel coche;Car\n`, "a.csv"), "a.csv");
const SETUP = makeSetup(CATALOGUES.en, list, 1n);

/** The game after these lines are typed at the first word that has this clue. */
function playing(clue, lines, settings = {}) {
  const start = initialState(settings);
  const word = SETUP.known.find((word) => word.clue === clue);
  const rules = { ...start.settings, forgiving: SETUP.forgiving };
  const round = newRound(word, { kind: "list", topic: 0 }, rules);
  return after(lines, SETUP, { ...start, screen: { name: "playing", round } });
}

Deno.test("what the teacher wrote for the clue costs nothing, and is no mistake", () => {
  for (
    const [clue, answer, ...others] of [
      ["dog", "le chien", "chienne", "Chien"],
      ["student", "l'étudiant", "étudiante", "étudiant"],
      ["cat", "le chat", "chat"],
      ["juice", "el zumo", "el jugo", "jugo"],
      ["beautiful", "beau, belle", "beau", "belle"],
      ["dear", "cher", "chère"],
      ["car", "el carro", "el coche", "coche"],
    ]
  ) {
    for (const typed of others) {
      const state = playing(clue, [typed]);
      assertEquals(state.screen, playing(clue, []).screen, typed);
      assertMatch(screenOf(state, SETUP), /is right, but it is not the answer on the board/);
    }
    const { round } = playing(clue, [...others, answer]).screen;
    assertObjectMatch(resultOf(round), { mastery: "known", wrongSolutions: [] });
  }
  assertEquals(playing("student", ["etudiante"]).notice.kind, "nearly");
  assertEquals(playing("student", ["etudiante"], { accents: "lenient" }).notice.kind, "related");
});

Deno.test("a wrong solution costs one attempt, once, and leaves the word shaky", () => {
  // "el zumo" is in the list, but for another clue.
  for (const typed of ["un chat", "el zumo"]) {
    assertMatch(screenOf(playing("cat", [typed]), SETUP), /1 of 10 wrong[^]*cost one attempt/);
  }
  const state = playing("cat", ["un chat", "Un chat", "?", "le chat"]);
  assertEquals(gameOf(state.screen.round).misses, 1);
  assertMatch(
    screenOf(playing("cat", ["un chat", "le chat"]), SETUP),
    /Shaky: you tried a wrong answer\nAt first you typed: un chat/,
  );
});

Deno.test("wrong solutions can use up the attempts, and are all reported", () => {
  const tries = [..."abcdefg"].map((letter) => `un cha${letter}`);
  const state = playing("cat", tries, { attempts: 7 });
  assertObjectMatch(resultOf(state.screen.round), { mastery: "missed" });
  assertEquals([resultOf(state.screen.round).wrongSolutions, state.notice], [tries, undefined]);
  assertMatch(screenOf(state, SETUP), /7 of 7 wrong guesses/);
});

Deno.test("only a user's own list with clues forgives, and not on the evil level", () => {
  const outcome = (setup, action, settings = {}) => {
    const state = act(initialState(settings), action, setup);
    const wrong = state.screen.round.word.keys.replace(/\p{L}/gu, "x");
    return gameOf(after([wrong], setup, state).screen.round).outcome;
  };
  const [start, daily] = [{ type: "start" }, { type: "startDaily", day: 1 }];
  assertEquals([outcome(SETUP, start), outcome(SETUP, daily)], [undefined, undefined]);
  assertEquals(outcome(SETUP, start, { level: "evil" }), "lost");
  assertEquals(outcome(SETUP, { type: "startFriend", entry: { text: "ab", clue: "c" } }), "lost");
  assertEquals(outcome(setupOf(["haus", "maus"]), start), "lost");
  assertEquals(outcome(makeSetup(CATALOGUES.de, builtInTopics("de"), 1n), start), "lost");
});

Deno.test("a round that 1.2 saved keeps its rule", () => {
  const { forgiving: _, ...round } = playing("dog", []).screen.round;
  const { round: lost } = actInRound(round, { type: "guess", text: "chienne" }, SETUP);
  assertObjectMatch(resultOf(lost), { mastery: "missed", wrongSolutions: ["chienne"] });
});

Deno.test("no line costs more than one attempt, and the answer then still wins", () => {
  const { pick } = seeded(32);
  const parts = text.match(/\p{L}+|[ '(]/gu);
  for (let round = 0; round < 300; round++) {
    const { clue, text: answer } = pick(SETUP.known.slice(0, -1));
    const lines = Array.from({ length: 3 }, () => `${pick(parts)}${pick(parts)}x`);
    const state = playing(clue, [...lines, answer], { attempts: lines.length + 1 });
    assertEquals(gameOf(state.screen.round).outcome, "won", lines.join());
  }
});
