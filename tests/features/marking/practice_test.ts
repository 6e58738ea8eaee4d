import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { drawWords } from "../../../lib/core/word_list.ts";
import { contendersAmong, practiceFor } from "../../../lib/features/marking/practice.ts";
import { runOf, seeded, winWith } from "../../support/runs.ts";

const { text, below } = seeded(29);
const WORDS = [...new Set(Array.from({ length: 900 }, () => text("abcdefgh", 4, 8)))];
const [SECRETS, KNOWN] = [WORDS.slice(0, 300), WORDS.slice(300)];

function practice(terms, dictionary, words) {
  return practiceFor(
    { terms, secrets: SECRETS, dictionary },
    { ...terms, words },
    () => ["public"],
  );
}

Deno.test("practice words are the same whichever words are marked", () => {
  const plain = { dictionary: null, skipDictionary: false };
  const first = practice(plain, SECRETS, SECRETS);
  assertEquals([first.words.length, first.dictionary], [200, SECRETS]);
  for (let seed = 0n; seed < 20n; seed++) {
    const marked = drawWords(SECRETS, 1 + below(300), seed);
    assertEquals(practice(plain, SECRETS, marked), first);
    assertNotEquals(drawWords(SECRETS, 200, seed), first.words);
  }
});

Deno.test("where the marked words are unseen, so are the practice words, and none is a secret", () => {
  const { words, dictionary } = practice({ dictionary: {}, skipDictionary: false }, KNOWN, SECRETS);
  assert(words.length > 100 && words.every((word) => !dictionary.includes(word)));
  assertEquals([...words, ...dictionary].sort(), KNOWN.toSorted());
});

Deno.test("where no list is sent, no marked word is practised", () => {
  const withheld = { dictionary: null, skipDictionary: true };
  const { words } = practice(withheld, SECRETS, SECRETS.slice(0, 250));
  assertEquals(words.toSorted(), SECRETS.slice(250).sort());
  assertEquals(practice(withheld, SECRETS, SECRETS).words, ["public"]);
});

Deno.test("a trial keeps the best, and those that are too close to call", () => {
  const trial = (name, misses) => ({
    name,
    run: runOf([...misses].map((count) => winWith(+count))),
  });
  const trials = [
    trial("worse", "556565"),
    trial("close", "311212"),
    trial("best", "121212"),
    trial("same", "121212"),
  ];
  assertEquals(contendersAmong(trials).map(({ name }) => name), ["best", "close"]);
});
