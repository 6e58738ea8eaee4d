import { assertEquals, assertMatch } from "@std/assert";
import config from "../../../../deno.json" with { type: "json" };
import { sandboxTest } from "../../../support/gallows.ts";

const ONLY_IN_TESTS = ["axe-core", "jsqr", "scorm-again"];

sandboxTest("the credits have a notice for all that is inside the executable", async (box) => {
  const { stdout } = await box.run(["credits"]);
  const libraries = Object.keys(config.imports).filter((name) => !ONLY_IN_TESTS.includes(name))
    .map((name) => name.replace(/^@std\/.*/, "@std"));
  assertEquals(libraries.filter((name) => !stdout.includes(name)), []);
  assertMatch(stdout, /the Deno authors[^]*the V8 project authors[^]*Unicode, Inc[^]*\btokio\b/);
});
