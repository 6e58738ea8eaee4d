import { assertEquals, assertMatch } from "@std/assert";
import { HIRSIPUUTIN_RULES } from "../../../../lib/core/rules.ts";
import { makeParText } from "../../../../lib/features/review/report/par.ts";
import { ParFinder } from "../../../../lib/features/review/threads/par_finder.ts";

Deno.test("a length that there was no time for claims only what any play earns", async () => {
  const rules = { ...HIRSIPUUTIN_RULES, scoring: "misses" };
  const finder = new ParFinder(["talo", "palo", "talo"], rules, { signal: AbortSignal.abort() });
  await finder.estimate();
  finder.close();
  assertEquals(finder.lengths, [{
    length: 4,
    words: 2,
    points: -16,
    firstGuess: "",
    proven: false,
  }]);
  assertMatch(makeParText(finder.lengths, rules), /not searched\n\nPar: at least -8000/);
});

Deno.test("an abort keeps the figures found so far", async () => {
  const stop = new AbortController();
  const finder = new ParFinder(["talo", "palo", "yö"], HIRSIPUUTIN_RULES, { signal: stop.signal });
  await finder.estimate();
  stop.abort();
  await finder.prove();
  assertEquals(finder.lengths.map(({ points, proven }) => [points, proven]), [
    [11, false],
    [29, false],
  ]);
});

Deno.test("a par with lengths left unsearched also gives the score of the others", () => {
  const lengths = [
    { length: 3, words: 2, points: 25, firstGuess: "a", proven: false },
    { length: 4, words: 8, points: 0, firstGuess: "", proven: false },
  ];
  assertMatch(
    makeParText(lengths, HIRSIPUUTIN_RULES),
    /at least 2500 [^]*other 2 words score 12500/,
  );
});
