import { HIDDEN } from "../../core/game.ts";
import { Random } from "../../core/random.ts";
import { isLetter } from "../../text/text.ts";

/** The placing of a letter that a word does not have. */
export const ABSENT = 0;

/** Columns are cached only if all of them together fit in this many cells. */
const MAX_COLUMN_CELLS = 8_000_000;

interface Numbering {
  starts: Int32Array;
  placings: Int32Array;
  letterOf: number[];
  placesOf: number[];
}

/**
 * The words of one length, encoded as numbers for the search.
 *
 * A placing is a letter together with all of its places in a word: what guessing that letter would
 * show. Words and letters are numbered in sorted order, so the list's own order has no effect.
 */
export class Lexicon {
  readonly words: readonly string[];
  readonly letters: readonly string[];
  /** How many letters each word has. */
  readonly length: number;
  /** The placings of word `w` are `placings[starts[w]]` up to `placings[starts[w + 1]]`. */
  readonly starts: Int32Array;
  readonly placings: Int32Array;
  /** For each placing, its letter. */
  readonly letterOf: Int32Array;
  /** For each placing, how many places it fills. */
  readonly placesOf: Int32Array;
  /** For each word, how many distinct letters it has. */
  readonly distinct: Int32Array;
  /** For each word, how many times the list has it. */
  readonly copies: Int32Array;
  /** Two random numbers for each word. Their sums identify a set of words. */
  readonly hashA: Int32Array;
  readonly hashB: Int32Array;
  readonly #letterIds: Map<string, number>;
  /** By {@link #keyOf}: the placing that adds one more place to another. */
  readonly #placingIds = new Map<number, number>();
  readonly #scratchColumn: Int32Array;
  #columns: Int32Array[] | undefined;
  #wordIds: Map<string, number> | undefined;

  constructor(words: readonly string[]) {
    const sorted = [...words].sort();
    this.words = sorted.filter((word, at) => word !== sorted[at - 1]);
    this.copies = new Int32Array(this.words.length);
    for (let at = 0, id = -1; at < sorted.length; at++) {
      this.copies[sorted[at] === sorted[at - 1] ? id : ++id]++;
    }
    this.letters = alphabetOf(this.words);
    this.#letterIds = new Map(this.letters.map((letter, id) => [letter, id]));
    this.length = lengthOf(words[0] ?? "");

    const { starts, placings, letterOf, placesOf } = this.#numberPlacings();
    this.starts = starts;
    this.placings = placings;
    this.letterOf = Int32Array.from(letterOf);
    this.placesOf = Int32Array.from(placesOf);
    this.distinct = this.everyWord().map((word) => starts[word + 1] - starts[word]);
    const random = new Random(0n);
    this.hashA = this.everyWord().map(() => random.below(0xffffffff));
    this.hashB = this.everyWord().map(() => random.below(0xffffffff));
    this.#scratchColumn = new Int32Array(this.words.length);
  }

  everyWord(): Int32Array {
    const words = new Int32Array(this.words.length);
    for (let word = 0; word < words.length; word++) words[word] = word;
    return words;
  }

  wordId(word: string): number | undefined {
    this.#wordIds ??= new Map(this.words.map((word, id) => [word, id]));
    return this.#wordIds.get(word);
  }

  letterId(letter: string): number | undefined {
    return this.#letterIds.get(letter);
  }

  /**
   * The letter's placing in each word, indexed by word. It is valid only for the words from
   * `members[from]` up to `members[to]`, and only until the next call.
   */
  column(letter: number, members: Int32Array, from = 0, to = members.length): Int32Array {
    if (this.letters.length * this.words.length <= MAX_COLUMN_CELLS) {
      return (this.#columns ??= this.#makeColumns())[letter];
    }
    const { starts, placings, letterOf } = this;
    const column = this.#scratchColumn;
    for (const word of members.subarray(from, to)) {
      column[word] = ABSENT;
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        if (letterOf[placings[at]] === letter) column[word] = placings[at];
      }
    }
    return column;
  }

  /** The members that still fit after `guess`, given that the game goes on and shows `pattern`. */
  narrow(members: Int32Array, guess: string, pattern: string): Int32Array {
    if (!isLetter(guess)) {
      const guessed = this.wordId(guess);
      return members.filter((word) => word !== guessed);
    }
    const letter = this.letterId(guess);
    const isShowing = pattern.includes(guess) && guess !== HIDDEN;
    if (letter === undefined) return isShowing ? new Int32Array(0) : members;
    let shown: number | undefined = ABSENT;
    for (const [place, each] of isShowing ? [...pattern].entries() : []) {
      if (each !== guess || shown === undefined) continue;
      shown = this.#placingIds.get(this.#keyOf(shown, letter, place));
    }
    const column = this.column(letter, members);
    const fitting = new Int32Array(members.length);
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      if (column[members[i]] === shown) fitting[count++] = members[i];
    }
    return fitting.slice(0, count);
  }

  /** The key of the placing of `letter` that extends `placing` with one later `place`. */
  #keyOf(placing: number, letter: number, place: number): number {
    return (placing === ABSENT ? -1 - letter : placing) * this.length + place;
  }

  #numberPlacings(): Numbering {
    const starts = new Int32Array(this.words.length + 1);
    const placings = new Int32Array(this.words.length * this.length);
    const [letterOf, placesOf] = [[-1], [0]];
    /** By letter: its index in `placings` for the latest word that has it. */
    const slotOf = new Int32Array(this.letters.length).fill(-1);
    let end = 0;
    this.words.forEach((word, id) => {
      let place = 0;
      for (const character of word) {
        const letter = this.#letterIds.get(character)!;
        if (slotOf[letter] < starts[id]) slotOf[letter] = end++;
        const soFar = placings[slotOf[letter]];
        const key = this.#keyOf(soFar, letter, place++);
        let placing = this.#placingIds.get(key);
        if (placing === undefined) {
          placing = letterOf.push(letter) - 1;
          placesOf.push(placesOf[soFar] + 1);
          this.#placingIds.set(key, placing);
        }
        placings[slotOf[letter]] = placing;
      }
      starts[id + 1] = end;
    });
    return { starts, placings, letterOf, placesOf };
  }

  #makeColumns(): Int32Array[] {
    const { words, starts, placings, letterOf } = this;
    const columns = this.letters.map(() => new Int32Array(words.length));
    for (let word = 0; word < words.length; word++) {
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        columns[letterOf[placings[at]]][word] = placings[at];
      }
    }
    return columns;
  }
}

/** The letters of some words, sorted. */
function alphabetOf(words: readonly string[]): string[] {
  const letters = new Set<string>();
  for (const word of words) for (const letter of word) letters.add(letter);
  return [...letters].sort();
}

/** A word's or a pattern's length in letters. */
export function lengthOf(text: string): number {
  return /[\ud800-\udbff]/.test(text) ? [...text].length : text.length;
}

/** A list's words by their length in letters, shortest first. */
export function groupByLength(words: readonly string[]): Map<number, string[]> {
  const groups = Map.groupBy(words, lengthOf);
  return new Map([...groups].sort(([a], [b]) => a - b));
}
