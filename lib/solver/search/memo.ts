// The fields of an entry.

const KEY_A = 0;
const KEY_B = 1;
/** 0 if the entry is free. Otherwise 2 × (the cost + 1), plus 1 if the cost is exact. */
const VALUE = 2;
const MOVE = 3;
const FIELDS = 4;

/** How many entries a key can choose from. */
const PROBES = 4;

/** The search's memo (transposition table): a hash table with 64-bit keys and a maximum size. */
export class Memo {
  /** After a successful {@link find}: the position's cost, or a lower bound if not `exact`. */
  cost = 0;
  exact = false;
  move = 0;
  #table = new Int32Array(FIELDS * 256);
  #entries = 0;
  readonly #maxEntries: number;

  constructor(maxEntries: number) {
    this.#maxEntries = maxEntries;
  }

  /** Replaces the contents with a copy of `other`'s. */
  copyFrom(other: Memo): void {
    this.#table = other.#table.slice();
    this.#entries = other.#entries;
  }

  find(keyA: number, keyB: number): boolean {
    const table = this.#table;
    const at = this.#slotFor(keyA, keyB);
    const value = table[at + VALUE];
    if (table[at + KEY_A] !== keyA || table[at + KEY_B] !== keyB || value === 0) return false;
    this.cost = (value >> 1) - 1;
    this.exact = (value & 1) === 1;
    this.move = table[at + MOVE];
    return true;
  }

  store(keyA: number, keyB: number, cost: number, exact: boolean, move: number): void {
    const capacity = this.#table.length / FIELDS;
    if (3 * this.#entries > capacity && capacity < this.#maxEntries) this.#grow();
    this.#put(keyA, keyB, 2 * (cost + 1) + (exact ? 1 : 0), move);
  }

  #put(keyA: number, keyB: number, value: number, move: number): void {
    const table = this.#table;
    const at = this.#slotFor(keyA, keyB);
    if (table[at + VALUE] === 0) this.#entries++;
    table[at + KEY_A] = keyA;
    table[at + KEY_B] = keyB;
    table[at + VALUE] = value;
    table[at + MOVE] = move;
  }

  /** The key's own slot, or a free one, or else the slot whose entry is cheapest to recompute. */
  #slotFor(keyA: number, keyB: number): number {
    const table = this.#table;
    const first = Math.imul(keyA, FIELDS * PROBES) & (table.length - 1);
    let cheapest = first;
    for (let at = first; at < first + FIELDS * PROBES; at += FIELDS) {
      if (table[at + VALUE] === 0) return at;
      if (table[at + KEY_A] === keyA && table[at + KEY_B] === keyB) return at;
      if (table[at + VALUE] < table[cheapest + VALUE]) cheapest = at;
    }
    return cheapest;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Int32Array(2 * old.length);
    this.#entries = 0;
    for (let at = 0; at < old.length; at += FIELDS) {
      if (old[at + VALUE] === 0) continue;
      this.#put(old[at + KEY_A], old[at + KEY_B], old[at + VALUE], old[at + MOVE]);
    }
  }
}
