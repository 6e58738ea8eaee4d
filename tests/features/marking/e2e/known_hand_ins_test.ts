// Working solvers that were handed in as students hand them in. None may get a wrong mark.
import { assertEquals, assertMatch } from "@std/assert";
import { unzipSync } from "fflate/browser";
import { fixture, hasProgram, sandboxTest } from "../../../support/gallows.ts";
import { PYTHON, rowsOf, SAME_WORDS } from "../../../support/hand_ins.ts";
import { zipOf } from "../../../support/workbooks.ts";

const DOWNLOADS = ["demo", "notebook_cell", "wrong_file", "java_project", "windows", "not_tried"];
/** The students whose solver needs a compiler. Without it, they get no mark. */
const COMPILERS = {
  Ide: "javac",
  Module: "javac",
  Leftover: "javac",
  Resource: "javac",
  Wide: "c++",
};
const NOTES = {
  Exit: /solver.py, line 10/,
  File: /line 7.*my words.txt/,
  Unittest: /solver.py, line 11/,
  Bonus: /hw.ipynb, cell 2/,
  Prose: /hw.ipynb, cell 2.*SyntaxError/,
  Export: /hw.py, line 3/,
  Copy: /^"solver \(1\).py:guess" was played.*"solver.py:guess" was tried too. It scored/,
  Ide: /^"P\/src\/Solver.java" was played.*"P\/src\/Main.java" was tried too/,
  Case: /"Letters.txt" was taken to mean "letters.txt"/,
  Ansi: /"solver.py" was converted/,
  Txt: /"solver.py.txt" was read as "solver.py"/,
};

sandboxTest("demos, stray cells, other files and Windows's habits cost no marks", async (box) => {
  const files = DOWNLOADS.map((name) =>
    unzipSync(Deno.readFileSync(fixture(`hand_ins/${name}.zip`)))
  );
  box.write("class.zip", zipOf(Object.assign({}, ...files)));
  box.write("words.txt", "badger\nheron\nwillow\nlarch\notter\nmaple\n");
  const { stderr } = await box.run([
    "mark",
    "words.txt",
    "class.zip",
    ...SAME_WORDS,
    "--marks=15000=100",
    "--csv=m.csv",
  ]);
  const rows = rowsOf(box, "m.csv");
  assertEquals(rows.length, 20);
  for (const { name, mark, reason, notes } of rows) {
    const [student] = name.split(" ");
    const isLeft = student in COMPILERS &&
      (!hasProgram(COMPILERS[student]) || /only.* Linux|bubblewrap/.test(stderr));
    assertEquals(
      [name, mark, reason],
      [name, ...isLeft ? ["", "cannot run"] : ["100", ""]],
      stderr,
    );
    if (!isLeft && NOTES[student]) assertMatch(notes, NOTES[student]);
  }
}, PYTHON);
