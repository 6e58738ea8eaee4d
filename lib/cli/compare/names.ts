import { basename, resolve } from "@std/path";
import { WINDOWS } from "../../platform/system.ts";
import type { Entrant } from "./entries.ts";

/** What Moodle adds to the student's name in a download of all submissions. */
const MOODLE_SUFFIX = /_\d+_assignsubmission_file_?$/;

/** Each path without what all of them start or end with: `ann` for `class/ann/solver.py`. */
export function distinctParts(paths: readonly string[]): string[] {
  let parts: string[][] = paths.map((path) =>
    resolve(path).split(WINDOWS ? "\\" : "/").filter(Boolean)
  );
  const allShare = (at: number): boolean =>
    parts.every((own) => own.length > 1 && own.at(at) === parts[0].at(at));
  while (parts.length > 0 && allShare(0)) parts = parts.map((own) => own.slice(1));
  while (parts.length > 0 && allShare(-1)) parts = parts.map((own) => own.slice(0, -1));
  return parts.map((own) => own.map((part) => part.replace(MOODLE_SUFFIX, "")).join("/"));
}

/**
 * What each row is called. A hand-in has its own name, and a saved run its player's. The name of a
 * saved run's file follows, unless a server chose it. Rows that would be alike say what was typed.
 */
export function nameEntrants(entrants: readonly Entrant[]): string[] {
  const paths = entrants.flatMap((entrant) => entrant.kind === "path" ? [entrant.path] : []);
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
