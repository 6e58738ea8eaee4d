import { REFEREE_RULES } from "../rules/rules.ts";
import type { Plan } from "../run/run.ts";
import type { Timeouts } from "../run/timeouts.ts";
import { counted } from "../text/text.ts";
import type { WordList } from "../words/word_list.ts";

/** What a server has its players do. */
export interface Contest {
  list: WordList;
  /** The words in each attempt, at least one. */
  count: number;
  /** Without one, each attempt draws its own words. */
  seed: bigint | undefined;
  skipDictionary: boolean;
  timeouts: Timeouts;
  /** How many times each player may start. */
  attempts: number | undefined;
  /** Names by token. Without them, anyone may play under any name. */
  players: ReadonlyMap<string, string> | undefined;
}

/** With fewer words than this, luck decides more than skill. */
const FEW_WORDS = 100;

/** Whether a stored run was played on this contest's terms, so that it may share its table. */
export function belongsTo({ list, count, seed, skipDictionary }: Contest, plan: Plan): boolean {
  return plan.list.sha256 === list.identity.sha256 && plan.words.length === count &&
    plan.seed === (seed?.toString() ?? null) && plan.skipDictionary === skipDictionary &&
    plan.rules.maxMisses === REFEREE_RULES.maxMisses &&
    plan.rules.wrongWord === REFEREE_RULES.wrongWord;
}

/** What makes these terms a poor contest. */
export function weaknessesOf({ list, count, seed, attempts, players }: Contest): string[] {
  return [
    seed !== undefined && (attempts !== 1 || !players) &&
    "with a fixed --seed, a player can learn the words and try again. Leave out --seed, or add " +
      "--players FILE and --attempts 1.",
    count < FEW_WORDS &&
    `with ${counted(count, "word")} an attempt, luck decides the ranking. Use ` +
      (list.words.length < FEW_WORDS ? "a longer list." : `--count ${FEW_WORDS} or more.`),
    attempts !== undefined && !players &&
    "without --players, --attempts is counted by name, and anyone can take a new name.",
  ].filter((warning) => warning !== false);
}
