// The words of a list as solvers get them: in lower case, and with nothing that the protocol lacks.
import { normalise } from "../text/casing.ts";
import { contentLines, splitCells, unquote } from "../text/table.ts";
import { printable } from "../text/text.ts";
import { isText } from "./cells.ts";
import { checkEntries, fewSkips, findLabel, findSymbols, type WordEntry } from "./entry.ts";
import type { ReadOptions } from "./forms/form.ts";
import { ONE_ON_EACH_LINE, TABLE } from "./forms/forms.ts";
import { findMark } from "./forms/table.ts";
import { describeWarning, type ListWarning, type ProtocolWarning } from "./notices.ts";
import { type Reading, readList } from "./reading.ts";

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
    misreadings: options.worksheets ? [] : misreadingsOf(text, reading),
  };
}

// Records name a list by the hash of its words. To tell why one from 1.0 no longer matches, this
// repeats the few ways in which 1.0 misread a file.

function asIn1_0(cells: readonly (string | undefined)[]): string[] {
  return cells.map((cell = "") => cell.toLowerCase().normalize("NFC"))
    .filter((word) => /^[^\s.\ufffd]+$/.test(word) && printable(word) === word);
}

/** The lists of words that 1.0 may have made of `text`. Some may be right, or never have been. */
export function misreadingsOf(text: string, reading: Reading): string[][] {
  const { form, entries, casing, columns, ignored } = reading;
  // It knew no Turkish.
  const isCased = casing === "turkish" || /İ|[iI]\u0307/.test(text);
  const lists = isCased ? [entries.map(({ text }) => text)] : [];
  // It found the same entries in plain lists with no header, and in tables with no clues.
  const isPlain = (form === ONE_ON_EACH_LINE || form === TABLE) && !columns && ignored.length === 0;
  const isSame = isPlain || form === TABLE && columns?.clues.length === 0;
  // And it refused JSON and XML.
  if (isSame || /^\s*(?:[[{]\s*["'[{]|<[?!a-z])/i.test(text)) return lists.map(asIn1_0);

  const lines = contentLines(text);
  const mark = findMark(lines);
  // It took each line for a word, with its count, its flags or its clue.
  if (!mark) return [...lists, lines.map(({ text }) => unquote(text.trim()))].map(asIn1_0);
  // Or it cut the lines into cells, and took those of the last line, or one from each.
  const rows = lines.map(({ text }) => splitCells(text, mark).filter(isText));
  const column = rows.map((cells) => mark === " " ? cells.join(" ") : cells[0]);
  return [...lists, rows.at(-1)!, column, column.slice(1)].map(asIn1_0);
}
