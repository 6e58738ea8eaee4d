// The words of a list as solvers get them: in lower case, and with nothing that the protocol lacks.
import { normalise } from "../text/casing.ts";
import { checkEntries, fewSkips, findLabel, findSymbols, type WordEntry } from "./entry.ts";
import type { ReadOptions } from "./forms/form.ts";
import { describeWarning, type ListWarning, type ProtocolWarning } from "./notices.ts";
import { type Reading, readList } from "./reading.ts";

/** The words of a list in their order, and what the user should know about them. */
export interface ParsedWords {
  words: string[];
  warnings: string[];
}

/** An entry that only people can play. */
export type Unsendable = Extract<ProtocolWarning, { kind: "unsendable" }>;

/** Parts the entries that solvers can be given, in lower case, from the others. */
export function sendable(
  { entries, casing }: Reading,
): { words: WordEntry[]; others: Unsendable[] } {
  const words: WordEntry[] = [];
  const others: Unsendable[] = [];
  for (const { text, line } of entries) {
    const character = text.includes(" ") ? "space" : text.includes(".") && "dot";
    if (character) others.push({ kind: "unsendable", character, line, text });
    else words.push({ text: normalise(text, casing), line });
  }
  return { words, others };
}

/** Labels, punctuation and duplicates among words that are played all the same. */
export function findOddities(words: readonly WordEntry[]): (ListWarning | ProtocolWarning)[] {
  const found: (ListWarning | ProtocolWarning)[] = findLabel(words);
  // An entry with a space is only the game's, where "ager, agri m." is a word and its note.
  const joined = words.find(({ text }) => /[,;|"]/.test(text) && !text.includes(" "));
  if (joined) found.push({ kind: "joined", ...joined });
  // One entry is not worth two warnings.
  const isNews = (warning: ListWarning): boolean =>
    warning.kind === "symbols" &&
    (warning.count > 1 || !found.some((told) => "text" in told && told.text === warning.text));
  found.push(...findSymbols(words).filter(isNews));
  const seen = new Set<string>();
  const repeated = words.filter(({ text }) => seen.size === seen.add(text).size);
  if (repeated.length > 0) {
    found.push({ kind: "duplicate", ...repeated[0], count: repeated.length });
  }
  return found;
}

/** Reads the words from a list's text. `name` is its path, which messages show. */
export function parseWordList(text: string, name: string, options: ReadOptions = {}): ParsedWords {
  const reading = readList(text, name, options);
  const { words, others } = sendable(reading);
  const skips = fewSkips([...reading.skipped, ...others]);
  checkEntries(words, skips, name);
  return {
    words: words.map(({ text }) => text),
    warnings: [...skips, ...reading.warnings, ...findOddities(words)]
      .map((warning) => describeWarning(warning, name)),
  };
}
