// The words of a list as solvers get them: in lower case, and without spaces or dots.
import { normalise } from "../text/casing.ts";
import {
  asCleanList,
  checkEntries,
  fewSkips,
  findLabel,
  findSymbols,
  type WordEntry,
} from "./entry.ts";
import { makeList } from "./forms/declared.ts";
import type { ReadOptions } from "./forms/form.ts";
import { describeWarning, ListError, type ListWarning, type ProtocolWarning } from "./notices.ts";
import { type Reading, readList } from "./reading.ts";

/** The words of a list in their order, and what the user should know about them. */
export interface ParsedWords {
  words: string[];
  warnings: string[];
}

/** An entry that only people can play. */
export type Unsendable = Extract<ProtocolWarning, { kind: "unsendable" }>;

/** Separates the entries that solvers can be given, in lower case, from the others. */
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

/** Warns of labels, punctuation and duplicates among the words that are played. */
export function findOddities(words: readonly WordEntry[]): (ListWarning | ProtocolWarning)[] {
  const found: (ListWarning | ProtocolWarning)[] = findLabel(words);
  // Only the game plays an entry with a space, and it reads "ager, agri m." as a word and a note.
  const joined = words.find(({ text }) => /[,;|"]/.test(text) && !text.includes(" "));
  if (joined) found.push({ kind: "joined", ...joined });
  // One entry is not worth two warnings.
  const isNew = (warning: ListWarning): boolean =>
    warning.kind === "symbols" &&
    (warning.count > 1 || !found.some((other) => "text" in other && other.text === warning.text));
  found.push(...findSymbols(words).filter(isNew));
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

/**
 * The text of a file called `name` that gives these words back. It has just a word on each line,
 * which any program can read, unless that would be misread.
 */
export function makeWordFile(words: readonly string[], name: string): string {
  const plain = `${words.join("\n")}\n`;
  try {
    const read = asCleanList(plain, name) ?? parseWordList(plain, name).words;
    if (`${read.join("\n")}\n` === plain) return plain;
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
  }
  return makeList(words.map((text) => ({ text })));
}
