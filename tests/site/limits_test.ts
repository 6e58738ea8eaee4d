import { assertEquals } from "@std/assert";
import { Audience } from "../../lib/site/feed.ts";
import { RateLimit } from "../../lib/site/limits.ts";

Deno.test("a rate limit lets a burst through, and then a steady rate", () => {
  const limit = new RateLimit(3, 2);
  const passed = (times) => times.map((now) => Number(limit.take(now))).join("");
  assertEquals(passed([0, 0, 0, 0, 400, 500, 500]), "1110010");
  assertEquals(passed([60_000, 60_000, 60_000, 60_000]), "1110");
});

Deno.test("a feed that is not read keeps only the latest view, and one too many ends the oldest", async () => {
  const audience = new Audience(1, 0);
  let view = 0;
  const open = () => audience.feed(() => view).body.getReader();
  const read = async (feed) => new TextDecoder().decode((await feed.read()).value);
  const first = open();
  assertEquals(await read(first), "data: 0\n\n");
  while (++view < 1000) audience.notify();
  assertEquals(await read(first), "data: 1000\n\n");
  const second = open();
  assertEquals([(await first.read()).done, await read(second)], [true, "data: 1000\n\n"]);
  await second.cancel();
});
