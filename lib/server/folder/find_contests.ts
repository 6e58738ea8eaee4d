import { join } from "@std/path";
import { sameSetup } from "../../contest/setup.ts";
import { statOf } from "../../platform/files/files.ts";
import { UserError } from "../../text/user_error.ts";
import { CONTEST_PREFIX, ContestFiles } from "./contest_files.ts";
import { namesIn, type RecordGroup, ROUND_PREFIX, RoundFolder } from "./round_folder.ts";

/** The attempts that share a table: those of one round, on one setup. There may be none. */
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

/** Every contest in a results folder, round by round. */
export function findContests(results: string, warn: (message: string) => void): StoredContest[] {
  const named = subfolders(results, ROUND_PREFIX).map((name) => name.slice(ROUND_PREFIX.length));
  return [null, ...named].flatMap((name) => contestsIn(new RoundFolder(results, name), warn));
}
