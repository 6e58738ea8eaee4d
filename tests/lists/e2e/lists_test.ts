import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { identify } from "../../../lib/lists/store.ts";
import { COMMANDS } from "../../support/commands.ts";
import { assertRefused, fixture, sandboxTest } from "../../support/gallows.ts";
import { terminalTest } from "../../support/terminal.ts";

const PAIRS = "talo,house,Haus\nyö,night,Nacht\n";

Deno.test("every command that takes a word list takes --column and --encoding", () => {
  const readers = COMMANDS.filter(({ usage }) => usage.includes("WORDS"));
  const lacking = readers.filter(({ options }) =>
    !["column", "encoding"].every((option) => options.some(({ name }) => name === option))
  );
  assertEquals([readers.length > 4, lacking.map(({ name }) => name)], [true, []]);
});

sandboxTest("--column settles a list, and a dictionary that has that column", async (box) => {
  box.write("pairs.csv", PAIRS);
  box.write("more.csv", "kuu,moon\npuu,tree\nsuu,mouth\n");
  const play = (...options) =>
    box.run(["pairs.csv", "-c0", "--json", "-", ...options, "builtin:frequency"]);
  assertRefused(await play(), /ambiguous[^]*--column 1/);
  const plain = JSON.parse((await play("--column", "2", "--dictionary", "words.txt")).stdout);
  assertEquals([plain.words, plain.dictionary.size], [["house", "night"], 12]);
  const paired = JSON.parse((await play("--column", "2", "--dictionary", "more.csv")).stdout);
  assertEquals(paired.dictionary.sha256, (await identify("", ["moon", "tree", "mouth"])).sha256);
});

sandboxTest("a script is told of an ambiguous encoding, and --encoding answers", async (box) => {
  const list = fixture("lists/tricky/short-1252.txt");
  assertRefused(await box.run([list, "builtin:frequency"]), /Windows-1252: niño[^]*--encoding/);
  const { stdout, stderr } = await box.run(["inspect", list, "--encoding", "windows-1252"]);
  assertEquals([/^ +1 +(.*)$/m.exec(stdout)[1], stderr], ["niño", ""]);
});

sandboxTest("on a Turkish list, a solver's I is ı and its İ is i", async (box) => {
  box.write("tr.txt", "KAPI\nIŞIK\nİNCİ\n");
  const { stdout } = await box.run(["tr.txt", "--word", "IŞIK", "--word", "İNCİ"], {
    input: "me\nI\nIŞIK\nİ\nİNCİ\n",
  });
  assertMatch(
    stdout,
    /^kapı\nışık\ninci\n\n\.{4}\nHIT 1\/0 ı\nı\.ı\.\n[^]*WIN .* ışık\n\.{4}\nHIT 1\/0 i\ni\.\.i\n[^]*WIN .* inci\n/,
  );
});

sandboxTest("a Hunspell dictionary is decoded as its affix file says", async (box) => {
  box.write("ru.dic", Uint8Array.of(0x31, 10, 0xcb, 0xcf, 0xd4, 0x2f, 0x4b, 10));
  box.write("ru.aff", "SET KOI8-R\n");
  const { stdout, stderr } = await box.run(["inspect", "ru.dic"]);
  assertEquals([/^ +2 +(.*)$/m.exec(stdout)[1], stderr], ["кот", ""]);
});

sandboxTest("inspect accounts for every line, and prints no control character", async (box) => {
  box.write(
    "v.csv",
    "Unit 3 list\nWort;Hinweis\nOtter;swims \x1b[2J\nder Hund;dog\n;lost\n007;agent\n",
  );
  const { code, stdout } = await box.run(["inspect", "v.csv"]);
  assertEquals(code, 0);
  assertMatch(stdout, /Game: +2 entries\nSolvers: +2 words, SHA-256 /);
  assertMatch(
    stdout,
    /1 +Unit 3 list .*title.*\n +2 +Wort;Hinweis .*\n +4 +der Hund .*space\n +5 +;lost .*\n +6 +007 .*no letter\n$/,
  );
  assertNotMatch(stdout, /\p{Cc}(?<!\n)/u);
});

sandboxTest("inspect cuts a long list short, unless asked for all", async (box) => {
  const lineCount = async (...options) =>
    (await box.run(["inspect", "fi", ...options])).stdout.split("\n").length;
  assertEquals([await lineCount(), await lineCount("--all")], [30, 10_008]);
});

sandboxTest("sayings keep their commas", async (box) => {
  box.write("sayings.txt", "Break a leg\nEasy come, easy go\nNo pain, no gain\nSo far so good\n");
  const { stdout } = await box.run(["inspect", "sayings.txt"]);
  assertMatch(stdout, /Game: +4 entries[^]*2 +Easy come, easy go\n/);
});

sandboxTest("a gradebook's own rows get no token", async (box) => {
  box.write("class.csv", "Student;ID\nPoints Possible;\nAnn Lee;1\nBo Ek;2\nDurchschnitt;\n");
  assertMatch((await box.run(["roster", "class.csv"])).stderr, /2 players, 2 new tokens/);
});

terminalTest("at a terminal, unclear columns are asked about", async (box, open) => {
  box.write("pairs.csv", PAIRS);
  const terminal = await open(["split", "pairs.csv", "a.txt", "b.txt", "--holdout", "0.5"]);
  await terminal.shows(/Which column.*\n +1 +talo \| yö\n +2 +house \| night\n[^]*\nType/);
  await terminal.type("7");
  await terminal.shows(/: 7\nType.*:\n/);
  await terminal.type("2");
  await terminal.shows(/Next time, --column 2[^]*exit 0/);
  assertEquals((box.read("a.txt") + box.read("b.txt")).split("\n").sort(), ["", "house", "night"]);

  await open(["play", "pairs.csv", "--lang", "de"]);
  await terminal.shows(/In welcher Spalte/);
  await terminal.type("");
  await terminal.shows(/mehrdeutig[^]*exit 2/);

  box.write(
    "class.csv",
    Uint8Array.from("niño;árbol\naño;mañana\n", (letter) => letter.charCodeAt(0)),
  );
  await open(["roster", "class.csv"]);
  await terminal.shows(/Which spelling.*\n +1 +Windows-1250: nińo.*\n +2 +Windows-1252: niño/);
  await terminal.type("2");
  await terminal.shows(/--encoding Windows-1252 skips.*\nWhich column.*names/);
  await terminal.type("1");
  await terminal.shows(/--name-column 1 skips[^]*niño; año[^]*exit 0/);
});
