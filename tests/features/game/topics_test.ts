import { assert, assertEquals, assertFalse, assertGreater } from "@std/assert";
import { readTopics, wordsIn } from "../../../scripts/wordlists/topics.ts";

const LANGUAGES = [
  { code: "en", shape: /^[a-z]{3,}$/, first: "Animals" },
  { code: "de", shape: /^[A-ZÄÖÜ][a-zäöüß]{2,}$/, first: "Tiere" },
  { code: "fi", shape: /^[a-zäö]{3,}$/, first: "Eläimet" },
];

/** Short words that only happen to be inside some answers. */
const GRAMMAR = new Set(
  "and are the for her one you all der die das den ein ich man sie mit und sen".split(" "),
);

const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** Whether a word of the clue holds, starts or ends the answer, or has its first four letters. */
function givesAway(answer, clue) {
  const word = plain(answer);
  return wordsIn(plain(clue)).some((part) =>
    part.length >= 3 && !GRAMMAR.has(part) &&
    (part.includes(word) || word.startsWith(part) || word.endsWith(part) ||
      part.startsWith(word.slice(0, 4)))
  );
}

Deno.test("a clue gives a word away by its stem, an inflection or a part of a compound", () => {
  assert(givesAway("baker", "Bakes bread"));
  assert(givesAway("snowman", "Made of snow"));
  assert(givesAway("Maus", "Katzen jagen Mäuse"));
  assert(givesAway("jalkapallo", "Pallo ja kaksi maalia"));
  assertFalse(givesAway("baker", "Makes bread"));
});

for (const { code, shape, first } of LANGUAGES) {
  const entries = await readTopics(code);
  const topics = Map.groupBy(entries, ({ topic }) => topic);

  Deno.test(`${code} has nine topics of 40 words or more, and no word twice`, () => {
    assertEquals([topics.size, entries[0].topic], [9, first]);
    for (const [topic, words] of topics) assertGreater(words.length, 39, topic);
    assertEquals(new Set(entries.map(({ word }) => word)).size, entries.length);
  });

  Deno.test(`each ${code} topic word is a plain noun with a short clue of its own`, () => {
    assertEquals(entries.filter(({ word }) => !shape.test(word)), []);
    assertEquals(entries.filter(({ clue }) => !/^\p{Lu}.{8,48}\p{L}$/u.test(clue)), []);
    assertEquals(new Set(entries.map(({ clue }) => clue)).size, entries.length);
  });

  Deno.test(`no ${code} clue gives its word away`, () => {
    assertEquals(entries.filter(({ word, clue }) => givesAway(word, clue)), []);
  });
}
