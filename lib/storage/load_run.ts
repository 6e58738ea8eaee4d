import { readText } from "../platform/files.ts";
import { REFEREE_RULES } from "../rules/rules.ts";
import type { Run } from "../run/run.ts";
import { parseRunJson } from "../run/run_format.ts";
import { counted, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { ListIdentity, WordList } from "../words/word_list.ts";

/** The engine's longest string is a little over this. */
const MAX_RECORD_MIB = 500;

/** Reads a run record. */
export function loadRun(path: string): Run {
  return parseRunJson(readText(path, "the run record", MAX_RECORD_MIB).text, path);
}

function describeList({ name, size, sha256 }: ListIdentity): string {
  return `${quote(name)} (${counted(size, "word")}, SHA-256 ${sha256.slice(0, 8)})`;
}

/** Reads a run record, and refuses it unless it was played on `list` by the referee's rules. */
export function loadRunOn(list: WordList, path: string): Run {
  const run = loadRun(path);
  const listed = new Set(list.words);
  if (run.list.sha256 !== list.identity.sha256 || !run.words.every((word) => listed.has(word))) {
    throw new UserError(
      `${path} was played on another word list: ${describeList(run.list)}, not ` +
        `${describeList(list.identity)}. Give that list, or record the run again.`,
    );
  }
  const { maxMisses, wrongWord } = run.rules;
  if (maxMisses !== REFEREE_RULES.maxMisses || wrongWord !== REFEREE_RULES.wrongWord) {
    throw new UserError(
      `${path} was played by other rules (${JSON.stringify(run.rules)}). Record the run again.`,
    );
  }
  return run;
}
