import { assert, assertAlmostEquals, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { parse } from "@std/csv/parse";
import { dirname, join } from "@std/path";
import { unzipSync } from "fflate/browser";
import { ROOT } from "../../scripts/build.ts";
import {
  assertRefused,
  fixture,
  GALLOWS,
  hasProgram,
  sandboxTest,
  shellLine,
} from "../support/gallows.ts";
import { GRADEBOOK, WORKSHEET } from "../support/school.ts";
import { zipOf } from "../support/workbooks.ts";

const PYTHON = { ignore: !hasProgram("python3") };
const LIBRARY = Deno.readTextFileSync(fixture("student.py"));
const GOOD = `${LIBRARY}\nplay()\n`;
/** It crashes on the one word of two letters. */
const CRASHING = `${LIBRARY}\nplay(lambda board: 1 / (len(board) - 2))\n`;
const SAME_WORDS = ["--count", "0", "--seed", "1"];

const rowsOf = (box, name) => parse(box.read(name), { skipFirstRow: true });

function writeAll(box, files) {
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(box.path(path)), { recursive: true });
    box.write(path, content);
  }
}

function canSandbox() {
  const args = [
    "--unshare-all",
    "--ro-bind",
    "/",
    "/",
    "--proc",
    "/proc",
    "/usr/bin/python3",
    "-V",
  ];
  return hasProgram("bwrap") && new Deno.Command("bwrap", { args }).outputSync().success;
}

sandboxTest(
  "a Canvas download gives a row for each student, and fills the gradebook",
  async (box) => {
    box.write(
      "class.zip",
      zipOf({
        "leeann_501_1_main-1.py": "from helper import play\nplay()\n",
        "leeann_501_2_helper-1.py": LIBRARY,
        "leeann_501_3_report.pdf": "%PDF",
        "leeann_LATE_504_4_work.zip": zipOf({ "work/solver.py": CRASHING, "work/run.json": "{}" }),
        "müllerjörg_502_text.html": "<p>Sorry</p>",
        "twice_505_5_a.py": GOOD,
        "twice_505_6_b.py": GOOD,
        "stray.txt": "",
      }),
    );
    const args = [
      "mark",
      "words.txt",
      "class.zip",
      ...SAME_WORDS,
      "--marks",
      "1000=10,builtin:frequency=100",
    ];
    const { code, stdout, stderr } = await box.run([...args, "--csv", "marks.csv"]);
    const rows = rowsOf(box, "marks.csv");
    assertEquals([
      code,
      ...rows.map(({ name, id, won, late, fault }) => [name, id, won, late, fault].join()),
    ], [
      0,
      "leeann,501,12,false,",
      "leeann,504,11,true,exited",
      "müllerjörg,502,0,false,no program",
      "twice,505,0,false,cannot run",
    ]);
    const top = Number(/100 at (\d+)/.exec(stdout)[1]);
    assertAlmostEquals(
      Number(rows[0].mark),
      10 + 90 * (rows[0].score - 1000) / (top - 1000),
      0.005,
    );
    assertEquals([rows[2].mark, rows[3].mark], ["0", ""]);
    assertMatch(stdout, /leeann \(504\) .*\(fault: exited, late\)/);
    assertMatch(stderr, /no one[^\n]*"stray.txt"[^]*File "[^"]*solver.py"[^]*left to you: "twice"/);
    assertEquals(stderr.match(/your rights/g).length, 1);

    box.write("export.csv", GRADEBOOK);
    const filling = [...args, "--gradebook", "export.csv", "--assignment", "hangman", "--csv"];
    const filled = await box.run([...filling, "upload.csv"]);
    assertEquals(parse(box.read("upload.csv")).slice(3).map((row) => row[6]), [
      rows[0].mark,
      "0",
      "",
      "",
    ]);
    assertMatch(filled.stderr, /absent[^\n]*: "Absent, Cy" \(503\)\.\n.*no row.*\(504\).*\(505\)/);
    box.write("copy.csv", GRADEBOOK);
    for (const name of ["export.csv", "copy.csv"]) {
      assertRefused(
        await box.run([...filling, name]),
        /Name another file/,
      );
    }
  },
  PYTHON,
);

sandboxTest("a Moodle download gives the worksheet and the zip that go back", async (box) => {
  box.write(
    "class.zip",
    zipOf({
      "Ann Lee_11_assignsubmission_file/solver.py": GOOD,
      "Ann Lee_12_assignsubmission_file/solver.py": CRASHING,
      "Jörg Müller_13_assignsubmission_onlinetext/onlinetext.html": "",
    }),
  );
  box.write("export.csv", WORKSHEET);
  const args = [
    "mark",
    "words.txt",
    "class.zip",
    ...SAME_WORDS,
    "--gradebook",
    "export.csv",
    "--csv",
    "up.csv",
    "--feedback",
    "back.zip",
    "--marks",
  ];
  for (let time = 0; time < 2; time++) {
    assertEquals((await box.run([...args, "20000=100"])).code, 0);
  }
  const marks = rowsOf(box, "up.csv").map(({ Grade }) => Grade);
  assert(
    +marks[0] > +marks[1] && +marks[1] > 0 && marks[2] === "0" && marks[3] === "",
    marks.join(),
  );
  const pages = Object.entries(unzipSync(Deno.readFileSync(box.path("back.zip"))));
  assertEquals(
    pages.map(([path]) => path),
    ["Ann Lee (11)_11", "Ann Lee (12)_12", "Jörg Müller_13"].map((start) =>
      `${start}_assignsubmission_file/feedback.html`
    ),
  );
  const page = new TextDecoder().decode(pages[1][1]);
  assertMatch(
    page,
    new RegExp(`late[^]*ZeroDivisionError[^]*Mark</dt><dd><b>${marks[1]}<[^]*of 12 games`),
  );
  assertNotMatch(page, /seed 1|gallows-[\da-f]{8}/);
  assertRefused(await box.run([...args, "20000=101"]), /maximum in export.csv is 100/);
  assertRefused(await box.run([...args, "20000=100", "--feedback", "class.zip"]), /input/);
}, PYTHON);

sandboxTest("in a folder, no hand-in touches another, by compare or by mark", async (box) => {
  writeAll(box, {
    "sub/ann.py": `import random, shared\nrandom.seed(open("data.txt").read())\n${GOOD}`,
    "sub/bo.py": "open('../words.txt')\nimport ann\n",
    "sub/random.py": "print('weak', flush=True)\n",
    "sub/cache.json": '{"a": 1}',
    "sub/data.txt": "1",
    "sub/shared.py": "",
  });
  await box.run([
    "words.txt",
    "-c",
    "2",
    "--lives",
    "2",
    "--json",
    "sub/run.json",
    "builtin:frequency",
  ]);
  Deno.symlinkSync("nowhere", box.path("x;touch MARK;.py"));
  const entries = [
    "sub/ann.py",
    "sub/bo.py",
    "sub/random.py",
    "sub/cache.json",
    "x;touch MARK;.py",
    "x*.py",
  ];
  const compared = await box.run([
    "compare",
    "words.txt",
    ...entries,
    ...SAME_WORDS,
    "--csv",
    "c.csv",
  ]);
  assertEquals(
    rowsOf(box, "c.csv").filter(({ fault }) => !fault).map(({ entry }) => entry),
    entries.slice(0, 2),
  );
  assertMatch(compared.stderr, /cache.json is no saved run[^]*link to nothing/);
  assert(!box.files().includes("MARK"));
  const saved = await box.run(["compare", "words.txt", "sub/run.json", "sub/ann.py"]);
  assertMatch(
    saved.stderr,
    /run.json is a saved run, so it sets the terms[^\n]*2 words[^\n]*2 lives/,
  );

  box.write("sub/ann.py", `import random\nrandom.seed(1)\n${GOOD}`);
  const marked = await box.run(["mark", "words.txt", "sub", ...SAME_WORDS, "--csv", "sub/m.csv"]);
  assertEquals(rowsOf(box, "sub/m.csv").map(({ name, won }) => name + won), [
    "ann12",
    "bo0",
    "random0",
    "shared0",
  ]);
  assertMatch(marked.stderr, /no one[^\n]*"cache.json", "data.txt", "run.json"\./);
}, PYTHON);

sandboxTest(
  "a class may mix programs, functions and notebooks, and code unknown here",
  async (box) => {
    const pick = "def guess(candidates):\n    return candidates[0]\n";
    const cells = [{ cell_type: "code", source: pick }];
    writeAll(box, {
      "class/program/solver.py": GOOD,
      "class/program/main.py": "if __name__ == '__main__':\n    print('Hi, PyCharm')\n",
      "class/function.py": pick,
      "class/notebook.ipynb": JSON.stringify({ nbformat: 4, cells }),
      "class/sharp/Program.cs": "class Program {}",
      "class/library.py": `import no_such_library\n${GOOD}`,
      "class/report/report.pdf": "%PDF",
    });
    const args = ["mark", "words.txt", "class", ...SAME_WORDS, "--marks=1000=10", "--csv=m.csv"];
    for (
      const [options, otherForm] of [
        [["--feedback=pages"], /played as functions or notebooks: "function", "notebook"\./],
        [["--call=guess"], /run as programs: "library", "program"\./],
      ]
    ) {
      const { stderr } = await box.run([...args, ...options]);
      assertEquals(Object.fromEntries(rowsOf(box, "m.csv").map(({ name, mark }) => [name, mark])), {
        program: "10",
        function: "10",
        notebook: "10",
        sharp: "",
        library: "",
        report: "0",
      });
      assertMatch(stderr, otherForm);
      assertMatch(stderr, /sharp: [^\n]*"Program.cs"[^]*left to you: "library", "sharp"\./);
    }
    assertMatch(box.read("pages/sharp.html"), /Your teacher will mark this/);
    assertNotMatch(box.read("pages/sharp.html"), /count as lost|<dt>Score/);
  },
  PYTHON,
);

sandboxTest("a wildcard finds a name in Latin-1", async (box) => {
  writeAll(box, { "sub/ann.py": GOOD });
  await box.spawn(["sh", "-c", `cp sub/ann.py "sub/$(printf 'j\\366rg').py"`], { input: "" })
    .finished;
  const { code, stdout } = await box.run(["compare", "words.txt", "sub/*", "-c", "2"]);
  assertEquals([code, /ann.py +\d[^]* jörg.py +\d/.test(stdout)], [0, true], stdout);
}, { ignore: PYTHON.ignore || Deno.build.os !== "linux" });

sandboxTest("pages of hand-ins with one name do not replace each other", async (box) => {
  writeAll(box, { "a/solver.py": GOOD, "b/solver.py": GOOD });
  for (const folder of ["a", "b", "a"]) {
    await box.run([
      "compare",
      "words.txt",
      `${folder}/solver.py`,
      "builtin:frequency",
      "--feedback",
      "pages",
    ]);
  }
  assertEquals(box.files("pages"), [
    "b_solver.py.html",
    "builtin_frequency.html",
    "solver.py.html",
  ]);
}, PYTHON);

sandboxTest("a large class needs no more open files than a small one", async (box) => {
  const script =
    '#!/bin/sh\necho x; while read -r w && [ -n "$w" ]; do :; done; read -r _; printf "%s\\n" talo; sleep 0\n';
  box.write("one.txt", "talo\n");
  writeAll(
    box,
    Object.fromEntries(Array.from({ length: 150 }, (_, at) => [`sub/s${at}.sh`, script])),
  );
  const command = shellLine([...GALLOWS, "mark", "one.txt", "sub", "--csv", "m.csv"]);
  const limit = 90 + 4 * navigator.hardwareConcurrency;
  const { code, stderr } = await box.spawn(["sh", "-c", `ulimit -n ${limit}; ${command}`], {
    input: "",
  }).finished;
  assertEquals(
    [code, rowsOf(box, "m.csv").filter(({ won }) => won === "1").length],
    [0, 150],
    stderr,
  );
}, { ignore: !hasProgram("sh") });

sandboxTest("in the sandbox, builds and solvers see only their own", async (box) => {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const probes = `import os, socket
def works(action):
    try: return action() is not False
    except (OSError, MemoryError): return False
def report(**probes): raise SystemExit("works: " + " ".join(n for n in probes if works(probes[n])) + ".")
report(
    own=lambda: open("mine", "w").close(),
    words=lambda: open("${box.path("words.txt")}"),
    others=lambda: len(os.listdir("../..")) > 2 or any(n == "bo.py" for _, _, all in os.walk("/tmp") for n in all),
    home=lambda: os.listdir("${box.path("home")}"),
    variable=lambda: "PRIVATE" in open("/proc/1/environ").read(),
    network=lambda: socket.create_connection(("127.0.0.1", ${listener.addr.port})),
    memory=lambda: bytearray(300 << 20),
)`;
  writeAll(box, {
    "home/x": "",
    "sub/ann.py": probes,
    "sub/bo.py": GOOD,
    "sub/cy/probe.py": probes,
    "sub/cy/Makefile": "all:\n\tpython3 probe.py\n",
  });
  const env = { HOME: box.path("home"), PRIVATE: "1" };
  const limits = ["-c", "2", "--sandbox", "--memory", "200"];
  for (const args of [["mark", "words.txt", "sub"], ["compare", "words.txt", "sub/*"]]) {
    const { stdout, stderr } = await box.run([...args, ...limits], { env });
    assertEquals(stderr.match(/works: .*/g), ["works: own.", "works: own."], stderr);
    assertMatch(stdout, /bo.* leader/);
    assertNotMatch(stderr, /your rights/);
  }
  const open = await box.run(["compare", "words.txt", "sub/ann.py", "sub/bo.py", "-c", "2"], {
    env,
  });
  assertMatch(open.stderr, /works: own words .*home .*network memory\./);
  listener.close();
}, { ignore: !canSandbox() || !hasProgram("make") });

sandboxTest("without bubblewrap, --sandbox refuses and runs nothing", async (box) => {
  writeAll(box, { "sub/ann.sh": `touch ${box.path("RAN")}` });
  box.write("bwrap", "#!/bin/sh\necho 'No permissions' >&2; exit 1\n", 0o755);
  for (
    const [PATH, cause] of [["/nowhere", /needs Linux with bubblewrap/], [
      `${box.dir}:/usr/bin:/bin`,
      /No permissions|needs Linux/,
    ]]
  ) {
    assertRefused(
      await box.run(["mark", "words.txt", "sub", "--sandbox"], { env: { PATH } }),
      cause,
    );
  }
  assert(!box.files().includes("RAN"));
}, { ignore: !hasProgram("sh") });

sandboxTest("the referee gives Gradescope a result, even for no program", async (box) => {
  writeAll(box, { "good.py": GOOD, "empty/report.pdf": "" });
  const args = ["words.txt", ...SAME_WORDS, "--marks", "20000=10", "--gradescope", "r.json"];
  const { stdout, stderr } = await box.run([...args, "good.py"]);
  const { score, tests, leaderboard } = box.json("r.json");
  assertEquals(leaderboard, [{ name: "Score", value: Number(/Score: (\d+)/.exec(stdout)[1]) }]);
  assertAlmostEquals(score, leaderboard[0].value / 2000, 0.005);
  assertMatch(stderr, new RegExp(`Mark: ${score} of 10`));
  assertMatch(tests[1].output, /Fix this first: word[^]*For example/);
  await box.run([...args, "empty"]);
  assertEquals([box.json("r.json").score, box.json("r.json").tests[0].status], [0, "failed"]);
}, PYTHON);

sandboxTest(
  "the documented autograder marks a hand-in, which cannot read the list",
  async (box) => {
    const page = Deno.readTextFileSync(join(ROOT, "docs/marking.md"));
    const [setup, run] = Array.from(
      page.matchAll(/^#!\/bin\/sh\n[^`]*/gm),
      ([script]) => script.replaceAll("/autograder", box.dir),
    );
    const peeking =
      `import os\nassert not os.access("../source/words.txt", os.R_OK) and not os.access("../results", os.W_OK)\n`;
    writeAll(box, {
      "source/gallows": `#!/bin/sh\nexec ${shellLine(GALLOWS)} "$@"\n`,
      "source/words.txt": box.read("words.txt"),
      "submission/solver.py": peeking + GOOD,
      "results/stdout": "",
    });
    Deno.chmodSync(box.dir, 0o755);
    box.write("apt-get", "#!/bin/sh\n", 0o755);
    const shell = async (script) =>
      (await box.spawn(["sh", "-c", script], {
        input: "",
        env: { PATH: `${box.dir}:/usr/bin:/bin` },
      }).finished).code;
    assertEquals([await shell(setup), await shell(run)], [0, 0]);
    const { score, tests } = box.json("results/results.json");
    assertEquals([score > 50, tests[0].status, tests[1].max_score], [true, "passed", 100]);
    Deno.removeSync(box.path("submission/solver.py"));
    assertEquals([await shell(run), box.json("results/results.json").score], [0, 0]);
  },
  { ignore: !hasProgram("setpriv") || !hasProgram("/usr/bin/python3") || Deno.uid() !== 0 },
);
