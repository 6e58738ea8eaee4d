import { fromFileUrl, join } from "@std/path";
import { buildScript, scriptNames } from "../lib/platform/bundles.ts";
import {
  PYTHON_ARCHIVES,
  PYTHON_SNAPSHOT,
  pythonArchiveInBase64,
  pythonSnapshotInBase64,
} from "../lib/platform/pyodide.ts";

/** The project's folder. */
export const ROOT: string = fromFileUrl(new URL("..", import.meta.url));

/** What the executable may do. `docs/architecture.md` says why that is everything. */
export const PERMISSIONS: readonly string[] = ["--allow-all"];

/** Deno would keep compiled code at a path in the shared temporary folder that others can guess. */
const NO_CODE_CACHE = "--no-code-cache";

/** How a program ended, and what it said on standard error. */
export interface Finished {
  success: boolean;
  errors: string;
}

/** Runs a program in the project's folder. */
export async function run(
  program: string,
  args: readonly string[],
  env: Record<string, string> = {},
): Promise<Finished> {
  try {
    const options = { args: [...args], cwd: ROOT, env: { NO_COLOR: "1", ...env } };
    const { success, stderr } = await new Deno.Command(program, options).output();
    return { success, errors: new TextDecoder().decode(stderr).trim() };
  } catch (error) {
    return { success: false, errors: `cannot run ${program}: ${(error as Error).message}` };
  }
}

/** Ends a script with a message. */
export function giveUp(message: string): never {
  console.error(message);
  Deno.exit(1);
}

/**
 * Writes the module that an executable starts from: `main.ts`, with the pages' scripts and Python.
 * Each is a module of its own, so that only a command that uses it has to read it.
 */
export async function writeEntry(): Promise<string> {
  const folder = join(ROOT, ".cache", "entry");
  await Deno.mkdir(folder, { recursive: true });
  const write = (name: string, code: string): Promise<void> =>
    Deno.writeTextFile(join(folder, name), code);
  const loaders: string[] = [];
  const add = (name: string, text: string): Promise<void> => {
    const file = `${name.replace(/\W/g, "_")}.js`;
    loaders.push(`"${name}": () => import("./${file}")`);
    return write(file, `export default ${JSON.stringify(text)};`);
  };
  for (const name of scriptNames()) await add(name, await buildScript(name));
  for (const name of PYTHON_ARCHIVES) await add(name, await pythonArchiveInBase64(name));
  await add(PYTHON_SNAPSHOT, await pythonSnapshotInBase64());
  await write(
    "scripts.js",
    `import { embed } from "../../lib/platform/bundles.ts";\nembed({ ${loaders.join(", ")} });`,
  );
  await write("main.js", 'import "./scripts.js";\nimport "../../main.ts";');
  return join(folder, "main.js");
}

/** Compiles `entry` with the Deno that is running, for this system or for `target`. */
export function compileWithCurrentDeno(
  entry: string,
  output: string,
  target?: string,
): Promise<Finished> {
  const targeting = target ? ["--target", target] : [];
  const args = [
    "compile",
    ...PERMISSIONS,
    NO_CODE_CACHE,
    ...targeting,
    "--output",
    output,
    entry,
  ];
  return run(Deno.execPath(), args);
}

/** Ends the script unless the program succeeded. `action` completes "Could not …". */
export function expect({ success, errors }: Finished, action: string): void {
  if (!success) giveUp(`Could not ${action}:\n${errors}`);
}
