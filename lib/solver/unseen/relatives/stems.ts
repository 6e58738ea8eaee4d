import type { Spellings } from "../spellings.ts";

/**
 * A trie of the prefixes of the listed words. Stems are numbered by length, then alphabetically, so
 * a stem's children (the stem plus one more letter) are contiguous. Stem 0 is empty.
 */
export interface Stems {
  /** By length: its first stem. The last entry is the number of stems. */
  readonly levels: readonly number[];
  /** By stem: its last symbol. */
  readonly symbol: Int32Array;
  /** By stem: its first child. Its children end where those of the next stem start. */
  readonly firstChild: Int32Array;
  /** By stem: the words that start with it, from the first up to the end. */
  readonly firstWord: Int32Array;
  readonly endWord: Int32Array;
}

/** Finds the stems of a list. */
export function findStems(spellings: Spellings): Stems {
  const { text, start, count, shared } = spellings;
  const sizes = [1];
  for (let word = 0; word < count; word++) {
    for (let length = shared[word] + 1; length <= spellings.lengthOf(word); length++) {
      sizes[length] = (sizes[length] ?? 0) + 1;
    }
  }
  const levels = [0];
  for (const size of sizes) levels.push(levels[levels.length - 1] + size);

  const total = levels[sizes.length];
  const column = (): Int32Array => new Int32Array(total + 1);
  const stems = {
    levels,
    symbol: column(),
    firstChild: column().fill(total),
    firstWord: column(),
    endWord: column(),
  };
  /** By length: the number that its next stem gets. */
  const next = [...levels];
  stems.firstChild[0] = 1;
  for (let word = 0; word < count; word++) {
    for (let length = 1; length <= spellings.lengthOf(word); length++) {
      if (length > shared[word]) {
        const stem = next[length]++;
        stems.symbol[stem] = text[start[word] + length - 1];
        stems.firstChild[stem] = next[length + 1];
        stems.firstWord[stem] = word;
      }
      stems.endWord[next[length] - 1] = word + 1;
    }
  }
  return stems;
}
