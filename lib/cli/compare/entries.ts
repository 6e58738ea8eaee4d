import { basename } from "@std/path";
import { statOf } from "../../platform/files/files.ts";
import { findProgram, isInterpreter } from "../../platform/process/find_program.ts";
import { WINDOWS } from "../../platform/system.ts";
import { warn } from "../../platform/terminal/terminal.ts";
import { isComplete, type Run } from "../../run/run.ts";
import { builtinIn } from "../../runner/play_run.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { loadSavedRun, splitReference } from "../inputs/saved_run.ts";
import { expandParams, parseParams, type Variant } from "./params.ts";
import { expandWildcards } from "./wildcards.ts";

/** What the user asked to have compared. */
export type Entrant =
  & Variant
  & (
    | { kind: "saved"; run: Run }
    | { kind: "path"; path: string }
    | { kind: "builtin" | "command" }
  );

/** What file managers and archivers leave among the hand-ins. */
const LITTER = /^(?:__MACOSX|Thumbs\.db|desktop\.ini|\.DS_Store)$/i;

/** An interrupted run is nobody's fault, so it can neither be ranked nor be counted as lost. */
export function isRankable(run: Run): boolean {
  return isComplete(run) || run.fault !== null;
}

/** `python3 solver.py --model m.json` is a command, though it ends like a file's name. */
function isSavedRun(label: string): boolean {
  const [file] = splitReference(label);
  const info = statOf(file);
  return /\.json$/i.test(file) && (info ? !info.isDirectory : !/\s/.test(file));
}

function withMatches(variant: Variant): Variant[] {
  const { label } = variant;
  if (!/[*?]/.test(label) || statOf(splitReference(label)[0])) return [variant];
  const matches = expandWildcards(label, WINDOWS);
  if (matches.length > 0) return matches.map((path) => ({ ...variant, label: path }));
  if (/[\s$`]/.test(label)) return [variant]; // A command, whose shell knows what is meant.
  throw new UserError(`no file or folder matches ${quote(label, 200)}. Check the path.`);
}

function classify(variant: Variant): Entrant {
  const { label } = variant;
  if (label.trim() === "") {
    throw new UserError("an entry is empty. Give a command, or leave it out.");
  }
  if (isInterpreter(label)) {
    throw new UserError(
      `the entry ${label} has nothing to run. Put each command in quotation marks, as in ` +
        `"${label} FILE", or give just the file.`,
    );
  }
  if (builtinIn([label])) return { ...variant, kind: "builtin" };
  if (isSavedRun(label)) return { ...variant, kind: "saved", run: loadSavedRun(label).run };
  // The file here is meant, not a program of that name on PATH. On Windows, .exe may be left out.
  const here = (WINDOWS ? /[/\\:]/ : /\//).test(label) ? label : `./${label}`;
  const path = statOf(here) ? here : findProgram(here);
  return path ? { ...variant, kind: "path", path } : { ...variant, kind: "command" };
}

/** The entrants that the arguments name, with parameters filled in and wildcards expanded. */
export function readEntrants(typed: readonly string[], params: readonly string[]): Entrant[] {
  const variants = expandParams(typed, parseParams(params)).flatMap(withMatches)
    .filter(({ label }) => !(statOf(label) && LITTER.test(basename(label))));
  if (variants.length < 2) {
    throw new UserError("a second ENTRY is missing. Add one, such as builtin:frequency.");
  }
  const entrants = variants.map(classify).filter((entrant) => {
    const isCutShort = entrant.kind === "saved" && !isRankable(entrant.run);
    if (isCutShort) warn(`${entrant.label} is of an interrupted run, so it is left out.`);
    return !isCutShort;
  });
  if (entrants.length >= 2) return entrants;
  throw new UserError(
    "fewer than two entries are left to compare. Record the interrupted runs again.",
  );
}

/** The files that the entrants may read, which no export may replace. */
export function filesOf(entrants: readonly Entrant[]): string[] {
  return entrants.flatMap(({ label }) => [
    splitReference(label)[0],
    ...label.split(/[\s"']+/),
    ...Array.from(label.matchAll(/(["'])(.*?)\1/g), ([, , quoted]) => quoted),
  ]);
}
