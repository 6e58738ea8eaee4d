import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { basename, dirname } from "@std/path";
import { writeFeedback } from "../../../../lib/features/review/cli/write_feedback.ts";
import { choosePagePaths, prepareFeedbackFolder } from "../../../../lib/features/review/store.ts";
import { UserError } from "../../../../lib/text/user_error.ts";
import { sandboxTest, WORDS } from "../../../support/gallows.ts";
import { UNJUDGED } from "../../../support/reviews.ts";
import { CRASH, NASTY, runOf, winWith } from "../../../support/runs.ts";

const RUN = runOf([winWith(2)]);
const CHALLENGE = { terms: RUN, secrets: WORDS, dictionary: WORDS };

function write(box, runs, signal = new AbortController().signal) {
  const entries = Object.entries(runs).map(([name, run]) => ({ name, run, skill: UNJUDGED.skill }));
  return writeFeedback(box.path("out/pages"), CHALLENGE, entries, signal);
}

sandboxTest("pages get names that are safe and distinct on any system", (box) => {
  const names = [
    "Anna",
    "anna",
    "anna-2",
    "../up",
    "con",
    "",
    "é",
    "e\u0301",
    NASTY,
    "x".repeat(999),
  ];
  const paths = choosePagePaths(box.dir, names.map((name) => ({ name })));
  assertEquals(paths.slice(0, 8).map((path) => basename(path, ".html")), [
    ...["Anna", "anna-2", "anna-2-2", "__up", "_con", "player", "é", "e\u0301-2"],
  ]);
  for (const path of paths) {
    assert(dirname(path) === box.dir && !/[<>:"|?*\p{Cc}]/u.test(basename(path)), path);
    Deno.writeTextFileSync(path, "", { createNew: true });
  }
});

sandboxTest("feedback replaces its own pages, and nobody else's file", async (box) => {
  prepareFeedbackFolder(box.path("out/pages"));
  box.write("out/pages/index.html", "mine");
  await write(box, { index: RUN, bea: RUN });
  await write(box, { index: RUN, bea: runOf([], { words: ["talo"], fault: CRASH }) });
  assertEquals(box.files("out/pages"), ["bea.html", "index-2.html", "index.html"]);
  assertEquals(box.read("out/pages/index.html"), "mine");
  assertMatch(box.read("out/pages/bea.html"), /<title>Review of bea<[^]*It exited\.\nFix it\./);
});

sandboxTest("feedback stops at the signal, and refuses a file as its folder", async (box) => {
  assertEquals(await write(box, { anna: RUN }, AbortSignal.abort()), []);
  assertEquals(box.files("out/pages"), []);
  assertThrows(() => prepareFeedbackFolder(box.path("words.txt")), UserError, "is a file");
});
