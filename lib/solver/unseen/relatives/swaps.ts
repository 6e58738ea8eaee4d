import type { Spellings } from "../spellings.ts";
import { type CutKind, type Endings, isFork, LONGEST_ENDING, NONE, SHORTEST_STEM } from "./cuts.ts";
import type { Stems } from "./stems.ts";

/**
 * Smoothing: a kind's rates are interpolated with its broader kind's, weighted as this many cuts.
 */
const BROADER_CUTS = 60;
/** Smoothing: the broadest kinds get this many extra cuts that have no swaps. */
const SPARE_CUTS = 5;

/** The new endings of one length that can take the place of old ones. */
export interface Swaps {
  /** How long the new endings are, and how many there are. */
  readonly length: number;
  readonly endings: number;
  /** By kind of cut: its first swap. Its swaps end where those of the next kind start. */
  readonly first: Int32Array;
  /** By swap: the new ending, and the share of the kind's stems that are listed with it too. */
  readonly ending: Int32Array;
  readonly rate: Float32Array;
  /** The new endings' symbols, one ending after another. */
  readonly text: Int32Array;
}

/** The back-off weight: how much the broader kind's rates count in this kind's rates. */
export function backoffOf({ broader, cuts }: CutKind): number {
  return broader === NONE ? 0 : BROADER_CUTS / (cuts + BROADER_CUTS);
}

/** Collects the swaps of one length. They must come in the order of their kinds. */
class SwapsBuilder {
  readonly #first: Int32Array;
  readonly #ending: number[] = [];
  readonly #rate: number[] = [];
  readonly #numbers = new Map<number, number>();

  constructor(kinds: number) {
    this.#first = new Int32Array(kinds + 1);
  }

  add(kind: number, ending: number, rate: number): void {
    if (!this.#numbers.has(ending)) this.#numbers.set(ending, this.#numbers.size);
    this.#first[kind + 1]++;
    this.#ending.push(this.#numbers.get(ending)!);
    this.#rate.push(rate);
  }

  build(length: number, { text }: Spellings, { start }: Endings): Swaps {
    const spelt = new Int32Array(this.#numbers.size * length);
    for (const [ending, number] of this.#numbers) {
      for (let at = 0; at < length; at++) spelt[number * length + at] = text[start[ending] + at];
    }
    const first = this.#first;
    for (let kind = 1; kind < first.length; kind++) first[kind] += first[kind - 1];
    return {
      length,
      endings: this.#numbers.size,
      first,
      ending: new Int32Array(this.#ending),
      rate: new Float32Array(this.#rate),
      text: spelt,
    };
  }
}

/** The endings with which each stem is listed, if they are short enough to swap. */
interface ListedEndings {
  /** By stem: its first entry. Its entries end where those of the next stem start. */
  readonly first: Int32Array;
  /** By entry: the ending, and its first symbol. */
  readonly ending: Int32Array;
  readonly firstSymbol: Int32Array;
}

/**
 * Lists the endings of each fork (see `isFork`) contiguously, so that learning need not scan the
 * list.
 */
function listEndings(spellings: Spellings, stems: Stems, endings: Endings): ListedEndings {
  const { text, start, count } = spellings;
  const { levels, firstWord, endWord } = stems;
  const first = new Int32Array(stems.firstChild.length);
  const ending = new Int32Array(count * (LONGEST_ENDING + 1));
  const firstSymbol = new Int32Array(ending.length);
  let entries = 0;
  for (let length = SHORTEST_STEM; length + 1 < levels.length; length++) {
    for (let stem = levels[length]; stem < levels[length + 1]; stem++) {
      const end = isFork(stems, stem) ? endWord[stem] : 0;
      for (let word = firstWord[stem]; word < end; word++) {
        const left = spellings.lengthOf(word) - length;
        if (left > LONGEST_ENDING) continue;
        ending[entries] = endings.of(word, left);
        firstSymbol[entries++] = text[start[word] + length];
      }
      first[stem + 1] = entries;
    }
  }
  return { first, ending, firstSymbol };
}

/**
 * Learns how often a stem with one ending is listed with another too, as "walk|ed" is with
 * "walk|ing". The result is by the new ending's length.
 */
export function learnSwaps(
  spellings: Spellings,
  stems: Stems,
  endings: Endings,
  kinds: readonly CutKind[],
): Swaps[] {
  const listed = listEndings(spellings, stems, endings);
  const builders = Array.from({ length: LONGEST_ENDING + 1 }, () => new SwapsBuilder(kinds.length));
  const counts = new Int32Array(endings.count);
  kinds.forEach(({ cuts, stems, firstSymbol, broader }, kind) => {
    const seen: number[] = [];
    for (let fork = 0; fork < stems.length; fork++) {
      const stem = stems[fork];
      for (let at = listed.first[stem], end = listed.first[stem + 1]; at < end; at++) {
        // Two endings that start alike are counted at the longer stem that they share.
        if (listed.firstSymbol[at] === firstSymbol) continue;
        if (counts[listed.ending[at]]++ === 0) seen.push(listed.ending[at]);
      }
    }
    const total = cuts + (broader === NONE ? SPARE_CUTS : BROADER_CUTS);
    for (const ending of seen) {
      // A single example may be a coincidence, so each count is discounted by one.
      const rate = (counts[ending] - 1) / total;
      counts[ending] = 0;
      if (rate > 0) builders[endings.length[ending]].add(kind, ending, rate);
    }
  });
  return builders.map((builder, length) => builder.build(length, spellings, endings));
}
