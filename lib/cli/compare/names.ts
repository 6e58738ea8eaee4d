import { basename, resolve } from "@std/path";
import { WINDOWS } from "../../platform/system.ts";
import type { Entrant } from "./entries.ts";

/** What Moodle adds to the student's name in a download of all submissions. */
const MOODLE_SUFFIX = /_\d+_assignsubmission_file_?$/;

/** The part of a path in which alone it differs from the most others, if it does so from any. */
function ownPart(own: readonly string[], all: readonly string[][]): string | undefined {
  const differing = all.filter((other) => other.length === own.length)
    .map((other) => [...own.keys()].filter((at) => own[at] !== other[at]))
    .filter((places) => places.length === 1).flat();
  const byPlace = [...Map.groupBy(differing, (at) => at).values()];
  const [commonest] = byPlace.sort((a, b) => b.length - a.length);
  return commonest && own[commonest[0]];
}

/**
 * A name for each path: what a wildcard stood for, such as `ann` in `class/ann/solver.py`. Paths
 * that are like no other lose only the folders that all of those share.
 */
export function distinctParts(paths: readonly string[]): string[] {
  const all: string[][] = paths.map((path) => resolve(path).split(WINDOWS ? "\\" : "/"));
  const names = all.map((own) => ownPart(own, all));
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
