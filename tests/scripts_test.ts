import { assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { ROOT } from "../scripts/build.ts";
import { sandboxTest, WINDOWS } from "./support/gallows.ts";

sandboxTest("a release refuses the bridge and a stand-in runtime", async (box) => {
  const release = [Deno.execPath(), "run", "-A", join(ROOT, "scripts", "release.ts")];
  const { code, stderr } = await box.spawn(release, { env: { DENORT_BIN: "old" } }).finished;
  assertEquals(code, 1);
  assertMatch(stderr, /^Refusing to release: (?:\.cache\/std|DENORT_BIN)/);
});

sandboxTest("install refuses a place that it cannot write, before it builds", async (box) => {
  const { code, stderr } = await box.spawn([join(ROOT, "scripts", "install"), "words.txt/bin"])
    .finished;
  assertEquals([code, stderr], [
    2,
    "scripts/install: cannot write in words.txt/bin. Name another folder.\n",
  ]);
}, { ignore: WINDOWS });
