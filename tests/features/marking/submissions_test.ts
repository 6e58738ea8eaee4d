import { assertEquals } from "@std/assert";
import { distinctNames, sortDownload } from "../../../lib/features/marking/submissions.ts";
import { seeded } from "../../support/runs.ts";

const isProgram = (path) => /\.(?:py|js|zip)$/.test(path);

function sorted(paths, isZip = true) {
  const { system, submissions, strays } = sortDownload(paths, isProgram, isZip);
  const rows = submissions.map(({ name, id, late, files }) =>
    `${name}|${id}${late ? "|late" : ""}: ${files.map(({ restored }) => restored).join(" ")}`.trim()
  );
  return [system, rows, strays];
}

Deno.test("Moodle's download is the same in each of its forms", () => {
  for (const joint of ["/", "_/", "_"]) {
    const paths = [
      `Ann Lee_11_assignsubmission_file${joint}my_solver.py`,
      `Ann Lee_11_assignsubmission_file${joint}report.pdf`,
      `Ann Lee_12_assignsubmission_file${joint}a_1_2_b.py`,
      `Jo\u0308rg_13_assignsubmission_onlinetext${joint}onlinetext.html`,
      "notes.py",
      "__MACOSX/._x",
    ];
    const expected = ["Moodle", [
      "Ann Lee|11: my_solver.py report.pdf",
      "Ann Lee|12: a_1_2_b.py",
      "Jörg|13:",
    ], ["notes.py"]];
    assertEquals(sorted(paths), expected);
    assertEquals(sorted(paths.map((path) => `course/${path}`), false), expected);
  }
});

Deno.test("Canvas's files get their names back", () => {
  assertEquals(
    sorted([
      "leeann_501_9001_solver-2.py",
      "leeann_501_9002_helper-0f8fad5b-d9cb-469f-a165-70867728950e.py",
      "leeann_501_9003_words-5.txt",
      "leeann_LATE_504_9004_part-1.py",
      "leeann_LATE_504_9005_part-2.py",
      "müllerjörg_502_text.html",
      "plate_505_9006_week_12_34_late.py",
      "LATE_anon_aB3x9_9007_Makefile-1",
      "grades.csv",
    ]),
    ["Canvas", [
      "anon|aB3x9|late: Makefile",
      "leeann|501: solver.py helper.py words.txt words-5.txt",
      "leeann|504|late: part-1.py part-2.py",
      "müllerjörg|502:",
      "plate|505: week_12_34_late.py",
    ], ["grades.csv"]],
  );
});

Deno.test("files that are numbered for a task are not taken for Canvas's", () => {
  assertEquals(sorted(["hw_3_1001_ann.py", "hw_3_1002_bo.py"])[1], [
    "hw_3_1001_ann|: hw_3_1001_ann.py",
    "hw_3_1002_bo|: hw_3_1002_bo.py",
  ]);
  assertEquals(sorted(["leeann_501_1_main.py", "leeann_501_2_helper.py"])[0], "Canvas");
});

Deno.test("in a plain folder, each program or folder is a student, and no report is", () => {
  const paths = "ann.py ann.pdf bo/ bo/src/a.py cy/ di.py di.js ed_1_2_x.py run.json .hidden".split(
    " ",
  );
  const expected = [undefined, [
    "ann|: ann.pdf ann.py",
    "bo|: src/a.py",
    "cy|:",
    "di.js|: di.js",
    "di.py|: di.py",
    "ed_1_2_x|: ed_1_2_x.py",
  ], ["run.json"]];
  assertEquals(sorted(paths, false), expected);
  assertEquals(sorted(["class/", ...paths.map((path) => `class/${path}`)]), expected);
  assertEquals(sorted(["bo/a.py", "bo/b.py"], false)[1], ["bo|: a.py b.py"]);
});

Deno.test("whatever files are called, each goes to its own student", () => {
  const { random } = seeded(21);
  const parts = ["a", "_", "7", "_12_", " ", "ö", "LATE", ".", "text.html", "anon"];
  for (let round = 0; round < 300; round++) {
    const file = `x${random.sample(parts, 4).join("")}.py`;
    for (const prefix of ["O'Neil-Ö 2_31_assignsubmission_file_", "oneilö_31_4_"]) {
      const [{ id, late, files }] = sortDownload([prefix + file], isProgram, true).submissions;
      assertEquals([id, late, files], ["31", false, [{ path: prefix + file, restored: file }]]);
    }
  }
});

Deno.test("namesakes' rows have their ids", () => {
  const students = [["Ann", "1"], ["ann", "2"], ["Bo", "3"]].map(([name, id]) => ({ name, id }));
  assertEquals(distinctNames(students), ["Ann (1)", "ann (2)", "Bo"]);
});
