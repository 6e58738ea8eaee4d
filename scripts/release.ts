// Writes dist/release: each platform's executable, bare and in an archive, their SHA-256 sums, and
// the licences. It needs tar and zip.
import { join } from "@std/path";
import { CREDITS } from "../lib/features/credits/command.ts";
import { sha256 } from "../lib/platform/crypto.ts";
import { statOf } from "../lib/platform/files.ts";
import { archiveExecutable } from "./archive.ts";
import { compileWithCurrentDeno, giveUp, ROOT, writeEntry } from "./build.ts";
import { packagesWithoutNotice, RENEW_NOTICES } from "./package_notices.ts";

const TARGETS = {
  "gallows-linux-x64": "x86_64-unknown-linux-gnu",
  "gallows-linux-arm64": "aarch64-unknown-linux-gnu",
  "gallows-macos-x64": "x86_64-apple-darwin",
  "gallows-macos-arm64": "aarch64-apple-darwin",
  "gallows-windows-x64.exe": "x86_64-pc-windows-msvc",
  "gallows-windows-arm64.exe": "aarch64-pc-windows-msvc",
};

if (statOf(join(ROOT, ".cache", "std"))) {
  giveUp(
    "Refusing to release: .cache/std replaces the real @std packages, as the npm bridge does.\n" +
      "Delete .cache/std, and run this where JSR can be reached.",
  );
}
if (Deno.env.has("DENORT_BIN")) {
  giveUp("Refusing to release: DENORT_BIN replaces Deno's own runtime. Unset it.");
}

const uncredited = await packagesWithoutNotice(CREDITS);
if (uncredited.length > 0) {
  giveUp(`Refusing to release: the credits lack ${uncredited.join(", ")}.\n${RENEW_NOTICES}`);
}

const folder = join(ROOT, "dist", "release");
if (statOf(folder)) Deno.removeSync(folder, { recursive: true });
Deno.mkdirSync(folder, { recursive: true });
const entry = await writeEntry();
Deno.writeTextFileSync(join(folder, "CREDITS.txt"), `${CREDITS}\n`);
for (const [name, target] of Object.entries(TARGETS)) {
  const { success, errors } = await compileWithCurrentDeno(entry, join(folder, name), target);
  if (!success) {
    Deno.removeSync(folder, { recursive: true });
    giveUp(`Could not build ${name}, and a release never uses the fallback runtime:\n${errors}`);
  }
  await archiveExecutable(folder, name);
  console.error(`Wrote dist/release/${name} with Deno ${Deno.version.deno}.`);
}
let sums = "";
for (const name of Array.from(Deno.readDirSync(folder), ({ name }) => name).sort()) {
  sums += `${await sha256(Deno.readFileSync(join(folder, name)))}  ${name}\n`;
}
Deno.writeTextFileSync(join(folder, "SHA256SUMS"), sums);
