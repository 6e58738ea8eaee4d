// The words that the game plays: the built-in topics, or a list that the user names.
import de from "../../../wordlists/topics/de.tsv" with { type: "text" };
import en from "../../../wordlists/topics/en.tsv" with { type: "text" };
import fi from "../../../wordlists/topics/fi.tsv" with { type: "text" };
import { type EntryList, entryListOf, readingOf } from "../../lists/reading.ts";
import { builtInWords, readListText, withAnswers } from "../../lists/store.ts";
import type { LanguageCode } from "../../text/languages.ts";
import { type GameList, unpackEntries } from "./logic/setup.ts";

const TOPICS: Record<LanguageCode, string> = { de, en, fi };

/** A language's built-in topics. */
export function builtInTopics(code: LanguageCode): GameList {
  const [_heading, ...entries] = unpackEntries(TOPICS[code].trimEnd());
  return { entries, casing: "standard", isBuiltIn: true };
}

/** A language's topics, and its built-in word list as the dictionary. */
export function topicsAndDictionary(code: LanguageCode): GameList {
  return { ...builtInTopics(code), dictionary: builtInWords(code) };
}

/**
 * Loads the list that `source` names, as its author wrote it. Throws a `ListError` if it is not a
 * usable word list.
 */
export async function loadEntries(source: string, column?: string): Promise<EntryList> {
  const file = await readListText(source);
  return withAnswers(
    source,
    column,
    (column) => entryListOf(readingOf(file, source, { column }), source),
  );
}
