import type { Plan } from "../run/run.ts";
import { type Challenge, findMismatch } from "../run/terms.ts";
import type { Timeouts } from "../run/timeouts.ts";
import { counted } from "../text/text.ts";

/** What a server has its players do. */
export interface Contest extends Challenge {
  /** The words in each attempt, at least one. */
  count: number;
  /** Without one, each attempt draws its own words. */
  seed: bigint | undefined;
  timeouts: Timeouts;
  /** How many times each player may start. */
  attempts: number | undefined;
  /** Names by token. Without them, anyone may play under any name. */
  players: ReadonlyMap<string, string> | undefined;
}

/** With fewer words than this, luck decides more than skill. */
const FEW_WORDS = 100;

/** Whether a stored run was played on this contest's terms, so that it may share its table. */
export function belongsTo({ terms, count, seed }: Contest, plan: Plan): boolean {
  return !findMismatch(plan, terms) && plan.words.length === count &&
    plan.seed === (seed?.toString() ?? null);
}

/** What makes these terms a poor contest. */
export function weaknessesOf({ secrets, count, seed, attempts, players }: Contest): string[] {
  return [
    seed !== undefined && (attempts !== 1 || !players) &&
    "with a fixed --seed, a player can learn the words and try again. Leave out --seed, or add " +
      "--players FILE and --attempts 1.",
    count < FEW_WORDS &&
    `with ${counted(count, "word")} an attempt, luck decides the ranking. Use ` +
      (secrets.length < FEW_WORDS ? "a longer list." : `--count ${FEW_WORDS} or more.`),
    attempts !== undefined && !players &&
    "without --players, --attempts is counted by name, and anyone can take a new name.",
  ].filter((warning) => warning !== false);
}
