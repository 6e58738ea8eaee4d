import { assert, assertEquals, assertMatch, assertNotMatch, assertThrows } from "@std/assert";
import { parsePlayers } from "../../../lib/features/contest/roster/players.ts";
import { makeRoster, tableOf } from "../../../lib/features/contest/roster/roster.ts";
import {
  isOwnToken,
  makeToken,
  playerWithToken,
} from "../../../lib/features/contest/roster/tokens.ts";
import { excelCsv, makeCsv } from "../../../lib/text/csv.ts";
import { UserError } from "../../../lib/text/user_error.ts";
import { fixture } from "../../support/gallows.ts";
import { NASTY, seeded } from "../../support/runs.ts";

const { below } = seeded(1);
const rosterOf = (text) => makeRoster(text, "f", () => makeToken(below));
const csvOf = (roster, form = undefined) =>
  makeCsv(...tableOf(roster.columns, roster.players), form);

/** The rows parted by " / ", with * for a new token. */
function shown(text) {
  const { columns, players } = rosterOf(text);
  const rows = players.map((
    { name, token, isNew, details },
  ) => [name, isNew ? "*" : token, ...details]);
  return [columns, ...rows].map((cells) => cells.join("|")).join(" / ");
}

const BARE = " / Ada Example|* / Bo Sample|*";

for (
  const [form, text, expected] of [
    ["bare names", "Ada Example\nBo Sample", BARE],
    ["a title and a total", "Klasse 9b\n\nAda  Example\nBo Sample\nAnzahl: 2", BARE],
    ["a course for its title", "Französisch 8b\nAda Example\nBo Sample", BARE],
    ["two titles", "Klasse 9b\nSchuljahr 2026/27\nAda Example\nBo Sample", BARE],
    ["a French heading", "Élève\nAda Example\nBo Sample", BARE],
    [
      "Russian headings",
      "Имя;Фамилия\nAda;Example\nBo;Sample",
      "Имя|Фамилия / Ada Example|*|Ada|Example / Bo Sample|*|Bo|Sample",
    ],
    ["a pupil called Nom", "Nom;n@x.org\nBo;b@x.org", "email / Nom|*|n@x.org / Bo|*|b@x.org"],
    ["a numbered team", "Team 7\nRed Owls\nBig Cats", " / Team 7|* / Red Owls|* / Big Cats|*"],
    [
      "Brightspace's demo student",
      "OrgDefinedId,Last Name,First Name\n#1001,Example,Ada\n#,Student,Demo",
      "OrgDefinedId|Last Name|First Name / Ada Example|*|#1001|Example|Ada",
    ],
    ["numbered names", "1. Ada Example\n2. Bo Sample", BARE],
    ["a lone heading", "Oppilaan nimi\nAda Example\nBo Sample", BARE],
    ["first names alone", "Ada\nBo Sample\nCy", " / Ada|* / Bo Sample|* / Cy|*"],
    ["surnames first", 'Student\nExample, Ada\n"Sample, Bo"', " / Example, Ada|* / Sample, Bo|*"],
    ["unheaded surnames first", "Example, Ada\nSample, Bo", " / Example, Ada|* / Sample, Bo|*"],
    [
      "numbered surnames first",
      "1. Example, Ada\n2. Sample, Bo",
      " / Example, Ada|* / Sample, Bo|*",
    ],
    [
      "Spanish headings",
      "Apellidos;Nombre\nGarcía López;Ana",
      "Apellidos|Nombre / Ana García López|*|García López|Ana",
    ],
    [
      "English headings",
      "Last name,First Name,Email address\nExample,Ada,a@x.org",
      "Last name|First Name|Email address / Ada Example|*|Example|Ada|a@x.org",
    ],
    [
      "Finnish headings",
      "Ryhmä;9B\nSukunimi;Etunimet;Luokka\nEsimerkki;Päivi;9B",
      "Sukunimi|Etunimet|Luokka / Päivi Esimerkki|*|Esimerkki|Päivi|9B",
    ],
    [
      "Name for the surname",
      "#;Name;Vorname\n1;Beispiel;Jörg",
      "No.|Nachname|Vorname / Jörg Beispiel|*|1|Beispiel|Jörg",
    ],
    [
      "a header on each page",
      "Schüler/in|Kl.\nAda|9b\nSchüler/in|Kl.\nBo|9b",
      "Kl. / Ada|*|9b / Bo|*|9b",
    ],
    ["an unknown header", "Elev;E-post\nAda Example;a@x.org", "E-post / Ada Example|*|a@x.org"],
    [
      "no header",
      "1;Ada Example;a@x.org\n2;Bo Sample;b@x.org",
      "column 1|email / Ada Example|*|1|a@x.org / Bo Sample|*|2|b@x.org",
    ],
    [
      "addresses after spaces",
      "Ada Example a@x.org\nBo b@x.org",
      "email / Ada Example|*|a@x.org / Bo|*|b@x.org",
    ],
    [
      "a cell of two lines",
      'Name,Adresse\nAda,"Weg 1\n12345 Ort"',
      "Adresse / Ada|*|Weg 1 12345 Ort",
    ],
    ["logins", "Nimi;Tunnus;Luokka\nAda;ada.e;9B", "Tunnus|Luokka / Ada|*|ada.e|9B"],
    ["logins alone", "Nimi;Tunnus\nAda Example;ada.example", "Tunnus / Ada Example|*|ada.example"],
    [
      "the school's passwords",
      "Name;Kl.;Passwort\nAda;9b;k7w2m9xq",
      "Kl.|Passwort / Ada|*|9b|k7w2m9xq",
    ],
    ["groups as players", "Group 1\nGroup 2", " / Group 1|* / Group 2|*"],
    ["one comma", "Al\nBo\nCy\nDi\nEd Lee, Jr.", " / Al|* / Bo|* / Cy|* / Di|* / Ed Lee, Jr.|*"],
    ["student numbers", "Ada Example,20261234", "column 2 / Ada Example|*|20261234"],
    ["tokens and a blank", "Token;Name\nabc;Ann\n;Bob", " / Ann|abc / Bob|*"],
    [
      "1.0's spaces",
      "Team Owl k7w2m9xq\nBob p3h8v5zd\nCy New",
      " / Team Owl|k7w2m9xq / Bob|p3h8v5zd / Cy New|*",
    ],
    ["1.0's password column", "Spieler;Kennwort\nAnn;apfel", " / Ann|apfel"],
    [
      "namesakes",
      "name,token\nAnn,\nAnn,k7w2m9xq\nAnn (2),p3h8v5zd",
      " / Ann (3)|* / Ann|k7w2m9xq / Ann (2)|p3h8v5zd",
    ],
    [
      "a newcomer in parts",
      "name,token,Vorname,Nachname\nBo S,k7w2m9xq,Bo,S\n,,Cy,New",
      "Vorname|Nachname / Bo S|k7w2m9xq|Bo|S / Cy New|*|Cy|New",
    ],
  ]
) {
  Deno.test(`a class list with ${form} becomes a roster`, () =>
    assertEquals(shown(text), expected));
}

Deno.test("namesakes are told apart by a detail, but never by a password", () => {
  const { players, warnings } = rosterOf(
    "Nr;Name;PIN;Klasse;E-Mail\n1;Ann;ab;9a;ann@x.org\n2;Ann;cd;9b;ann2@x.org\n3;Bo;ef;9b;bo@x.org",
  );
  assertEquals(players.map(({ name, which }) => [name, which]), [["Ann", "9a"], ["Ann (2)", "9b"], [
    "Bo",
    undefined,
  ]]);
  assertMatch(warnings.join("\n"), /line 3: a namesake.*\n.*"PIN" was not read as a token column/);
});

for (
  const [form, text, message] of [
    ["nobody", "Name;E-Mail\n", "has no names"],
    [
      "a copied row",
      "name,token\nAnn,Secret-01\nBob,Secret-01",
      "line 3: it has the same token as line 2",
    ],
    ["no column of names", "token,Klasse\nSecret-01,9a", "line 2: it has no name"],
    ["a rounded token", "name,token\nAnn,1.23457E+15", "line 2: a spreadsheet has rounded"],
    ["a token without a name", "name,token\nAnn,\n,Secret-01", "line 3: it has no name"],
  ]
) {
  Deno.test(`a class list with ${form} is refused, without quoting a token`, () => {
    assertNotMatch(assertThrows(() => rosterOf(text), UserError, message).message, /Secret/);
  });
}

Deno.test("lost letters and weak tokens are warned of", () => {
  const { warnings } = rosterOf("name,token\nAnn,k7w2m9xq\nDvo?ák,p3h8v5zd\nBob,abc");
  assertMatch(
    warnings.join("\n"),
    /^f, line 3: a name has lost a letter.*\nf, line 4: .*easy to guess/,
  );
});

Deno.test("tokens differ, start with a letter, and use all their characters", () => {
  const tokens = Array.from({ length: 300 }, () => makeToken(below));
  assert(tokens.every((token) => isOwnToken(token) && /^[a-z]/.test(token)));
  assertEquals([new Set(tokens).size, new Set(tokens.map((token) => token[18])).size], [300, 27]);
});

const linesOf = (csv) => csv.trimEnd().split("\r\n");
const quoted = (cell) => /[";]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/** A spreadsheet that expects semicolons: it drops quotation marks only at the start of a cell. */
function inOneColumn(csv, addedColumn = []) {
  const rows = linesOf(csv).map((line, at) => [
    ...line.replace(/^"([^"]*)"/, "$1").split(";"),
    ...addedColumn.slice(at, at + 1),
  ]);
  const width = Math.max(...rows.map((cells) => cells.length));
  return rows.map((cells) =>
    Array.from({ length: width }, (_, at) => quoted(cells[at] ?? "")).join(";")
  ).join("\r\n");
}

Deno.test("a roster loses nothing on a trip through a spreadsheet", () => {
  const first = rosterOf(
    'Name\tTelefon\tNotiz\nJörg Groß\t+49 171\tx, y\nVzorová, Šárka\t\ta;b\n王小明\t007\t"á"',
  );
  const csv = csvOf(first);
  for (
    const saved of [
      csvOf(first, excelCsv("de")),
      csvOf(first, excelCsv("de", "\t")),
      inOneColumn(csv),
      csv.replaceAll("'+", "+"),
      linesOf(csv).map((line) => `"${line.replaceAll('"', '""')}"`).join("\n"),
    ]
  ) assertEquals(csvOf(rosterOf(saved)), csv, saved);
});

Deno.test("a column that was added beside a roster in one column is kept", () => {
  const saved = inOneColumn("name,token,Klasse\r\nAnn,k7w2m9xq,9a\r\nBob", ["Note", "2", "3"]);
  assertEquals(shown(saved), "Klasse|Note / Ann|k7w2m9xq|9a|2 / Bob|*||3");
});

Deno.test("any class gives a players file that admits it, and that a second run leaves alone", () => {
  const { text, pick, below } = seeded(5);
  const odd = [
    NASTY,
    "#1 Fan",
    "@ada",
    "-",
    "Lee, Ann",
    "A; B",
    "O'Hara",
    "Ann",
    "Ann",
    "x".repeat(300),
  ];
  for (let round = 0; round < 300; round++) {
    const rows = Array.from({ length: 1 + below(6) }, (_, at) => [
      `${at}`,
      below(2) ? pick(odd) : `N${text("aäš b", 1, 6)}x`,
      text('ab ,;"=+1', 0, 6),
    ]);
    const separator = pick([",", ";", "\t"]);
    const file = [["Nr", "Name", "Notiz"], ...rows]
      .map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator)).join(
        "\n",
      );
    const roster = rosterOf(file);
    const csv = csvOf(roster, pick([undefined, excelCsv("fi")]));
    const identities = ({ name, token }) => [name, token];
    assertEquals(roster.players.length, rows.length, file);
    assertEquals(
      parsePlayers(csv, "f").listed.map(identities),
      roster.players.map(identities),
      csv,
    );
    assertEquals(rosterOf(csv).players.map(identities), roster.players.map(identities), csv);
  }
});

Deno.test("any text gives a valid players file, or a user's error", () => {
  const { pick, below } = seeded(6);
  const pieces = [
    "name",
    "token",
    "Vorname",
    "Ann",
    "k7w2m9xq",
    "a@x.org",
    "1",
    ...' ,,;;\t"#=\n\n\n',
  ];
  let made = 0;
  for (let round = 0; round < 3000; round++) {
    const file = Array.from({ length: below(16) }, () => pick(pieces)).join("");
    let roster;
    try {
      roster = rosterOf(file);
    } catch (error) {
      assert(error instanceof UserError, `${JSON.stringify(file)}: ${error.stack}`);
      continue;
    }
    assertEquals(parsePlayers(csvOf(roster), "f").listed.length, roster.players.length, file);
    made++;
  }
  assert(made > 1000);
});

const namesIn = (text, asked = []) =>
  makeRoster(text, "f", () => makeToken(below), asked).players.map(({ name }) => name).join(" / ");

for (
  const [school, names] of [
    ["canvas.csv", "Sample, First / Example, Second"],
    ["google.csv", "First Sample / Second Example"],
    ["untis.tsv", "Erste Beispiel / Zweiter Muster"],
    ["brightspace.csv", "First Sample / Second Example"],
  ]
) {
  Deno.test(`the export ${school} gives its pupils, and a roster that admits them`, () => {
    const text = Deno.readTextFileSync(fixture(`lists/class-${school}`));
    assertEquals(namesIn(text), names);
    const csv = csvOf(rosterOf(text));
    assertEquals(parsePlayers(csv, "f").listed.map(({ name }) => name).join(" / "), names);
    assertEquals([namesIn(csv), rosterOf(text).warnings.filter((w) => /comment/.test(w))], [
      names,
      [],
    ]);
  });
}

Deno.test("a pupil is never taken for a title, nor a login for a name", () => {
  for (
    const [text, names] of [
      ["Page Ann\nLee Bo\nEk Cy\nPage 1 of 2", "Page Ann / Lee Bo / Ek Cy"],
      [
        'Student,ID\n"Page, Ann",1\n"Course, Bo",2\n"Ek, Cy",3\nAl Ek,4\nDi Ek,5',
        "Page, Ann / Course, Bo / Ek, Cy / Al Ek / Di Ek",
      ],
      ["Last name,First name\nDate,Ken\nPage,Ann", "Ken Date / Ann Page"],
      ["Student,ID,A,B\n,,Manual Posting,Manual Posting\nAnn Lee,1,,", "Ann Lee"],
      ["name;Efternamn;First name\nalee;Lee;Ann\nbek;Ek;Bo", "Ann Lee / Bo Ek"],
      ["Class 9b\nID,Last Name,First Name\n#1,Lee,Ann", "Ann Lee"],
      ["Prénom,Nom,Token\nAnn,Lee,k7w2m9xq", "Ann Lee"],
      ["Identifier,Full name,Status\nParticipant 11,Ann Lee,Submitted", "Ann Lee"],
      ["Nr;Name\n1;Ann Lee\n2;\n3;", "Ann Lee"],
    ]
  ) assertEquals(namesIn(text), names);
});

Deno.test("if several columns could hold the names, they are shown, and the answer is followed", () => {
  const tricky = (name) => Deno.readTextFileSync(fixture(`lists/tricky/${name}`));
  for (
    const [text, answer, names] of [
      [tricky("classroom.csv"), "identifier", "Beispiel, Erste / Muster, Zweiter"],
      [tricky("classroom-unlinked.csv"), "1", "Beispiel, Erste / Muster, Zweiter"],
      [tricky("roster-column.csv"), "1", "pupil01 / pupil02 / pupil03 / pupil04"],
      ["Player,Student\nace42,Ada\nbob7,Bo", "player", "ace42 / bob7"],
      ["Team;Name\nOwls;Ada\nOwls;Bo", "name", "Ada / Bo"],
      ["Ada\tExample\nBo\tSample", "1+2", "Ada Example / Bo Sample"],
      ["Name;Full name\nann.lee;Ann Lee\nann.lee2;Ann Lee", "2", "Ann Lee / Ann Lee (2)"],
      ["Ada Lee, Owls\nBo Ek, Cats", "1", "Ada Lee / Bo Ek"],
      ["alee;Ann;Lee\nbek;Bo;Ek", "2+3", "Ann Lee / Bo Ek"],
    ]
  ) {
    assertMatch(
      assertThrows(() => namesIn(text), UserError).message,
      /\n +2 .*\n[^]*--name-column 1/,
    );
    assertEquals(namesIn(text, answer.split("+")), names);
  }
  assertThrows(
    () => namesIn(tricky("classroom-unlinked.csv"), ["name"]),
    UserError,
    "line 2: it has no name",
  );
});

Deno.test("a roster reads back exactly", () => {
  const { text, pick, below } = seeded(7);
  const cell = () => text("aÄ ,;|'\"#=+-@:", 0, 5).replace(/ +/g, " ").trim();
  for (let round = 0; round < 1000; round++) {
    const { columns } = rosterOf(`Name\tKlasse\t${quoted(`x${cell()}`)}\nAnn`);
    const players = Array.from({ length: 1 + below(4) }, (_, at) => ({
      name: `${cell()}${"wxyz"[at]}${cell()}`,
      token: makeToken(below),
      details: [cell(), cell()],
    }));
    const csv = csvOf(
      { columns, players },
      pick([undefined, excelCsv("fi"), excelCsv("de", "\t")]),
    );
    const again = rosterOf(csv);
    assertEquals(
      [again.columns, again.players.map(({ name, token, details }) => ({ name, token, details }))],
      [columns, players],
      csv,
    );
  }
});

Deno.test("the names' columns can be named, but never that of the tokens", () => {
  const text = "Soyad;Ad;Veli\nKaya;Ece;Ali\nAk;Can;Su";
  assertEquals(namesIn(text, ["ad", "soyad"]), "Ece Kaya / Can Ak");
  assertEquals(namesIn("Kaya;Ece\nAk;Can", ["2"]), "Ece / Can");
  const { message } = assertThrows(() => namesIn("name,token\nAnn,Secret-01", ["2"]), UserError);
  assertMatch(message, /one of these:\n +1 +name: Ann$/);
});

Deno.test("players who were all taken out with # stay out", () => {
  assertThrows(() => parsePlayers("id,name,token\n#1,Ann,k7w2m9xq", "f"), UserError, "no players");
});

Deno.test("a class list past a limit is refused", () => {
  for (
    const text of [
      "Al\n".repeat(100_001),
      "a".repeat(50_001),
      `Name${";".repeat(3000)}\n${"Al\n".repeat(1000)}`,
    ]
  ) {
    assertThrows(() => rosterOf(text), UserError, "over the limit");
  }
});

Deno.test("only a token of our own may be typed in capitals or without its dashes", () => {
  const players = new Map([
    ["k7w2-m9xq-4c8d-h3vp", "Ada"],
    ["own-Secret", "Ben"],
    ["bbbb-cccc-dddd-ffff", "Cem"],
    ["BBBBCCCCDDDDFFFF", "Dan"],
    ["gggghhhhjjjjkkkk", "Eva"],
  ]);
  const typed = {
    Ada: ["K7W2-M9XQ-4C8D-H3VP", "k7w2m9xq4c8dh3vp", "K7w2 m9xq–4c8d h3vp"],
    Ben: ["own-Secret"],
    Cem: ["bbbb-cccc-dddd-ffff"],
    Dan: ["BBBBCCCCDDDDFFFF"],
    undefined: [
      "",
      "k7w2m9xq4c8dh3v",
      "OWN-SECRET",
      "ownSecret",
      "bbbbccccddddffff",
      "GGGGHHHHJJJJKKKK",
    ],
  };
  for (const [player, tokens] of Object.entries(typed)) {
    for (const token of tokens) {
      assertEquals(String(playerWithToken(players, token)), player, token);
    }
  }
});
