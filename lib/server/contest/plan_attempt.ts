import type { Contest } from "../../contest/contest.ts";
import type { Plan } from "../../run/run.ts";
import { Random } from "../../words/random.ts";
import { drawWords } from "../../words/selection.ts";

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
export function planAttempt({ terms, secrets, count, seed }: Contest): Plan {
  const words = seed === undefined
    ? new SecretRandom(0n).sample(secrets, count)
    : drawWords(secrets, count, seed);
  return { ...terms, seed: seed?.toString() ?? null, words };
}
