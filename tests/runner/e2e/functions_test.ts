import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { DELIMITER, dirname } from "@std/path";
import { splitFunction } from "../../../lib/runner/functions/reference.ts";
import {
  assertRefused,
  GALLOWS,
  hasProgram,
  sandboxTest,
  shellLine,
  WINDOWS,
} from "../../support/gallows.ts";
import { terminalTest } from "../../support/terminal.ts";

const NEEDS_PYTHON = { ignore: !hasProgram("python3") };
const TALO = ["words.txt", "--word", "talo"];

sandboxTest("the function starters play the whole-program starter's games", async (box) => {
  await box.run(["init", "python", "whole.py"]);
  assertMatch((await box.run(["init", "python", "--function"])).stdout, / solver\.py:guess\n$/);
  await box.run(["init", "js", "--function"]);
  const entries = ["whole.py", "solver.py:guess", "solver.js:guess", "solver.py", "solver.js"];
  const { code, stdout } = await box.run(["compare", "fi", "-c20", "-s1", "--json=-", ...entries]);
  const [first, ...others] = JSON.parse(stdout).entries.map(({ run }) => run.games);
  assertEquals([code, first.length, others], [0, 20, [first, first, first, first]]);
  assertMatch((await box.run([...TALO, "python3", "solver.py"])).stdout, /^Won: 1;/);
  box.write("other.py", "def pick(): pass");
  assertMatch(
    (await box.run([...TALO, "other.py"])).stderr,
    /name the function, as in solver\.py:guess/,
  );
  assertRefused(await box.run(["init", "c", "--function"]), /python or javascript/);
}, NEEDS_PYTHON);

sandboxTest("Python gets its arguments by name, and may print", async (box) => {
  box.write(
    "s.py",
    `def start(words): print("start", len(words))
def new_game(): print("new")
def guess(board, word, /, mask, tried, guessed, guessed_letters, *, lives, dictionary, own=1, **more):
    if len(tried) == 2: print([board, word, mask, guessed_letters, lives, len(dictionary), own])
    assert tried == guessed == set(guessed_letters)
    breakpoint()
    return ["a", "x", "talo"][len(tried)]
if __name__ == "__main__": raise SystemExit`,
  );
  const { code, stderr } = await box.run([...TALO, "s.py:guess"]);
  assertEquals(code, 0);
  assertEquals(stderr.split("\n"), [
    "start 12",
    "new",
    "breakpoint() was skipped, since there is no terminal to debug in.",
    "['.a..', '_ a _ _ ', ['_', 'a', '_', '_'], ['a', 'x'], 7, 12, 1]",
    "",
  ]);
  assertMatch((await box.run([...TALO, "--skip-dictionary", "s.py:guess"])).stderr, /^start 0\n/);
}, NEEDS_PYTHON);

sandboxTest("a mistake in a function is named in its author's terms", async (box) => {
  for (
    const [file, source, message] of [
      ["s.py", "def guess(bord): pass", /asks for bord.*Did you mean board\?\n.*board, word, mask/],
      ["s.py", "def gues(): pass", /no function called guess\. Did you mean gues\?/],
      ["s.py", "def guess(): pass", /s\.py, line 1: guess\(\) returned None/],
      ["s.py", "async def guess(): pass", /Leave out async/],
      ["s.py", "def guess(seen): pass", /line 1: [^]*as in "s\.py:guess\(mask, guessed\)"/],
      [
        "s.py",
        "class guess:\n  def __init__(self, file): pass",
        /line 2: .* asks for file[^]*"s\.py:guess\(words\)\.guess\(mask, guessed\)"/,
      ],
      ["s.py", "def guess():\n  exit()", /s\.py, line 2: SystemExit/],
      ["s.js", "function guess(board, tried) {}", /gets one object/],
      ["s.js", "function new_game() {}\nexport function guess() {}", /new_game.* not exported/],
      ["s.py", "def guess(:", /^ +File "s\.py", line 1\n[^]*SyntaxError/],
      [
        "s.py",
        "def guess():\n  1 / 0",
        /^Traceback.*\n +File "s\.py", line 2, in guess\n[^]*\n +s\.py, line 2: ZeroDivisionError/,
      ],
      [
        "s.js",
        "export function guess() {\n  null.x;\n}",
        /^TypeError.*\n +at .*s\.js:2:\d+\)\ngallows.*\n +s\.js, line 2: TypeError/,
      ],
      ["s.js", "function guess() { return ['a']; }", /guess\(\) returned \["a"\]/],
    ]
  ) {
    box.write(file, source);
    const { code, stderr } = await box.run([...TALO, `${file}:guess`]);
    assertEquals(code, 3);
    assertMatch(stderr, message);
    assertNotMatch(stderr, /run_function|function_solver|statements|Last lines/);
  }
  assertRefused(await box.run([...TALO, "t.py:guess"]), /there is no file "t\.py"/);
  assertRefused(await box.run([...TALO, "s.py:guess", "1"]), /takes no arguments/);
  assertRefused(await box.run([...TALO, "--json", "s.py", "s.py:guess"]), /s\.py/);
}, NEEDS_PYTHON);

sandboxTest("a fault that its replay would not show points to new_game", async (box) => {
  box.write("s.py", "words = iter(['talo'])\ndef guess(): return next(words)");
  const { stderr } = await box.run([...TALO, "--word=kissa", "s.py:guess"]);
  assertMatch(stderr, /To replay "kissa".*\n.*Reset it in new_game/);
}, NEEDS_PYTHON);

sandboxTest("--call finds the function in each file and folder", async (box) => {
  const files = {
    "class/ann/play.py": "from model import WORD\ndef pick(): return WORD",
    "class/ann/model.py": "WORD = open('word.txt').read()",
    "class/ann/word.txt": "talo",
    "class/bo/plain.js": "function pick() { console.log('x'); return 'talo'; }",
    "class/cy/common.cjs": "module.exports.pick = () => 'talo';",
    "class/dy.js":
      "class pick { start([word]) { this.word = word; } guess() { return this.word; } }",
    "class/di.ts":
      "export async function pick({ words }: { words: string[] }) { return words[0]; }",
    "class/ed/other.py": "def guess(): pass",
  };
  for (const [name, text] of Object.entries(files)) {
    Deno.mkdirSync(dirname(box.path(name)), { recursive: true });
    box.write(name, text);
  }
  box.write("one.txt", "talo\n");
  const env = { PATH: [dirname(Deno.execPath()), Deno.env.get("PATH")].join(DELIMITER) };
  const args = ["compare", "one.txt", "class/*", "--call", "pick", "--json=-"];
  const { stdout, stderr } = await box.run(args, { env });
  const won = JSON.parse(stdout).entries.map(({ name, won }) => `${name} ${won}`).sort();
  assertEquals(won, ["ann 1", "bo 1", "cy 1", "di.ts 1", "dy.js 1", "ed 0"]);
  assertMatch(stderr, /none of its .* files defines pick/);
}, NEEDS_PYTHON);

sandboxTest("a path that exists, or starts at a drive, is no function", (box) => {
  box.write("s.py:guess", "");
  for (const typed of [box.path("s.py:guess"), "C:solver", "C:\\s.py", "builtin:optimal"]) {
    assertEquals(splitFunction(typed), undefined);
  }
  assertEquals(splitFunction("C:\\s.py:guess"), { path: "C:\\s.py", name: "guess" });
}, { ignore: WINDOWS });

sandboxTest("an executable script without #! is compared in the caller's folder", async (box) => {
  Deno.mkdirSync(box.path("bin"));
  const scripts = ["bin/mine.sh", "bin/mine.bash", "bin/run"];
  const line = `test -f words.txt && exec ${shellLine([...GALLOWS, "solve"])}\n`;
  for (const script of scripts) box.write(script, line, 0o755);
  assertEquals((await box.run(["compare", "words.txt", "-c1", ...scripts])).code, 0);
}, { ignore: WINDOWS });

sandboxTest("TypeScript runs on a Node.js that has no option for it", async (box) => {
  box.write("node", '#!/bin/sh\ncase "$*" in *transform*) exit 9;; esac\necho "$*" >&2', 0o755);
  box.write("s.ts", "");
  const env = { PATH: box.dir };
  assertMatch((await box.run([...TALO, "s.ts"], { env })).stderr, /^--no-warnings \.\/s\.ts\n/);
}, { ignore: WINDOWS });

terminalTest("breakpoint() debugs at the terminal, and one word gets a hint", async (box, open) => {
  // The pause outlasts the limit, which the debugger has turned off.
  box.write(
    "s.py",
    "import time\ndef guess(tried, candidates):\n  if not tried: return 'x'\n" +
      "  breakpoint()\n  time.sleep(2.5)\n  return candidates[0]",
  );
  box.write("one.txt", "talo\n");
  const terminal = await open(["one.txt", "--timeout", "2", "s.py:guess"]);
  await terminal.shows(/\(Pdb\)/);
  await terminal.type("p candidates");
  await terminal.shows(/\['talo'\]/);
  await terminal.type("c");
  assertMatch(await terminal.shows(/exit 0, restored/), /Won: 1;.*\n.*add --count 1000/);
});
