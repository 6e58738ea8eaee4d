import { assertEquals } from "@std/assert";
import { distinctNames, sortDownload } from "../../../lib/features/marking/submissions.ts";
import { seeded } from "../../support/runs.ts";

const isProgram = (path) => /\.(?:py|js|zip)$/.test(path);

const filesOf = (texts = {}) => ({ isProgram, readText: (path) => texts[path] ?? "" });

function sorted(paths, isZip = true, texts = {}) {
  const { system, submissions, strays } = sortDownload(paths, filesOf(texts), isZip);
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
      const [{ id, late, files }] = sortDownload([prefix + file], filesOf(), true).submissions;
      assertEquals([id, late, files], ["31", false, [{ path: prefix + file, restored: file }]]);
    }
  }
});

Deno.test("Blackboard's hand-in is the last attempt, with the names in its receipt", () => {
  const [first, last] = ["04", "05"].map((day) => `hw_1_a_lee_attempt_2026-10-${day}-09-15-00`);
  const paths = [
    `${first}.txt`,
    `${first}_old.py`,
    `${last}.txt`,
    `${last}_l20sung.py`,
    `${last}_words.txt`,
    "hw_1_1002_Versuch_2026-10-05-10-15-00_solver.py",
    "hw_1_cy_attempt_2026-10-05-10-15-00.txt",
  ];
  const receipt = "Name: Ann Lee (a_lee)\r\n\r\nFiles:\r\n" +
    `\tOriginal filename: lösung.py\r\n\tFilename: ${last}_l20sung.py\r\n`;
  for (const folder of ["", "class/"]) {
    const texts = { [`${folder}${last}.txt`]: receipt };
    assertEquals(sorted(paths.map((path) => folder + path), false, texts), ["Blackboard", [
      "1002|1002: solver.py",
      "Ann Lee|a_lee: lösung.py words.txt",
      "cy|cy:",
    ], []]);
  }
  assertEquals(sorted([`${last}.txt`], true, { [`${last}.txt`]: receipt })[1], ["Ann Lee|a_lee:"]);
});

Deno.test("one odd name does not decide which system a download is from", () => {
  const odd = ["Bo_7_assignsubmission_file_a.py", "hw_bo_attempt_2026-10-05-09-15-00_a.py"];
  for (const name of odd) {
    assertEquals(sorted(["ann_501_1_a.py", `bo_502_2_${name}`]), ["Canvas", [
      "ann|501: a.py",
      `bo|502: ${name}`,
    ], []]);
    assertEquals(sorted(["ann.py", "cy/a.py", name])[1].length, 3);
  }
  assertEquals(sorted([odd[0], "notes.txt", "grades.csv", "task.pdf"])[0], "Moodle");
});

Deno.test("a student's name may start with a dot", () => {
  const hidden = [".gitignore", ".idea/a.xml", ".ipynb_checkpoints/a.py", "._ann.py", ".config/"];
  for (const folder of ["", "class/"]) {
    const rows = (...paths) => sorted([...paths, ...hidden].map((path) => folder + path)).slice(1);
    assertEquals(
      rows(". Sari_11_assignsubmission_onlinetext/a.html", "._12_assignsubmission_file/a.py"),
      [[". Sari|11:", ".|12: a.py"], []],
    );
    assertEquals(rows(".sari_501_1_a.py"), [[".sari|501: a.py"], []]);
    assertEquals(rows(".NET/a.py", ".NET/b.txt", "bo.py"), [
      [".NET|: a.py b.txt", "bo|: bo.py"],
      [],
    ]);
  }
});

Deno.test("namesakes' rows have their ids", () => {
  const students = [["Ann", "1"], ["ann", "2"], ["Bo", "3"]].map(([name, id]) => ({ name, id }));
  assertEquals(distinctNames(students), ["Ann (1)", "ann (2)", "Bo"]);
});
