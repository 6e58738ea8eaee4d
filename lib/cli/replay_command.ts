import { HIRSIPUUTIN_RULES, RULE_PRESETS, type Rules, sameRules } from "../core/rules.ts";
import type { Run } from "../core/run/run.ts";
import { SHELL } from "../platform/system.ts";
import type { ChallengeRequest } from "../runner/load_challenge.ts";
import { commandLine } from "../text/shell.ts";
import { quote } from "../text/text.ts";

/** A value that starts with a dash could be taken for another option. */
function option(name: string, value: string | number | undefined): string[] {
  if (value === undefined) return [];
  return String(value).startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, String(value)];
}

function ruleOptions(rules: Rules): string[] {
  const usual = HIRSIPUUTIN_RULES;
  const [preset] = [...RULE_PRESETS].find(([, preset]) => sameRules(preset, rules)) ?? [];
  if (preset && !sameRules(rules, usual)) return option("rules", preset);
  return [
    ...rules.maxMisses === usual.maxMisses ? [] : option("lives", rules.maxMisses),
    ...rules.lettersOnly ? ["--letters-only"] : [],
    ...rules.scoring === usual.scoring ? [] : option("scoring", rules.scoring),
  ];
}

function listOptions({ dictionary }: Run, typed: ChallengeRequest): string[] {
  const sent = dictionary?.holdout && !typed.dictionary
    ? option("holdout", dictionary.holdout)
    : option("dictionary", dictionary ? typed.dictionary ?? dictionary.name : undefined);
  return [...sent, ...option("column", typed.column), ...option("encoding", typed.encoding)];
}

/**
 * A shell command that plays `word` again on the run's terms. A run from a server has no solver to
 * start, so its command walks through the game in the record at `path` instead, if there is one.
 */
export function makeReplayCommand(
  run: Run,
  word: string,
  typed: ChallengeRequest,
  path?: string,
): string | undefined {
  const { command, skipDictionary, rules } = run;
  const { source } = typed;
  const lists = listOptions(run, typed);
  if (command.length === 0 && path !== undefined) {
    return commandLine(
      ["gallows", "review", source, path, ...option("word", word), ...lists],
      SHELL,
    );
  }
  if (command.length === 0) return undefined;
  return commandLine([
    ...["gallows", source, ...option("word", word), "-v"],
    ...ruleOptions(rules),
    ...lists,
    ...skipDictionary ? ["--skip-dictionary"] : [],
    ...command.some((arg) => arg.startsWith("-")) ? ["--"] : [],
    ...command,
  ], SHELL);
}

/** Says how to replay the word of a run's fault, if it has one and the solver is on this machine. */
export function describeReplay(run: Run, typed: ChallengeRequest): string | undefined {
  const word = run.fault?.word;
  const command = word && makeReplayCommand(run, word, typed);
  return command ? `To replay ${quote(word)}: ${command}` : undefined;
}
