import type { Spellings } from "../spellings.ts";
import type { Stems } from "./stems.ts";

/** Assigns a number to each distinct short suffix of a list's words. */
export class Endings {
  /** How many there are. Ending 0 is empty. */
  readonly count: number;
  /** By ending: one of its places in the text, and its length. */
  readonly start: Int32Array;
  readonly length: Uint8Array;
  readonly #rowSize: number;
  /** A row for each word, with its ending of each length. */
  readonly #table: Int32Array;

  constructor(spellings: Spellings, longest: number) {
    const { text, start, byEnd } = spellings;
    const rowSize = this.#rowSize = longest + 1;
    const table = this.#table = new Int32Array(byEnd.length * rowSize);
    this.start = new Int32Array(table.length + 1);
    this.length = new Uint8Array(table.length + 1);
    /** By length: the previous word's ending. Words with the same ending are consecutive. */
    const latest = new Int32Array(rowSize);
    let count = 1;
    for (let rank = 0; rank < byEnd.length; rank++) {
      const word = byEnd[rank];
      const most = Math.min(longest, spellings.lengthOf(word));
      for (let length = 1, isNew = false; length <= most; length++) {
        const place = start[word + 1] - 1 - length;
        isNew ||= text[place] !== text[this.start[latest[length]]];
        if (isNew) {
          latest[length] = count++;
          this.start[latest[length]] = place;
          this.length[latest[length]] = length;
        }
        table[word * rowSize + length] = latest[length];
      }
      for (let length = most + 1; length <= longest; length++) latest[length] = 0;
    }
    this.count = count;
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
/** The most letters of the stem that a kind of cut uses as its context. */
export const CONTEXT = 1;
/** By length of context: how many cuts a kind needs in order to be learnt from. */
const LEAST_USES = [3, 15];
/** Stems up to this long have many false relatives, so their cuts are kinds of their own. */
const SHORT_STEM = 4;
/** More words than this with one stem, such as "con", mostly share it by chance. */
const MAX_WORDS_PER_STEM = 20;

/** The `broader` of a kind that has no context. */
export const NONE = -1;

/** Cuts that leave the same ending, after the same last letters of the stem. */
export interface CutKind {
  /** The kind to back off to, which has one letter less of context. */
  readonly broader: number;
  /** The first symbol of the ending, or the boundary if it is empty. */
  readonly firstSymbol: number;
  /** How many cuts there are. */
  readonly cuts: number;
  /**
   * The stems of the cuts that are at a fork (see `isFork`). Other cuts give no example of a swap.
   */
  readonly stems: Int32Array;
}

/** The ways to cut listed words into a stem and an ending: "walk|ed", "walke|d" and "walked|". */
export interface Cuts {
  readonly kinds: readonly CutKind[];
  /** By stem: its first cut. Its cuts end where those of the next stem start. */
  readonly first: Int32Array;
  /** By cut: the narrowest of its kinds that is common enough to learn from. */
  readonly kind: Int32Array;
}

/** Every cut, in the order of the stems. */
interface AllCuts {
  readonly count: number;
  /** By cut: its stem, and for each context from 0 on, a number for its kind. */
  readonly stem: Int32Array;
  readonly keys: Int32Array;
}

const KEYS = CONTEXT + 1;
/** Besides its letters, a kind has a context, and a stem that is short or not. */
const KEYS_PER_ENDING = 2 * KEYS;

function listCuts(spellings: Spellings, stems: Stems, endings: Endings): AllCuts {
  const { levels, firstWord, endWord } = stems;
  const stemOfCut = new Int32Array(spellings.count * (LONGEST_ENDING + 1));
  const keys = new Int32Array(stemOfCut.length * KEYS);
  let count = 0;
  for (let length = SHORTEST_STEM; length + 1 < levels.length; length++) {
    const shortness = length <= SHORT_STEM ? KEYS : 0;
    for (let stem = levels[length]; stem < levels[length + 1]; stem++) {
      // If too many words share the stem, only a word that equals the stem counts.
      const isCrowded = endWord[stem] - firstWord[stem] > MAX_WORDS_PER_STEM;
      const end = isCrowded ? firstWord[stem] + 1 : endWord[stem];
      for (let word = firstWord[stem]; word < end; word++) {
        const left = spellings.lengthOf(word) - length;
        if (left > (isCrowded ? 0 : LONGEST_ENDING)) continue;
        for (let context = 0; context <= CONTEXT; context++) {
          const letters = endings.of(word, left + context);
          keys[count * KEYS + context] = letters * KEYS_PER_ENDING + shortness + context;
        }
        stemOfCut[count++] = stem;
      }
    }
  }
  return { count, stem: stemOfCut, keys };
}

/**
 * Whether listed words continue a stem in more than one way. Ending at the stem counts as a way.
 */
export function isFork({ firstChild, firstWord, endWord }: Stems, stem: number): boolean {
  const child = firstChild[stem];
  return child < firstChild[stem + 1] &&
    (firstWord[child] !== firstWord[stem] || endWord[child] !== endWord[stem]);
}

/** Replaces each key with its kind's number, or with NONE if the kind is too rare. */
function numberKinds(
  { count, keys }: AllCuts,
  { text }: Spellings,
  endings: Endings,
): Pick<CutKind, "broader" | "firstSymbol">[] {
  /**
   * Counts by key. They saturate at 255, which is above the thresholds and keeps the table small.
   */
  const uses = new Uint8ClampedArray(endings.count * KEYS_PER_ENDING);
  for (let at = 0; at < count * KEYS; at++) uses[keys[at]]++;
  const kinds = [];
  /** By key: the kind's number plus one, or 0 if it has no number yet. */
  const numberByKey = new Int32Array(uses.length);
  for (let cut = 0; cut < count; cut++) {
    const ending = Math.floor(keys[cut * KEYS] / KEYS_PER_ENDING);
    for (let context = 0, kind = NONE, isCommon = true; context <= CONTEXT; context++) {
      const key = keys[cut * KEYS + context];
      isCommon &&= uses[key] >= LEAST_USES[context];
      if (isCommon && numberByKey[key] === 0) {
        // The empty ending's place is the boundary that starts the text.
        numberByKey[key] = kinds.push({ broader: kind, firstSymbol: text[endings.start[ending]] });
      }
      kind = keys[cut * KEYS + context] = isCommon ? numberByKey[key] - 1 : NONE;
    }
  }
  return kinds;
}

/** Cuts a list's words, and sorts the cuts into kinds. */
export function findCuts(spellings: Spellings, stems: Stems, endings: Endings): Cuts {
  const all = listCuts(spellings, stems, endings);
  const numbered = numberKinds(all, spellings, endings);
  const { count, stem: stemOfCut, keys: kindsOfCut } = all;
  const cutsOf = new Int32Array(numbered.length);
  for (let at = 0; at < count * KEYS; at++) if (kindsOfCut[at] !== NONE) cutsOf[kindsOfCut[at]]++;
  // Each kind has room in `forks` for all of its cuts.
  const room = new Int32Array(numbered.length + 1);
  cutsOf.forEach((cuts, kind) => room[kind + 1] = room[kind] + cuts);
  const forks = new Int32Array(room[numbered.length]);
  const next = room.slice();

  const first = new Int32Array(stems.firstChild.length);
  const narrowest = new Int32Array(count);
  let kept = 0;
  for (let cut = 0; cut < count; cut++) {
    if (kindsOfCut[cut * KEYS] === NONE) continue;
    const stem = stemOfCut[cut];
    for (let at = cut * KEYS; at < (cut + 1) * KEYS && kindsOfCut[at] !== NONE; at++) {
      narrowest[kept] = kindsOfCut[at];
      if (isFork(stems, stem)) forks[next[kindsOfCut[at]]++] = stem;
    }
    kept++;
    first[stem + 1]++;
  }
  for (let stem = 1; stem < first.length; stem++) first[stem] += first[stem - 1];
  const kinds = numbered.map(({ broader, firstSymbol }, kind): CutKind => (
    { broader, firstSymbol, cuts: cutsOf[kind], stems: forks.subarray(room[kind], next[kind]) }
  ));
  return { kinds, first, kind: narrowest.slice(0, kept) };
}
