import { join } from "@std/path";
import { checkWritable, fileError, replaceFile } from "../platform/files.ts";
import type { Run } from "../run/run.ts";
import { makeRunJson } from "../run/run_format.ts";
import { loadRun } from "../storage/load_run.ts";
import { fileStem } from "../storage/save_score_data.ts";
import { UserError } from "../text/user_error.ts";

/** A folder with a run record for each attempt. */
export class Results {
  readonly folder: string;

  /** Makes the folder if need be, and checks that it can be written. */
  constructor(folder: string) {
    this.folder = folder;
    try {
      Deno.mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError("use the results folder", folder, error);
    }
    checkWritable(this.newPath("probe"), "replace");
  }

  /** The stored runs, oldest first. A file that cannot be read is told of, and left alone. */
  *load(onDamage: (message: string) => void): Generator<Run> {
    const names = Array.from(Deno.readDirSync(this.folder), ({ name }) => name);
    for (const name of names.filter((name) => name.endsWith(".json")).sort()) {
      try {
        yield loadRun(join(this.folder, name));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        onDamage(error.message);
      }
    }
  }

  /** A path that no other attempt has, which sorts by time and needs no quoting in a shell. */
  newPath(player: string): string {
    const time = new Date().toISOString().replace(/[-:.]/g, "");
    const stem = fileStem(player).replace(/[^\p{L}\p{N}]+/gu, "_");
    return join(this.folder, `${time}-${stem}-${crypto.randomUUID().slice(0, 8)}.json`);
  }

  /** Resolves once the record is safe on the disk. */
  store(path: string, run: Run): Promise<void> {
    return replaceFile(path, makeRunJson(run));
  }
}
