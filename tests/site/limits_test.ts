import { assertEquals } from "@std/assert";
import { RateLimit } from "../../lib/site/limits.ts";

Deno.test("a rate limit lets a burst through, and then a steady rate", () => {
  const limit = new RateLimit(3, 2);
  const passed = (times) => times.map((now) => Number(limit.take(now))).join("");
  assertEquals(passed([0, 0, 0, 0, 400, 500, 500]), "1110010");
  assertEquals(passed([60_000, 60_000, 60_000, 60_000]), "1110");
});
