// Links and suspended games outlive the release that made them. Never change the fixture.
import { assertEquals, assertObjectMatch } from "@std/assert";
import { parseListLink } from "../../../lib/features/game/pages/play/list_link.ts";
import { ScormStore } from "../../../lib/features/game/pages/scorm/store.ts";
import stored from "../../fixtures/game_formats_1.json" with { type: "json" };

Deno.test("a link of format 1 opens with its list and options", () => {
  assertEquals(parseListLink(stored.link), stored.page);
});

Deno.test("a game that was suspended in format 1 resumes", () => {
  const api = {
    LMSInitialize: () => "true",
    LMSSetValue: () => "true",
    LMSGetValue: (name) => name === "cmi.suspend_data" ? stored.suspended : "",
  };
  const { seed, state } = new ScormStore(api, stored.page).load();
  assertEquals([seed, state.tally], ["1", { won: 1, lost: 1, streak: 0 }]);
  assertEquals([state.progress[0].played.length, state.progress[0].missed.length], [2, 1]);
  assertObjectMatch(state.paused[0], stored.round);
});
