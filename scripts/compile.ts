// Writes dist/gallows with current Deno or, where that cannot download its runtime, an older one.
import { join } from "@std/path";
import { compileWithCurrentDeno, expect, ROOT, writeEntry } from "./build.ts";
import { compileWithOldDeno, OLD_VERSION } from "./fallback_runtime.ts";

const OUTPUT = join(ROOT, "dist", "gallows");

await Deno.mkdir(join(ROOT, "dist"), { recursive: true });
const entry = await writeEntry();
const current = await compileWithCurrentDeno(entry, OUTPUT);
if (current.success) console.error(`Wrote dist/gallows with Deno ${Deno.version.deno}.`);
else {
  if (!/denort/.test(current.errors)) expect(current, "compile main.ts");
  await compileWithOldDeno(entry, OUTPUT);
  console.error(
    `Wrote dist/gallows with the fallback, Deno ${OLD_VERSION}, because Deno ` +
      `${Deno.version.deno} could not download its runtime.`,
  );
}
