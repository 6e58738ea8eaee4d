import { join } from "@std/path";
import type { Challenge } from "../../../core/run/terms.ts";
import type { ListIdentity } from "../../../core/word_list.ts";
import { identify } from "../../../lists/store.ts";
import { sha256 } from "../../../platform/crypto.ts";
import {
  appendToFile,
  makeFolder,
  readStored,
  replaceFile,
  statOf,
} from "../../../platform/files.ts";
import { UserError, type Warn } from "../../../text/user_error.ts";
import type { AttemptSummary, Judgement } from "../round/attempt_summary.ts";
import { Round, type TakenAction } from "../round/round.ts";
import { countsUnder, type Settings, type Setup, setupKey } from "../round/settings.ts";
import {
  makeActionsJson,
  makeJudgementLine,
  makeSettingsJson,
  parseActionsJson,
  parseJudgementLines,
  parseSettingsJson,
} from "./formats.ts";
import { type RoundFolder } from "./round_folder.ts";

/** The prefix of the name of each setup's folder. */
export const CONTEST_PREFIX = "contest-";

const SETTINGS = "settings.json";
const ACTIONS = "actions.json";
const JUDGEMENTS = "judgements.jsonl";

/** Which of a challenge's lists a copy is of. */
export type ListRole = "secrets" | "dictionary";

/**
 * What is stored of a contest besides its run records. Each setup has its own folder, so that what
 * the organiser did in one contest never touches another that shares the round.
 */
export class ContestFiles {
  readonly #path: string;
  /** The latest write. Writes run one at a time, so that the last one requested is the one kept. */
  #writing: Promise<unknown> = Promise.resolve();
  /** Whether a crash cut the last judgement short, so that the next must start a line of its own. */
  #endsMidLine = false;

  constructor(path: string) {
    this.#path = path;
  }

  static async of(round: RoundFolder, setup: Setup): Promise<ContestFiles> {
    const hash = await sha256(new TextEncoder().encode(setupKey(setup)));
    return new ContestFiles(join(round.path, CONTEST_PREFIX + hash.slice(0, 12)));
  }

  /** Whether a server has stored anything here. Release 1.0 stored only the run records. */
  get exists(): boolean {
    return statOf(this.#path) !== undefined;
  }

  get settingsPath(): string {
    return join(this.#path, SETTINGS);
  }

  loadSettings(): Settings | undefined {
    return this.#read(SETTINGS, parseSettingsJson);
  }

  /** These attempts as a round, with the judgements and actions that are stored. */
  loadRound(settings: Settings, attempts: readonly AttemptSummary[]): Round {
    const round = new Round(settings);
    for (const attempt of attempts) if (countsUnder(settings, attempt)) round.put(attempt);
    const lines = this.#readJudgements();
    this.#endsMidLine = lines !== "" && !lines.endsWith("\n");
    for (const { record, score, ...found } of parseJudgementLines(lines)) {
      if (round.attempt(record)?.totals.score === score) round.setJudgement(record, found);
    }
    for (const action of this.#read(ACTIONS, parseActionsJson) ?? []) round.apply(action);
    return round;
  }

  /** The stored copy of a list, if it exists and its hash matches. */
  async loadList(role: ListRole, wanted: ListIdentity, warn: Warn): Promise<string[] | undefined> {
    const name = `${role}.txt`;
    try {
      const words = this.#read(name, (text) => text.trimEnd().split(/\r?\n/));
      if (!words || (await identify(role, words)).sha256 === wanted.sha256) return words;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
    warn(`${join(this.#path, name)} is damaged, so it is not used.`);
  }

  saveSettings(settings: Settings): Promise<void> {
    return this.#write(SETTINGS, makeSettingsJson(settings));
  }

  /** Resolves once the actions are synced to disk. */
  saveActions(actions: readonly TakenAction[]): Promise<void> {
    return this.#write(ACTIONS, makeActionsJson(actions));
  }

  /** Copies the lists, so that the folder is enough to judge and review its runs. */
  async saveLists(challenge: Challenge): Promise<void> {
    const roles: ListRole[] = challenge.terms.dictionary ? ["secrets", "dictionary"] : ["secrets"];
    for (const role of roles) await this.#write(`${role}.txt`, `${challenge[role].join("\n")}\n`);
  }

  /** Appends without syncing, since a judgement that is lost in a crash is simply made again. */
  addJudgement({ record, totals }: AttemptSummary, judgement: Judgement): void {
    const line = makeJudgementLine({ record, score: totals.score, ...judgement });
    appendToFile(join(this.#path, JUDGEMENTS), this.#endsMidLine ? `\n${line}` : line);
    this.#endsMidLine = false;
  }

  /**
   * A crash can leave any bytes in this file. That is harmless, as the runs can be judged again.
   */
  #readJudgements(): string {
    try {
      return Deno.readTextFileSync(join(this.#path, JUDGEMENTS));
    } catch {
      return "";
    }
  }

  #read<T>(name: string, parse: (text: string, path: string) => T): T | undefined {
    const path = join(this.#path, name);
    if (!statOf(path)) return undefined;
    return parse(readStored(path, "the contest's file"), path);
  }

  #write(name: string, text: string): Promise<void> {
    const written = this.#writing.then(() => {
      makeFolder(this.#path, "make the folder");
      return replaceFile(join(this.#path, name), text);
    });
    this.#writing = written.catch(() => {}); // The caller handles a failure.
    return written;
  }
}
