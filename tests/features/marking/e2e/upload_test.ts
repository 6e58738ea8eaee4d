import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { sandboxTest } from "../../../support/gallows.ts";
import { PYTHON, rowsOf } from "../../../support/hand_ins.ts";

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
