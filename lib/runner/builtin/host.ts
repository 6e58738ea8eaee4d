// The process that runs a solver in a built-in runtime. It reads all that it will need, gives up its
// permissions, and only then runs the solver's code.
import { writeAllSync } from "../../platform/files.ts";
import { giveUpPermissions, pathInMemory } from "../../platform/permissions.ts";
import { type MemoryFiles, RUNTIME_FAILED, type RuntimeJob } from "./job.ts";

/** Loads a job's runtime and files, and returns what starts the solver. */
async function load(path: string): Promise<() => void> {
  const job: RuntimeJob = JSON.parse(Deno.readTextFileSync(path));
  const files: MemoryFiles = new Map(
    job.files.map((file) => [pathInMemory(file), Deno.readFileSync(file)]),
  );
  // The rules are known only at the launch.
  const given = Object.entries(Deno.env.toObject()).filter(([name]) => name.startsWith("GALLOWS_"));
  Object.assign(job.env, Object.fromEntries(given));
  return job.python
    ? await (await import("./python.ts")).loadPython(job, files)
    : (await import("./javascript.ts")).loadJavaScript(job, files);
}

/** Runs the job in the file at `path`. The process ends when the solver does. */
export async function runJob(path: string): Promise<void> {
  try {
    const start = await load(path);
    await giveUpPermissions();
    start();
  } catch (error) {
    // Each runtime shows the solver's own errors, so this is one of the runtime itself.
    const [cause] = String(error).split("\n");
    writeAllSync(Deno.stderr, new TextEncoder().encode(`${RUNTIME_FAILED}${cause}\n`));
    Deno.exit(1);
  }
}
