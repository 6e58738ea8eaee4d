// Loads the run records that a user names.
import type { SavedRun } from "../core/run/planning.ts";
import { MAX_STORED_MIB, statOf } from "../platform/files.ts";

/** The file and the entry in `FILE#ENTRY`. A file whose own name has a `#` is just that file. */
export function splitReference(reference: string): [file: string, entry?: string] {
  const [, file, entry] = /^(.*?\.json)#(.+)$/is.exec(reference) ??
    /^(.+?)#(.+)$/s.exec(reference) ??
    [];
  return file === undefined || statOf(reference) ? [reference] : [file, entry];
}

/** Reads the run that `FILE` or `FILE#ENTRY` names. */
export async function loadSavedRun(reference: string): Promise<SavedRun> {
  const [path, entry] = splitReference(reference);
  // PowerShell turns a record into UTF-16 if it is sent to a file with >.
  const { readText } = await import("../lists/user_files.ts");
  const text = readText(path, "the run record", MAX_STORED_MIB);
  const { parseRunJson } = await import("../core/run/run_format.ts");
  return { path: reference, run: parseRunJson(text, path, entry) };
}
