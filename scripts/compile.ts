// Writes dist/gallows with current Deno or, where that cannot download its runtime, an older one.
import { join } from "@std/path";
import { statOf } from "../lib/platform/files/files.ts";
import { compileWithCurrentDeno, type Finished, giveUp, PERMISSIONS, ROOT, run } from "./build.ts";

/** The newest Deno known to serve as its own runtime, so that compiling downloads nothing. */
const OLD_VERSION = "1.41.0";
/** Deno 1 keeps `FsFile.sync` and `FsFile.lock` behind this. */
const OLD_FLAGS = ["--unstable-fs"];
const OUTPUT = join(ROOT, "dist", "gallows");

function expect({ success, errors }: Finished, action: string): void {
  if (!success) giveUp(`Could not ${action}:\n${errors}`);
}

async function installOldDeno(): Promise<string> {
  const prefix = join(ROOT, ".cache", `deno-${OLD_VERSION}`);
  const deno = join(prefix, "bin", "deno");
  if (statOf(deno)) return deno;
  const source = ["--override-channels", "--channel", "conda-forge", `deno=${OLD_VERSION}`];
  expect(
    await run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...source]),
    `install Deno ${OLD_VERSION} from conda-forge. Either let Deno download its runtime, or ` +
      "install micromamba",
  );
  return deno;
}

async function compileWithOldDeno(): Promise<void> {
  const deno = await installOldDeno();
  // As JavaScript it starts sooner, with no source map, but must keep to syntax that Deno 1 has.
  const folder = join(ROOT, ".cache", "bundle");
  if (statOf(folder)) Deno.removeSync(folder, { recursive: true });
  const bundling = ["bundle", "--code-splitting", "--outdir", folder, "main.ts"];
  expect(await run(Deno.execPath(), bundling), "bundle main.ts");
  const flags = ["--no-check", "--no-config", ...PERMISSIONS, ...OLD_FLAGS];
  const args = ["compile", ...flags, "--output", OUTPUT, join(folder, "main.js")];
  expect(await run(deno, args, { DENORT_BIN: deno }), `compile with Deno ${OLD_VERSION}`);
}

await Deno.mkdir(join(ROOT, "dist"), { recursive: true });
const current = await compileWithCurrentDeno(OUTPUT);
if (current.success) console.error(`Wrote dist/gallows with Deno ${Deno.version.deno}.`);
else {
  if (!/denort/.test(current.errors)) expect(current, "compile main.ts");
  await compileWithOldDeno();
  console.error(
    `Wrote dist/gallows with the fallback, Deno ${OLD_VERSION}, because Deno ` +
      `${Deno.version.deno} could not download its runtime.`,
  );
}
