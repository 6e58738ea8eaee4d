import { assertEquals, assertMatch } from "@std/assert";
import { GALLOWS, sandboxTest } from "../../../support/gallows.ts";

sandboxTest("gallows solve plays as the built-in solver does", async (box) => {
  const args = ["fi", "-c200", "-s1", "--"];
  const outside = await box.run([...args, ...GALLOWS, "solve"]);
  assertEquals(outside, await box.run([...args, "builtin:champion"]));
  const listless = await box.run(["--skip-dictionary", ...args, ...GALLOWS, "solve", "optimal"]);
  assertMatch(listless.stderr, /builtin:optimal needs the word list/);
});
