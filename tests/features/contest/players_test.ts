import { assert, assertEquals, assertMatch, assertNotMatch, assertThrows } from "@std/assert";
import { parsePlayers } from "../../../lib/features/contest/roster/players.ts";
import { UserError } from "../../../lib/text/user_error.ts";
import { seeded } from "../../support/runs.ts";

const PLAYERS = new Map([["Secret-01", "Team Pöllö"], ["00001234", "Bob"]]);

for (
  const [form, text] of Object.entries({
    "spaces": "Team Pöllö  Secret-01\nBob 00001234",
    "tabs, a BOM and CRLF": "\ufeffTeam Pöllö\tSecret-01\r\nBob\t00001234\r\n",
    "comments and decomposed accents": "# class\n\nTeam Pöllö, Secret-01\nBob, 00001234".normalize(
      "NFD",
    ),
    "quotes and a header": '"Name";"Token"\n"Team Pöllö";"Secret-01"\n"Bob";"00001234"',
    "the token first": "token name\nSecret-01 Team Pöllö\n00001234 Bob",
    "more columns": "id,token,name,mail\n1,Secret-01,Team Pöllö,\n2,00001234,Bob,b@example.org",
    "a header in German": "Schüler;Kennwort\nTeam Pöllö;Secret-01\nBob;00001234",
    "empty columns": "Team Pöllö,Secret-01,,\n,,,\nBob,00001234,,",
  })
) {
  Deno.test(`a players file with ${form} reads the same`, () => {
    const { players, warnings } = parsePlayers(text, "f");
    assertEquals([players, warnings], [PLAYERS, []]);
  });
}

Deno.test("a title is skipped, and a short token is warned of", () => {
  const { players, warnings } = parsePlayers("Class 7B\nSpring term\nAnn,abc", "f");
  assertEquals([...players], [["abc", "Ann"]]);
  assertMatch(
    warnings.join("\n"),
    /line 1: skipped.*\n.*line 2: skipped.*\n.*line 3: .*easy to guess/,
  );
});

for (
  const [form, text, message] of [
    ["nobody", "name,token\n", "has no players"],
    ["a missing token", "Ann,Secret-01\nBob,\nCy,Secret-02", "line 2: it needs a name and a token"],
    ["a shared token", "Ann,Secret-01\nBob,Secret-01", "line 2: its token is taken"],
    ["a shared name", "Ann,Secret-01\nAnn,Secret-02", "line 2: its name is taken"],
    ["swapped columns", "Secret-01,Ann Lee", "Put the name first"],
    ["a rounded token", "Ann,1.23457E+15", "spreadsheet has rounded"],
    ["unnamed columns", "Ann,7B,Secret-01", "more than two columns"],
  ]
) {
  Deno.test(`a players file with ${form} is refused, without quoting a token`, () => {
    assertNotMatch(
      assertThrows(() => parsePlayers(text, "f"), UserError, message).message,
      /Secret/,
    );
  });
}

for (
  const [form, text, reason] of [
    ["addresses", "Name;E-Mail\nAda Example;ada@example.org\nBo Sample;bo@example.org", "e-mail"],
    ["unheaded addresses", "Ada,ada@example.org\nBo,bo@example.org", "e-mail addresses"],
    ["bare names", "Ada Example\nBo Sample", "only names"],
    ["bare first names", "Ada\nBo", "only names"],
    ["a title over names", "Klasse 9b\nAda McKay\nBo O’Hara\nCy Meyer-Ott", "only names"],
    ["names in capitals", "ADA EXAMPLE\nBO SAMPLE", "only names"],
    ["names without capitals", "王 小明\n李 小红", "only names"],
    ["surnames first", "Example, Ada Mary\nSample, Bo", "only names"],
    ["a heading over names", "Name\nada example\nbo sample", "only names"],
    ["first and last names", "Etunimi;Sukunimi\nada;example\nbo;sample", 'headed "token"'],
    ["student numbers", "Name,Student ID\nAda,20261234\nBo,20261235", 'headed "token"'],
    ["logins", "Schüler;Benutzername\nAda;ada.example9\nBo;bo.sample9", 'headed "token"'],
    ["plain words under a heading", "Name;Hobby\nAda;chess\nBo;judo", 'headed "token"'],
    ["birthdays", "Ada;1.2.2011\nBo;2011-03-04", "dates"],
    ["classes", "Ada Example 9b\nBo Sample 9b", "classes"],
    ["a whole export", "9b\nNachname;Vorname;E-Mail\nBeispiel;Jörg;j@example.org", "headed"],
  ]
) {
  Deno.test(`a class list with ${form} is refused, and pointed to roster`, () => {
    const { message } = assertThrows(() => parsePlayers(text, "f"), UserError, reason);
    assertMatch(message, /^f has no token column: .*\n {2}gallows roster f /);
  });
}

for (
  const [text, tokens] of [
    ["Ann apple\nBob pear", ["apple", "pear"]],
    ["Ann,4711\nBob,0815", ["4711", "0815"]],
    ["Ann,QWERTY\nBob,XKCDPA", ["QWERTY", "XKCDPA"]],
    ["Team,k7w2m9xq\nStudent,p3h8v5zd", ["k7w2m9xq", "p3h8v5zd"]],
    ["Ann,p@ss.w0rd!\nBob,Red-Fox-Runs", ["p@ss.w0rd!", "Red-Fox-Runs"]],
    ["name,token\nAnn,Apple\nBob,bob@example.org", ["Apple", "bob@example.org"]],
    ["Name;PIN\nAnn;12\nBob;34", ["12", "34"]],
    ["Name;Losung\nAnn;k7w2m9xq\nBob;p3h8v5zd", ["k7w2m9xq", "p3h8v5zd"]],
    ["Elev;Token\nAnn;Apple", ["Apple"]],
  ]
) {
  Deno.test(`${JSON.stringify(text)} holds tokens, and its header admits nobody`, () => {
    assertEquals([...parsePlayers(text, "f").players.keys()], tokens);
  });
}

Deno.test("the other columns come along in order, but no secret does", () => {
  const { listed, columns } = parsePlayers(
    "Klasse;Vorname;Nachname;Token;Passwort;Befehl\n9b;Bo;Sample;Secret-02;x;play Secret-02\n" +
      '"9\na";Ada;Example;Secret-01;y',
    "f",
  );
  assertEquals(columns, ["Klasse", "Befehl"]);
  assertEquals(listed, [
    { name: "Bo Sample", token: "Secret-02", details: ["9b", ""] },
    { name: "Ada Example", token: "Secret-01", details: ["9 a", ""] },
  ]);
});

Deno.test("a header in an unknown language is warned of, and a weak token is no header", () => {
  assertMatch(parsePlayers("Oyuncu;Parola\nAnn;Secret-01", "f").warnings[0], /line 1: .*header/);
  assertEquals([...parsePlayers("Ann,Secret-01\nBob,secret", "f").players.values()], [
    "Ann",
    "Bob",
  ]);
});

Deno.test("a name like #1 is read as a comment, but not silently", () => {
  const { players, warnings } = parsePlayers("Ann,Secret-01\n#1 Team,Secret-02", "f");
  assertEquals([...players.values()], ["Ann"]);
  assertEquals(warnings, ["f, line 2: read as a comment. If it is a player, drop the #."]);
});

Deno.test("any text gives players with names and tokens, or a user's error", () => {
  const { text } = seeded(16);
  for (let round = 0; round < 3000; round++) {
    const file = text('abc1  \t,;"#\n\n', 0, 20);
    try {
      for (const [token, name] of parsePlayers(file, "f").players) {
        assert(/^\S+$/.test(token) && name);
      }
    } catch (error) {
      assert(error instanceof UserError, `${JSON.stringify(file)}: ${error.stack}`);
    }
  }
});
