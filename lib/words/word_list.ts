// The words of a list as solvers get them: in lower case, and with nothing that the protocol lacks.
import { normalise } from "../text/text.ts";
import type { Entry } from "./entry.ts";
import type { ReadOptions } from "./forms/form.ts";
import { misreadingsOf } from "./misreadings.ts";
import { describeWarning, type ListWarning, type ProtocolWarning } from "./notices.ts";
import { checkEntries, fewSkips, findLabel, findSymbols } from "./oddities.ts";
import { type Reading, readList } from "./reading.ts";

/** What tells one list from another in a run record. */
export interface ListIdentity {
  name: string;
  size: number;
  /** Of the normalised words, each followed by a newline: for a clean file, the file's own. */
  sha256: string;
}

/** A list that is ready to play. */
export interface WordList {
  identity: ListIdentity;
  words: readonly string[];
  /** The hashes that 1.0 may have given its file by misreading it. */
  misreadHashes?: readonly string[];
}

/** The words of a list in their order, and what the user should know about them. */
export interface ParsedWords {
  words: string[];
  warnings: string[];
  /** The other words that 1.0 may have found in the same text. */
  misreadings: string[][];
}

/** An entry that only people can play. */
export type Unsendable = Extract<ProtocolWarning, { kind: "unsendable" }>;

/** Parts the entries that solvers can be given, in lower case, from the others. */
export function sendable({ entries, casing }: Reading): { words: Entry[]; others: Unsendable[] } {
  const words: Entry[] = [];
  const others: Unsendable[] = [];
  for (const { text, line } of entries) {
    const character = text.includes(" ") ? "space" : text.includes(".") && "dot";
    if (character) others.push({ kind: "unsendable", character, line, text });
    else words.push({ text: normalise(text, casing), line });
  }
  return { words, others };
}

/** Labels, punctuation and duplicates among words that are played all the same. */
export function findOddities(words: readonly Entry[]): (ListWarning | ProtocolWarning)[] {
  const found: (ListWarning | ProtocolWarning)[] = findLabel(words);
  const joined = words.find(({ text }) => /[,;|"]/.test(text));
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
    misreadings: misreadingsOf(text, reading),
  };
}
