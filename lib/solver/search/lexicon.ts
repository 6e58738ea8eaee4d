import { HIDDEN } from "../../rules/game.ts";
import { isLetter } from "../../text/text.ts";
import { Random } from "../../words/random.ts";

/** The placing of a letter that a word does not have. */
export const ABSENT = 0;

/** Columns are kept while all of them would fit in this many cells. */
const MAX_COLUMN_CELLS = 8_000_000;

/** Names the places that `letter` has among the `letters` of a word or a pattern. */
function placingKey(letters: readonly string[], letter: string): string {
  let key = letter;
  for (let at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1)) {
    key += String.fromCharCode(at);
  }
  return key;
}

/**
 * The words of one length, as numbers for the search.
 *
 * A placing is a letter together with all of its places in a word: what guessing that letter would
 * show. Words and letters are numbered in sorted order, so the list's own order leaves no trace.
 */
export class Lexicon {
  readonly words: readonly string[];
  readonly letters: readonly string[];
  /** The placings of word `w` are `placings[starts[w]]` up to `placings[starts[w + 1]]`. */
  readonly starts: Int32Array;
  readonly placings: Int32Array;
  /** For each placing, its letter. */
  readonly letterOf: Int32Array;
  /** For each word, how many distinct letters it has. */
  readonly distinct: Int32Array;
  /** For each word, how many times the list has it. */
  readonly copies: Int32Array;
  /** Two random numbers for each word. Their sums identify a set of words. */
  readonly hashA: Int32Array;
  readonly hashB: Int32Array;
  readonly #wordIds: Map<string, number>;
  readonly #letterIds: Map<string, number>;
  readonly #placingIds = new Map<string, number>();
  readonly #columns: Int32Array[] = [];
  readonly #scratchColumn: Int32Array;

  constructor(words: readonly string[]) {
    this.words = [...new Set(words)].sort();
    this.letters = [...new Set(this.words.join(""))].sort();
    this.#wordIds = new Map(this.words.map((word, id) => [word, id]));
    this.#letterIds = new Map(this.letters.map((letter, id) => [letter, id]));
    const [starts, placings, letterOf] = [[0], [] as number[], [-1]];
    for (const word of this.words) {
      const spelled = [...word];
      for (const letter of new Set(spelled)) {
        const key = placingKey(spelled, letter);
        if (!this.#placingIds.has(key)) {
          this.#placingIds.set(key, letterOf.push(this.#letterIds.get(letter)!) - 1);
        }
        placings.push(this.#placingIds.get(key)!);
      }
      starts.push(placings.length);
    }
    this.starts = Int32Array.from(starts);
    this.placings = Int32Array.from(placings);
    this.letterOf = Int32Array.from(letterOf);
    this.distinct = this.everyWord().map((word) => starts[word + 1] - starts[word]);
    this.copies = new Int32Array(this.words.length);
    for (const word of words) this.copies[this.wordId(word)!]++;
    const random = new Random(0n);
    this.hashA = this.everyWord().map(() => random.below(0xffffffff));
    this.hashB = this.everyWord().map(() => random.below(0xffffffff));
    this.#scratchColumn = new Int32Array(this.words.length);
  }

  everyWord(): Int32Array {
    return new Int32Array(this.words.length).map((_, word) => word);
  }

  wordId(word: string): number | undefined {
    return this.#wordIds.get(word);
  }

  letterId(letter: string): number | undefined {
    return this.#letterIds.get(letter);
  }

  /**
   * The letter's placing by word, valid for `members[from]` up to `members[to]` until the next
   * call.
   */
  column(letter: number, members: Int32Array, from = 0, to = members.length): Int32Array {
    if (this.letters.length * this.words.length > MAX_COLUMN_CELLS) {
      return this.#fill(this.#scratchColumn, letter, members.subarray(from, to));
    }
    return this.#columns[letter] ??= this.#fill(
      new Int32Array(this.words.length),
      letter,
      this.everyWord(),
    );
  }

  /** The members that still fit after `guess` has left the game on, with `pattern` showing. */
  narrow(members: Int32Array, guess: string, pattern: string): Int32Array {
    if (!isLetter(guess)) {
      const guessed = this.wordId(guess);
      return members.filter((word) => word !== guessed);
    }
    const letter = this.letterId(guess);
    const shown = pattern.includes(guess) && guess !== HIDDEN
      ? this.#placingIds.get(placingKey([...pattern], guess))
      : ABSENT;
    if (letter === undefined) return shown === ABSENT ? members : new Int32Array(0);
    const column = this.column(letter, members);
    return members.filter((word) => column[word] === shown);
  }

  #fill(column: Int32Array, letter: number, words: Int32Array): Int32Array {
    const { starts, placings, letterOf } = this;
    for (const word of words) {
      column[word] = ABSENT;
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        if (letterOf[placings[at]] === letter) column[word] = placings[at];
      }
    }
    return column;
  }
}

/** A list's words by their length in letters, shortest first. */
export function groupByLength(words: readonly string[]): Map<number, string[]> {
  const groups = Map.groupBy(words, (word) => [...word].length);
  return new Map([...groups].sort(([a], [b]) => a - b));
}
