import type { Spellings } from "../spellings.ts";
import { type Endings, type Kind, LONGEST_ENDING, NONE } from "./cuts.ts";
import type { Stems } from "./stems.ts";

/** A kind's rates are mixed with those of its broader kind, which count as this many cuts. */
const BROADER_CUTS = 60;
/** The broadest kinds are taken to have this many more cuts, with no swaps. */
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

/** The weight of the broader kind's rates in a kind's own. */
export function backoffOf({ broader, stems }: Kind): number {
  return broader === NONE ? 0 : BROADER_CUTS / (stems.length + BROADER_CUTS);
}

/** Collects the swaps of one length. They must come in the order of their kinds. */
class SwapsBuilder {
  readonly #first: Int32Array;
  readonly #ending: number[] = [];
  readonly #rate: number[] = [];
  readonly #text: number[] = [];
  readonly #numbers = new Map<number, number>();

  constructor(kinds: number) {
    this.#first = new Int32Array(kinds + 1);
  }

  add(kind: number, ending: number, symbols: Int32Array, rate: number): void {
    if (!this.#numbers.has(ending)) {
      this.#numbers.set(ending, this.#numbers.size);
      this.#text.push(...symbols);
    }
    this.#first[kind + 1]++;
    this.#ending.push(this.#numbers.get(ending)!);
    this.#rate.push(rate);
  }

  build(length: number): Swaps {
    const first = this.#first;
    for (let kind = 1; kind < first.length; kind++) first[kind] += first[kind - 1];
    return {
      length,
      endings: this.#numbers.size,
      first,
      ending: Int32Array.from(this.#ending),
      rate: Float32Array.from(this.#rate),
      text: Int32Array.from(this.#text),
    };
  }
}

/**
 * Learns how often a stem with one ending is listed with another too, as "walk|ed" is with
 * "walk|ing". The result is by the new ending's length.
 */
export function learnSwaps(
  spellings: Spellings,
  { levels, firstWord, endWord }: Stems,
  endings: Endings,
  kinds: readonly Kind[],
): Swaps[] {
  const { text, start } = spellings;
  const builders = Array.from({ length: LONGEST_ENDING + 1 }, () => new SwapsBuilder(kinds.length));
  const counts = new Int32Array(endings.start.length);
  kinds.forEach(({ stems, firstSymbol, broader }, kind) => {
    const seen: number[] = [];
    let stemLength = 0;
    for (const stem of stems) {
      while (stem >= levels[stemLength + 1]) stemLength++;
      for (let word = firstWord[stem]; word < endWord[stem]; word++) {
        const length = spellings.lengthOf(word) - stemLength;
        // Two endings that start alike are counted at the longer stem that they share.
        if (length > LONGEST_ENDING || text[start[word] + stemLength] === firstSymbol) continue;
        const ending = endings.of(word, length);
        if (counts[ending]++ === 0) seen.push(ending);
      }
    }
    const total = stems.length + (broader === NONE ? SPARE_CUTS : BROADER_CUTS);
    for (const ending of seen) {
      // One example may be chance, so each count is taken as one less.
      const rate = (counts[ending] - 1) / total;
      counts[ending] = 0;
      if (rate <= 0) continue;
      const [place, length] = [endings.start[ending], endings.length[ending]];
      builders[length].add(kind, ending, text.subarray(place, place + length), rate);
    }
  });
  return builders.map((builder, length) => builder.build(length));
}
