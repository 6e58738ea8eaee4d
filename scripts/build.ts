import { fromFileUrl, join } from "@std/path";
import { buildScript, scriptNames } from "../lib/platform/bundles.ts";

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
 * Writes the module that an executable starts from: `main.ts`, with the pages' scripts. Each is a
 * module of its own, so that only a command that uses it has to read it.
 */
export async function writeEntry(): Promise<string> {
  const folder = join(ROOT, ".cache", "entry");
  await Deno.mkdir(folder, { recursive: true });
  const write = (name: string, code: string): Promise<void> =>
    Deno.writeTextFile(join(folder, name), code);
  const names = scriptNames();
  for (const name of names) {
    await write(`${name}.js`, `export default ${JSON.stringify(await buildScript(name))};`);
  }
  const loaders = names.map((name) => `${name}: () => import("./${name}.js")`).join(", ");
  await write(
    "scripts.js",
    `import { embedScripts } from "../../lib/platform/bundles.ts";\nembedScripts({ ${loaders} });`,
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
