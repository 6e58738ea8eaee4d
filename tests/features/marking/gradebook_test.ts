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

const student = (id, name) => ({ name, id, late: false });
const person = (id) => ({ ...student(id, "x"), isPerson: true });

function filled(text, marks, assignment?) {
  const book = parseGradebook(text, "g.csv", assignment);
  const rows = matchRows(book, Object.keys(marks).map(person));
  return fillGradebook(book, new Map(rows.map(([row], at) => [row, Object.values(marks)[at]])));
}

const CANVAS_UPLOAD = `Student,"ID","SIS User ID","SIS Login ID","Section","Hangman (71)"
    Points Possible,,,,,100.00
"Müller, Jörg",502,008,jm,CS1,66.67
`;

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
    assertEquals(filled(GRADEBOOK, { 502: 66.67 }, name), CANVAS_UPLOAD);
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

Deno.test("Canvas's semicolons stay, since its points may have a decimal comma", () => {
  const text = stringify(parse(GRADEBOOK), { separator: ";" }).replaceAll(".00", ",00");
  assertEquals(
    body(filled(text, { 502: 7.5 }, "71")),
    "\n    Points Possible;;;;;100,00\r\nMüller, Jörg;502;008;jm;CS1;7.5\r\n",
  );
});

Deno.test("Canvas's upload has no cell that could undo a newer note or grade", () => {
  const text = "LastName,FirstName,ID,Section,Notes,Essay (70),Hangman (71)\n" +
    "Lee,Ann,501,CS1,old note,8,\nAbsent,Cy,503,CS1,,9,40\n";
  assertEquals(parse(filled(text, { 501: 5 }, "71")), [
    ["LastName", "FirstName", "ID", "Section", "Hangman (71)"],
    ["Lee", "Ann", "501", "CS1", "5"],
  ]);
});

Deno.test("locked rows and drafts are known, with or without a marking workflow", () => {
  for (
    const [submitted, draft, yes, no] of [
      ["Submitted for grading", "Draft (not submitted)", "Yes", "No"],
      [
        "Zur Bewertung abgegeben",
        "Entwurf (nicht abgegeben) - Bewertet",
        "In Arbeit,Ja",
        "In Arbeit,Nein",
      ],
    ]
  ) {
    const rows = [[submitted, yes], [submitted, no], [draft, yes]]
      .map(([status, open], at) => `Participant ${at},Name ${at},${status},,10,${open},-`);
    const { students } = parseGradebook(["a,b,c,d,e,f,g,h", ...rows].join("\n"), "g.csv");
    assertEquals(students.map(({ isLocked, isDraft }) => [isLocked, isDraft]), [
      [false, false],
      [true, false],
      [false, true],
    ]);
  }
});

/** The ids that each hand-in matches, where participant N is in the Nth of `groups`. */
function matchGroups(heading, groups, handIns) {
  const rows = groups.map((
    group,
    at,
  ) => [`Participant ${at + 1}`, `Pupil ${"ABCDEF"[at]}`, "Submitted", group, "", "10", "Yes"]);
  const header = ["Identifier", "Full name", "Status", heading, "Grade", "Max", "Can"];
  const book = parseGradebook(stringify([header, ...rows]), "g.csv");
  return matchRows(book, handIns).map((rows) => rows.map(({ id }) => id).join());
}

Deno.test("a renamed group matches nobody, in any language", () => {
  for (const heading of ["Group", "Csoport"]) {
    const match = (...names) =>
      matchGroups(
        heading,
        ["Lynx", "Owls", "Lynx"],
        names.map((name, at) => student(`${at + 1}`, name)),
      );
    assertEquals(match("Owl", "Lynx"), ["", "1,3"]);
    assertEquals(match("Owl", "Cats"), ["", ""]);
  }
  assertEquals(matchGroups("Group", ["Lynx", "Owls"], [student("1", "Pupil A's team")]), [""]);
});

Deno.test("a group's name differs from the worksheet's only by what Moodle removes", () => {
  const groups = ["Group 1.1", "Group 11", "R&D: a_b", "Group 2/2", "Group 22"];
  const names = ["Group 11", "Group 1.1", "Ramp;D a b", "Group 22", "Group 1-1"];
  const handIns = names.map((name, at) => student(`${at + 1}`, name));
  assertEquals(matchGroups("Group", groups, handIns), ["2", "1", "3", "", ""]);
});

Deno.test("people are matched in a group's worksheet, and under blind marking", () => {
  const people = [person("2"), student("", "Pupil A")];
  assertEquals(matchGroups("Group", ["x", "x"], people), ["2", "1"]);
  for (const name of ["Participant", "apupil Pupil A"]) {
    assertEquals(matchGroups("Marker", ["Pupil B", "Pupil B"], [student("1", name)]), ["1"]);
  }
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

Deno.test("a profile's field called Group does not make a group assignment", () => {
  const book = parseGradebook(WORKSHEET.replace('"Email address"', "Group"), "g.csv");
  assertEquals(matchRows(book, [student("12", "Ann Lee")])[0].map(({ id }) => id), ["12"]);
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

Deno.test("a word typed as a grade is refused, with the cause", () => {
  const sheet = WORKSHEET.replace(",,100.00", ",ill,100.00");
  assertThrows(() => parseGradebook(sheet, "export.csv"), UserError, "must be a number or empty");
});
