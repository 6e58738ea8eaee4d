import { assertEquals, assertGreater, assertMatch, assertThrows } from "@std/assert";
import { zipSync } from "fflate/browser";
import { fileKindOf } from "../../lib/cli/file_kinds.ts";
import { checkOutputs } from "../../lib/cli/outputs.ts";
import { UserError } from "../../lib/text/user_error.ts";
import of1_0 from "../fixtures/release_1_0/commands.json" with { type: "json" };
import of1_1 from "../fixtures/release_1_1/commands.json" with { type: "json" };
import { fixture, sandboxTest } from "../support/gallows.ts";

const MARKDOWN = { kind: "Markdown summary" };
const zipOf = (...names) => zipSync(Object.fromEntries(names.map((n) => [n, new Uint8Array(9)])));
const check = (path, output = {}, inputs = []) =>
  checkOutputs([{ role: "--json", path, kind: "run record", force: false, ...output }], inputs);

sandboxTest("a user's own file is replaced only with --force, whatever it looks like", (box) => {
  for (
    const [name, content] of [
      ["index.html", "<!DOCTYPE html><html><h1>My page</h1>"],
      ["todo.json", '{"title": "Shopping", "complete": false}'],
      ["sums.json", `{"sha256": "${"0".repeat(64)}"}`],
      ["scores.json", '{"entries": [{"rank": 1, "name": "Ann"}]}'],
      ["empty.json", "{}"],
      ["pytest.xml", '<?xml version="1.0"?><testsuites name="pytest"></testsuites>'],
      ["games.csv", "player,word,won,notes\nAnn,otter,yes,\n"],
      ["spelling.csv", "pupil;word;won\n"],
      ["unheaded.csv", "Ann,k7w2m9xq\n"],
      ["log.txt", "Won: 2; Lost: 0; Score: 14000\n"],
      ["tmp.x8Kq2LmN4p", "notes"],
      ["words", "otter\r\nheron\r\nbadger\r\n"],
      ["solver.py", "print()\n"],
      ["a.out", "\x7fELF\0\0\0"],
      ["course.zip", zipOf("imsmanifest.xml", "index.html")],
      ["feedback.zip", zipOf("Ann_1_assignsubmission_file/feedback.html")],
    ]
  ) {
    box.write(name, content);
    assertEquals(fileKindOf(box.path(name)), undefined, name);
    for (const output of [{}, MARKDOWN]) {
      const { message } = assertThrows(() => check(box.path(name), output), UserError, name);
      assertMatch(message, /that Gallows wrote[^]*add --force/);
      check(box.path(name), { ...output, force: true });
    }
  }
});

sandboxTest("the exports of earlier releases are recognised, each as one kind", (box) => {
  const exports = [...of1_0, ...of1_1].flatMap(({ files }) => Object.entries(files))
    .filter(([name]) => !/\.(?:txt|data)$/.test(name));
  assertGreater(exports.length, 20);
  const kinds = new Map(exports.map(([name, text]) => {
    box.write(name, text);
    const kind = fileKindOf(box.path(name));
    check(box.path(name), { kind });
    return [name, kind];
  }));
  assertEquals(kinds.get("run.json"), "run record");
  assertEquals(kinds.get("review.json"), "JSON review");
  assertThrows(
    () => check(box.path("par.json")),
    UserError,
    "is a JSON par report, not a run record",
  );
});

sandboxTest("an empty or a new file may be written", (box) => {
  box.write("empty.json", " \n");
  for (const name of ["empty.json", "new.json"]) check(box.path(name));
  assertEquals(box.files(), ["empty.json", "words.txt"]);
});

sandboxTest("not even --force replaces an input, tokens or stored results", (box) => {
  const round = fixture("contest_format_1/results/round-final");
  const record = `${round}/20261225T095226593Z-Team_Lynx-0d0262f7.json`;
  box.write("players.tmp", "\ufeff# Class 7b\nName;Token\nAnn;k7w2m9xq\n");
  for (
    const [path, reason] of [
      [box.path("words.txt"), "this command's input"],
      [box.path("players.tmp"), "tokens"],
      [fixture("release_1_1/players.csv"), "tokens"],
      [fixture("release_1_1/slips.html"), "tokens"],
      [record, "stored results"],
      [`${round}/contest-b82e33d12ef3/settings.json`, "stored results"],
      [fixture("lesson_format_1/lessons/20261229-032905-066.jsonl"), "stored results"],
      [fixture("release_1_2/results/lessons/teacher.key"), "stored results"],
    ]
  ) {
    for (const output of [{}, MARKDOWN]) {
      const forced = () => check(path, { ...output, force: true }, [box.path("words.txt")]);
      assertThrows(forced, UserError, reason);
    }
  }
  box.write("copy.json", Deno.readFileSync(record));
  check(box.path("copy.json"));
});

sandboxTest("a summary is added to any Markdown file, which nothing replaces", (box) => {
  box.write("summary.md", "# Tests\n\n| Test | Result |\n|---|---|\n| lint | passed |\n");
  box.write("summary.txt", "\n### Gallows: a run\n\nWon 2.\n");
  for (const name of ["summary.md", "summary.txt"]) {
    check(box.path(name), MARKDOWN);
    assertThrows(() => check(box.path(name)), UserError, name);
  }
});
