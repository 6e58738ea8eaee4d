import { warn } from "../platform/terminal.ts";
import { loadWordList } from "../storage/load_word_list.ts";
import type { WordList } from "../words/word_list.ts";

/** Loads the list that `source` names, and tells the user of anything odd in it. */
export async function openWordList(source: string): Promise<WordList> {
  const list = await loadWordList(source);
  list.warnings.forEach(warn);
  return list;
}
