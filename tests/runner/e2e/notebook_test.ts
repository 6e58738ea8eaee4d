import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { hasProgram, sandboxTest } from "../../support/gallows.ts";

const NEEDS_PYTHON = { ignore: !hasProgram("python3") };
const CLASSIC = ["words.txt", "--rules", "classic", "-c0", "--json", "run.json"];

/** A client of the challenge's kind. It forgets its guesses only in `start_game`. */
const CLIENT = `class HangmanAPI:
    def __init__(self, access_token=None):
        self.url = self.determine_hangman_url()
        self.words = open("/content/drive/MyDrive/words_250000_train.txt").read().split("\\n")
        assert all(self.words)
    @staticmethod
    def determine_hangman_url(): raise SystemExit("asked the service")
    def request(self, path, args): raise SystemExit("asked the service")
    def my_status(self): return self.request("/my_status", {})
    def guess(self, word):
        shown = word[::2]
        for listed in self.words:
            if shown == "".join(it if it in self.tried else "_" for it in listed):
                return next(it for it in listed if it not in self.tried)
    def start_game(self, practice=True, verbose=True):
        assert not verbose
        self.tried = []
        reply = self.request("/new_game", {"practice": practice})
        while reply["status"] in ("approved", "ongoing") and reply["tries_remains"] > 0:
            self.tried.append(self.guess(reply["word"]))
            reply = self.request("/guess_letter", {"game_id": reply["game_id"], "letter": self.tried[-1]})
        return reply["status"] == "success"`;
const PLAY =
  'api = HangmanAPI("token")\napi.my_status()\nfor _ in range(9): api.start_game(1, True)';

function notebook(...sources) {
  const code = sources.map((source) => ({ cell_type: "code", source: source.split(/(?<=\n)/) }));
  return JSON.stringify(
    { cells: [{ cell_type: "markdown", source: "# Hangman" }, ...code] },
    null,
    1,
  );
}

sandboxTest("a notebook and its export play by their own start_game", async (box) => {
  box.write("weights.txt", "7");
  box.write("helper.py", "SEVEN = 7");
  const cells = [
    "!pip install x \\\n  y\n%matplotlib inline\nfrom google.colab import drive\ndrive.mount('/content')",
    "import matplotlib.pyplot as plt, os, helper\nos.chdir('/content/drive')\nplt.hist([1])",
    "def draw():\n    fig, (left, right) = plt.subplots(1, 2)\n    left.plot([1])\ndraw()",
    "%time seven = int(open('/content/drive/MyDrive/weights.txt').read())",
    "assert helper.SEVEN == (seven\n% 10)",
    CLIENT,
    PLAY,
    "raise SystemExit('ran past the cell that plays')",
  ];
  box.write("user.ipynb", notebook("%%bash\necho (", ...cells));
  box.write("user.py", cells.join("\n\n"));
  for (const solver of ["user.ipynb", "user.py:HangmanAPI"]) {
    const { code, stdout, stderr } = await box.run([...CLASSIC, solver]);
    assertEquals([code, stdout], [0, "Won: 12; Lost: 0; Score: 1000\n"], stderr);
  }
  box.write("idle.ipynb", notebook(CLIENT));
  const { code } = await box.run([...CLASSIC, "--lives", "1", "idle.ipynb"]);
  const { won, lost } = box.json("run.json");
  assert(code === 0 && won > 0 && lost > 0);
}, NEEDS_PYTHON);

sandboxTest("a solver that is improved below its first game is played, or named", async (box) => {
  const first = [
    CLIENT.replace("shown = word[::2]", "return 'q'"),
    "won = HangmanAPI().start_game(1, True)\nprint(won)",
  ];
  const better = CLIENT.replace("class HangmanAPI:", "class Better(HangmanAPI):");
  box.write("idle.ipynb", notebook(...first, better));
  box.write("again.ipynb", notebook(...first, CLIENT, PLAY));
  box.write("sub.ipynb", notebook(...first, better, PLAY.replace("HangmanAPI", "Better")));
  for (
    const [solver, won, message] of [
      ["again.ipynb", 12, /Skipped the game in again\.ipynb, cell 3/],
      ["sub.ipynb:Better", 12, /Skipped the game in sub\.ipynb, cell 3/],
      ["sub.ipynb", 12, /^(?!.*not played)/s],
      ["idle.ipynb", 0, /Better in idle\.ipynb, cell 4 is not played.*idle\.ipynb:Better/],
    ]
  ) {
    const { code, stderr } = await box.run([...CLASSIC, solver]);
    assertEquals([code, box.json("run.json").won], [0, won], stderr);
    assertMatch(stderr, message);
  }
}, NEEDS_PYTHON);

sandboxTest("a notebook plays as it would in its last game", async (box) => {
  const weak = `${CLIENT}\nright = HangmanAPI.guess\nHangmanAPI.guess = lambda self, word: "q"`;
  const practice = "api = HangmanAPI()\napi.start_game(1, True)";
  const forgetful = CLIENT.replace("self.tried = []", "").replace(
    "self.url =",
    "self.tried = []; $&",
  );
  const loop = (...steps) => `api = HangmanAPI()\nfor n in range(9):\n  ${steps.join("\n  ")}`;
  const game = "won = api.start_game(0, False)";
  const table = `import matplotlib.pyplot as plt
fig, axes = plt.subplots(2, 3)
done = [n for n, ax in zip(range(9), axes.flat)]
assert len(done) == 6`;
  box.write("model.txt", "the author's");
  for (
    const cells of [
      [weak, practice, "HangmanAPI.guess = right", loop(game)],
      [
        weak,
        `def main():
    api = HangmanAPI()
    for tuning in (None, right):
        wins = sum(api.start_game(practice=1) for _ in range(20))
        HangmanAPI.guess = tuning
    api.start_game(practice=0, verbose=False)`,
        "main()",
        "raise SystemExit('ran past the recorded game')",
      ],
      [CLIENT, "input('Your word? ')", PLAY],
      [
        "open('model.txt', 'w').write('new')\nassert open('model.txt').read() == 'new'",
        CLIENT,
        PLAY,
      ],
      [forgetful, loop("print(n)", "api.tried = []", game, "print(won)")],
      [forgetful, loop(game, "api.last = won", "api.tried.clear()")],
      [forgetful, loop("api = HangmanAPI()", game)],
      [table, "import asyncio\nawait asyncio.sleep(0)", CLIENT, PLAY],
      [`%%writefile client.py\n${CLIENT}`, "from client import HangmanAPI", PLAY],
    ]
  ) {
    box.write("user.ipynb", notebook(...cells));
    const { code, stderr } = await box.run([...CLASSIC, "user.ipynb"]);
    assertEquals([code, box.json("run.json").won], [0, 12], `${cells.at(-1)}\n${stderr}`);
  }
  assertEquals(box.read("model.txt"), "the author's");
  const tried = ["WORD = 'x'\ndef guess(): return WORD", "guess()", "WORD = 'talo'"];
  box.write("tried.ipynb", notebook(...tried));
  assertMatch((await box.run(["words.txt", "--word=talo", "tried.ipynb:guess"])).stdout, /^Won: 1/);
}, NEEDS_PYTHON);

sandboxTest("games against the notebook's own referee are skipped", async (box) => {
  const local = `class Local(HangmanAPI):
    def start_game(self, secret):
        self.tried = []
        return self.guess("_ " * len(secret)) in secret`;
  const trial =
    "local = Local()\nwins = sum(local.start_game(w) for w in local.words)\nprint(wins)";
  const logged = `class Logged(HangmanAPI):
    def start_game(self, *given, **named): return self.play(*given, **named)
    def play(self, *given, **named):
        print("logged")
        return super().start_game(1, False)`;
  box.write("before.ipynb", notebook(CLIENT, local, trial, PLAY));
  box.write("only.ipynb", notebook(CLIENT, local, trial));
  box.write("logged.ipynb", notebook(CLIENT, logged, "Logged().start_game()"));
  for (
    const [solver, message] of [
      [
        "before.ipynb",
        /skipped before\.ipynb, cell 4, line 2: it plays against a referee of its own/,
      ],
      ["only.ipynb", /skipped only\.ipynb, cell 4, line 3: it needs wins/],
      ["logged.ipynb", /^logged$/m],
    ]
  ) {
    const { code, stderr } = await box.run([...CLASSIC, solver]);
    assertEquals([code, box.json("run.json").won], [0, 12], stderr);
    assertMatch(stderr, message);
  }
}, NEEDS_PYTHON);

sandboxTest("no cell reaches the network", async (box) => {
  let requests = 0;
  const address = { hostname: "127.0.0.1", port: 0, onListen() {} };
  const server = Deno.serve(address, () => new Response(`${++requests}`));
  const get =
    `__import__('urllib.request').request.urlopen('http://127.0.0.1:${server.addr.port}')`;
  box.write(
    "user.ipynb",
    notebook(
      `while True:\n    try: ${get}; break\n    except Exception: pass`,
      `import socket\nsocket.socket().connect(("127.0.0.1", ${server.addr.port}))`,
      `import subprocess, sys\nsubprocess.run([sys.executable, "-c", "${get}"])`,
      CLIENT,
      PLAY,
    ),
  );
  const { code, stderr } = await box.run([...CLASSIC, "user.ipynb"]);
  await server.shutdown();
  assertEquals([code, requests], [0, 0]);
  assertEquals(stderr.match(/(?<=skipped user.ipynb, cell )\d/g), ["2", "3", "4"]);
}, NEEDS_PYTHON);

sandboxTest("a function is taken from any notebook", async (box) => {
  const cells = ["def guess(word): return BEST", "BEST = 'talo'", "print(guess('_ '))"];
  box.write("any.ipynb", notebook(...cells));
  for (const solver of ["any.ipynb:guess", "any.ipynb"]) {
    assertMatch((await box.run(["words.txt", "--word", "talo", solver])).stdout, /^Won: 1;/);
  }
}, NEEDS_PYTHON);

sandboxTest("a notebook's trouble is named, with its cell", async (box) => {
  for (
    const [text, message] of [
      [
        notebook("pass", "import absent_package.part"),
        /cell 3"[^]*needs the package absent_package\./,
      ],
      [notebook("x = 1\n1 / 0"), /^Traceback.*\n +File "n\.ipynb, cell 2", line 2.*\n +1 \/ 0/],
      [notebook("Some prose, in a cell of code."), /cell 2", line 1[^]*SyntaxError/],
      [notebook("def pick(): pass"), /no class HangmanAPI.*\n.*n\.ipynb:FUNCTION/],
      [
        notebook(...["Mine", "Other"].map((name) => CLIENT.replace("HangmanAPI", name))),
        /Name its class, as in n\.ipynb:(?:Mine|Other)/,
      ],
      [
        notebook("%%writefile data.txt\nx = 1", "import own"),
        /skipped n\.ipynb, cell 2: .*%%writefile/,
      ],
      [notebook("%run own.py\nprint(x)"), /skipped n\.ipynb, cell 2, line 1: .*%run/],
      [notebook(CLIENT).slice(0, 200), /not a whole Jupyter notebook/],
    ]
  ) {
    box.write("n.ipynb", text);
    const { code, stderr } = await box.run([...CLASSIC, "n.ipynb"]);
    assertEquals(code, 3);
    assertMatch(stderr, message);
    assertNotMatch(stderr, /notebook\w*\.py|ast\.py/);
  }
}, NEEDS_PYTHON);
