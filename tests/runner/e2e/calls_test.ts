// Code that was not written for Gallows: calls that are spelled out, and top-level statements.
import { assertEquals, assertMatch } from "@std/assert";
import { parseRunJson } from "../../../lib/core/run/run_format.ts";
import { assertRefused, sandboxTest } from "../../support/gallows.ts";
import { PYTHON, writeAll } from "../../support/hand_ins.ts";

const TWO_WORDS = ["words.txt", "--word=talo", "--word=kissa"];

/** Each guesses the first listed word of the right length, and counts its objects and games. */
const BOTS = {
  "bot.py": `made = []
def first(listed, pattern): return next(it for it in listed if len(it) == len(pattern))
def make(listed): return lambda pattern: first(listed, pattern)
def start(): raise SystemExit("a game for people")
class Bot:
    def __init__(self, words, depth=0):
        made.append(self)
        self.listed, self.games = words, 0
    def new_game(self): self.games += 1
    def next_letter(self, pattern, seen):
        assert len(made) == 1 and self.games == len(pattern) - 3 and not seen
        return first(self.listed, pattern)
    def by_name(self, mask, guessed): return self.next_letter(mask, guessed)
class Turn:
    def __init__(self, listed, pattern): self.best = first(listed, pattern)`,
  "bot.js": `const made = [];
const first = (listed, pattern) => listed.find((it) => it.length === pattern.length);
const make = (listed) => (pattern) => first(listed, pattern);
function start() { throw new Error("a game for people"); }
class Bot {
  constructor(listed) { made.push(this); this.listed = listed; this.games = 0; }
  new_game() { this.games++; }
  next_letter(pattern, seen) {
    if (made.length > 1 || this.games !== pattern.length - 3 || seen.size) throw new Error();
    return first(this.listed, pattern);
  }
  by_name({ mask, guessed }) { return this.next_letter(mask, guessed); }
}
class Turn { constructor(listed, pattern) { this.best = first(listed, pattern); } }`,
};

sandboxTest("a call is spelled out alike in both languages, and makes one object", async (box) => {
  writeAll(box, { ...BOTS, "two.txt": "talo\nkissa\n" });
  const calls = [
    "Bot(words, ':)').next_letter(mask, guessed)",
    "Bot.by_name",
    "Bot(words).by_name",
    "first(dictionary, board)",
    "make(words)(board)",
    "Turn(words, mask).best",
  ];
  const entries = Object.keys(BOTS).flatMap((file) => calls.map((call) => `${file}:${call}`));
  const { stdout, stderr } = await box.run([
    "compare",
    "two.txt",
    "-c2",
    "-s1",
    "--json=-",
    ...entries,
  ]);
  assertEquals(JSON.parse(stdout).entries.map(({ won }) => won), entries.map(() => 2), stderr);

  assertMatch((await box.run([...TWO_WORDS, "--call", calls[0], "bot.py"])).stdout, /^Won: 2;/);
  assertRefused(await box.run([...TWO_WORDS, "--call=a", "--call=b", "bot.py"]), /more than once/);
  assertRefused(await box.run([...TWO_WORDS, "--call=a", "bot.py:b"]), /--call needs one file/);
  for (
    const [solver, message] of [
      [
        "bot.py:Bot.next_letter",
        /asks for pattern[^]*"bot\.py:Bot\(words\)\.next_letter\(mask, gu/,
      ],
      ["bot.js:Bot.next_letter", /one object.*Bot\(words\)\.next_letter\(board, tried\)/],
      ["bot.py:Bot.next_leter", /no method called next_leter\. Did you mean next_letter\?/],
      ["bot.py:first(words, maks)", /uses maks.*Did you mean mask\?/],
      ["bot.py:first(words", /is not Python/],
    ]
  ) {
    const { code, stderr } = await box.run([...TWO_WORDS, solver]);
    assertEquals(code, 3);
    assertMatch(stderr, message);
  }
}, PYTHON);

async function play(box, ...args) {
  const { code, stdout, stderr } = await box.run([...TWO_WORDS, "--json=-", ...args]);
  return { code, stderr, ...parseRunJson(stdout, "stdout") };
}

const CELLS = [
  "def guess(candidates): return candidates[BEST]",
  "guess = guess\nhist = biuld()",
  "def unfilled():\n    # To do",
  "I think that my method works well.",
  "exit()",
  "name = input()\nprint(name)",
  "BEST = 0",
];

sandboxTest("a statement that fails is a fault, or is skipped and named", async (box) => {
  const cells = CELLS.map((source) => ({ cell_type: "code", source }));
  writeAll(box, { "s.py": CELLS.join("\n"), "s.ipynb": JSON.stringify({ cells }) });
  for (const [file, place] of [["s.py", "s.py, line 3"], ["s.ipynb", "s.ipynb, cell 2, line 2"]]) {
    const error = { place, message: "NameError: name 'biuld' is not defined" };
    const strict = await play(box, `${file}:guess`);
    assertEquals([strict.code, strict.fault.error], [3, error]);
    assertMatch(strict.fault.message, /add --keep-going/);

    const { code, games, skipped, stderr } = await play(box, "--keep-going", `${file}:guess`);
    assertEquals([code, games.length, skipped[0]], [0, 2, error]);
    assertEquals(skipped.map(({ message }) => message.replace(/:.*/, "")), [
      "NameError",
      "IndentationError",
      "SyntaxError",
      "SystemExit",
      "it asks for input",
      "it needs name, from a skipped statement",
    ]);
    assertMatch(stderr, new RegExp(`skipped ${place}: NameError`));
  }
  box.write("s.js", "function guess({ candidates }) { return candidates[0]; }\nprocess.exit();");
  assertEquals((await play(box, "s.js")).fault.error.place, "s.js, line 2");
  const { games, skipped } = await play(box, "--keep-going", "s.js");
  assertEquals([games.length, skipped[0].place], [2, "s.js, line 2"]);
}, PYTHON);

sandboxTest("a fault that a skipped statement caused names that statement", async (box) => {
  box.write("broken.py", "x = 1\ndef guess():\n    return 'a' +\n");
  const { error } = (await play(box, "--keep-going", "broken.py")).fault;
  assertEquals(error, { place: "broken.py, line 3", message: "SyntaxError: invalid syntax" });
  box.write("lacks.py", "import absent_package as it\ndef guess(): return it.best()");
  const { fault } = await play(box, "--keep-going", "lacks.py");
  assertEquals([fault.error.place, fault.error.missingPackage], [
    "lacks.py, line 1",
    "absent_package",
  ]);
}, PYTHON);
