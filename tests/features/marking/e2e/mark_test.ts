// From a class's download to its marks and pages.
import { assert, assertAlmostEquals, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { parse } from "@std/csv/parse";
import { unzipSync } from "fflate/browser";
import { assertRefused, hasProgram, sandboxTest } from "../../../support/gallows.ts";
import {
  CRASHING,
  GOOD,
  LIBRARY,
  PYTHON,
  rowsOf,
  SAME_WORDS,
  writeAll,
} from "../../../support/hand_ins.ts";
import { GRADEBOOK, WORKSHEET } from "../../../support/school.ts";
import { zipOf } from "../../../support/workbooks.ts";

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
      "twice,505,12,false,",
    ]);
    const top = Number(/100 at (\d+)/.exec(stdout)[1]);
    assertAlmostEquals(
      Number(rows[0].mark),
      10 + 90 * (rows[0].score - 1000) / (top - 1000),
      0.005,
    );
    assertEquals([rows[2].mark, rows[3].mark], ["", rows[0].mark]);
    assertMatch(stdout, /leeann \(504\) .*\(fault: exited, late\)/);
    assertMatch(
      stderr,
      /no one[^\n]*"stray.txt"[^]*File "[^"]*solver.py"[^]*twice: "a.py" was played/,
    );
    assertMatch(stdout, /your decision:\n {2}müllerjörg \(no solver\).*typed text is not run\.\n$/);
    assertNotMatch(stderr, /your rights/);

    box.write("export.csv", GRADEBOOK);
    const filling = [
      ...args,
      "--unplayable=0",
      "--gradebook",
      "export.csv",
      "--assignment",
      "hangman",
      "--csv",
    ];
    const filled = await box.run([...filling, "upload.csv"]);
    assertEquals(parse(box.read("upload.csv")).slice(2).map((row) => [row[1], ...row.slice(5)]), [
      ["501", rows[0].mark],
      ["502", "0"],
    ]);
    assertMatch(
      filled.stderr,
      /only one member of each group[^]*"Import", and upload "upload.csv"/,
    );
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
    "--unplayable=0",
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
    new RegExp(`late[^]*Mark</dt><dd><b>${marks[1]}<[^]*ZeroDivisionError[^]*of 12 games`),
  );
  assertNotMatch(page, /seed 1|gallows-[\da-f]{8}/);
  assertRefused(await box.run([...args, "20000=101"]), /maximum in export.csv is 100/);
  assertRefused(await box.run([...args, "20000=100", "--feedback", "class.zip"]), /input/);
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
    for (const option of ["--feedback=pages", "--call=guess"]) {
      const { stdout } = await box.run([...args, option]);
      assertEquals(Object.fromEntries(rowsOf(box, "m.csv").map(({ name, mark }) => [name, mark])), {
        program: "10",
        function: "10",
        notebook: "10",
        sharp: "",
        library: "",
        report: "",
      });
      assertEquals(
        rowsOf(box, "m.csv").map(({ played }) => played).filter(Boolean),
        ["function.py:guess", "library.py", "notebook.ipynb:guess", "solver.py"],
      );
      assertMatch(
        stdout,
        /decision:\n {2}library \(cannot run\).*\n.*report.*\n {2}sharp .*"Program.cs"/,
      );
    }
    assertMatch(box.read("pages/sharp.html"), /Your teacher will mark this/);
    assertNotMatch(box.read("pages/sharp.html"), /count as lost|<dt>Score/);
  },
  PYTHON,
);

sandboxTest("what stands beside a function does not change its mark", async (box) => {
  const pick =
    "def guess(candidates, tried):\n    return next(iter(set(''.join(candidates)) - tried))\n";
  writeAll(box, {
    "class/plain.py": pick,
    "class/copy.py": pick,
    "class/comment.py": `# The board is the input (a string).\n${pick}`,
    "class/debug.py": `${pick}def by_hand():\n    print(guess([input()], set()))\n`,
    "class/demo.py":
      `${pick}if __name__ == "__main__":\n    while True: print(input("Board?\\n") * 2)\n`,
    "class/unguarded.py": `${pick}while True: print(input("Board?\\n") * 2)\n`,
    "class/twice/solver.py": pick,
    "class/twice/better/bot.py": pick,
    "class/twice/solver_v2.py": pick,
    "class/twice/solver_helpers.py": "",
  });
  const { stderr } = await box.run(["mark", "en", "class", "-c30", "-s1", "--csv=m.csv"]);
  const rows = rowsOf(box, "m.csv");
  assertEquals([rows.length, new Set(rows.map(({ mark }) => mark)).size], [7, 1], stderr);
  assertEquals(rows.filter(({ fault }) => fault), []);
  assertMatch(
    stderr,
    /twice: "solver.py:guess" was played.*\n.*"solver_v2.py:guess" was.*\n.*"better\/bot.py:guess" was/,
  );
}, PYTHON);

sandboxTest("a tool or a library that this computer lacks is nobody's 0", async (box) => {
  const lacking = [
    ["sh", "script/run.sh", "no-such-python solver.py\n"],
    ["make", "make/Makefile", "solver:\n\tno-such-gcc solver.c\n"],
    ["cc", "header.c", "#include <no_such.h>\nint main() {}\n"],
    ["node", "module.js", 'require("no-such-module");\n'],
    ["javac", "Library.java", "import no.such.Thing;\nclass A { void main() {} }\n"],
  ].filter(([tool]) => hasProgram(tool));
  writeAll(box, Object.fromEntries(lacking.map(([, path, text]) => [`class/${path}`, text])));
  box.write("class/broken.py", "def (");
  const { stderr } = await box.run([
    "mark",
    "words.txt",
    "class",
    "-c3",
    "--unplayable=0",
    "--csv=m.csv",
  ]);
  const marks = rowsOf(box, "m.csv").map(({ name, mark }) => mark && `${name} ${mark}`);
  assertEquals(marks.sort(), [...lacking.map(() => ""), "broken 0"], stderr);
}, PYTHON);

sandboxTest("a solver that deletes its own folder costs nobody else a mark", async (box) => {
  const tidy = "import os, shutil\nshutil.rmtree(os.getcwd(), ignore_errors=True)\n";
  writeAll(box, {
    "class/good.py": GOOD,
    "class/program.py": tidy + GOOD,
    "class/either.py": `${tidy}def guess(): return input()\n`,
  });
  const { code, stderr } = await box.run([
    "mark",
    "words.txt",
    "class",
    "-c3",
    "--no-sandbox",
    "--csv=m.csv",
  ]);
  assertEquals(stderr.match(/your rights/g).length, 1);
  assertEquals([code, rowsOf(box, "m.csv").length], [0, 3], stderr);
}, PYTHON);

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
