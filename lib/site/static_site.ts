// Writes a web site's files into a folder of the user's.
import { dirname, join } from "@std/path";
import { checkOutputs } from "../cli/outputs.ts";
import { fileError, makeFolder, readStored, replaceFile, statOf } from "../platform/files.ts";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";

/** Lists the files that were written. A later `--site` may replace only these. */
const MANIFEST = ".gallows-site";

/**
 * Writes each file to its path in `folder`. Writes nothing if any would replace an unrelated file.
 */
export async function writeSite(
  folder: string,
  files: Record<string, { bytes(): Promise<Uint8Array> }>,
  inputs: readonly string[],
): Promise<void> {
  if (statOf(folder)?.isDirectory === false) {
    throw new UserError(`--site ${quote(folder, 200)} is a file. Name a folder.`);
  }
  const manifest = join(folder, MANIFEST);
  const earlier = statOf(manifest) ? readStored(manifest, "the site's list").split(/\r?\n/) : [];
  const names = Object.keys(files);
  for (const name of names) {
    const path = join(folder, name);
    makeFolder(dirname(path), "make the folder");
    const force = earlier.includes(name) || undefined;
    const advice = "Name a new folder, or one that --site has written.";
    checkOutputs([{ role: "--site's", path, force, advice }], inputs);
  }
  await replaceFile(manifest, `${names.join("\n")}\n`);
  for (const [name, file] of Object.entries(files)) {
    const [path, bytes] = [join(folder, name), await file.bytes()];
    await Deno.writeFile(path, bytes).catch((error) => {
      throw fileError("write", path, error);
    });
  }
}
