import { assert, assertEquals, assertGreater, assertNotMatch } from "@std/assert";
import { join } from "@std/path";
import { scramble, unscramble } from "../../lib/web/game/scramble.ts";
import { ROOT, run } from "../../scripts/build.ts";
import { sandboxTest, WINDOWS } from "../support/gallows.ts";
import { seeded } from "../support/runs.ts";

const BUNDLE = "lib/web/game/bundle.js";
const read = (path) => Deno.readTextFileSync(join(ROOT, path));

sandboxTest("the browser game's bundle is fresh", async (box) => {
  const [_deno, ...args] = JSON.parse(read("deno.json")).tasks.bundle.split(" ");
  const built = await run(Deno.execPath(), args.with(args.indexOf(BUNDLE), box.path("bundle.js")));
  assert(built.success, built.errors);
  assert(
    box.read("bundle.js") === read(BUNDLE),
    `${BUNDLE} is out of date. Rebuild it with: scripts/deno task bundle`,
  );
}, { ignore: WINDOWS }); // The bundle is the same everywhere, and the bundler is a download.

Deno.test("the bundle is small, can stand inside HTML, and keeps to what older tablets have", () => {
  assertGreater(100_000, read(BUNDLE).length);
  assertNotMatch(read(BUNDLE), /<\/script|<!--/i);
  assertNotMatch(read(BUNDLE), /\.groupBy\(|\.withResolvers\(|\(\?<[=!]/);
});

Deno.test("what is scrambled comes back, and a cut link gives nothing", () => {
  const { pick } = seeded(3);
  for (let length = 0; length < 200; length++) {
    const value = [Array.from({ length }, () => pick([...'aä"<\\\n😀ש'])).join("")];
    const text = scramble(value);
    assert(/^[\w-]+$/.test(text));
    assertEquals([unscramble(text), unscramble(text.slice(0, -2))], [value, undefined]);
  }
});
