import type { Spellings } from "../spellings.ts";
import type { Stems } from "./stems.ts";

/** Numbers the last few letters of a list's words. The same letters get the same number. */
export class Endings {
  /** By ending: one of its places in the text, and its length. Ending 0 is empty. */
  readonly start: number[] = [0];
  readonly length: number[] = [0];
  readonly #rowSize: number;
  /** A row for each word, with its ending of each length. */
  readonly #table: Int32Array;

  constructor(spellings: Spellings, longest: number) {
    const { text, start, count, symbols } = spellings;
    this.#rowSize = longest + 1;
    this.#table = new Int32Array(count * this.#rowSize);
    const known = new Map<number, number>();
    for (let word = 0; word < count; word++) {
      let ending = 0;
      for (let length = 1; length <= Math.min(longest, spellings.lengthOf(word)); length++) {
        const place = start[word + 1] - 1 - length;
        const key = ending * symbols + text[place];
        ending = known.get(key) ?? this.start.length;
        if (ending === this.start.length) {
          known.set(key, ending);
          this.start.push(place);
          this.length.push(length);
        }
        this.#table[word * this.#rowSize + length] = ending;
      }
    }
  }

  /** The ending made of a word's last `length` letters. */
  of(word: number, length: number): number {
    return this.#table[word * this.#rowSize + length];
  }
}

/** Shorter stems are shared by chance. */
export const SHORTEST_STEM = 3;
/** Longer endings cost more time than they gain. */
export const LONGEST_ENDING = 5;
/** The most letters of the stem that a kind of cut looks at. */
export const CONTEXT = 1;
/** By the letters that a kind looks at: how many cuts it needs. */
const LEAST_USES = [3, 15];
/** Stems up to this long have many false relatives, so their cuts are kinds of their own. */
const SHORT_STEM = 4;
/** More words than this with one stem, such as "con", mostly share it by chance. */
const CROWD = 20;

/** The `broader` of a kind that looks at no letter of the stem. */
export const NONE = -1;

/** Cuts that leave the same ending, after the same last letters of the stem. */
export interface Kind {
  /** The kind that looks at one letter fewer of the stem. */
  readonly broader: number;
  /** The first symbol of the ending, or the boundary if it is empty. */
  readonly firstSymbol: number;
  /** The stem of each cut. */
  readonly stems: number[];
}

/** The ways to cut listed words into a stem and an ending: "walk|ed", "walke|d" and "walked|". */
export interface Cuts {
  readonly kinds: readonly Kind[];
  /** By stem: its first cut. Its cuts end where those of the next stem start. */
  readonly first: Int32Array;
  /** By cut: the narrowest of its kinds that is common enough to learn from. */
  readonly kind: Int32Array;
}

function forEachCut(
  spellings: Spellings,
  { levels, firstWord, endWord }: Stems,
  visit: (word: number, stem: number, stemLength: number) => void,
): void {
  for (let length = SHORTEST_STEM; length + 1 < levels.length; length++) {
    for (let stem = levels[length]; stem < levels[length + 1]; stem++) {
      // In a crowd, only a word that is the stem itself counts.
      const isCrowded = endWord[stem] - firstWord[stem] > CROWD;
      const end = isCrowded ? firstWord[stem] + 1 : endWord[stem];
      for (let word = firstWord[stem]; word < end; word++) {
        if (spellings.lengthOf(word) <= length + (isCrowded ? 0 : LONGEST_ENDING)) {
          visit(word, stem, length);
        }
      }
    }
  }
}

/** Cuts a list's words, and sorts the cuts into kinds. */
export function findCuts(spellings: Spellings, stems: Stems, endings: Endings): Cuts {
  const keyOf = (word: number, stemLength: number, context: number): number => {
    const letters = endings.of(word, spellings.lengthOf(word) - stemLength + context);
    return 2 * (letters * (CONTEXT + 1) + context) + (stemLength <= SHORT_STEM ? 1 : 0);
  };
  const uses = new Int32Array(2 * endings.start.length * (CONTEXT + 1));
  forEachCut(spellings, stems, (word, _, stemLength) => {
    for (let context = 0; context <= CONTEXT; context++) uses[keyOf(word, stemLength, context)]++;
  });

  const kinds: Kind[] = [];
  const kindByKey = new Int32Array(uses.length).fill(NONE);
  const first = new Int32Array(stems.firstChild.length);
  const kindByCut: number[] = [];
  forEachCut(spellings, stems, (word, stem, stemLength) => {
    let kind = NONE;
    for (let context = 0; context <= CONTEXT; context++) {
      const key = keyOf(word, stemLength, context);
      if (uses[key] < LEAST_USES[context]) break;
      if (kindByKey[key] === NONE) {
        const firstSymbol = spellings.text[spellings.start[word] + stemLength];
        kindByKey[key] = kinds.push({ broader: kind, firstSymbol, stems: [] }) - 1;
      }
      kind = kindByKey[key];
      kinds[kind].stems.push(stem);
    }
    if (kind === NONE) return;
    kindByCut.push(kind);
    first[stem + 1]++;
  });
  for (let stem = 1; stem < first.length; stem++) first[stem] += first[stem - 1];
  return { kinds, first, kind: Int32Array.from(kindByCut) };
}
