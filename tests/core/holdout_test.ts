import { assert, assertEquals } from "@std/assert";
import { holdOut } from "../../lib/core/word_list.ts";
import fi from "../../wordlists/fi.txt" with { type: "text" };

const LIST = fi.trim().split("\n");

Deno.test("a split has about the share asked for, whatever the list's order or other words", () => {
  const { dictionary, secrets } = holdOut(LIST, 0.1);
  assertEquals(new Set([...dictionary, ...secrets]).size, LIST.length);
  assert(Math.abs(secrets.length - 1000) < 100);
  assertEquals(holdOut(LIST.toReversed(), 0.1).secrets, secrets.toReversed());
  assertEquals(holdOut(secrets, 0.1).secrets, secrets);
  assertEquals(holdOut(secrets, 0.3).dictionary, []);
});
