import type { Contest } from "../contest/contest.ts";
import { REFEREE_RULES } from "../rules/rules.ts";
import type { Plan } from "../run/run.ts";
import { Random } from "../words/random.ts";
import { drawWords } from "../words/selection.ts";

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
