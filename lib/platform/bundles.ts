// The pages' scripts. An executable has them inside it. From the source, they are built on demand.
import { dirname, fromFileUrl, join } from "@std/path";
import { UserError } from "../text/user_error.ts";
import { headOf, makeFolder, readStored, replaceFile, statOf } from "./files.ts";

type EmbeddedScripts = Record<string, () => Promise<{ default: string }>>;

let embedded: EmbeddedScripts | undefined;
const scripts = new Map<string, Promise<string>>();

/** Called first of all in an executable, by the module that `scripts/build.ts` writes. */
export function embedScripts(loaders: EmbeddedScripts): void {
  embedded = loaders;
}

function inProject(path: string): string {
  return fromFileUrl(new URL(`../../${path}`, import.meta.url));
}

/** The pages that have a script: each folder of `lib/web/` with a `main.tsx`. */
export function scriptNames(): string[] {
  return Array.from(Deno.readDirSync(inProject("lib/web")), ({ name }) => name)
    .filter((name) => statOf(inProject(`lib/web/${name}/main.tsx`))).sort();
}

/** Bundles a script with the Deno that is running. */
export async function buildScript(name: string): Promise<string> {
  const args = ["bundle", "--quiet", "--minify", "--platform=browser", `lib/web/${name}/main.tsx`];
  const options = { args, cwd: inProject("."), env: { NO_COLOR: "1" } };
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), options).output();
  if (success) return new TextDecoder().decode(stdout);
  throw new UserError(
    `cannot build the ${name} page's script. The first build needs the network.\n` +
      new TextDecoder().decode(stderr).trim(),
  );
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

/** Builds a script, unless `.cache/` has one that was built from the source as it is now. */
async function scriptFromSource(name: string): Promise<string> {
  const path = inProject(`.cache/scripts/${name}.js`);
  const stamp = `// ${Math.max(...["lib", "deno.json"].map(inProject).map(changedAt))}\n`;
  if (headOf(path).startsWith(stamp)) return readStored(path, "the script").slice(stamp.length);
  const script = await buildScript(name);
  try {
    makeFolder(dirname(path), "make the folder");
    await replaceFile(path, stamp + script);
  } catch { /* The project is read-only, so it is built each time. */ }
  return script;
}

/** A page's script, as one module that imports nothing. */
export function loadScript(name: string): Promise<string> {
  if (!scripts.has(name)) {
    scripts.set(
      name,
      embedded?.[name]().then((module) => module.default) ?? scriptFromSource(name),
    );
  }
  return scripts.get(name)!;
}
