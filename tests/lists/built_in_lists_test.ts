import { assert, assertEquals, assertFalse } from "@std/assert";
import { parseWordList } from "../../lib/lists/solver_words.ts";
import { makeScreen } from "../../scripts/wordlists/screen.ts";

const LISTS = [
  {
    code: "fi",
    name: "Finnish",
    shape: /^[a-zåäö]{3,}$/,
    present: ["koira", "äiti", "ystävä", "nainen", "sovittu", "turvassa", "tavara", "hyväksi"],
    absent: ["vittu", "paskaa", "helvetin", "seksiä", "huumeita", "matti", "pariisi", "hra", "oho"],
  },
  {
    code: "de",
    name: "German",
    shape: /^[a-zäöüß]{3,}$/,
    present: ["hund", "schule", "straße", "groß", "mädchen", "vögel", "nachbarschaft", "marsch"],
    absent: ["scheiße", "arschloch", "huren", "kokain", "peter", "berlin", "google", "daß", "lkw"],
  },
  {
    code: "en",
    name: "English",
    shape: /^[a-z]{3,}$/,
    present: ["the", "school", "class", "assume", "butter", "grapes", "therapist", "cocktail"],
    absent: ["fucking", "asses", "raped", "cocaine", "john", "london", "google", "didn", "ugh"],
  },
];

for (const { code, name, shape, present, absent } of LISTS) {
  const text = await Deno.readTextFile(new URL(`../../wordlists/${code}.txt`, import.meta.url));
  const words = text.split("\n").slice(0, -1);

  Deno.test(`the ${name} list has 10,000 lines, each ended by a line feed`, () => {
    assertEquals(words.length, 10_000);
    assert(text.endsWith("\n"));
  });

  Deno.test(`the ${name} list needs no reader: one finds its very lines`, () => {
    const read = parseWordList(text, code);
    assertEquals([read.words, read.warnings], [words, []]);
  });

  Deno.test(`every ${name} word is three or more lower-case letters of the alphabet`, () => {
    assertEquals(words.filter((word) => !shape.test(word)), []);
  });

  Deno.test(`the ${name} list has no duplicates`, () => {
    assertEquals(new Set(words).size, words.length);
  });

  Deno.test(`the ${name} list keeps everyday words, even those that resemble rude ones`, () => {
    assertEquals(present.filter((word) => !words.includes(word)), []);
  });

  Deno.test(`the ${name} list leaves out unsuitable words, names and noise`, () => {
    assertEquals(absent.filter((word) => words.includes(word)), []);
  });
}

Deno.test("the screen drops inflections of offensive words and of entries marked with +", () => {
  const screen = makeScreen(["cat"], "dog+ bird");
  assertFalse(screen("cats", ["cat"]));
  assertFalse(screen("dogs", ["dog"]));
  assertFalse(screen("bird", []));
  assert(screen("birds", ["bird"]));
});

Deno.test("the screen matches patterns against whole words and ignores comments", () => {
  const screen = makeScreen([], "cat* # dog");
  assertFalse(screen("cattle", []));
  assert(screen("bobcat", []));
  assert(screen("dog", []));
});

Deno.test("the screen keeps a word marked with ! whatever else matches it", () => {
  const screen = makeScreen(["dog"], "cat* !cattle !dog");
  assert(screen("cattle", []));
  assert(screen("dogs", ["dog"]));
});
