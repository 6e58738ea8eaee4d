import { warn } from "../../platform/terminal/terminal.ts";
import { type ListText, readListText, wordListOf } from "../../storage/load_word_list.ts";
import { ListError } from "../../words/notices.ts";
import type { WordList } from "../../words/word_list.ts";
import type { Arguments, Option } from "../options/arguments.ts";

/** For every command that reads a word list. */
export const COLUMN_OPTION: Option = {
  name: "column",
  value: "C",
  help: "the words' column (number, heading, all, line)",
};

async function open(file: ListText, source: string, column?: string): Promise<WordList> {
  const list = await wordListOf(file, source, column);
  list.warnings.forEach(warn);
  return list;
}

/** Loads the list that `source` names, as `--column` says, and warns of anything odd in it. */
export function openWordList(source: string, args?: Arguments): Promise<WordList> {
  return open(readListText(source), source, args?.text("column"));
}

/** The same for a command's second list, to which `--column` applies only if it has that column. */
export async function openSecondList(source: string, args: Arguments): Promise<WordList> {
  const file = readListText(source);
  try {
    return await open(file, source, args.text("column"));
  } catch (error) {
    if (!(error instanceof ListError && error.problem.kind === "noSuchColumn")) throw error;
    return await open(file, source);
  }
}
