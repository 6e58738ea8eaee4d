// Finds the contests in a results folder, and the word lists that they were played on.
import { basename, join } from "@std/path";
import type { Challenge } from "../../../core/run/terms.ts";
import type { ListIdentity } from "../../../core/word_list.ts";
import { BUILT_IN_LISTS, builtInWords, identify, loadWordList } from "../../../lists/store.ts";
import { statOf } from "../../../platform/files.ts";
import { type ChallengeRequest, loadChallenge } from "../../../runner/load_challenge.ts";
import { namesIn } from "../../../site/results_folder.ts";
import { UserError, type Warn } from "../../../text/user_error.ts";
import { sameSetup } from "../round/settings.ts";
import { CONTEST_PREFIX, ContestFiles } from "./contest_files.ts";
import { type RecordGroup, ROUND_PREFIX, RoundFolder } from "./round_folder.ts";

/** The attempts that are ranked together: those of one round, on one setup. There may be none. */
export interface StoredContest extends RecordGroup {
  folder: RoundFolder;
}

function subfolders(path: string, prefix: string): string[] {
  return namesIn(path)
    .filter((name) => name.startsWith(prefix) && statOf(join(path, name))?.isDirectory);
}

function contestsIn(folder: RoundFolder, warn: (message: string) => void): StoredContest[] {
  const groups = folder.loadGroups(warn);
  for (const name of subfolders(folder.path, CONTEST_PREFIX)) {
    try {
      const setup = new ContestFiles(join(folder.path, name)).loadSettings();
      if (!setup || groups.some((group) => sameSetup(group.setup, setup))) continue;
      groups.push({ setup, attempts: [] });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      warn(error.message);
    }
  }
  return groups.map((group) => ({ ...group, folder }));
}

/** Records' names sort by time. A contest with none sorts before every other. */
function byRecord(at: number): (a: StoredContest, b: StoredContest) => number {
  const recordOf = ({ attempts }: StoredContest): string => attempts.at(at)?.record ?? "";
  return (a, b) => Number(recordOf(a) > recordOf(b)) - Number(recordOf(a) < recordOf(b));
}

/** The contest that was played last, if there is any. */
export function latestContest<T extends StoredContest>(contests: readonly T[]): T | undefined {
  return contests.toSorted(byRecord(-1)).at(-1);
}

/** Every contest in a results folder, in the order in which they began. */
export function findContests(results: string, warn: (message: string) => void): StoredContest[] {
  const named = subfolders(results, ROUND_PREFIX).map((name) => name.slice(ROUND_PREFIX.length));
  return [null, ...named].flatMap((name) => contestsIn(new RoundFolder(results, name), warn)).sort(
    byRecord(0),
  );
}

/**
 * Looks for a list by its recorded name: among the built-in lists, then in the working folder, the
 * round's folder and its parent.
 */
async function findByName(
  { name, sha256 }: ListIdentity,
  results: string,
): Promise<readonly string[] | undefined> {
  const paths = [".", results, join(results, "..")].map((folder) => join(folder, basename(name)));
  if (BUILT_IN_LISTS.includes(name)) {
    const words = builtInWords(name);
    if ((await identify(name, words)).sha256 === sha256) return words;
  }
  for (const path of paths.filter((path) => statOf(path)?.isFile)) {
    try {
      const { identity, words } = await loadWordList(path);
      if (identity.sha256 === sha256) return words;
    } catch (error) {
      if (!(error instanceof UserError)) throw error; // A file of that name need not be a list.
    }
  }
}

/** A contest's lists: those that the user names, or the server's copies. Release 1.0 made no copies. */
export async function findLists(
  { folder, setup: { terms }, attempts }: StoredContest,
  files: ContestFiles,
  named: ChallengeRequest | undefined,
  warn: Warn,
): Promise<Challenge | undefined> {
  if (named && attempts.length > 0) {
    const [{ record }] = attempts;
    const saved = { path: join(folder.path, record), run: folder.load(record) };
    return await loadChallenge(named, warn, saved);
  }
  const secrets = await files.loadList("secrets", terms.list, warn) ??
    await findByName(terms.list, folder.path);
  const dictionary = terms.dictionary
    ? await files.loadList("dictionary", terms.dictionary, warn) ??
      await findByName(terms.dictionary, folder.path)
    : secrets;
  return secrets && dictionary && { terms, secrets, dictionary };
}
