// What the wrapper around a function tells a referee on the same machine, between its guesses.
import { printable, shorten } from "../../text/text.ts";
import type { SourceError } from "../run/run.ts";

/** Starts a line that is a report, followed by JSON. No guess starts like this. */
const PREFIX = "\0gallows ";
const MAX_SKIPPED = 50;
const MAX_LETTERS = 500;

/** The environment variables that ask a wrapper for reports, and to skip statements that fail. */
export function makeWrapperVariables(keepGoing: boolean): Record<string, string> {
  return { GALLOWS_REPORTS: "1", GALLOWS_KEEP_GOING: keepGoing ? "1" : "0" };
}

/** What a solver has reported. */
export interface Reports {
  /** Whether the solver is a function, whose author has never seen the protocol. */
  isFunction?: boolean;
  /** The top-level statements that were skipped. */
  skipped?: SourceError[];
  /** The error that ended it. */
  error?: SourceError;
  /** What would fix that error. */
  fix?: string;
}

/** The solver's own code could have written the line, so any text is made safe to show. */
function textOf(value: unknown): string | undefined {
  if (typeof value !== "string" || value === "") return undefined;
  return shorten(value, MAX_LETTERS).split("\n").map(printable).join("\n");
}

/** Returns `reports` with that of this line added, or undefined if the line is not a report. */
export function addReport(reports: Reports, line: string): Reports | undefined {
  if (!line.startsWith(PREFIX)) return undefined;
  let fields: Record<string, unknown>;
  try {
    fields = Object(JSON.parse(line.slice(PREFIX.length)));
  } catch {
    return undefined;
  }
  if (fields.kind === "function") return { ...reports, isFunction: true };
  const [place, message, missingPackage, fix] = ["place", "message", "missingPackage", "fix"]
    .map((key) => textOf(fields[key]));
  if (!place || !message) return undefined;
  const error = { place, message, ...missingPackage && { missingPackage } };
  if (fields.kind === "failed") return { ...reports, error, fix };
  const { skipped = [] } = reports;
  if (fields.kind !== "needed") {
    return { ...reports, skipped: [...skipped, error].slice(0, MAX_SKIPPED) };
  }
  // It was reported as skipped before, when it was not yet known what the solver uses.
  const others = skipped.filter((earlier) => earlier.place !== place);
  return { ...reports, skipped: [{ ...error, isNeeded: true }, ...others].slice(0, MAX_SKIPPED) };
}
