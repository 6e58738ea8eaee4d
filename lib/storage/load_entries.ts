import type { EntryList } from "../words/entry.ts";
import { entryListOf } from "../words/entry_list.ts";
import { readList } from "../words/reading.ts";
import { readListText } from "./load_word_list.ts";

/** Loads the list that `source` names, as its author wrote it. Throws a `ListError` if it is none. */
export function loadEntries(source: string, column?: string): EntryList {
  const { text, affixes, guessedEncoding: encoding } = readListText(source);
  const list = entryListOf(readList(text, source, { column, affixes }), source);
  return encoding
    ? { ...list, warnings: [{ kind: "encoding", encoding }, ...list.warnings] }
    : list;
}
