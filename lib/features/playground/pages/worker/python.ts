// Runs a student's Python, with Pyodide.
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import adapter from "../../../../core/functions/function_solver.py" with { type: "text" };
import { makeRuleVariables } from "../../../../core/rules.ts";
import { bootPython, limitPythonMemory } from "../../../../platform/boot_python.ts";
import { CodeError } from "../messages.ts";
import host from "./host.py" with { type: "text" };
import type { HostedSolver, HostOptions } from "./hosted_solver.ts";

/** Past this, Python raises a `MemoryError`, well before a small computer would close the page. */
const MAX_MEMORY_MIB = 512;

/** Starts Python from its two archives. `print` gets all that it writes. */
export async function startPython(
  interpreter: ArrayBuffer,
  library: ArrayBuffer,
  print: (text: string) => void,
): Promise<PyodideAPI> {
  limitPythonMemory(MAX_MEMORY_MIB);
  const pyodide = await bootPython({
    ...unzipSync(new Uint8Array(interpreter)),
    "python_stdlib.zip": new Uint8Array(library),
  });
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array): number => {
    print(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  pyodide.setStdin({ stdin: () => null });
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  // Flush each line, so that what a loop printed before it got stuck is shown.
  pyodide.runPython("import sys; sys.stdout.reconfigure(line_buffering=True)");
  pyodide.FS.writeFile("function_solver.py", adapter);
  pyodide.FS.writeFile("playground_host.py", host);
  pyodide.pyimport("playground_host");
  return pyodide;
}

/** Runs the file, in a module of its own. */
export function hostPython(
  pyodide: PyodideAPI,
  { code, rules, onArguments }: HostOptions,
): HostedSolver {
  const host = pyodide.pyimport("playground_host").Host(JSON.stringify(makeRuleVariables(rules)));
  const guarded = <T>(work: () => T): T => {
    let result: T;
    try {
      result = work();
    } catch (error) {
      // The browser's own stack may run out before Python's limit is reached.
      if (!/call stack|recursion/i.test(String(error))) throw error;
      throw new CodeError({ mishap: "recursion", message: String(error) });
    }
    if (host.problem) throw new CodeError(JSON.parse(host.problem));
    return result;
  };
  guarded(() => host.load(code, onArguments && ((json: string) => onArguments(JSON.parse(json)))));
  return { hear: (reply) => guarded(() => host.hear(reply)) };
}
