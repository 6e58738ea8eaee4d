import { assertEquals } from "@std/assert";
import { AddressLimit, RateLimit } from "../../lib/site/limits.ts";

Deno.test("a rate limit lets a burst through, and then a steady rate", () => {
  const limit = new RateLimit(3, 2);
  const passed = (times) => times.map((now) => Number(limit.take(now))).join("");
  assertEquals(passed([0, 0, 0, 0, 400, 500, 500]), "1110010");
  assertEquals(passed([60_000, 60_000, 60_000, 60_000]), "1110");
});

Deno.test("each address has its own limit, which a crowd of others does not reset", () => {
  const limit = new AddressLimit(1, 1);
  assertEquals(["a", "a", "b"].map((address) => limit.take(address, 0)), [true, false, true]);
  for (let other = 0; other < 5000; other++) {
    assertEquals([limit.take(String(other), 0), limit.take("a", 0)], [true, false]);
  }
  assertEquals(limit.take("b", 0), true);
});
