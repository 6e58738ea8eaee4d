import { statOf } from "../../platform/files/files.ts";
import type { Run } from "../../run/run.ts";
import { loadRun } from "../../storage/load_run.ts";

/** A run record, and what the user called its file. */
export interface SavedRun {
  path: string;
  run: Run;
}

/** The file and the entry in `FILE#ENTRY`. A file whose own name has a `#` is just that file. */
export function splitReference(reference: string): [file: string, entry?: string] {
  const [, file, entry] = /^(.*?\.json)#(.+)$/is.exec(reference) ??
    /^(.+?)#(.+)$/s.exec(reference) ??
    [];
  return file === undefined || statOf(reference) ? [reference] : [file, entry];
}

/** Reads the run that `FILE` or `FILE#ENTRY` names. */
export function loadSavedRun(reference: string): SavedRun {
  return { path: reference, run: loadRun(...splitReference(reference)) };
}
