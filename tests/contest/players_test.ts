import { assert, assertEquals, assertMatch, assertNotMatch, assertThrows } from "@std/assert";
import { parsePlayers } from "../../lib/contest/players.ts";
import { UserError } from "../../lib/text/user_error.ts";
import { seeded } from "../support/runs.ts";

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

Deno.test("a header in an unknown language is warned of, and a weak token is no header", () => {
  assertMatch(parsePlayers("Elev;Lösenord\nAnn;Secret-01", "f").warnings[0], /line 1: .*header/);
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
