import { ABSENT, type Lexicon } from "./lexicon.ts";

/**
 * A stack of sets of candidates. The first is the position being searched; each of the others is a
 * part that a letter split off an earlier one. A part is a number that indexes the fields below.
 */
export class Partition {
  /** Each part's words are a range of this array. Splitting a part reorders its range. */
  readonly members: Int32Array;
  /** Where the part's range starts. */
  readonly start: Int32Array;
  readonly size: Int32Array;
  /** The sums of its words' hashes. */
  readonly hashA: Int32Array;
  readonly hashB: Int32Array;
  /** The placing that the splitting letter has in the part's words. */
  readonly placing: Int32Array;
  /** The search fills in these three: the game's state, and the best known lower bound. */
  readonly lives: Int32Array;
  readonly found: Int32Array;
  readonly bound: Int32Array;
  /** How many parts there are. Lower it to drop the newest. */
  count = 0;
  readonly #lexicon: Lexicon;
  /** During a split: the words that have the letter, those that lack it, and each placing's part. */
  readonly #hits: Int32Array;
  readonly #misses: Int32Array;
  readonly #partOf: Int32Array;

  constructor(lexicon: Lexicon) {
    const words = lexicon.words.length;
    // The parts form a tree that has at most one leaf for each word.
    const field = (): Int32Array => new Int32Array(2 * words + 1);
    this.#lexicon = lexicon;
    this.members = new Int32Array(words);
    this.start = field();
    this.size = field();
    this.hashA = field();
    this.hashB = field();
    this.placing = field();
    this.lives = field();
    this.found = field();
    this.bound = field();
    this.#hits = new Int32Array(words);
    this.#misses = new Int32Array(words);
    this.#partOf = new Int32Array(lexicon.letterOf.length);
  }

  /** Starts again with one part, and returns it. */
  reset(words: Int32Array): number {
    this.count = 0;
    this.members.set(words);
    const part = this.#push(ABSENT);
    this.start[part] = 0;
    for (const word of words) this.#add(part, word);
    return part;
  }

  /**
   * Pushes the parts into which `letter` splits `whole`, in the order of their first words. Returns
   * how many words lack the letter.
   */
  split(whole: number, letter: number): number {
    const { members, start, size } = this;
    const hits = this.#hits, misses = this.#misses, partOf = this.#partOf;
    const from = start[whole], to = from + size[whole];
    const column = this.#lexicon.column(letter, members, from, to);

    // Most words miss, so a branchless pass separates the hits from the misses first.
    let hitCount = 0, missCount = 0;
    for (let i = from; i < to; i++) {
      const word = members[i];
      const isHit = -column[word] >>> 31; // 0 for ABSENT, and 1 for any other placing.
      hits[hitCount] = misses[missCount] = word;
      hitCount += isHit;
      missCount += 1 - isHit;
    }

    const first = this.count;
    let missed = -1;
    for (let i = 0; i < hitCount; i++) {
      const word = hits[i];
      // The hits stop matching the members at the first word that missed.
      if (missed < 0 && members[from + i] !== word) missed = this.#push(ABSENT);
      const placing = column[word];
      this.#add(partOf[placing] ||= this.#push(placing), word);
    }
    if (missed < 0 && missCount > 0) missed = this.#push(ABSENT);
    if (missed >= 0) this.#setRemainder(missed, whole, first);

    // Each part is filled from its end, which leaves `start` where it belongs.
    for (let part = first, end = from; part < this.count; part++) start[part] = end += size[part];
    for (let i = 0; i < hitCount; i++) members[--start[partOf[column[hits[i]]]]] = hits[i];
    if (missed >= 0) {
      const last = start[missed] - 1;
      for (let i = 0; i < missCount; i++) members[last - i] = misses[i];
      start[missed] -= missCount;
    }
    for (let part = first; part < this.count; part++) partOf[this.placing[part]] = 0;
    return missCount;
  }

  #push(placing: number): number {
    const part = this.count++;
    this.placing[part] = placing;
    this.size[part] = this.hashA[part] = this.hashB[part] = 0;
    return part;
  }

  #add(part: number, word: number): void {
    this.size[part]++;
    this.hashA[part] += this.#lexicon.hashA[word];
    this.hashB[part] += this.#lexicon.hashB[word];
  }

  /** Sets the size and hashes of `rest` to those of `whole` minus the parts from `first` on. */
  #setRemainder(rest: number, whole: number, first: number): void {
    const { size, hashA, hashB } = this;
    let words = size[whole], a = hashA[whole], b = hashB[whole];
    for (let part = first; part < this.count; part++) {
      words -= size[part];
      a = (a - hashA[part]) | 0;
      b = (b - hashB[part]) | 0;
    }
    size[rest] = words;
    hashA[rest] = a;
    hashB[rest] = b;
  }
}
