import { assertEquals, assertGreater, assertStringIncludes, assertThrows } from "@std/assert";
import { zipSync } from "fflate/browser";
import { checkOutputs, holdingOf } from "../../lib/cli/outputs.ts";
import { UserError } from "../../lib/text/user_error.ts";
import of1_0 from "../fixtures/release_1_0/commands.json" with { type: "json" };
import of1_1 from "../fixtures/release_1_1/commands.json" with { type: "json" };
import { fixture, sandboxTest } from "../support/gallows.ts";

const check = (box, name, more = {}) =>
  checkOutputs([{ role: "--csv", path: box.path(name), ...more }], []);

sandboxTest("no output replaces a roster, a word list or a program", (box) => {
  for (
    const [name, content, holding] of [
      ["players.csv", Deno.readFileSync(fixture("release_1_1/players.csv")), "tokens"],
      ["slips.html", Deno.readFileSync(fixture("release_1_1/slips.html")), "tokens"],
      ["players.tmp", "name;token\nAnn;k7w2m9xq\n", "tokens"],
      ["unheaded.csv", "Ann,k7w2m9xq\n", "another file of yours"],
      ["my.txt", "talo\n", "word list"],
      ["my.json", '{"words": [{"word": "talo", "rank": 1}]}', "word list"],
      ["words", "otter\r\nheron\r\nbadger\r\n", "word list"],
      ["words.md", "yö\npäivä\ntalo", "word list"],
      ["lesson.xml", "<kvtml></kvtml>\n", "word list"],
      ["solver.py", "print()\n", "program"],
      ["solver.R", "print(1)\n", "program"],
      ["two.md", "apple\npear\n", "word list"],
      ["unit.md", "# Unit 1\n\n| Deutsch | English |\n|---|---|\n| Hund | dog |\n", "word list"],
      ["Makefile", "all: solver\n", "program"],
      ["run", "#!/bin/sh\n", "program"],
      ["a.out", "\x7fELF\0\0\0", "program"],
    ]
  ) {
    box.write(name, content);
    for (const appends of [false, true]) {
      const { message } = assertThrows(() => check(box, name, { appends }), UserError, holding);
      assertStringIncludes(message, name);
    }
  }
});

sandboxTest("an earlier export, an empty file or a temporary one may be replaced", (box) => {
  const exports = [...of1_0, ...of1_1].flatMap(({ files }) => Object.entries(files))
    .filter(([name]) => !/\.(?:txt|data)$/.test(name));
  assertGreater(exports.length, 20);
  for (
    const [name, text] of [...exports, ["empty.csv", ""], ["tmp.x8Kq2LmN4p", "old"], [
      "out.tmp",
      "old",
    ], ["run.json", "{}"]]
  ) {
    box.write(name, text);
    assertEquals([name, holdingOf(box.path(name))], [name, text.length > 3 ? "export" : "nothing"]);
    check(box, name);
  }
});

sandboxTest("no output replaces what a contest has stored", (box) => {
  const round = fixture("contest_format_1/results/round-final");
  const record = `${round}/20261225T095226593Z-Team_Lynx-0d0262f7.json`;
  for (const path of [record, `${round}/contest-b82e33d12ef3/settings.json`]) {
    assertThrows(() => checkOutputs([{ role: "--json", path }], []), UserError, "stored results");
  }
  box.write("copy.json", Deno.readFileSync(record));
  check(box, "copy.json");
});

sandboxTest("notes may be added to, but not replaced", (box) => {
  box.write("summary.md", "# Tests\n\n| Test | Result |\n|---|---|\n| lint | passed |\n");
  check(box, "summary.md", { appends: true });
  for (const notes of ["## Nightly\n", "## Nightly\n\n### Gallows: a run\n\nWon 2.\n"]) {
    box.write("summary.txt", notes);
    check(box, "summary.txt", { appends: true });
  }
  assertThrows(() => check(box, "summary.md"), UserError, "summary.md");
});

sandboxTest("a lesson's package and results are exports, and other zips are not", (box) => {
  const zipOf = (...names) => zipSync(Object.fromEntries(names.map((n) => [n, new Uint8Array(9)])));
  for (
    const [content, holding] of [
      [zipOf("imsmanifest.xml", "index.html"), "export"],
      [zipOf("ann/imsmanifest.xml"), "other"],
      [zipOf("Ann_1_assignsubmission_file/feedback.html"), "other"],
      ["\ufeffpupil;word;won\n", "export"],
      ["pupil,word,won\n", "export"],
      ['<testsuites><testsuite name="pytest"/></testsuites>', "export"],
      ["Won: 2; Lost: 0; Score: 14000\n", "export"],
    ]
  ) {
    box.write("out", content);
    assertEquals(holdingOf(box.path("out")), holding);
  }
});
