import { assertEquals } from "@std/assert";
import { functionsIn, impliedFunction } from "../../lib/runner/functions/find_functions.ts";
import { splitFunction } from "../../lib/runner/functions/reference.ts";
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
