// A package's store, against a platform whose commits can fail.
import { assertEquals, assertObjectMatch } from "@std/assert";
import { act } from "../../../lib/features/game/logic/machine.ts";
import { makeSetup, unpackEntries } from "../../../lib/features/game/logic/setup.ts";
import { initialState } from "../../../lib/features/game/logic/state.ts";
import { packList } from "../../../lib/features/game/pages/play/page_data.ts";
import { scormGameOf } from "../../../lib/features/game/pages/scorm/package.ts";
import { ScormStore } from "../../../lib/features/game/pages/scorm/store.ts";
import { CATALOGUES } from "../../../lib/features/game/texts/languages.ts";

const LIST = {
  entries: unpackEntries("el carro\tcar\nel coche\tcar\nla casa\thouse"),
  casing: "standard",
};
const SETUP = makeSetup(CATALOGUES.en, LIST, 1n);
const FINISHED = { "cmi.core.score.raw": "100", "cmi.core.lesson_status": "completed" };

/**
 * A visit to a platform that holds `stored`. It forgets its changes before it sends them. Moodle
 * takes only a different value as a change, and ILIAS throws when it is offline.
 */
function visit(stored, kind = "moodle") {
  const seen = { ...stored };
  let changes = {};
  const pupil = { isOffline: false, commits: 0 };
  const api = {
    LMSInitialize: () => "true",
    LMSFinish: () => "true",
    LMSGetValue: (name) => seen[name] ?? "",
    LMSSetValue(name, value) {
      if (kind !== "moodle" || seen[name] !== value) changes[name] = value;
      seen[name] = value;
      return "true";
    },
    LMSCommit() {
      pupil.commits++;
      if (!pupil.isOffline) Object.assign(stored, changes);
      changes = {};
      if (pupil.isOffline && kind === "ilias") throw new Error("offline");
      return String(!pupil.isOffline);
    },
  };
  const store = new ScormStore(api, { language: "en", lists: { en: packList(LIST) } });
  let state = store.load().state ?? initialState();
  const play = (action) =>
    store.save("en", { seed: "1", state: state = act(state, action, SETUP) });
  const solve = () => {
    play({ type: "start" });
    return play({ type: "guess", text: state.screen.round.word.text });
  };
  return Object.assign(pupil, { store, play, solve });
}

for (const kind of ["moodle", "ilias"]) {
  Deno.test(`the grade reaches ${kind} although the last word's commit failed`, () => {
    const stored = {};
    const pupil = visit(stored, kind);
    assertEquals([pupil.solve(), pupil.solve()], [true, true]);
    pupil.isOffline = true;
    assertEquals(pupil.solve(), false);
    pupil.store.commit();
    assertObjectMatch(stored, {
      "cmi.core.score.raw": "67",
      "cmi.core.lesson_status": "incomplete",
    });
    pupil.isOffline = false;
    pupil.store.commit();
    assertObjectMatch(stored, FINISHED);
    assertEquals(pupil.store.hasFailed, false);
    for (const [at, { text }] of LIST.entries.entries()) {
      const fields = ["id", "type", "result", "correct_responses.0.pattern"];
      assertEquals(
        fields.map((field) => stored[`cmi.interactions.${at}.${field}`]),
        [`${at + 1}_${encodeURIComponent(text)}`, "fill-in", "correct", text],
      );
    }
    const later = visit(stored, kind);
    assertObjectMatch(stored, FINISHED);
    assertEquals(later.store.load().state.tally.won, 3);
  });
}

Deno.test("loading repairs a grade that lags behind the saved progress", () => {
  const stored = {};
  const pupil = visit(stored);
  for (const _ of LIST.entries) pupil.solve();
  Object.assign(stored, { "cmi.core.score.raw": "67", "cmi.core.lesson_status": "incomplete" });
  const review = { ...stored, "cmi.core.lesson_mode": "review" };
  assertEquals(visit(review).commits, 0);
  visit(stored);
  assertObjectMatch(stored, FINISHED);
});

Deno.test("letters are committed together, and before the first result there is no score", () => {
  const stored = {};
  const pupil = visit(stored);
  pupil.play({ type: "start" });
  for (const text of "xyz") pupil.play({ type: "guess", text });
  assertEquals(pupil.commits, 0);
  pupil.store.commit();
  pupil.store.finish();
  assertEquals([pupil.commits, stored["cmi.core.score.raw"]], [1, undefined]);
  assertEquals(visit(stored).store.load().state.paused[0].guesses, [..."xyz"]);
});

Deno.test("a package keeps the entries that it leaves out, if they share a played clue", () => {
  const list = {
    ...LIST,
    entries: unpackEntries("el carro\tcar\tA\nel coche\tcar\tB\nla casa\thouse\tB"),
  };
  const game = scormGameOf({ language: "en", settings: { topic: 1 } }, list, 1n);
  const { entries, unplayed } = packList(game.list);
  assertEquals([entries, unplayed], ["el carro\tcar\tA", [list.entries[1]]]);
});
