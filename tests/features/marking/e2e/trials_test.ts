// How a hand-in's solver is found, and when its mark is left to the teacher.
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { FUNCTION_STARTERS } from "../../../../lib/runner/starters/starters.ts";
import { assertRefused, sandboxTest } from "../../../support/gallows.ts";
import { GOOD, PYTHON, rowsOf, SAME_WORDS, writeAll } from "../../../support/hand_ins.ts";

const PICK = "def guess(candidates):\n    return candidates[0]\n";
const STARTER = "def guess(tried):\n    return min(set('abcdefghijklm') - tried)\n";

const columnOf = (box, title) =>
  Object.fromEntries(rowsOf(box, "m.csv").map((row) => [row.name, row[title]]));

sandboxTest(
  "a trial picks the best way to play, and leaves nothing for the marked run",
  async (box) => {
    const image = { output_type: "display_data", data: { "image/png": "A".repeat(4_100_000) } };
    const lucky = "    print('me', flush=True)\n    for line in sys.stdin:\n" +
      "        if line[0] == '.': print('talo', flush=True)\n";
    writeAll(box, {
      "class/plain.py": PICK,
      "class/lucky.py": `import sys\n${PICK}if __name__ == "__main__":\n${lucky}`,
      "class/prompt.py": `${PICK}if __name__ == "__main__":\n    while True: input("Board: ")\n`,
      "class/large.ipynb": JSON.stringify({
        cells: [{ cell_type: "code", source: PICK, outputs: [image] }],
      }),
      "class/method.py":
        "class Bot:\n    def guess(self, candidates):\n        return candidates[0]\n",
      "class/folders/env/bot.py": PICK,
      "class/folders/solver.py": STARTER,
      "class/project/src/main.py": `from src.util import A\n${PICK}`,
      "class/project/src/util.py": "A = 1",
      // It fails if an earlier run has left its file behind.
      "class/saver/a.py": `def start(): open("seen", "x")\n${PICK}`,
      "class/saver/b.py": `def start(): open("seen", "x")\n${STARTER}`,
    });
    const { stderr } = await box.run(["mark", "words.txt", "class", ...SAME_WORDS, "--csv=m.csv"]);
    const marks = columnOf(box, "mark");
    assertEquals(Object.values(marks), new Array(8).fill(columnOf(box, "score").plain), stderr);
    const { lucky: played, folders, saver } = columnOf(box, "played");
    assertEquals([played, folders, saver], ["lucky.py:guess", "env/bot.py:guess", "a.py:guess"]);
    assertMatch(stderr, /saver: "b.py:guess" was tried too. It scored \d+ on 12 practice words/);
  },
  PYTHON,
);

sandboxTest("what was not seen to play is left to the teacher, with the reason", async (box) => {
  writeAll(box, {
    "class/crash.py": "def guess(board):\n    return board[99]\n",
    "class/beside/mine.py": "def guess(board):\n    return board[99]\n",
    "class/beside/solver.py": FUNCTION_STARTERS.get("python").source,
    "class/misnamed.py": PICK.replace("guess", "pick"),
    "class/people.py": 'print("Welcome!")\nwhile True:\n    print("_ _ _")\n    input()\n',
    "class/debug.py": GOOD.replace(
      "tried.add(guess)",
      "tried.add(guess); print('so far', len(tried))",
    ),
    "class/library/solver.py": STARTER,
    "class/library/better.py": `import no_such_library as it\n${
      PICK.replace("return", "it.x; return")
    }`,
    "class/packed/solver.py": STARTER,
    "class/packed/all.rar": "Rar!",
    "class/setup.py": `ORDER = []\nfor line in open("order.txt"): ORDER.append(line)\n${
      STARTER.replace("min(", "ORDER[0] if ORDER else min(")
    }`,
    "class/slow.py": "def guess(board):\n    while True: pass\n",
  });
  const args = [
    "mark",
    "words.txt",
    "class",
    "-c6",
    "--time-limit=6",
    "--csv=m.csv",
    "--marks=9000=10",
  ];
  const { code, stdout } = await box.run([...args, "--feedback=pages"]);
  assertEquals([code, new Set(Object.values(columnOf(box, "mark")))], [2, new Set([""])]);
  assertEquals(columnOf(box, "reason"), {
    beside: "crashed",
    crash: "crashed",
    misnamed: "no solver",
    people: "no guesses",
    debug: "stray output",
    library: "not all tried",
    packed: "not all tried",
    setup: "skipped code",
    slow: "time limit",
  });
  assertMatch(
    stdout,
    /your decision:\n {2}beside .*\n {2}crash \(crashed\): crash.py, line 2: IndexError.*\n(?: {2}.*\n){7}$/,
  );
  assertMatch(
    box.read("pages/crash.html"),
    /Your teacher will mark this[^]*crash.py, line 2: IndexError/,
  );
  assertMatch(box.read("pages/misnamed.html"), /No function called guess was found/);
  assertMatch(
    box.read("pages/library.html"),
    /solver.py:guess&quot; was played.*\n.*better.py:guess/,
  );
  for (const name of box.files("pages")) {
    const [shown] = /<main>[^]*<\/main>/.exec(box.read(`pages/${name}`));
    assertNotMatch(shown, /stderr|--[a-z]|\/tmp|\/usr|Last lines/);
  }

  assertEquals((await box.run([...args, "--unplayable=1.5"])).code, 0);
  const given = Object.entries(columnOf(box, "mark")).filter(([, mark]) => mark);
  assertEquals(given, [["beside", "1.5"], ["crash", "1.5"], ["misnamed", "1.5"], [
    "people",
    "1.5",
  ]]);
  assertRefused(await box.run([...args, "--unplayable=11"]), /a mark from 0 to 10, not "11"/);
}, PYTHON);

sandboxTest("a solver that knows the words gets no mark, and is not accused", async (box) => {
  await box.run(["en", "-c20", "-s1", "--json=run.json", "builtin:frequency"]);
  const words = JSON.stringify(box.json("run.json").words);
  writeAll(box, { "class/seer.py": `known = iter(${words})\ndef guess(): return next(known)\n` });
  await box.run([
    "mark",
    "en",
    "class",
    "-c20",
    "-s1",
    "--unplayable=0",
    "--csv=m.csv",
    "--feedback=pages",
  ]);
  const [{ mark, reason, won }] = rowsOf(box, "m.csv");
  assertEquals([mark, reason, won], ["", "implausible", "20"]);
  assertNotMatch(
    /<main>[^]*<\/main>/.exec(box.read("pages/seer.html"))[0],
    /implausible|lucky|Score/,
  );
}, PYTHON);
