import { fromFileUrl, join } from "@std/path";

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

/** Compiles `main.ts` with the Deno that is running, for this system or for `target`. */
export function compileWithCurrentDeno(output: string, target?: string): Promise<Finished> {
  const targeting = target ? ["--target", target] : [];
  const args = [
    "compile",
    ...PERMISSIONS,
    NO_CODE_CACHE,
    ...targeting,
    "--output",
    output,
    join(ROOT, "main.ts"),
  ];
  return run(Deno.execPath(), args);
}
