import { join } from "@std/path";
import { fileStem } from "../../../cli/outputs.ts";
import type { Run } from "../../../core/run/run.ts";
import { makeRunJson, parseRunJson } from "../../../core/run/run_format.ts";
import { checkWritable, readStored, replaceFile, statOf } from "../../../platform/files.ts";
import { Limiter } from "../../../platform/waiting.ts";
import { claimResultsFolder, isLocked, LOCK_FILE, namesIn } from "../../../site/results_folder.ts";
import { UserError } from "../../../text/user_error.ts";
import { type AttemptSummary, summarise } from "../round/attempt_summary.ts";
import { type Setup, setupKey, setupOf } from "../round/settings.ts";

/** A named round has a folder of its own, whose name starts with this. */
export const ROUND_PREFIX = "round-";

/** Each write holds a file descriptor, and only so many are kept in reserve. */
const MAX_CONCURRENT_WRITES = 16;

/** The stored attempts that were played on one setup, oldest first. */
export interface RecordGroup {
  setup: Setup;
  attempts: AttemptSummary[];
}

/** Normalises a round's name, so that `Final` and `final` are one round on every file system. */
export function roundKey(name: string): string {
  return name.toLowerCase().normalize("NFC");
}

/** The folder with a run record for each attempt of one round. */
export class RoundFolder {
  readonly path: string;
  /** Null for the round that has no name, which is the results folder itself. */
  readonly name: string | null;
  readonly #writes = new Limiter(MAX_CONCURRENT_WRITES);

  constructor(results: string, name: string | null) {
    this.name = name;
    this.path = name === null ? results : join(results, ROUND_PREFIX + roundKey(name));
  }

  /** Reads every record. An unreadable one gets a warning, and is left alone. */
  loadGroups(warn: (message: string) => void): RecordGroup[] {
    const groups = new Map<string, RecordGroup>();
    for (const record of namesIn(this.path).filter((name) => name.endsWith(".json"))) {
      try {
        const run = this.load(record);
        const setup = setupOf(run);
        const key = setupKey(setup);
        if (!groups.has(key)) groups.set(key, { setup, attempts: [] });
        groups.get(key)!.attempts.push(summarise(record, run));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        warn(`${error.message} The file is left alone.`);
      }
    }
    return [...groups.values()];
  }

  /**
   * Marks the attempts that a running server is playing now. On disk they look given back, but they
   * began after that server took the lock.
   */
  async markPlaying(attempts: readonly AttemptSummary[]): Promise<readonly AttemptSummary[]> {
    const lock = join(this.path, LOCK_FILE);
    const claimedAt = statOf(lock)?.mtime?.toISOString();
    const isOpen = ({ started, status, games }: AttemptSummary): boolean =>
      status === "given-back" && games === 0 && !!claimedAt && (started ?? "") >= claimedAt;
    if (!attempts.some(isOpen) || !await isLocked(lock)) return attempts;
    return attempts.map((attempt) => isOpen(attempt) ? { ...attempt, status: "playing" } : attempt);
  }

  load(record: string): Run {
    const path = join(this.path, record);
    return parseRunJson(readStored(path, "the run record"), path);
  }

  /** A file name that no other attempt has, which sorts by time and needs no quoting in a shell. */
  newRecord(player: string): string {
    const time = new Date().toISOString().replace(/[-:.]/g, "");
    const stem = fileStem(player).replace(/[^\p{L}\p{N}]+/gu, "_");
    return `${time}-${stem}-${crypto.randomUUID().slice(0, 8)}.json`;
  }

  /** Resolves once the record is synced to disk. */
  store(record: string, run: Run): Promise<void> {
    const path = join(this.path, record);
    return this.#writes.run(() => replaceFile(path, makeRunJson(run)));
  }
}

/** Creates a round's folder if necessary, and locks the results folder against other servers. */
export async function claimRoundFolder(
  results: string,
  round: string | null,
  warn: (message: string) => void,
): Promise<RoundFolder> {
  const folder = new RoundFolder(results, round);
  // A round's own folder is locked too, since another server could be given it as its --results.
  for (const path of new Set([results, folder.path])) {
    await claimResultsFolder(path, warn);
  }
  checkWritable(join(folder.path, folder.newRecord("probe")), "replace");
  return folder;
}
