import { assert, assertEquals, assertGreater, assertMatch, assertThrows } from "@std/assert";
import { escape } from "@std/html/entities";
import { makeList } from "../../lib/lists/forms/declared.ts";
import { ListError } from "../../lib/lists/notices.ts";
import { entryListOf, readList } from "../../lib/lists/reading.ts";
import { makeWordFile, parseWordList } from "../../lib/lists/solver_words.ts";
import { printable } from "../../lib/text/text.ts";
import { seeded } from "../support/runs.ts";

const json = JSON.stringify;
const csv = (cell) => `"${cell.replaceAll('"', '""')}"`;
const lines = (items, write) => items.map(write).join("\n");
const chunks = (items, size) =>
  Array.from(
    { length: Math.ceil(items.length / size) },
    (_, at) => items.slice(at * size, (at + 1) * size),
  );

const spacedGrid = (words) => lines(chunks(words, 4), (row) => row.join(" "));

/** Forms that hold words alone. */
const WORD_WRITERS = [
  (words) => `${words.length}\n${words.join("\n")}`,
  (words) => `${words.length}\n${lines(words, (word, at) => at % 3 ? word : `${word}/SM`)}`,
  (words) => words.join(" "),
  spacedGrid,
  (words) => chunks(words, 3).map((row) => row.join(", ")).join(",\n"),
  (words) => lines(words, (word) => `- ${word}`),
  (words) => json(words, null, 2),
  (words) => json(Object.fromEntries(words.map((word) => [word, 1]))),
  (words) => `import os\nw = (${words.map((word) => json(word)).join(",  # x\n")})\nprint(w)`,
  (words) => `w = ${json(words.join(" "))}.split()`,
];

/** Forms that hold a word or a phrase, and its clue. */
const ENTRY_WRITERS = [
  ...["\t", ": ", " - ", " = "].map((mark) => (entries) =>
    lines(entries, (e) => e.text + mark + e.clue)
  ),
  ...[",", ";", "\t"].map((mark) => (entries) =>
    `Hint${mark}Word\n${lines(entries, (e) => csv(e.clue) + mark + csv(e.text))}`
  ),
  (entries) =>
    `#html:true\n${lines(entries, (e) => `<b>${escape(e.text)}</b>\t${escape(e.clue)}`)}`,
  (entries) => json(entries.map(({ text, clue }) => ({ clue, word: text }))),
  (entries) =>
    `const w = ${json(Object.fromEntries(entries.map((e) => [e.text, e.clue])), null, 1)};`,
  (entries) =>
    `<kvtml>${
      lines(entries, (e) => `<e><o>${escape(e.text)}</o><t>${escape(e.clue)}</t></e>`)
    }</kvtml>`,
];

function randomWords({ text, below }) {
  return Array.from(
    { length: 5 + below(8) },
    (_, at) => `${"bcdfghjklmnpq"[at]}${text("aeäöß'", 2, 6)}x`,
  );
}

function randomEntries(random) {
  return randomWords(random).map((word) => ({
    text: random.pick(["", "", "Der ", "à la "]) + word + random.pick(["", "", "?"]),
    clue: `${word} ${random.text('ab ,;:<&"\\/😀', 0, 8)} z`.replace(/ +/g, " "),
  }));
}

Deno.test("random words are the same list in every form", () => {
  const random = seeded(7);
  for (let round = 0; round < 600; round++) {
    const words = randomWords(random);
    const write = random.pick(WORD_WRITERS);
    const file = write(words).replaceAll("\n", random.pick(["\n", "\r\n"]));
    // A grid of words could be a table or phrases, so it needs an answer.
    const column = write === spacedGrid ? "all" : undefined;
    if (column) assertThrows(() => parseWordList(file, "f"), ListError, "ambiguous");
    assertEquals(parseWordList(file, "f", { column }).words, words, file);
  }
});

Deno.test("random entries keep their capitals, punctuation and clues in every form", () => {
  const random = seeded(8);
  for (let round = 0; round < 600; round++) {
    const entries = randomEntries(random);
    const file = random.pick(ENTRY_WRITERS)(entries).replaceAll("\n", random.pick(["\n", "\r\n"]));
    assertEquals(
      readList(file, "f").entries.map(({ text, clue }) => ({ text, clue })),
      entries,
      file,
    );
  }
});

Deno.test("a damaged file of any form gives playable entries, or a list's error", () => {
  const random = seeded(9);
  const { pick, below } = random;
  const outcomes = { read: 0, refused: 0 };
  for (let round = 0; round < 2500; round++) {
    let file = below(2)
      ? pick(WORD_WRITERS)(randomWords(random))
      : pick(ENTRY_WRITERS)(randomEntries(random));
    for (let cuts = 1 + below(4); cuts > 0; cuts--) {
      const at = below(file.length + 1);
      const junk = random.text("[]{}()<>\"'`\\/:=,;|#*- \t\n\r1İ\x1b", 0, 3);
      file = file.slice(0, at) + junk + file.slice(at + pick([0, 0, 1, 5, 1000]));
    }
    const options = {
      column: pick([undefined, undefined, undefined, "1", "2", "word", "all", "line"]),
    };
    try {
      for (const { text, clue = "" } of entryListOf(readList(file, "f", options), "f").entries) {
        assert(/\p{L}/u.test(text) && printable(text + clue) === text + clue, json(file));
      }
      for (const word of parseWordList(file, "f", options).words) {
        assertMatch(word, /^[^\s.\p{Cc}\p{Lu}]+$/u);
      }
      outcomes.read++;
    } catch (error) {
      assert(error instanceof ListError, `${json([file, options])}: ${error.stack}`);
      outcomes.refused++;
    }
  }
  assertGreater(Math.min(outcomes.read, outcomes.refused), 300);
});

Deno.test("many entries with digits or punctuation are warned of, but not spelling", () => {
  const warningsOf = (file) => parseWordList(file, "f").warnings.join("\n");
  assertMatch(
    warningsOf("otter_n\nheron_n\nmaple"),
    /line 1: "otter_n" has digits .*\(2 of 3 entries\)/,
  );
  assertMatch(warningsOf("otter12\nheron7\nmaple3"), /\(3 of 3 entries\)/);
  assertMatch(warningsOf("1984\ndune\nemma"), /^f, line 1: "1984" is played/);
  assertEquals(warningsOf("o'clock\nlinja-auto\nnaïve\nमित्र"), "");
});

const AWKWARD = [
  ...[
    "Yes, please",
    "go, went, gone",
    "Dear Sir:",
    "word",
    "#tag",
    "[Trees]",
    '"Hi" there',
    '"hi"',
  ],
  ...["<b>x</b>", "**x**", "a &amp; b", "el pan (bread)", "1. May", "- x", "w = ['ab', 'cd']"],
  ...["{{c1::x}}", "[sound:x]", "a|-|b", "<kvtml>", "otter/SM", "x-y", "a@b", "sep=a", "a\\|b"],
];

Deno.test("a list that Gallows writes reads back exactly", () => {
  const { text, pick, below } = seeded(10);
  const cell = () =>
    below(2)
      ? pick(AWKWARD)
      : `${text("#,;|:'\"<[=1", 0, 2)}a${text('b ,;:"|#)', 0, 4)}`.replace(/ +/g, " ").trim();
  for (let round = 0; round < 1500; round++) {
    const entries = Array.from({ length: 1 + below(5) }, () => ({
      text: cell(),
      ...below(2) ? { clue: cell() } : {},
      ...below(3) ? {} : { topic: cell() },
    }));
    const [file, name] = [makeList(entries), pick(["f.txt", "f.csv", "f.dic"])];
    const read = entryListOf(readList(file, name), name).entries;
    assertEquals(read.map(({ line: _, ...entry }) => entry), entries, file);
  }
});

Deno.test("the words that split writes read back exactly, and are plain if they can be", () => {
  const { text, pick, below } = seeded(11);
  for (let round = 0; round < 1000; round++) {
    const words = Array.from(
      { length: 1 + below(4) },
      () => below(4) ? text("aab#,;:-\"'[1/@", 1, 4) : pick(["word", "12", "<b>x</b>"]),
    );
    const name = pick(["f.txt", "f.csv"]);
    assertEquals(parseWordList(makeWordFile(words, name), name).words, words);
  }
  assertEquals(makeWordFile(["o'clock", "łąka"], "f.txt"), "o'clock\nłąka\n");
});
