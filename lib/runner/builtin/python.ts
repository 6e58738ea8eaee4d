// Runs a Python program in Pyodide, with this process's standard streams.
import { limitPythonMemory } from "../../platform/boot_python.ts";
import { writeAllSync } from "../../platform/files.ts";
import { restorePython } from "../../platform/pyodide.ts";
import type { MemoryFiles, RuntimeJob } from "./job.ts";
import runner from "./run_program.py" with { type: "text" };

/** Loads Python with the job's files in it, and returns what runs the program and then exits. */
export async function loadPython(job: RuntimeJob, files: MemoryFiles): Promise<() => never> {
  const pyodide = await restorePython(job.python!);
  limitPythonMemory(job.memoryMib);
  const { stdin, stdout, stderr } = Deno;
  const writeTo = (file: typeof stdout) => (bytes: Uint8Array): number => {
    writeAllSync(file, bytes);
    return bytes.length;
  };
  pyodide.setStdin({ read: (bytes: Uint8Array): number => stdin.readSync(bytes) ?? 0 });
  pyodide.setStdout({ write: writeTo(stdout) });
  pyodide.setStderr({ write: writeTo(stderr) });
  pyodide.FS.mkdirTree(job.cwd);
  for (const [path, bytes] of files) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true } as object);
  }
  const globals = pyodide.toPy({});
  pyodide.runPython(runner, { globals });
  const runProgram = globals.get("run_program");
  return () => Deno.exit(runProgram(JSON.stringify([job.args, job.cwd, job.env])));
}
