import { assert, assertEquals, assertThrows } from "@std/assert";
import { parse } from "@std/csv/parse";
import { stringify } from "@std/csv/stringify";
import { fileKindOf } from "../../../lib/cli/file_kinds.ts";
import {
  fillGradebook,
  matchRows,
  parseGradebook,
} from "../../../lib/features/marking/gradebook.ts";
import { UserError } from "../../../lib/text/user_error.ts";
import { sandboxTest } from "../../support/gallows.ts";
import { seeded } from "../../support/runs.ts";
import { GRADEBOOK, WORKSHEET } from "../../support/school.ts";

const student = (id, name = "x") => ({ name, id, late: false });

function filled(text, marks, assignment?) {
  const book = parseGradebook(text, "g.csv", assignment);
  const rows = matchRows(book, Object.keys(marks).map((id) => student(id)));
  return fillGradebook(book, new Map(rows.map(([row], at) => [row, Object.values(marks)[at]])));
}

const body = (text) => text.slice(text.indexOf("\n"));

Deno.test("a worksheet keeps every other cell, to the byte", () => {
  const result = filled(WORKSHEET, { 12: 7.5 });
  assertEquals(body(result), body(WORKSHEET.replace('late",,', 'late",7.5,')));
  assertEquals(parse(result)[0], parse(WORKSHEET)[0]);
  const { students, maximum } = parseGradebook(WORKSHEET, "g.csv");
  assertEquals([maximum, students.map(({ late }) => late)], [100, [false, true, false, false]]);
});

Deno.test("a worksheet is read in any language, with any settings", () => {
  for (
    const [header, row, column] of [
      [
        "ID,Vollständiger Name,ID-Nummer,Status,Bewertung,Bestwertung,Änderbar,Zuletzt",
        'Teilnehmer/in#,Ann #,55,Abgegeben,"100,00","100,00",Ja,-',
        4,
      ],
      [
        "Tunniste,Tila,Arvosana,Enimmäisarvosana,Työnkulku,Muutettavissa,Muokattu",
        "Osallistuja #,Palautettu,,5.00,Ei arvioitu,Kyllä,-",
        2,
      ],
      [
        "ID,フルネーム,ステータス,評点,最大評点,変更可,最終更新",
        "参加者#,山田#,提出済み,,10.00,はい,-",
        3,
      ],
    ]
  ) {
    const text = [header, ...[8, 9].map((id) => row.replaceAll("#", id))].join("\n");
    const expected = parse(text);
    expected[2][column] = "4.5";
    assertEquals(parse(filled(text, { 9: 4.5 })), expected);
  }
});

Deno.test("what a spreadsheet saved goes back to Moodle with commas", () => {
  for (const separator of [";", "\t"]) {
    const saved = `sep=${separator}\r\nMarks\r\n${
      stringify(parse(WORKSHEET), { separator })
    }${separator}\r\n`;
    assertEquals(parse(filled(saved, { 11: 1 })), parse(filled(WORKSHEET, { 11: 1 })));
  }
});

Deno.test("any text in another cell survives", () => {
  const { random } = seeded(8);
  for (let round = 0; round < 200; round++) {
    const table = parse(WORKSHEET);
    table[1][9] = random.sample(['"', '""', ",", ";", "\n", " ", "=", "ä", "\t", "1"], 5).join("");
    const result = filled(stringify(table), { 13: 2 });
    table[3][4] = "2";
    assertEquals(parse(result), table);
  }
});

Deno.test("Canvas's column is chosen by its title or number, and only students have rows", () => {
  for (const name of ["hangman", "71", "Hangman (71)"]) {
    assertEquals(
      body(filled(GRADEBOOK, { 502: 66.67 }, name)),
      body(GRADEBOOK.replace("EX,,", "EX,66.67,")),
    );
  }
  assertEquals(parseGradebook(GRADEBOOK, "g.csv", "Essay").students.map(({ id }) => id), [
    "501",
    "502",
    "503",
  ]);
  const choices = 'Choose one with --assignment:\n  "Essay (70)"\n  "Hangman (71)"';
  for (const name of [undefined, "Current Score"]) {
    const { message } = assertThrows(() => parseGradebook(GRADEBOOK, "g.csv", name), UserError);
    assert(message.endsWith(choices), message);
  }
});

Deno.test("Canvas's semicolons stay, since its other cells may have decimal commas", () => {
  const text = stringify(parse(GRADEBOOK), { separator: ";" }).replaceAll(".00", ",00");
  assertEquals(body(filled(text, { 502: 7.5 }, "71")), body(text.replace("EX;;", "EX;7.5;")));
});

Deno.test("a group's mark goes to its members, and not to whoever has its number", () => {
  const rows = [[1, "Ann", "Owls"], [2, "Bo", "Lynx"], [3, "Cy", "Owls"]]
    .map(([id, name, group]) => `Participant ${id},${name},Submitted,${group},,10,Yes,-`);
  const book = parseGradebook(
    ["Identifier,Full name,Status,Group,Grade,Max,Can,When", ...rows].join("\n"),
    "g.csv",
  );
  const names = matchRows(book, [student("2", "Owls"), student("3", "Lynx")]).map((rows) =>
    rows.map(({ name }) => name)
  );
  assertEquals(names, [["Ann", "Cy"], ["Bo"]]);
});

Deno.test("a hand-in without an id matches a detail that only one row has", () => {
  const book = parseGradebook(WORKSHEET, "g.csv");
  const rows = matchRows(
    book,
    ["Ann Lee", "JM@example.org", "14"].map((name) => student("", name)),
  );
  assertEquals(rows.map((own) => own.map(({ id }) => id)), [[], ["13"], ["14"]]);
});

Deno.test("other files are refused with the fix", () => {
  for (
    const [text, message] of [
      ["", "neither"],
      ["First name,Surname,ID number,Email,Total\nAnn,Lee,1,a@b,5", "Offline grading worksheet"],
      [WORKSHEET.replaceAll("100.00", '"Fail\nPass"'), "grade type to points"],
      [WORKSHEET.replace("=1+1", "a,b"), "more cells than the header"],
    ]
  ) assertThrows(() => parseGradebook(text, "g.csv"), UserError, message);
});

sandboxTest("a filled-in gradebook may be replaced, and an export never", (box) => {
  const kindOf = (text) => (box.write("g.csv", text), fileKindOf(box.path("g.csv")));
  for (const [text, id] of [[WORKSHEET, 11], [GRADEBOOK, 501]]) {
    const result = filled(text, { [id]: 5 }, "Hangman");
    const allQuoted = parse(text).map((row) =>
      row.map((c) => `"${c.replaceAll('"', '""')}"`).join()
    ).join("\n");
    assertEquals(
      [result, `\ufeff${result}`, text, allQuoted, stringify(parse(result))].map(kindOf),
      ["filled-in gradebook", "filled-in gradebook", undefined, undefined, undefined],
    );
  }
});
