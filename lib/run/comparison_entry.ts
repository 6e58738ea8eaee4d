import { printable, quote, shorten } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";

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
