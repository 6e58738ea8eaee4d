import { basename, join } from "@std/path";
import { statOf } from "../../platform/files/files.ts";
import type { Challenge } from "../../run/terms.ts";
import type { ContestFiles } from "../../server/folder/contest_files.ts";
import type { StoredContest } from "../../server/folder/find_contests.ts";
import { BUILT_IN_LISTS, loadBuiltInList, loadWordList } from "../../storage/load_word_list.ts";
import { UserError } from "../../text/user_error.ts";
import type { ListIdentity } from "../../words/word_list.ts";
import { loadChallenge } from "../inputs/challenge.ts";
import type { Arguments } from "../options/arguments.ts";

/** Looks for a list by its recorded name: built in, or here, in or beside the results folder. */
async function findByName(
  { name, sha256 }: ListIdentity,
  results: string,
): Promise<readonly string[] | undefined> {
  const paths = [".", results, join(results, "..")].map((folder) => join(folder, basename(name)));
  const loaders = [
    ...BUILT_IN_LISTS.includes(name) ? [() => loadBuiltInList(name)] : [],
    ...paths.filter((path) => statOf(path)?.isFile).map((path) => () => loadWordList(path)),
  ];
  for (const load of loaders) {
    try {
      const { identity, words } = await load();
      if (identity.sha256 === sha256) return words;
    } catch (error) {
      if (!(error instanceof UserError)) throw error; // A file of that name need not be a list.
    }
  }
}

/** A contest's lists: from `--words`, or the server's copies. Release 1.0 made no copies. */
export async function findLists(
  { folder, setup: { terms }, attempts }: StoredContest,
  files: ContestFiles,
  args: Arguments,
): Promise<Challenge | undefined> {
  const source = args.text("words");
  if (source !== undefined && attempts.length > 0) {
    const [{ record }] = attempts;
    const saved = { path: join(folder.path, record), run: folder.load(record) };
    return await loadChallenge(source, args, saved);
  }
  const secrets = await files.loadList("secrets", terms.list) ??
    await findByName(terms.list, folder.path);
  const dictionary = terms.dictionary
    ? await files.loadList("dictionary", terms.dictionary) ??
      await findByName(terms.dictionary, folder.path)
    : secrets;
  return secrets && dictionary && { terms, secrets, dictionary };
}
