import { MAX_WORD_LETTERS } from "../core/word_list.ts";
import { normalise } from "../text/casing.ts";
import { hasTooManyItems } from "../text/limits.ts";
import { shorten } from "../text/text.ts";
import { isWordHeading } from "./cells.ts";
import { describeWarning, ListError, type ListWarning, type ProtocolWarning } from "./notices.ts";

/** One item of a list, as its author wrote it. */
export interface WordEntry {
  /** A word or a phrase with its capitals and punctuation: printable, trimmed and in NFC. */
  text: string;
  clue?: string;
  topic?: string;
  /** Its line in the file, counted from 1. */
  line: number;
}

const SKIPS_NAMED = 5;
const TOTAL_ROW = /^(?:total|summe|gesamt|yhteensä)$/;
/** A character that is unusual in a word. Apostrophes, hyphens and end marks are usual. */
const SYMBOL_IN_WORD = /[^\p{L}\p{M}\p{Cf}'’ʼ·‐‑\-.?!¿¡…]/u;
/** Phrases also have commas, brackets and numbers, but not these. */
const SYMBOL_IN_PHRASE = /[/:;|=_<>[\]{}\\@#*]/;
/** Dictionaries have a few such entries, like "3D". A misread file has them in most. */
const SYMBOL_SHARE = 0.1;

/** Whether the first or the last word is one that people write as a label. */
export function isLabel(text: string, position: "first" | "last"): boolean {
  return position === "first" ? isWordHeading(text) : TOTAL_ROW.test(normalise(text));
}

/** Warns of a first or last entry that could be a header, a count or a total. */
export function findLabel(entries: readonly WordEntry[]): ListWarning[] {
  const [first, second, last] = [entries[0], entries[1], entries.at(-1)!];
  const isCount = /^\d+$/.test(first.text) && !/\d/.test(second?.text ?? "0");
  const label = isLabel(first.text, "first") || isCount
    ? first
    : isLabel(last.text, "last") && last;
  return label && !/\p{L}/u.test(label.clue ?? "")
    ? [{ kind: "label", line: label.line, text: label.text }]
    : [];
}

/** Warns if many entries have digits or punctuation, which suggests an unknown form. */
export function findSymbols(
  entries: readonly WordEntry[],
  played: (text: string) => string = (text) => text,
): ListWarning[] {
  const odd = entries.filter(({ text }) =>
    (text.includes(" ") ? SYMBOL_IN_PHRASE : SYMBOL_IN_WORD).test(played(text))
  );
  if (odd.length < SYMBOL_SHARE * entries.length) return [];
  const [{ line, text }] = odd;
  return [{ kind: "symbols", line, text, count: odd.length, total: entries.length }];
}

/** The first few skips in the file's order, and a count of the others. */
export function fewSkips<Skip extends { line: number }>(
  skips: readonly Skip[],
): (Skip | ListWarning)[] {
  const named = skips.toSorted((a, b) => a.line - b.line).slice(0, SKIPS_NAMED);
  const count = skips.length - named.length;
  return count > 0 ? [...named, { kind: "moreSkipped", count }] : named;
}

/** Refuses a list that has no entries, naming its first skip, or one that is too long. */
export function checkEntries(
  entries: readonly WordEntry[],
  skips: readonly (ListWarning | ProtocolWarning)[],
  name: string,
): void {
  if (entries.length === 0) {
    const [first] = skips;
    const cause = first ? `\n${describeWarning(first, name)}` : "";
    const hasSpaces = first?.kind === "unsendable" && first.character === "space";
    const advice = hasSpaces
      ? "\ngallows play takes phrases. If spaces separate the words, give --column all."
      : "";
    throw new ListError({ kind: "empty" }, name, cause + advice);
  }
  const long = entries.find(({ text }) => shorten(text, MAX_WORD_LETTERS) !== text);
  if (!long) return;
  const text = shorten(long.text, MAX_WORD_LETTERS);
  throw new ListError({ kind: "tooLong", line: long.line, text, max: MAX_WORD_LETTERS }, name);
}

/** Finds an unusual character, an empty line or an overlong one. */
const NOT_CLEAN = new RegExp(`[^a-zß-öø-ÿ\\n]|\\n\\n|\\n.{${MAX_WORD_LETTERS + 1}}`);

/** The words of a list that has one lower-case Latin word on each line. This is the fast path. */
export function asCleanList(text: string, name: string): string[] | undefined {
  if (NOT_CLEAN.test(`\n${text}`) || /\.[ct]sv$/i.test(name)) return undefined;
  if (hasTooManyItems(text)) return undefined;
  const words = text.trimEnd().split("\n");
  const hasLabel = isLabel(words[0], "first") || isLabel(words[words.length - 1], "last");
  return words[0] === "" || hasLabel || new Set(words).size < words.length ? undefined : words;
}

/** Whether people could guess `text`: it has a letter. */
export function isGuessable(text: string): boolean {
  return /\p{L}/u.test(text);
}
