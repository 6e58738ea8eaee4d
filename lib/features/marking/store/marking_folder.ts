// A class's folder among the results: its words, and a run for each version of each hand-in.
import { join } from "@std/path";
import { fileStem } from "../../../cli/outputs.ts";
import type { Plan } from "../../../core/run/run.ts";
import { sha256 } from "../../../platform/crypto.ts";
import {
  checkWritable,
  createFile,
  makeFolder,
  readStored,
  replaceFile,
  statOf,
} from "../../../platform/files.ts";
import { shorten } from "../../../text/text.ts";
import { UserError, type Warn } from "../../../text/user_error.ts";
import {
  makeHandInJson,
  makeWordsJson,
  parseHandInJson,
  parseWordsJson,
  type PlayedHandIn,
} from "../stored_format.ts";
import type { Student } from "../submissions.ts";

function hashOf(value: unknown): Promise<string> {
  return sha256(new TextEncoder().encode(JSON.stringify(value)));
}

/** The name and the hash of everything in a folder. */
async function contentsOf(folder: string): Promise<unknown[]> {
  const contents = [];
  for (
    const { name, isDirectory } of [...Deno.readDirSync(folder)].sort((a, b) =>
      a.name < b.name ? -1 : 1
    )
  ) {
    const path = join(folder, name);
    contents.push([name, await (isDirectory ? contentsOf(path) : sha256(Deno.readFileSync(path)))]);
  }
  return contents;
}

/** The runs on one list, by one set of rules and with one number of words. */
export class MarkingFolder {
  private constructor(readonly path: string) {}

  /** Makes the folder for these terms under `results`, unless it is there. */
  static async open(results: string, plan: Plan): Promise<MarkingFolder> {
    const { list, dictionary, skipDictionary, words } = plan;
    const { maxMisses, wrongWord, lettersOnly, scoring } = plan.rules;
    const lists = [list.sha256, dictionary?.sha256, skipDictionary];
    const id = await hashOf([lists, maxMisses, wrongWord, lettersOnly, scoring, words.length]);
    const path = join(results, `marking-${id.slice(0, 12)}`);
    makeFolder(path, "make the results folder");
    checkWritable(join(path, `gallows-${Deno.pid}.json`), "replace");
    return new MarkingFolder(path);
  }

  /** The plan with the words that the class played before. The first time, it stores its own. */
  keepWords(plan: Plan, secrets: readonly string[]): Plan {
    const path = join(this.path, "words.json");
    if (createFile(path, makeWordsJson(plan))) return plan;
    const text = readStored(path, "the class's words");
    return { ...plan, ...parseWordsJson(text, path, secrets, plan.words.length) };
  }

  /**
   * Where the run of a student's files belongs. `conditions` are the words and all else that could
   * change the run, so a file at this path is a run that need not be played again.
   */
  async pathFor({ name, id }: Student, folder: string, conditions: unknown): Promise<string> {
    const key = await hashOf([name, id, await contentsOf(folder), conditions]);
    return join(this.path, `${fileStem(shorten(name, 40), true)}-${key.slice(0, 24)}.json`);
  }

  /** The run at a path from {@link pathFor}, if there is one and it is whole. */
  load(path: string, warn: Warn): PlayedHandIn | undefined {
    if (!statOf(path)) return undefined;
    try {
      return parseHandInJson(readStored(path, "the stored run"), path);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      warn(`${path} cannot be read, so its hand-in is played again.`);
    }
  }

  save(path: string, handIn: PlayedHandIn): Promise<void> {
    return replaceFile(path, makeHandInJson(handIn));
  }
}
