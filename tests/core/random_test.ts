import { assertEquals } from "@std/assert";
import { Random } from "../../lib/core/random.ts";
import samples from "../fixtures/python_samples.json" with { type: "json" };

Deno.test("a seed samples what it does in CPython, by both of its methods", () => {
  for (const { seed, size, count, first, last = [] } of samples) {
    const picked = new Random(BigInt(seed)).sample([...Array(size).keys()], count);
    const what = `seed ${seed}, ${count} of ${size}`;
    assertEquals(picked.slice(0, first.length), first, what);
    assertEquals(picked.slice(count - last.length), last, what);
    assertEquals(new Set(picked).size, count, what);
  }
});
