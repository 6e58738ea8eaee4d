// Starts Pyodide from files in memory. The playground's worker and the built-in runtime both do so
// here, so that a solver plays the same games in each.
import type { loadPyodide, PyodideAPI } from "pyodide";

/** The files of npm's `pyodide` that make up the interpreter. */
export const INTERPRETER_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
];

const PAGE_BYTES = 2 ** 16;
/** Nothing is fetched from this URL. Pyodide only requires a base URL for its files. */
const INDEX = "https://pyodide.invalid/";

/** Past this limit, Python raises a `MemoryError`. */
export function limitPythonMemory(mib: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > mib * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Runs one of Pyodide's modules as a script, which is several times quicker than importing it. */
function exportOf(module: string): never {
  const code = module.replaceAll("import.meta.url", JSON.stringify(INDEX))
    .replace(/export(?: default (\w+)|\{(\w+) as loadPyodide.*\});/, "return $1$2;");
  return new Function(`"use strict";${code}`)() as never;
}

/** Starts Python in a web worker. `files` has the interpreter's files and `python_stdlib.zip`. */
export async function bootPython(
  files: Record<string, Uint8Array>,
  options: object = {},
): Promise<PyodideAPI> {
  const textOf = (name: string): string => new TextDecoder().decode(files[name]);
  // Nothing may be fetched, so Pyodide's requests are answered here.
  const { fetch } = globalThis;
  globalThis.fetch = (address) => {
    const body = files[String(address).slice(INDEX.length)] as BodyInit;
    return Promise.resolve(new Response(body, { headers: { "content-type": "application/wasm" } }));
  };
  const load: typeof loadPyodide = exportOf(textOf("pyodide.mjs"));
  const pyodide = await load({
    indexURL: INDEX,
    // Gives a set the same order in every run, although that order differs from desktop Python's.
    env: { PYTHONHASHSEED: "0" },
    lockFileContents: textOf("pyodide-lock.json"),
    createPyodideModule: exportOf(textOf("pyodide.asm.mjs")),
    ...options,
  });
  globalThis.fetch = fetch;
  return pyodide;
}
