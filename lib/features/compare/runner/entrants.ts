// Finds out what each entry of a comparison is, and what to call it.
import { basename, resolve, SEPARATOR } from "@std/path";
import { isComplete, type Run } from "../../../core/run/run.ts";
import { extensionOf, headOf, statOf } from "../../../platform/files.ts";
import { linkStatOf } from "../../../platform/folders.ts";
import { findProgram, hasFolder, isInterpreter } from "../../../platform/process/program.ts";
import { expandWildcards } from "../../../platform/wildcards.ts";
import { filesInCommand, splitFunction } from "../../../runner/functions/reference.ts";
import { builtinIn } from "../../../runner/play_run.ts";
import { loadSavedRun, splitReference } from "../../../runner/records.ts";
import { quote } from "../../../text/text.ts";
import { UserError, type Warn } from "../../../text/user_error.ts";
import { expandParams, parseParams, type Variant } from "../params.ts";

/** A file or a folder that is to be played. */
export interface PathEntrant extends Variant {
  kind: "path";
  path: string;
  /** The function to call in it, if it is not a program. */
  call?: string;
}

/** What the user asked to have compared. */
export type Entrant =
  | PathEntrant
  | Variant & ({ kind: "saved"; run: Run } | { kind: "builtin" | "command" });

/** An entry. If a wildcard matched it, `found` is the path by which it can be opened. */
type Matched = Variant & { found?: string };

/** What file managers and archivers leave among the hand-ins. */
const JUNK = /^(?:__MACOSX|Thumbs\.db|desktop\.ini|\.DS_Store)$/i;

const RECORD_HEAD_BYTES = 65_536;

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

/** Whether a JSON file is not a Gallows record, such as a solver's cache. */
function isOtherJson({ label, found = label }: Matched): boolean {
  if (extensionOf(label) !== "json" || !statOf(found)?.isFile) return false;
  // PowerShell may have saved a record as UTF-16.
  const head = headOf(found, RECORD_HEAD_BYTES).replaceAll("\0", "");
  return !/"(?:format|sha256|guesses|entries)"\s*:/.test(head);
}

function withMatches(variant: Variant): Matched[] {
  const { label } = variant;
  if (!/[*?]/.test(label) || linkStatOf(splitReference(label)[0])) return [variant];
  const pattern = splitFunction(label)?.path ?? label;
  const matches = expandWildcards(pattern).map(({ shown, path }) => {
    return { ...variant, label: shown + label.slice(pattern.length), found: path };
  });
  if (matches.length > 0) return matches;
  if (/[\s$`]/.test(label)) return [variant]; // A command: its shell expands the wildcard.
  throw new UserError(`no file or folder matches ${quote(label, 200)}. Check the path.`);
}

async function classify(
  { found, ...variant }: Matched,
  call: string | undefined,
): Promise<Entrant> {
  const { label } = variant;
  // Whatever its name, an existing file is never treated as a command.
  if (linkStatOf(found ?? label) && !statOf(found ?? label)) {
    return { ...variant, kind: "path", path: found ?? label };
  }
  if (found && !linkStatOf(splitFunction(label)?.path ?? label)) {
    if (extensionOf(label) === "json") {
      return { ...variant, kind: "saved", run: (await loadSavedRun(found)).run };
    }
    return { ...variant, kind: "path", path: found, call: splitFunction(label)?.name ?? call };
  }
  // The shell has expanded a wildcard to a name that cannot be opened, and must not be run.
  if (label.includes("\ufffd") && !statOf(label)) {
    throw new UserError(
      `the name ${
        quote(label, 200)
      } is not UTF-8. Put the wildcard that finds it in quotation marks.`,
    );
  }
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
  if (isSavedRun(label)) return { ...variant, kind: "saved", run: (await loadSavedRun(label)).run };
  const named = splitFunction(label);
  if (named && statOf(named.path)) {
    return { ...variant, kind: "path", path: named.path, call: named.name };
  }
  // The file here is meant, not a program of that name on PATH. On Windows, .exe may be left out.
  const here = hasFolder(label) ? label : `./${label}`;
  const path = statOf(here) ? here : findProgram(here);
  return path ? { ...variant, kind: "path", path, call } : { ...variant, kind: "command" };
}

/**
 * The entrants that the arguments name, with parameters filled in and wildcards expanded. With
 * `call`, each file or folder is played by its function of that name.
 */
export async function readEntrants(
  typed: readonly string[],
  params: readonly string[],
  warn: Warn,
  call?: string,
): Promise<Entrant[]> {
  const all = expandParams(typed, parseParams(params)).flatMap(withMatches)
    .filter(({ label }) => !(statOf(label) && JUNK.test(basename(label))));
  const strays = all.filter(isOtherJson);
  // If fewer than two entries would remain, keep the JSON files: their load errors say more.
  const variants = all.length - strays.length < 2
    ? all
    : all.filter((one) => !strays.includes(one));
  if (variants !== all) {
    for (const { label } of strays) warn(`${label} is not a saved run, so it is left out.`);
  }
  if (variants.length < 2) {
    throw new UserError("a second ENTRY is missing. Add one, such as builtin:frequency.");
  }
  const entrants = (await Promise.all(variants.map((variant) => classify(variant, call)))).filter(
    (entrant) => {
      const isCutShort = entrant.kind === "saved" && !isRankable(entrant.run);
      if (isCutShort) warn(`${entrant.label} is an interrupted run, so it is left out.`);
      return !isCutShort;
    },
  );
  if (entrants.length >= 2) return entrants;
  throw new UserError(
    "fewer than two entries are left to compare. Record the interrupted runs again.",
  );
}

/** The files that the entrants may read, which no export may replace. */
export function filesOf(entrants: readonly Entrant[]): string[] {
  return entrants.flatMap(({ label }) => [
    splitReference(label)[0],
    ...filesInCommand([label]),
    ...label.split(/[\s"']+/),
    ...Array.from(label.matchAll(/(["'])(.*?)\1/g), ([, , quoted]) => quoted),
  ]);
}

/** What Moodle adds to the student's name in a download of all submissions. */
const MOODLE_SUFFIX = /_\d+_assignsubmission_file_?$/;

/**
 * The path segment that identifies `own`. Among the paths that differ from it in exactly one
 * segment, this is the segment that differs most often. Undefined if there is no such path.
 */
function distinguishingSegment(
  own: readonly string[],
  all: readonly string[][],
): string | undefined {
  const differing = all.filter((other) => other.length === own.length)
    .map((other) => [...own.keys()].filter((at) => own[at] !== other[at]))
    .filter((places) => places.length === 1).flat();
  const byPlace = [...Map.groupBy(differing, (at) => at).values()];
  const [commonest] = byPlace.sort((a, b) => b.length - a.length);
  return commonest && own[commonest[0]];
}

/**
 * A name for each path: what a wildcard stood for, such as `ann` in `class/ann/solver.py`. Paths
 * that fit no such pattern only lose the leading folders that they all share.
 */
export function distinctParts(paths: readonly string[]): string[] {
  const all: string[][] = paths.map((path) => resolve(path).split(SEPARATOR));
  const names = all.map((own) => distinguishingSegment(own, all));
  const unlike = all.filter((_, at) => names[at] === undefined);
  const isShared = (part: string, at: number): boolean =>
    unlike.every((other) => at < other.length - 1 && other[at] === part);
  return all.map((own, at) => {
    const parts = names[at]
      ? [names[at]]
      : own.slice(own.findIndex((part, at) => !isShared(part, at)));
    return parts.map((part) => part.replace(MOODLE_SUFFIX, "")).join("/");
  });
}

/**
 * The name of each row. A hand-in uses its own name. A saved run uses its player's, followed by the
 * file's name unless a server chose that. If two names are the same, the rows show what was typed.
 */
export function nameEntrants(entrants: readonly Entrant[]): string[] {
  // If a name is not UTF-8, `path` is a temporary link, so the label is used.
  const paths = entrants.flatMap((entrant) =>
    entrant.kind !== "path"
      ? []
      : [entrant.label.includes(entrant.path.replace(/^\.\//, "")) ? entrant.path : entrant.label]
  );
  const handIns = distinctParts(paths);
  const names = entrants.map((entrant) => {
    if (entrant.kind === "path") return handIns.shift() || entrant.label;
    if (entrant.kind !== "saved" || entrant.run.player === "") return entrant.label;
    const { player, command } = entrant.run;
    return command.length === 0 ? player : `${player} (${basename(entrant.label)})`;
  });
  return entrants.map((entrant, at) => {
    if (names.indexOf(names[at]) === names.lastIndexOf(names[at])) return names[at];
    const player = entrant.kind === "saved" && entrant.run.player;
    return player ? `${player} (${entrant.label})` : entrant.label;
  });
}
