import { assertEquals, assertGreater } from "@std/assert";
import { join } from "@std/path";
import { scriptNames } from "../../lib/platform/bundles.ts";
import { ROOT } from "../../scripts/build.ts";

Deno.test("every page with a script ignores held keys", () => {
  const pages = scriptNames().map((name) => ({
    name,
    code: Deno.readTextFileSync(join(ROOT, "lib", "features", name, "main.tsx")),
  })).filter(({ code }) => /\brender\(/.test(code));
  assertEquals(
    pages.filter(({ code }) => !/^ignoreHeldKeys\(\);/m.test(code)).map(({ name }) => name),
    [],
  );
  assertGreater(pages.length, 8);
});
