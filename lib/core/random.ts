const STATE_WORDS = 624;
const TWIST_OFFSET = 397;

/**
 * A Mersenne Twister that is seeded and drawn from as CPython's `random` module is, so that a
 * seed picks the same words here as in Hirsipuutin.
 */
export class Random {
  readonly #state = new Uint32Array(STATE_WORDS);
  #position = STATE_WORDS;

  /** Like `random.seed(seed)`: any size, and the sign is ignored. */
  constructor(seed: bigint) {
    const key: number[] = [];
    for (let rest = seed < 0n ? -seed : seed; rest > 0n || key.length === 0; rest >>= 32n) {
      key.push(Number(rest & 0xffffffffn));
    }
    const state = this.#state;
    const spread = (i: number, factor: number): number =>
      Math.imul(state[i - 1] ^ (state[i - 1] >>> 30), factor);
    state[0] = 19650218;
    for (let i = 1; i < STATE_WORDS; i++) state[i] = spread(i, 1812433253) + i;

    let i = 1;
    const stir = (factor: number, added: number): void => {
      state[i] = (state[i] ^ spread(i, factor)) + added;
      if (++i < STATE_WORDS) return;
      state[0] = state[STATE_WORDS - 1];
      i = 1;
    };
    for (let step = 0; step < Math.max(STATE_WORDS, key.length); step++) {
      stir(1664525, key[step % key.length] + step % key.length);
    }
    for (let step = 1; step < STATE_WORDS; step++) stir(1566083941, -i);
    state[0] = 0x80000000;
  }

  /** A whole number from 0 up to, but not including, `limit`, which is from 1 to 2³² − 1. */
  below(limit: number): number {
    const spareBits = Math.clz32(limit);
    while (true) {
      const drawn = this.next() >>> spareBits;
      if (drawn < limit) return drawn;
    }
  }

  /** Like `random.sample(items, count)`: `count` items in random order, no position twice. */
  sample<T>(items: readonly T[], count: number): T[] {
    if (count > items.length) throw new RangeError(`Cannot sample ${count} of ${items.length}`);
    // CPython picks its method by which takes less memory, and the two draw differently.
    const setSize = 21 + (count > 5 ? 4 ** Math.ceil(Math.log(3 * count) / Math.log(4)) : 0);
    if (items.length <= setSize) {
      const pool = [...items];
      return Array.from({ length: count }, (_, taken) => {
        const left = pool.length - taken;
        const index = this.below(left);
        const item = pool[index];
        pool[index] = pool[left - 1];
        return item;
      });
    }
    const picked = new Set<number>();
    while (picked.size < count) picked.add(this.below(items.length));
    return Array.from(picked, (index) => items[index]);
  }

  /** 32 random bits. */
  protected next(): number {
    const state = this.#state;
    if (this.#position === STATE_WORDS) {
      for (let i = 0; i < STATE_WORDS; i++) {
        const joined = (state[i] & 0x80000000) | (state[(i + 1) % STATE_WORDS] & 0x7fffffff);
        state[i] = state[(i + TWIST_OFFSET) % STATE_WORDS] ^ (joined >>> 1) ^
          (joined & 1 ? 0x9908b0df : 0);
      }
      this.#position = 0;
    }
    let value = state[this.#position++];
    value ^= value >>> 11;
    value ^= (value << 7) & 0x9d2c5680;
    value ^= (value << 15) & 0xefc60000;
    return (value ^ (value >>> 18)) >>> 0;
  }
}
