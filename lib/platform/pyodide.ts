// Python for a browser, from npm's `pyodide`. It is served as two zip archives, so the download is
// small even from a web host that does not compress files or know their types.
import { delay } from "@std/async/delay";
import { decodeBase64, encodeBase64 } from "@std/encoding/base64";
import { zipSync } from "fflate";
import { loadBuilt, runDeno } from "./bundles.ts";

/**
 * The interpreter, and its standard library. A single file would be too large for a browser to
 * cache in a guest session.
 */
export const PYTHON_ARCHIVES = ["pyodide.zip", "python_stdlib.zip"] as const;
export type PythonArchive = typeof PYTHON_ARCHIVES[number];

const INTERPRETER = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
/** Base64 can be cut at any multiple of four. */
const PIECE_CHARACTERS = 2 ** 17;
const FIND_PACKAGE = 'import "pyodide"; Deno.stdout.write(new TextEncoder().encode(' +
  'import.meta.resolve("pyodide")));';

async function buildArchive(name: PythonArchive): Promise<Uint8Array> {
  const entry = await runDeno(["eval", "--quiet", FIND_PACKAGE], "Python for the playground");
  const read = (file: string): Uint8Array => Deno.readFileSync(new URL(file, entry));
  if (name === "python_stdlib.zip") return read(name);
  // With a fixed date, each build has the same bytes.
  const files = Object.fromEntries(INTERPRETER.map((file) => [file, read(file)]));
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
