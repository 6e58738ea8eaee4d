// The teacher's edits on the page that makes a game.
import { assertEquals } from "@std/assert";
import {
  changesOfTyping,
  coversList,
  EMPTY_DRAFT,
  readDraft,
  upgradeDraft,
} from "../../../lib/features/game/pages/make/draft.ts";
import {
  rowsOf,
  withCorrection,
  withRemoval,
} from "../../../lib/features/game/pages/make/edits.ts";

const LIST = "word,clue\nHunt,dog\nEule,owl\nTaxi,Taxi\nHunt,hound\n";
const SWAPPED = { column: "2", clueColumn: 1 };

const tableOf = (draft) => rowsOf(readDraft(draft), draft.edits, draft.added);
const shown = (draft) => tableOf(draft).rows.map(({ entry }) => `${entry.text}=${entry.clue}`);
const typing = (draft, from, to) => ({
  ...draft,
  ...changesOfTyping(draft, draft.typed.replace(from, to)),
});

function editedDraft() {
  const draft = { ...EMPTY_DRAFT, typed: LIST, added: 1 };
  const [dog, owl, taxi, , added] = tableOf(draft).rows;
  let edits = withRemoval(withCorrection({}, owl, "text", "die Eule"), [owl], true);
  edits = withCorrection(withCorrection(edits, dog, "text", "Hund"), taxi, "clue", "cab");
  edits = withCorrection(withCorrection(edits, added, "text", "Bär"), added, "clue", "bear");
  return { ...draft, edits };
}

Deno.test("corrections, removals and added rows follow a swap of the columns", () => {
  const draft = editedDraft();
  assertEquals(shown(draft), ["Hund=dog", "Taxi=cab", "Hunt=hound", "Bär=bear"]);
  const swapped = { ...draft, columns: SWAPPED };
  assertEquals(shown(swapped), ["dog=Hund", "cab=Taxi", "hound=Hunt", "bear=Bär"]);
  const edits = withRemoval(draft.edits, tableOf(swapped).removed, false);
  assertEquals(shown({ ...draft, edits })[1], "die Eule=owl");
});

Deno.test("edits stay with their row while the list's text is edited", () => {
  const draft = editedDraft();
  const after = (from, to) => shown(typing(draft, from, to)).slice(0, 2);
  assertEquals(after("Hunt", "Kuh,cow\nHunt"), ["Kuh=cow", "Hund=dog"]);
  assertEquals(after("dog", "a dog"), ["Hund=a dog", "Taxi=cab"]);
  assertEquals(after("owl", "an owl"), ["Hund=dog", "Taxi=cab"]);
  // The text that was typed last wins, and a different row inherits nothing.
  assertEquals(after("Hunt", "Köter"), ["Köter=dog", "Taxi=cab"]);
  assertEquals(after("Eule,owl", "Kuh,cow"), ["Hund=dog", "Kuh=cow"]);
});

Deno.test("a selection covers the list if it leaves only a header or blank lines", () => {
  const draft = { ...EMPTY_DRAFT, typed: LIST };
  const covers = (part) => coversList(draft, LIST.indexOf(part), LIST.indexOf(part) + part.length);
  assertEquals([LIST, LIST.trim(), LIST.slice(10)].map(covers), [true, true, true]);
  assertEquals([LIST.slice(11), LIST.slice(0, 20), ""].map(covers), [false, false, false]);
});

Deno.test("the corrections in a draft of 1.2 become edits", () => {
  const corrections = {
    "2 Hunt": { text: "Jagdhund", clue: "hound" },
    "1 Eule": null,
    "+0": { text: "Bär", clue: "bear" },
  };
  const draft = upgradeDraft({ ...EMPTY_DRAFT, typed: LIST, added: 1, corrections });
  assertEquals(shown({ ...draft, columns: SWAPPED }), [
    "dog=Hunt",
    "Taxi=Taxi",
    "hound=Jagdhund",
    "bear=Bär",
  ]);
});
