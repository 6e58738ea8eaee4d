// The pages' scripts. The executable embeds them. When run from source, they are built on demand.
import { dirname, fromFileUrl, join } from "@std/path";
import { UserError } from "../text/user_error.ts";
import { headOf, makeFolder, readStored, replaceFile, statOf } from "./files.ts";

type EmbeddedTexts = Record<string, () => Promise<{ default: string }>>;

let embedded: EmbeddedTexts | undefined;
const scripts = new Map<string, Promise<string>>();

/** Called first of all in an executable, by the module that `scripts/build.ts` writes. */
export function embed(loaders: EmbeddedTexts): void {
  embedded = loaders;
}

function inProject(path: string): string {
  return fromFileUrl(new URL(`../../${path}`, import.meta.url));
}

/** The folders under `lib/features/` that have a `main.tsx`, and so a script. */
export function scriptNames(parent = ""): string[] {
  return [...Deno.readDirSync(inProject(`lib/features/${parent}`))]
    .filter(({ isDirectory }) => isDirectory)
    .flatMap(({ name }) => [parent + name, ...scriptNames(`${parent}${name}/`)])
    .filter((name) => statOf(inProject(`lib/features/${name}/main.tsx`))).sort();
}

/** Runs Deno in the project's folder and returns its output. `what` names what is being built. */
export async function runDeno(args: string[], what: string): Promise<string> {
  const options = { args, cwd: inProject("."), env: { NO_COLOR: "1" } };
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), options).output();
  if (success) return new TextDecoder().decode(stdout);
  throw new UserError(
    `cannot build ${what}. The first build needs the network.\n` +
      new TextDecoder().decode(stderr).trim(),
  );
}

/** Bundles a script. */
export function buildScript(name: string): Promise<string> {
  const args = [
    "bundle",
    "--quiet",
    "--minify",
    "--platform=browser",
    `lib/features/${name}/main.tsx`,
  ];
  const bundle = (): Promise<string> => runDeno(args, `the script in ${name}`);
  // Deno installs its bundler at first use. If two processes do so at once, one can fail: retry.
  return bundle().catch(bundle);
}

/** When a file, or anything in a folder, was last changed. */
function changedAt(path: string): number {
  const info = statOf(path);
  const inside = info?.isDirectory ? [...Deno.readDirSync(path)] : [];
  return Math.max(
    info?.mtime?.getTime() ?? 0,
    ...inside.map(({ name }) => changedAt(join(path, name))),
  );
}

/** A built text: embedded in the executable, or else cached in `.cache/` until `sources` change. */
export async function loadBuilt(
  name: string,
  sources: readonly string[],
  build: () => Promise<string>,
): Promise<string> {
  if (embedded) return (await embedded[name]()).default;
  const path = inProject(`.cache/scripts/${name}.txt`);
  const stamp = `// ${Math.max(...sources.map(inProject).map(changedAt))}\n`;
  if (headOf(path).startsWith(stamp)) return readStored(path, "the script").slice(stamp.length);
  const text = await build();
  try {
    makeFolder(dirname(path), "make the folder");
    await replaceFile(path, stamp + text);
  } catch { /* The project is read-only, so it is built each time. */ }
  return text;
}

/** A page's script, as one module that imports nothing. */
export function loadScript(name: string): Promise<string> {
  if (!scripts.has(name)) {
    scripts.set(name, loadBuilt(name, ["lib", "deno.json"], () => buildScript(name)));
  }
  return scripts.get(name)!;
}
