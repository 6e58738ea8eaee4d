import { assertEquals } from "@std/assert";
import { functionsIn, impliedFunction } from "../../lib/runner/functions/find_functions.ts";
import { splitFunction } from "../../lib/runner/functions/reference.ts";
import { namedBeside } from "../../lib/runner/hand_ins/own_folder.ts";
import { solverFilesOf } from "../../lib/runner/solver_files.ts";
import { sandboxTest } from "../support/gallows.ts";
import { writeAll } from "../support/hand_ins.ts";

const GUESS = "def guess(): pass\n";
const notebook = (source, more = {}) =>
  JSON.stringify({
    cells: [{ cell_type: "markdown", source: GUESS }, { cell_type: "code", source, ...more }],
  });

sandboxTest("a folder's functions and notebooks are listed, however large", (box) => {
  writeAll(box, {
    "a.py": GUESS,
    "api.ipynb": notebook(["import os\n", "class HangmanAPI: pass"]),
    "large.ipynb": notebook(GUESS, { outputs: ["x".repeat(5_000_000)] }),
    "notes.ipynb": notebook("x = 1"),
    "src/b.js": "export const guess = () => 'a';\nexport class Bot {}",
    "test_a.py": GUESS,
  });
  const listed = (call?) => functionsIn(box.dir, call).map(({ path, name }) => `${path}:${name}`);
  assertEquals(listed(), [
    "./a.py:guess",
    "./api.ipynb:HangmanAPI",
    "./large.ipynb:guess",
    "./src/b.js:guess",
  ]);
  assertEquals(listed("Bot(words).pick(mask)"), ["./src/b.js:Bot(words).pick(mask)"]);
});

sandboxTest("guess is played unasked only where no code could read the boards", (box) => {
  writeAll(box, {
    "only/s.py": `"""Its input is a board."""\n# Never call input() here.\n${GUESS}`,
    "reads.py": `${GUESS}print(input())`,
    "uses.py": `from kit.loop import run\n${GUESS}run(guess)`,
    "kit/loop.py": "import sys\ndef run(guess): sys.stdin.read()",
  });
  const names = ["only", "only/s.py", "reads.py", "uses.py", "."];
  assertEquals(
    names.map((name) => impliedFunction([box.path(name)])?.name),
    ["guess", "guess", undefined, undefined, undefined],
  );
});

sandboxTest("guess is found however it is exported, and in a file's only class", (box) => {
  const method = "  def guess(self): pass\n";
  const files = {
    "method.js": "module.exports = {\n  start() {},\n  guess({ tried }) {},\n};",
    "member.mjs": "export default { guess: () => 'a' };",
    "line.mjs": "const a = 1; export function guess() {}",
    "one.py": `class Bot:\n${method}`,
    "two.py": `class Bot:\n${method}class Old:\n${method}`,
    "calls.js": "module.exports = { pick: () => other.guess() };",
  };
  writeAll(box, files);
  assertEquals(
    Object.keys(files).map((name) => impliedFunction([box.path(name)])?.name),
    ["guess", "guess", "guess", "Bot", undefined, undefined],
  );
});

sandboxTest("a file comes with the neighbours whose names it puts together", (box) => {
  const neighbours = ["order_en.txt", "3_gram.json", "other.json", "notes.md"];
  const expected = {
    'open(f"order_{language}.txt")': ["order_en.txt"],
    "glob('*.json')": ["3_gram.json", "other.json"],
    "readFileSync(`${n}_gram.json`)": ["3_gram.json"],
    'open(str(n) + "_gram.json")': ["3_gram.json"],
    'open("order_%s.txt" % language)': ["order_en.txt"],
    [notebook('open(name + ".txt")')]: ["order_en.txt"],
    'open("gram.json"); glob("*")': [],
  };
  for (const [source, names] of Object.entries(expected)) {
    box.write("s.py", source);
    const found = namedBeside(box.path("s.py"), neighbours, () => true);
    assertEquals([...found], ["s.py", ...names], source);
  }
});

sandboxTest("a solver's files are those that its source refers to", (box) => {
  const used = {
    "s.py": "import os, model as m\nfrom kit import (\n  tools)\nopen('data/weights.txt')",
    "model.py": "",
    "kit/tools.py": "from . import deep",
    "kit/deep.py": "",
    "data/weights.txt": "",
  };
  writeAll(box, { ...used, "other.py": "", "data/other.txt": "" });
  assertEquals(solverFilesOf(box.path("s.py")).sort(), Object.keys(used).map(box.path).sort());
});

Deno.test("a call may have colons, and so may its path", () => {
  assertEquals(splitFunction("C:\\a:1\\s.py:f(word[::2], {'a':b})"), {
    path: "C:\\a:1\\s.py",
    name: "f(word[::2], {'a':b})",
  });
});
