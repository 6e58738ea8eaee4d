import { readText } from "../platform/files/files.ts";
import type { Run } from "../run/run.ts";
import { parseRunJson } from "../run/run_format.ts";

/** The engine's longest string is a little over this. */
const MAX_RECORD_MIB = 500;

/** Reads a run record, or that `entry` of a comparison. */
export function loadRun(path: string, entry?: string): Run {
  return parseRunJson(readText(path, "the run record", MAX_RECORD_MIB).text, path, entry);
}
