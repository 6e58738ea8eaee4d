// Stores a student's work in the browser, and reads solver files.
import * as v from "valibot";
import { storedValue } from "../../../site/pages/browser.ts";
import { COUNT } from "../../../text/stored_json.ts";
import { CODE_LANGUAGES, type CodeLanguage, type SolverCode } from "./messages.ts";

const KEPT_RUNS = 12;
/** Twelve runs of this size still fit in a browser's storage quota. */
const MAX_FILE_BYTES = 200_000;

/** The `draw` of a contest attempt starts with this. */
export const ATTEMPT_DRAW = "attempt ";

const PAST_RUN = v.object({
  time: v.number(),
  language: v.picklist(CODE_LANGUAGES),
  code: v.string(),
  /** Null for code that was replaced before it had finished a run. */
  result: v.nullable(v.object({
    score: v.number(),
    won: COUNT,
    games: COUNT,
    /** The same for runs whose scores can be compared. */
    draw: v.string(),
  })),
});

/** Some code, and how it did. */
export type PastRun = v.InferOutput<typeof PAST_RUN>;

/** Parses the stored runs, newest first. Unreadable text gives an empty list. */
export function parsePastRuns(text: string | null): PastRun[] {
  try {
    const stored = v.object({ format: v.literal(1), runs: v.array(PAST_RUN) });
    return v.parse(stored, JSON.parse(text!)).runs;
  } catch {
    return [];
  }
}

/** Whether two solvers are the same text in the same language. */
export function sameCode(a: SolverCode, b: SolverCode): boolean {
  return a.language === b.language && a.code === b.code;
}

/** Adds a run at the front, and drops earlier runs that it makes redundant. */
export function withPastRun(runs: readonly PastRun[], run: PastRun): PastRun[] {
  const isRepeated = (other: PastRun): boolean =>
    sameCode(other, run) && (!other.result || other.result.draw === run.result?.draw);
  const all = [run, ...runs.filter((other) => !isRepeated(other))];
  if (all.length <= KEPT_RUNS) return all;
  // Drop the oldest run whose code is also in a newer run, or else the oldest run.
  const isSpare = all.map((old, at) => all.slice(0, at).some((newer) => sameCode(newer, old)));
  const dropped = isSpare.includes(true) ? isSpare.lastIndexOf(true) : KEPT_RUNS;
  return all.filter((_, at) => at !== dropped);
}

/** A storage key for this site alone. A browser gives all the sites on one host the same storage. */
export function siteKey(name: string): string {
  return `gallows.${name} ${new URL(".", location.href).pathname}`;
}

/** One player's work on this site, shared by all tabs. */
export class SavedWork {
  readonly #prefix: string;
  /** Release 1.2 kept the work of all of a host's sites together. Each site starts from that. */
  readonly #sharedPrefix: string;
  /** Values that the browser refused to store. */
  readonly #unsaved = new Map<string, string>();

  /** The player's name is part of each key, so that players can share a computer. */
  constructor(player: string | null) {
    this.#prefix = `${siteKey("work")} ${JSON.stringify(player)} `;
    this.#sharedPrefix = `gallows.playground.${player ? `${player}.` : ""}`;
  }

  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  get language(): CodeLanguage {
    return CODE_LANGUAGES.find((name) => name === this.#get("language")) ?? "python";
  }

  set language(language: CodeLanguage) {
    this.#set("language", language);
  }

  get runs(): PastRun[] {
    return parsePastRuns(this.#get("runs"));
  }

  addRun(run: PastRun): void {
    this.#set("runs", JSON.stringify({ format: 1, runs: withPastRun(this.runs, run) }));
  }

  /** The saved code in this language, or null if there is none. */
  codeIn(language: CodeLanguage): string | null {
    return this.#get(language);
  }

  saveCode({ language, code }: SolverCode): void {
    this.#set(language, code);
  }

  #get(name: string): string | null {
    return this.#unsaved.get(name) ?? storedValue(this.#prefix + name).get() ??
      storedValue(this.#sharedPrefix + name).get();
  }

  #set(name: string, value: string): void {
    const kept = storedValue(this.#prefix + name);
    kept.set(value);
    if (kept.get() === value) this.#unsaved.delete(name);
    else this.#unsaved.set(name, value);
  }
}

/** The solver in a file, or what is wrong with the file. */
export async function readSolverFile(
  file: File,
): Promise<SolverCode | "kind" | "size" | "encoding"> {
  // A Chromebook or a tablet may add ".txt" to what it downloads.
  const extension = /\.(py|m?js)(?:\.txt)?$/i.exec(file.name)?.[1].toLowerCase();
  if (!extension) return "kind";
  if (file.size > MAX_FILE_BYTES) return "size";
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const code = new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
    if (code.includes("\0")) return "encoding";
    return { language: extension === "py" ? "python" : "javascript", code };
  } catch {
    return "encoding";
  }
}
