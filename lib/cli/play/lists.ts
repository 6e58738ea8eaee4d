// The words that the game plays: the built-in topics, or a list that the user names.
import de from "../../../wordlists/topics/de.tsv" with { type: "text" };
import en from "../../../wordlists/topics/en.tsv" with { type: "text" };
import fi from "../../../wordlists/topics/fi.tsv" with { type: "text" };
import { statOf } from "../../platform/files/files.ts";
import { stderr } from "../../platform/terminal/terminal.ts";
import type { GameList } from "../../play/setup.ts";
import { loadEntries } from "../../storage/load_entries.ts";
import { BUILT_IN_LISTS, loadBuiltInList } from "../../storage/load_word_list.ts";
import { UserError } from "../../text/user_error.ts";
import { unpackEntries } from "../../web/game/page_data.ts";
import { ListError } from "../../words/notices.ts";
import type { Messages } from "./messages/messages.ts";

const TOPICS: Record<string, string> = { de, en, fi };

/** A language's built-in topics. */
export function builtInTopics(code: string): GameList {
  const [_heading, ...entries] = unpackEntries(TOPICS[code].trimEnd());
  return { entries, casing: "standard" };
}

/** A language's topics, and its built-in word list as the dictionary. */
export async function topicsAndDictionary(code: string): Promise<GameList> {
  return { ...builtInTopics(code), dictionary: (await loadBuiltInList(code)).words };
}

/** Loads the list that `source` names. What is odd or wrong in it is said in the user's language. */
export function openList(source: string, column: string | undefined, messages: Messages): GameList {
  if (!BUILT_IN_LISTS.includes(source) && !statOf(source)) {
    throw new UserError(messages.noSuchFile(source));
  }
  try {
    const { entries, casing, warnings } = loadEntries(source, column);
    for (const warning of warnings) {
      stderr.print(`gallows: ${messages.warning}: ${messages.listWarning(warning, source)}`);
    }
    return { entries, casing };
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    throw new UserError(messages.listProblem(error.problem, source));
  }
}
