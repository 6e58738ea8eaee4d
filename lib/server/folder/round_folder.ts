import { join } from "@std/path";
import { type AttemptSummary, summarise } from "../../contest/attempt_summary.ts";
import { type Setup, setupKey, setupOf } from "../../contest/setup.ts";
import { fileError, replaceFile } from "../../platform/files/files.ts";
import { Limiter } from "../../platform/limiter.ts";
import type { Run } from "../../run/run.ts";
import { makeRunJson } from "../../run/run_format.ts";
import { loadRun } from "../../storage/load_run.ts";
import { fileStem } from "../../storage/save_score_data.ts";
import { UserError } from "../../text/user_error.ts";
import { MAX_STORES } from "../sockets/capacity.ts";
import { retryWrite } from "./retry_write.ts";

/** A named round has a folder of its own, where release 1.0 does not look. */
export const ROUND_PREFIX = "round-";

/** The stored attempts that were played on one setup, oldest first. */
export interface RecordGroup {
  setup: Setup;
  attempts: AttemptSummary[];
}

/** The names in a folder, sorted. */
export function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
  } catch (error) {
    throw fileError("read the results folder", folder, error);
  }
}

/** A name in the form that is compared, so that every file system takes `Final` for `final`. */
export function roundKey(name: string): string {
  return name.toLowerCase().normalize("NFC");
}

/** The folder with a run record for each attempt of one round. */
export class RoundFolder {
  readonly path: string;
  /** Null for the round that has no name, which is the results folder itself. */
  readonly name: string | null;
  /** Each write holds a file descriptor, and only so many are kept in reserve. */
  readonly #writes = new Limiter(MAX_STORES);

  constructor(results: string, name: string | null) {
    this.name = name;
    this.path = name === null ? results : join(results, ROUND_PREFIX + roundKey(name));
  }

  /** Reads every record. One that cannot be read is told of, and left alone. */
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

  load(record: string): Run {
    return loadRun(join(this.path, record));
  }

  /** A file name that no other attempt has, which sorts by time and needs no quoting in a shell. */
  newRecord(player: string): string {
    const time = new Date().toISOString().replace(/[-:.]/g, "");
    const stem = fileStem(player).replace(/[^\p{L}\p{N}]+/gu, "_");
    return `${time}-${stem}-${crypto.randomUUID().slice(0, 8)}.json`;
  }

  /** Resolves once the record is safe on the disk. */
  store(record: string, run: Run): Promise<void> {
    const path = join(this.path, record);
    return this.#writes.run(() => retryWrite(() => replaceFile(path, makeRunJson(run))));
  }
}
