import { assertEquals, assertMatch } from "@std/assert";
import config from "../../../../deno.json" with { type: "json" };
import { packagesWithoutNotice, RENEW_NOTICES } from "../../../../scripts/package_notices.ts";
import { sandboxTest } from "../../../support/gallows.ts";

const ONLY_IN_TESTS = ["axe-core", "jsqr", "scorm-again"];

sandboxTest("the credits have a notice for all that is inside the executable", async (box) => {
  const { stdout } = await box.run(["credits"]);
  const libraries = Object.keys(config.imports).filter((name) => !ONLY_IN_TESTS.includes(name))
    .map((name) => name.replace(/^@std\/.*/, "@std"));
  assertEquals(libraries.filter((name) => !stdout.includes(name)), []);
  assertEquals(await packagesWithoutNotice(stdout), [], RENEW_NOTICES);
  // Neither is imported directly: one is a dependency of the program's, and one of a page's.
  assertEquals(await packagesWithoutNotice(stdout.replace(/graceful-fs|style-mod/g, "")), [
    "graceful-fs",
    "style-mod",
  ]);
  assertMatch(stdout, /the Deno authors[^]*the V8 project authors[^]*Unicode, Inc[^]*\btokio\b/);
});
