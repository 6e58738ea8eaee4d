// Python, from npm's `pyodide`, for a browser and for the built-in runtime. It is kept as two zip
// archives, so the download is small even from a web host that does not compress files.
import { delay } from "@std/async/delay";
import { decodeBase64, encodeBase64 } from "@std/encoding/base64";
import { join } from "@std/path";
import { unzipSync, zipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import { bootPython, INTERPRETER_FILES } from "./boot_python.ts";
import { loadBuilt, runDeno } from "./bundles.ts";
import { fileError, ShortageError } from "./files.ts";
import { scratchPath } from "./scratch.ts";

/**
 * The interpreter, and its standard library. A single file would be too large for a browser to
 * cache in a guest session.
 */
export const PYTHON_ARCHIVES = ["pyodide.zip", "python_stdlib.zip"] as const;
export type PythonArchive = typeof PYTHON_ARCHIVES[number];

/** The memory of a Python that has just started. It is made by the build, so no solver can alter it. */
export const PYTHON_SNAPSHOT = "python_snapshot";

const SNAPSHOT_SCRIPT = "scripts/python_snapshot.ts";
/** Base64 can be cut at any multiple of four. */
const PIECE_CHARACTERS = 2 ** 17;
const FIND_PACKAGE = 'import "pyodide"; Deno.stdout.write(new TextEncoder().encode(' +
  'import.meta.resolve("pyodide")));';

async function buildArchive(name: PythonArchive): Promise<Uint8Array> {
  const entry = await runDeno(["eval", "--quiet", FIND_PACKAGE], "Python");
  const read = (file: string): Uint8Array => Deno.readFileSync(new URL(file, entry));
  if (name === "python_stdlib.zip") return read(name);
  // With a fixed date, each build has the same bytes.
  const files = Object.fromEntries(INTERPRETER_FILES.map((file) => [file, read(file)]));
  return zipSync(files, { level: 9, mtime: "2000-01-01T12:00" });
}

/** An archive in base64, which is how the executable embeds it. */
export function pythonArchiveInBase64(name: PythonArchive): Promise<string> {
  return loadBuilt(name, ["deno.json"], async () => encodeBase64(await buildArchive(name)));
}

/** An archive's bytes. It is decoded in chunks, so that a server can answer players in between. */
export async function loadPythonArchive(name: PythonArchive): Promise<Uint8Array<ArrayBuffer>> {
  const text = await pythonArchiveInBase64(name);
  const pieces: BlobPart[] = [];
  for (let at = 0; at < text.length; at += PIECE_CHARACTERS) {
    pieces.push(decodeBase64(text.slice(at, at + PIECE_CHARACTERS)));
    await delay(0);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** The snapshot, gzipped and in base64. */
export function pythonSnapshotInBase64(): Promise<string> {
  const sources = ["deno.json", SNAPSHOT_SCRIPT, "lib/platform/boot_python.ts"];
  const args = ["run", "--quiet", "--allow-all", SNAPSHOT_SCRIPT];
  return loadBuilt(PYTHON_SNAPSHOT, sources, () => runDeno(args, "Python's snapshot"));
}

/** The files that Python starts from, by name. */
export async function loadPythonFiles(): Promise<Record<string, Uint8Array>> {
  const [interpreter, library] = await Promise.all(PYTHON_ARCHIVES.map(pythonArchiveInBase64));
  return { ...unzipSync(decodeBase64(interpreter)), "python_stdlib.zip": decodeBase64(library) };
}

let unpacked: Promise<string> | undefined;

async function unpack(): Promise<string> {
  const gzipped = new Blob([decodeBase64(await pythonSnapshotInBase64())]).stream();
  const snapshot = gzipped.pipeThrough(new DecompressionStream("gzip"));
  const files = { ...await loadPythonFiles(), [PYTHON_SNAPSHOT]: snapshot };
  try {
    const folder = scratchPath();
    Deno.mkdirSync(folder);
    for (const [name, data] of Object.entries(files)) {
      await Deno.writeFile(join(folder, name), data);
    }
    return folder;
  } catch (error) {
    throw new ShortageError(fileError("unpack Python in", "the temporary folder", error).message);
  }
}

/** Writes Python's files and its snapshot in a temporary folder, once, and returns that folder. */
export function unpackPython(): Promise<string> {
  return unpacked ??= unpack();
}

/** Starts Python in this process. Pyodide would use the disk if it saw Deno or Node.js. */
export async function bootPythonInDeno(
  files: Record<string, Uint8Array>,
  options: object,
): Promise<PyodideAPI> {
  const deno = Object.getOwnPropertyDescriptor(globalThis, "Deno")!;
  for (const name of ["Deno", "process"]) Reflect.deleteProperty(globalThis, name);
  Object.assign(globalThis, { WorkerGlobalScope: { [Symbol.hasInstance]: () => true } });
  try {
    return await bootPython(files, options);
  } finally {
    Object.defineProperty(globalThis, "Deno", deno);
  }
}

/** Starts Python in this process, from the folder that {@link unpackPython} wrote. */
export function restorePython(folder: string): Promise<PyodideAPI> {
  const files = Object.fromEntries(
    Array.from(
      Deno.readDirSync(folder),
      ({ name }) => [name, Deno.readFileSync(join(folder, name))],
    ),
  );
  return bootPythonInDeno(files, { _loadSnapshot: files[PYTHON_SNAPSHOT] });
}
