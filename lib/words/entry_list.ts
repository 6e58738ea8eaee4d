import type { EntryList } from "./entry.ts";
import { checkEntries, fewSkips, findLabel, findSymbols } from "./oddities.ts";
import type { Reading, Skip } from "./reading.ts";

/** Whether people could guess `text`: it has a letter. */
export function isGuessable(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** The entries that people can play. `name` is for messages. */
export function entryListOf(reading: Reading, name: string): EntryList {
  const entries = reading.entries.filter(({ text }) => isGuessable(text));
  const letterless = reading.entries.filter(({ text }) => !isGuessable(text))
    .map(({ line, text }): Skip => ({ kind: "skipped", reason: "noWord", line, text }));
  const skips = fewSkips([...reading.skipped, ...letterless]);
  checkEntries(entries, skips, name);
  const warnings = [...skips, ...reading.warnings, ...findLabel(entries), ...findSymbols(entries)];
  return { entries, casing: reading.casing, warnings };
}
