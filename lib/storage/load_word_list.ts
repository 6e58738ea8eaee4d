import { basename } from "@std/path";
import de from "../../wordlists/de.txt" with { type: "text" };
import en from "../../wordlists/en.txt" with { type: "text" };
import fi from "../../wordlists/fi.txt" with { type: "text" };
import { readText, statOf } from "../platform/files.ts";
import { sha256 } from "../platform/sha256.ts";
import { casingOf } from "../text/casing.ts";
import type { DecodedText } from "../text/decode_text.ts";
import { contentLines } from "../text/table.ts";
import type { EntryList } from "../words/entry.ts";
import { findEntries } from "../words/word_column.ts";
import { type ListIdentity, parseWordList, type WordList } from "../words/word_list.ts";

const BUILT_IN = new Map<string, string>([["fi", fi], ["de", de], ["en", en]]);

/** The names of the lists inside the executable. */
export const BUILT_IN_LISTS: readonly string[] = [...BUILT_IN.keys()];

/** A list, and what the user should know about how it was read. */
export interface LoadedList extends WordList {
  warnings: readonly string[];
}

/** What a record calls these words. */
export async function identify(name: string, words: readonly string[]): Promise<ListIdentity> {
  const hash = await sha256(new TextEncoder().encode(`${words.join("\n")}\n`));
  return { name, size: words.length, sha256: hash };
}

async function listFrom(decoded: DecodedText, source: string): Promise<LoadedList> {
  const { words, warnings } = parseWordList(decoded.text, source);
  const identity = await identify(basename(source), words);
  return { identity, words, warnings: [...decoded.warnings, ...warnings] };
}

/** One of {@link BUILT_IN_LISTS}, whatever files there are. */
export function loadBuiltInList(name: string): Promise<LoadedList> {
  return listFrom({ text: BUILT_IN.get(name)!, warnings: [] }, name);
}

/** Loads the list that `source` names: a file or, if there is none, a built-in list. */
export function loadWordList(source: string, _column?: string): Promise<LoadedList> {
  const found = statOf(source);
  if (BUILT_IN.has(source) && (!found || found.isDirectory)) return loadBuiltInList(source);
  return listFrom(readText(source, "the word list"), source);
}

/** The entries of a file or a built-in list, as written. Throws a `ListError` if it has none. */
export function loadEntries(source: string, _column?: string): EntryList {
  const isBuiltIn = BUILT_IN.has(source) && !statOf(source)?.isFile;
  const text = isBuiltIn ? BUILT_IN.get(source)! : readText(source, "the word list").text;
  const entries = findEntries(contentLines(text.normalize("NFC")), source, () => {})
    .map(({ number, text }) => ({ text, line: number }));
  return { entries, casing: casingOf(entries.map(({ text }) => text)), warnings: [] };
}
