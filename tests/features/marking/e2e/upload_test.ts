import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { sandboxTest } from "../../../support/gallows.ts";
import { PYTHON, rowsOf, writeAll } from "../../../support/hand_ins.ts";
import { WORKSHEET } from "../../../support/school.ts";

const fixture = (name) =>
  Deno.readFileSync(new URL(`../../../fixtures/downloads/${name}`, import.meta.url));

sandboxTest("a group's mark reaches only its open rows, and the steps follow", async (box) => {
  box.write("words.txt", "badger\nheron\nwillow\nlarch\notter\nmaple\n");
  box.write("class.zip", fixture("groups.zip"));
  const worksheet = new TextDecoder().decode(fixture("groups.csv"));
  const command = "mark words.txt class.zip --count 0 --seed 1 --marks 15000=100 " +
    "--gradebook export.csv --csv up.csv";
  const mark = async (text, ...more) => {
    box.write("export.csv", text);
    const { stderr } = await box.run([...command.split(" "), ...more]);
    return [rowsOf(box, "up.csv").map(({ Grade }) => Grade), stderr];
  };

  const [marks, said] = await mark(worksheet, "--feedback", "back.zip");
  assertEquals(marks, ["36.67", "", "", "36.67"]);
  assertMatch(said, /fill in no row: "Team Owl" \(101\)/);
  assertMatch(said, /grading worksheet", and add "up.csv"[^]*Tick [^]*Only then .*"back.zip"/);

  const [open, warned] = await mark(
    worksheet.replace("Yes", "No")
      .replace('Fall","Submitted for grading', 'Fall","Draft (not submitted)'),
  );
  assertEquals(open, ["", "", "", "36.67"]);
  assertMatch(warned, /locked.*: "Erste Beispiel" \(101\)\.\n.*draft.*: "Vierter Fall" \(104\)\./);
  assertMatch(warned, /Filled in 1 of 4 rows/);
  assertNotMatch(warned, /Only then/);
}, PYTHON);

sandboxTest("a mark that the teacher gave stays, and no page contradicts it", async (box) => {
  box.write("words.txt", "badger\nheron\nwillow\nlarch\notter\nmaple\n");
  for (const name of ["ann", "lee", "jm"]) {
    writeAll(box, {
      [`class/${name}@example.org/a.py`]: "def guess(candidates): return candidates[0]\n",
    });
  }
  const earlier = ["72.50", "100.00", "", ""];
  box.write("export.csv", WORKSHEET.replace(/,,100.00/g, () => `,${earlier.shift()},100.00`));
  const command = "mark words.txt class --count 0 --marks 1=100 --gradebook export.csv " +
    "--csv up.csv --feedback pages";
  const mark = async (...more) => {
    const { stderr } = await box.run([...command.split(" "), ...more]);
    const pages = box.files("pages").map((name) => /Mark<\/dt>/.test(box.read(`pages/${name}`)));
    return { grades: rowsOf(box, "up.csv").map(({ Grade }) => Grade), pages, stderr };
  };

  const kept = await mark();
  assertEquals([kept.grades, kept.pages], [["72.50", "100", "100", ""], [false, true, true]]);
  assertMatch(kept.stderr, /--replace-marks: "Ann Lee" \(11\) has "72.50" and scored 100\.\n/);
  // A tie with the best student decides nothing here.
  assertNotMatch(kept.stderr, /leader/);
  const replaced = await mark("--replace-marks");
  assertEquals([replaced.grades, replaced.pages], [["100", "100", "100", ""], [true, true, true]]);
}, PYTHON);
