// Builds the executable with an older Deno, where the current one cannot download its runtime.
import { join } from "@std/path";
import { statOf } from "../lib/platform/files.ts";
import { expect, giveUp, PERMISSIONS, ROOT, run } from "./build.ts";

/** The newest Deno known to serve as its own runtime, so that compiling downloads nothing. */
export const OLD_VERSION = "1.41.0";
/** Deno 1 keeps `FsFile.sync` and `FsFile.lock` behind this. */
const OLD_FLAGS = ["--unstable-fs", "--unstable-ffi"];
/** A smaller module costs less to check at every start than to read when it is needed. */
const STOWED_BYTES = 8000;

/** Runs stowed code. The file stays open, since a server may run out of descriptors. */
const UNSTOW = `const file = Deno.openSync(Deno.execPath());
export function unstow(start, length, imports, loaders) {
  const bytes = new Uint8Array(length);
  file.seekSync(start, Deno.SeekMode.Start);
  for (let read = 0; read < length;) read += file.readSync(bytes.subarray(read));
  return (0, eval)(new TextDecoder().decode(bytes))(imports, loaders);
}`;

/** A module as `deno bundle` writes it: its imports, its code, and its exports. */
const BUNDLED_MODULE = /^((?:import [^;]*;\n)*)([^]*)\nexport \{([^}]*)\};\n$/;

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

/** The names in `a, b as c`: an import's are the last of each, and an export's the first. */
function localNames(list: string, at: 0 | -1): string[] {
  return list.split(",").map((item) => item.trim().split(" as ").at(at)!).filter(Boolean);
}

/**
 * Has each module import the `node:` modules that it needs, at its top. The bundler would make a
 * `require` for them at every start, which takes 45 ms.
 */
function withNodeImportsFirst(bundled: string): string {
  let imports = "";
  const code = bundled
    .replace(/^import \{ createRequire .*\nvar __require = .*/m, "var __require;")
    .replace(/(?<=^\/\/ \S+\.(?:m?js|ts)\n)(?:import .* from "node:.*\n)+/gm, (lines) => {
      imports += lines.replace(/^import (\w+) /gm, "import { default as $1 } ");
      return "";
    })
    .replace(/\b__require\("node:(\w+)"\)/g, (_, name) => {
      const line = `import { default as __node_${name} } from "node:${name}";\n`;
      if (!imports.includes(line)) imports += line;
      return `__node_${name}`;
    });
  return imports + code;
}

/**
 * Keeps the encoding detector from naming each result's language, which Gallows does not use. That
 * step inflates 23 MB of models even for UTF-8, and the library has no option to skip it.
 */
function skipLanguageDetection(folder: string): void {
  const step = /^ *results = \w+\.fillLanguages\(.*\n/m;
  const paths = Array.from(Deno.readDirSync(folder), ({ name }) => join(folder, name));
  const path = paths.find((path) => step.test(Deno.readTextFileSync(path))) ??
    giveUp("jschardet has changed. Update skipLanguageDetection in scripts/fallback_runtime.ts.");
  Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace(step, ""));
}

/**
 * Deno 1 reads and hashes every module at each start, which takes 20 ms a megabyte. So the code of
 * each large module is moved to the end of the runtime's own file, and read only if it is imported.
 */
function stowLargeModules(folder: string, runtime: string): void {
  Deno.writeTextFileSync(join(folder, "unstow.js"), UNSTOW);
  for (const { name } of [...Deno.readDirSync(folder)]) {
    const path = join(folder, name);
    const text = withNodeImportsFirst(Deno.readTextFileSync(path));
    Deno.writeTextFileSync(path, text);
    const [, imports, code = "", exports] = BUNDLED_MODULE.exec(text) ?? [];
    if (code.length < STOWED_BYTES) continue;
    // Only a real module can import another, so the stub does that for the code.
    const loaders: string[] = [];
    const body = code.replace(
      /\bimport\("\.\/[\w-]+\.js"\)/g,
      (call) => `__loaders[${loaders.push(`() => ${call}`) - 1}]()`,
    );
    const taken = Array.from(imports.matchAll(/\{([^}]*)\}/g), ([, list]) => localNames(list, -1))
      .flat();
    const given = [...new Set(localNames(exports, 0))];
    const bytes = new TextEncoder().encode(
      `"use strict"; (({ ${taken} }, __loaders) => { ${body}\nreturn { ${given} }; })\n//# sourceURL=${name}`,
    );
    const start = Deno.statSync(runtime).size;
    Deno.writeFileSync(runtime, bytes, { append: true });
    Deno.writeTextFileSync(
      path,
      `${imports}import { unstow } from "./unstow.js";\n` +
        `const { ${given} } = unstow(${start}, ${bytes.length}, { ${taken} }, [${loaders}]);\n` +
        `export {${exports}};\n`,
    );
  }
}

/** Compiles `entry` as `output`. */
export async function compileWithOldDeno(entry: string, output: string): Promise<void> {
  const deno = await installOldDeno();
  // As JavaScript it starts sooner, with no source map, but must keep to syntax that Deno 1 has.
  const folder = join(ROOT, ".cache", "bundle");
  if (statOf(folder)) Deno.removeSync(folder, { recursive: true });
  const bundling = ["bundle", "--code-splitting", "--outdir", folder, entry];
  expect(await run(Deno.execPath(), bundling), "bundle main.ts");
  const runtime = join(ROOT, ".cache", "runtime");
  Deno.copyFileSync(deno, runtime);
  skipLanguageDetection(folder);
  stowLargeModules(folder, runtime);
  const flags = ["--no-check", "--no-config", ...PERMISSIONS, ...OLD_FLAGS];
  const args = ["compile", ...flags, "--output", output, join(folder, "main.js")];
  expect(await run(deno, args, { DENORT_BIN: runtime }), `compile with Deno ${OLD_VERSION}`);
  Deno.removeSync(runtime);
}
