import { assertEquals } from "@std/assert";
import { Audience } from "../../lib/site/feed.ts";

const read = async (feed) => new TextDecoder().decode((await feed.read()).value);

Deno.test("a feed that is not read keeps only the latest view", async () => {
  const audience = new Audience({ maxFeeds: 1 });
  let view = 0;
  const feed = audience.feed(() => view).body.getReader();
  assertEquals(await read(feed), "data: 0\n\n");
  while (++view < 1000) audience.notify();
  assertEquals(await read(feed), "data: 1000\n\n");
  await feed.cancel();
});

Deno.test("one feed too many gets a single view, and displaces none", async () => {
  const audience = new Audience({ maxFeeds: 1 });
  const [first, second] = [1, 2].map((view) => audience.feed(() => view).body.getReader());
  assertEquals([await read(first), await read(second)], ["data: 1\n\n", "data: 2\n\n"]);
  audience.notify();
  assertEquals([await read(first), (await second.read()).done], ["data: 1\n\n", true]);
  await first.cancel();
});

Deno.test("a refreshing feed sends its view again without news", async () => {
  let view = 0;
  const feed = new Audience({ maxFeeds: 1, refreshMs: 1 }).feed(() => ++view).body.getReader();
  assertEquals([await read(feed), await read(feed)], ["data: 1\n\n", "data: 2\n\n"]);
  await feed.cancel();
});
