import type { Lexicon } from "./lexicon.ts";
import type { Partition } from "./partition.ts";

/** How each letter would split a set of candidates, counted in one pass over their letters. */
export class LetterCounts {
  /** How many candidates there are. */
  size = 0;
  /** How many letters all of them have in the same places, whether guessed yet or not. */
  shared = 0;
  /** How many places those letters leave open. */
  openPlaces = 0;
  /** The letters that split the candidates. Only the first `letterCount` entries are valid. */
  readonly letters: Int32Array;
  letterCount = 0;
  /** By letter: how many candidates have it. */
  readonly having: Int32Array;
  /** The placings of those letters. Only the first `placingCount` entries are valid. */
  readonly placings: Int32Array;
  /** Parallel to `placings`: how many candidates have each placing. */
  readonly placingSizes: Int32Array;
  placingCount = 0;
  /** By number of distinct letters: how many candidates have that many. */
  readonly #byDistinct: Int32Array;
  /** By placing, and all zero between counts. */
  readonly #counters: Int32Array;
  readonly #lexicon: Lexicon;

  constructor(lexicon: Lexicon) {
    const [letters, placings] = [lexicon.letters.length, lexicon.letterOf.length];
    this.#lexicon = lexicon;
    this.letters = new Int32Array(letters);
    this.having = new Int32Array(letters);
    this.placings = new Int32Array(placings);
    this.placingSizes = new Int32Array(placings);
    this.#counters = new Int32Array(placings);
    this.#byDistinct = new Int32Array(lexicon.length + 1);
  }

  /** Counts the words of a part, replacing the previous counts. */
  count(parts: Partition, part: number): void {
    const { letterOf, placesOf, length } = this.#lexicon;
    const { letters, having, placings, placingSizes } = this;
    const counters = this.#counters;
    const size = parts.size[part];
    const seen = this.#countPlacings(parts.members, parts.start[part], size);

    for (let i = 0; i < this.letterCount; i++) having[letters[i]] = 0;
    let letterCount = 0, placingCount = 0, shared = 0, openPlaces = length;
    for (let i = 0; i < seen; i++) {
      const placing = placings[i];
      const words = counters[placing];
      counters[placing] = 0;
      if (words === size) {
        shared++;
        openPlaces -= placesOf[placing];
        continue;
      }
      const letter = letterOf[placing];
      if (having[letter] === 0) letters[letterCount++] = letter;
      having[letter] += words;
      placings[placingCount] = placing;
      placingSizes[placingCount++] = words;
    }
    this.size = size;
    this.shared = shared;
    this.openPlaces = openPlaces;
    this.letterCount = letterCount;
    this.placingCount = placingCount;
  }

  /** The total number of distinct letters in the `words` candidates that have the fewest. */
  fewestLetters(words: number): number {
    let sum = 0;
    for (let distinct = 1; words > 0; distinct++) {
      const taken = Math.min(words, this.#byDistinct[distinct]);
      sum += taken * distinct;
      words -= taken;
    }
    return sum;
  }

  /** The search's innermost loop. Lists the placings that it meets, and returns how many. */
  #countPlacings(members: Int32Array, from: number, size: number): number {
    const { starts, placings: placingsOfWords } = this.#lexicon;
    const met = this.placings, counters = this.#counters, byDistinct = this.#byDistinct;
    for (let distinct = 0; distinct < byDistinct.length; distinct++) byDistinct[distinct] = 0;
    let count = 0;
    for (let i = from; i < from + size; i++) {
      const word = members[i];
      const first = starts[word], end = starts[word + 1];
      byDistinct[end - first]++;
      for (let at = first; at < end; at++) {
        const placing = placingsOfWords[at];
        // Branchless: keeps the placing only if its counter was 0.
        met[count] = placing;
        count += (counters[placing]++ - 1) >>> 31;
      }
    }
    return count;
  }
}
