// Several runs side by side: what each entrant did, and how to find one again in a saved file.
import { printable, quote, shorten } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { Random } from "../random.ts";
import { plannedGames, type Run } from "./run.ts";
import type { SkillResult } from "./statistics.ts";

/** An entry of a comparison's JSON, not yet checked. */
type StoredEntry = Record<string, unknown>;

const ENTRIES_SHOWN = 8;

function listEntries(entries: readonly StoredEntry[], among: readonly StoredEntry[]): string {
  const rows = entries.slice(0, ENTRIES_SHOWN).map((entry) =>
    `\n  ${among.indexOf(entry) + 1}  ${printable(shorten(String(entry.entry), 60))}`
  );
  return rows.join("") + (entries.length > ENTRIES_SHOWN ? "\n  …" : "");
}

/** The entry that `wanted` names: by its row from 1, or by its label, name or player. */
export function pickEntry(
  entries: readonly StoredEntry[],
  file: string,
  wanted: string | undefined,
): StoredEntry {
  const matches = wanted === undefined ? [] : [
    entries.filter((_, at) => String(at + 1) === wanted),
    entries.filter(({ entry }) => entry === wanted),
    entries.filter(({ name }) => name === wanted),
    entries.filter(({ player }) => player === wanted),
  ].find((found) => found.length > 0) ?? [];
  if (matches.length === 1) return matches[0];
  const problem = wanted === undefined
    ? "is a comparison of several runs"
    : `has ${matches.length === 0 ? "no" : "more than one"} entry called ${quote(wanted)}`;
  throw new UserError(
    `${file} ${problem}. Name one by its row or its name, as in ${file}#1:` +
      listEntries(matches.length > 0 ? matches : entries, entries),
  );
}

/** What entries can be ranked by. */
export const MEASURES = ["score", "skill"] as const;

export type Measure = typeof MEASURES[number];

/** The values of parameters that were filled into an entry. */
export interface ParamValues {
  /** The entry as it was typed. */
  template: string;
  values: ReadonlyMap<string, string>;
}

/** A run in a comparison. */
export interface PlayedEntrant {
  /** What the user typed for it. */
  label: string;
  /** What its row is called. */
  name: string;
  run: Run;
  /** Left out if the run was not judged. */
  skill?: SkillResult;
  setting?: ParamValues;
  /** A short label for its fault, if there was no solver to launch. */
  neverStarted?: "did not build" | "cannot run" | "no program";
  /** Why it could not be launched. `cause` includes the fix. */
  obstacle?: { kind: "noProgram" | "computer" | "other"; cause: string };
  /** The files that it wrote in a temporary copy of its folder, which has since been deleted. */
  discarded?: readonly string[];
  /** The student and their mark, when a class is being marked. */
  student?: {
    name: string;
    id: string;
    late: boolean;
    mark: number | null;
    /** Why the run could not be marked: a fixed phrase, and a line with the particulars. */
    reason: string | null;
    detail: string | null;
    /** The file, or the function in it, that was played. */
    played: string | null;
    notes: readonly string[];
  };
}

/** Removes one occurrence of each of `taken` from `words`. A list may have a word twice. */
function without(words: readonly string[], taken: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const word of taken) left.set(word, (left.get(word) ?? 0) + 1);
  return words.filter((word) => {
    const times = left.get(word) ?? 0;
    if (times > 0) left.set(word, times - 1);
    return times === 0;
  });
}

/**
 * Fills in the words that a server never revealed, so that the runs can be compared. They are taken
 * from another run that includes all of this run's words, if there is one. Any still missing are
 * drawn from `secrets`: which ones does not matter, since a run that ended in a fault loses them
 * all.
 */
export function fillUnrevealed(runs: readonly Run[], secrets: readonly string[]): Run[] {
  const fullestFirst = runs.toSorted((a, b) => b.words.length - a.words.length);
  return runs.map((run) => {
    const { unrevealed, ...revealed } = run;
    if (!unrevealed) return run;
    const count = plannedGames(run);
    const fits = (other: Run): boolean =>
      plannedGames(other) === count && without(run.words, other.words).length === 0;
    const known = fullestFirst.find(fits)!.words;
    const unplayed = without(secrets, known);
    const missing = Math.min(count - known.length, unplayed.length);
    const all = [...known, ...new Random(0n).sample(unplayed, missing)];
    return { ...revealed, words: [...run.words, ...without(all, run.words)] };
  });
}
