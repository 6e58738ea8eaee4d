import { assert, assertEquals, assertGreater, assertNotMatch } from "@std/assert";
import { join } from "@std/path";
import { loadScript } from "../../lib/platform/bundles.ts";
import { filesUnder } from "../../lib/runner/hand_ins/sources.ts";
import { styleSheetOf } from "../../lib/web/ui/document.tsx";
import { ROOT } from "../../scripts/build.ts";

const MAX_LENGTHS = {
  game: 155_000,
  leaderboard: 120_000,
  organiser: 120_000,
  review: 120_000,
  projector: 120_000,
  pupil: 120_000,
  teacher: 120_000,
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
  const styles = filesUnder(join(ROOT, "lib", "web")).filter((path) => path.endsWith(".css"))
    .map((path) => Deno.readTextFileSync(join(ROOT, "lib", "web", path)));
  assertGreater(styles.length, 10);
  assertEquals(styleSheetOf(...styles).match(/light-dark\(|color-mix\(/g), null);
});
