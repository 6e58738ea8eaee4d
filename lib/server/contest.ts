import { Random } from "../game/random.ts";
import { REFEREE_RULES } from "../game/rules.ts";
import type { Plan } from "../game/run.ts";
import { drawWords } from "../game/selection.ts";
import { counted } from "../game/text.ts";
import type { WordList } from "../game/word_list.ts";
import type { Timeouts } from "../io/watchdog.ts";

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

/** Draws from the system's generator, since a Mersenne Twister can be predicted from its output. */
class SecretRandom extends Random {
  readonly #pool = new Uint32Array(256);
  #left = 0;

  protected override next(): number {
    if (this.#left === 0) this.#left = crypto.getRandomValues(this.#pool).length;
    return this.#pool[--this.#left];
  }
}

/** The words for one attempt. They are always shuffled: the list's order would give them away. */
export function planAttempt({ list, count, seed, skipDictionary }: Contest): Plan {
  const words = seed === undefined
    ? new SecretRandom(0n).sample(list.words, count)
    : drawWords(list.words, count, seed);
  const { identity } = list;
  return {
    list: identity,
    seed: seed?.toString() ?? null,
    rules: REFEREE_RULES,
    skipDictionary,
    words,
  };
}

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
