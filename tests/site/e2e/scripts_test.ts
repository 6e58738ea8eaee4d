import { assert, assertEquals, assertGreater, assertNotMatch } from "@std/assert";
import { join } from "@std/path";
import { loadScript } from "../../../lib/platform/bundles.ts";
import { filesUnder } from "../../../lib/runner/hand_ins/sources.ts";
import { styleSheetOf } from "../../../lib/site/pages/document.tsx";
import { ROOT } from "../../../scripts/build.ts";

const MAX_LENGTHS = {
  "game/pages/play": 155_000,
  "contest/pages/leaderboard": 120_000,
  "contest/pages/organiser": 120_000,
  "review/pages": 120_000,
  "lesson/pages/projector": 120_000,
  "lesson/pages/pupil": 120_000,
  "lesson/pages/teacher": 120_000,
};

for (const [name, most] of Object.entries(MAX_LENGTHS)) {
  Deno.test(`the ${name} script is small, can stand inside HTML, and suits older tablets`, async () => {
    const script = await loadScript(name);
    assert(script.length > 10_000 && script.length < most, `${script.length} characters`);
    assertNotMatch(script, /<\/script|<!--/i);
    assertEquals(
      script.match(/\.(?:groupBy|withResolvers|transfer)\(|Intl\.Segmenter|\(\?<[=!]/g),
      null,
    );
  });
}

Deno.test("no style needs what Safari gained after 16.0", () => {
  const styles = filesUnder(join(ROOT, "lib")).filter((path) => path.endsWith(".css"))
    .map((path) => Deno.readTextFileSync(join(ROOT, "lib", path)));
  assertGreater(styles.length, 10);
  assertEquals(styleSheetOf(...styles).match(/light-dark\(|color-mix\(/g), null);
});
