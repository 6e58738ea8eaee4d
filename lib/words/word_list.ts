import { contentLines, type Line } from "../text/table.ts";
import { counted, normalise, printable, quote, shorten } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { findEntries, isWordHeading } from "./word_column.ts";

/** The longest word that a list may hold, in letters. */
export const MAX_WORD_LETTERS = 256;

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
}

/** The words of a list in their order, and what the user should know about them. */
export interface ParsedWords {
  words: string[];
  warnings: string[];
}

const SKIPS_NAMED = 5;
const TOTAL_ROW = /^(?:total|summe|gesamt|yhteensä)$/;

/** Finds an unusual character, an empty line or an overlong one. */
const NOT_CLEAN = new RegExp(`[^a-zß-öø-ÿ\\n]|\\n\\n|\\n.{${MAX_WORD_LETTERS + 1}}`);

/** Lower-case Latin words alone, one on each line. Most lists are this, and need no closer look. */
function asCleanList(text: string): string[] | undefined {
  if (NOT_CLEAN.test(`\n${text}`)) return undefined;
  const words = text.trimEnd().split("\n");
  const hasLabel = isWordHeading(words[0]) || TOTAL_ROW.test(words[words.length - 1]);
  return words[0] === "" || hasLabel || new Set(words).size < words.length ? undefined : words;
}

function whyUnplayable(word: string): string | undefined {
  if (/\s/.test(word)) return "the protocol cannot carry a space";
  if (word.includes(".")) return "the protocol cannot carry a dot";
  if (printable(word) !== word) return "it has a control character";
  return word.includes("\ufffd") ? "it has a letter that was lost in a conversion" : undefined;
}

function describeOddities(entries: readonly Line[], name: string): string[] {
  const warnings: string[] = [];
  const at = ({ number, text }: Line): string => `${name}, line ${number}: ${quote(text)}`;
  const [first, last] = [entries[0], entries[entries.length - 1]];
  const label = isWordHeading(first.text) ? first : TOTAL_ROW.test(last.text) && last;
  if (label) warnings.push(`${at(label)} is played as a word. If it is a label, start it with #.`);
  const joined = entries.find(({ text }) => /[,;|"]/.test(text));
  if (joined) warnings.push(`${at(joined)} is played as one word, punctuation included.`);
  const seen = new Set<string>();
  const repeated = entries.filter(({ text }) => seen.size === seen.add(text).size);
  if (repeated.length > 0) {
    warnings.push(
      `${at(repeated[0])} is a duplicate. Duplicates are kept (${repeated.length} in all), ` +
        "so a word can come twice in a run.",
    );
  }
  return warnings;
}

/** Reads the words from a list's text. `name` is for messages. */
export function parseWordList(text: string, name: string): ParsedWords {
  const clean = asCleanList(text);
  if (clean) return { words: clean, warnings: [] };
  if (/^\s*\{\s*"format"/.test(text)) {
    throw new UserError(`${name} is a run record, not a word list. The word list comes first.`);
  }
  if (/^\s*(?:[[{]\s*["'[{]|<[?!a-z]|\{\\rtf)/i.test(text)) {
    throw new UserError(`${name} looks like JSON or markup. Save it with one word on each line.`);
  }

  const skipped: { line: Line; reason: string }[] = [];
  const entries: Line[] = [];
  const skipRow = (line: Line): void =>
    void skipped.push({ line, reason: "it looks like a title or a header" });
  for (const line of findEntries(contentLines(text), name, skipRow)) {
    const word = normalise(shorten(line.text, 4 * MAX_WORD_LETTERS));
    const reason = whyUnplayable(word);
    if (reason) skipped.push({ line, reason });
    else if (shorten(word, MAX_WORD_LETTERS) === word) entries.push({ ...line, text: word });
    else {
      throw new UserError(
        `${name}, line ${line.number}: ${quote(word, 20)} is longer than ${MAX_WORD_LETTERS} ` +
          "letters. Put one word on each line.",
      );
    }
  }

  const warnings = skipped.slice(0, SKIPS_NAMED).map(({ line, reason }) =>
    `${name}, line ${line.number}: skipped ${quote(line.text.trim())}, as ${reason}.`
  );
  if (entries.length === 0) {
    const cause = warnings.length > 0 ? `\n${warnings[0]}` : "";
    throw new UserError(`${name} has no words. Put one word on each line.${cause}`);
  }
  if (skipped.length > SKIPS_NAMED) {
    warnings.push(`${name}: skipped ${counted(skipped.length - SKIPS_NAMED, "more line")}.`);
  }
  return {
    words: entries.map(({ text }) => text),
    warnings: [...warnings, ...describeOddities(entries, name)],
  };
}
