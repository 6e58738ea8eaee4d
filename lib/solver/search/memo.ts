/** An entry is two keys, a cost (doubled, plus 1 if exact; 0 marks a free entry) and a move. */
const FIELDS = 4;
const PROBES = 4;

/** Remembers what the search has learnt, by a 64-bit key, in memory that has a ceiling. */
export class Memo {
  /** After a successful {@link find}: the position's cost, or if not exact, a floor under it. */
  cost = 0;
  exact = false;
  move = 0;
  #table = new Int32Array(FIELDS * 256);
  #entries = 0;
  readonly #maxEntries: number;

  constructor(maxEntries: number) {
    this.#maxEntries = maxEntries;
  }

  find(keyA: number, keyB: number): boolean {
    const table = this.#table;
    const at = this.#slotFor(keyA, keyB);
    if (table[at] !== keyA || table[at + 1] !== keyB || table[at + 2] === 0) return false;
    this.cost = (table[at + 2] >> 1) - 1;
    this.exact = (table[at + 2] & 1) === 1;
    this.move = table[at + 3];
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
    if (table[at + 2] === 0) this.#entries++;
    table[at] = keyA;
    table[at + 1] = keyB;
    table[at + 2] = value;
    table[at + 3] = move;
  }

  /** The key's own entry, or a free one, or else the one that is cheapest to work out again. */
  #slotFor(keyA: number, keyB: number): number {
    const table = this.#table;
    const first = Math.imul(keyA, FIELDS * PROBES) & (table.length - 1);
    let cheapest = first;
    for (let at = first; at < first + FIELDS * PROBES; at += FIELDS) {
      if (table[at + 2] === 0 || (table[at] === keyA && table[at + 1] === keyB)) return at;
      if (table[at + 2] < table[cheapest + 2]) cheapest = at;
    }
    return cheapest;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Int32Array(2 * old.length);
    this.#entries = 0;
    for (let at = 0; at < old.length; at += FIELDS) {
      if (old[at + 2] !== 0) this.#put(old[at], old[at + 1], old[at + 2], old[at + 3]);
    }
  }
}
