import { warn } from "../platform/terminal.ts";
import { loadWordList } from "../storage/load_word_list.ts";
import type { WordList } from "../words/word_list.ts";
import type { Arguments, Option } from "./options.ts";

/** For every command that reads a word list. */
export const COLUMN_OPTION: Option = {
  name: "column",
  value: "C",
  help: "where the words are: number, heading, all or line",
};

/** Loads the list that `source` names, as `--column` says, and warns of anything odd in it. */
export async function openWordList(source: string, args?: Arguments): Promise<WordList> {
  const list = await loadWordList(source, args?.text("column"));
  list.warnings.forEach(warn);
  return list;
}
