import { join } from "@std/path";
import { expect, run } from "./build.ts";

/**
 * Packs the executable `name` in `folder`, with the credits, as its system unpacks by a double
 * click. Inside, it is plain `gallows`, and still executable. Returns the archive's path.
 */
export async function archiveExecutable(folder: string, name: string): Promise<string> {
  const isForWindows = name.endsWith(".exe");
  const staging = Deno.makeTempDirSync();
  const program = isForWindows ? "gallows.exe" : "gallows";
  Deno.copyFileSync(join(folder, name), join(staging, program));
  Deno.chmodSync(join(staging, program), 0o755);
  Deno.copyFileSync(join(folder, "CREDITS.txt"), join(staging, "CREDITS.txt"));

  const files = [program, "CREDITS.txt"];
  const archive = join(folder, isForWindows ? name.replace(/exe$/, "zip") : `${name}.tar.gz`);
  const packed = isForWindows
    ? await run("zip", ["-qj9", archive, ...files.map((file) => join(staging, file))])
    : await run("tar", ["-czf", archive, "-C", staging, ...files]);
  Deno.removeSync(staging, { recursive: true });
  expect(packed, `pack ${name}`);
  return archive;
}
