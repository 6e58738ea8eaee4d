import { type AddWord, BLANK, type Slots, type Spellings } from "../spellings.ts";
import { CONTEXT, Endings, findCuts, LONGEST_ENDING, NONE, SHORTEST_STEM } from "./cuts.ts";
import { type Backoffs, FittingSwaps } from "./fitting_swaps.ts";
import { findStems, type Stems } from "./stems.ts";
import { backoffOf, learnSwaps, type Swaps } from "./swaps.ts";

/**
 * Limits on the fitting stems of one length: how many are extended, and how many get new endings.
 */
const MOST_FOLLOWED = 800;
const MOST_USED = 100;

/** Some of the stems that fit a board, and how many each one stands for. */
interface Sample {
  readonly stems: readonly number[];
  readonly standsFor: number;
}

/** Keeps at most `most` stems, evenly spaced. */
function thin(sample: Sample, most: number): Sample {
  const step = sample.stems.length / most;
  if (step <= 1) return sample;
  const stems: number[] = [];
  for (let at = 0.5; at < most; at++) stems.push(sample.stems[Math.floor(at * step)]);
  return { stems, standsFor: sample.standsFor * step };
}

/** A draw in progress. */
interface Draw {
  readonly word: Int32Array;
  readonly add: AddWord;
  /** Words of lower weight than this are sampled: one is drawn for each `unit` of their total. */
  readonly unit: number;
  /** How much weight of low-weight words to skip before the next one is drawn. */
  gap: number;
}

/** Makes new words by swapping the endings of listed ones: "walking" from "walked". */
export class Relatives {
  readonly #spellings: Spellings;
  readonly #stems: Stems;
  readonly #firstCut: Int32Array;
  readonly #kindOfCut: Int32Array;
  readonly #backoffs: Backoffs;
  /** By the length of the new ending. */
  readonly #swaps: readonly FittingSwaps[];

  constructor(spellings: Spellings) {
    this.#spellings = spellings;
    this.#stems = findStems(spellings);
    const endings = new Endings(spellings, LONGEST_ENDING + CONTEXT);
    const { kinds, first, kind } = findCuts(spellings, this.#stems, endings);
    this.#firstCut = first;
    this.#kindOfCut = kind;
    this.#backoffs = {
      broader: Int32Array.from(kinds, ({ broader }) => broader),
      weight: Float32Array.from(kinds, backoffOf),
    };
    this.#swaps = learnSwaps(spellings, this.#stems, endings, kinds).map((swaps) =>
      new FittingSwaps(swaps, this.#backoffs)
    );
  }

  /**
   * Adds the relatives that fit a board: all that weigh `unit` or more, and a sample of the rest.
   * A weight is about the chance that a list like this one has the word. A word can come twice.
   */
  draw(slots: Slots, unit: number, add: AddWord): void {
    const { length } = slots.shown;
    const draw = { word: new Int32Array(length), add, unit, gap: unit / 2 };
    let fitting: Sample = { stems: [0], standsFor: 1 };
    for (let stemLength = 1; stemLength <= length; stemLength++) {
      const { stems, standsFor } = thin(fitting, MOST_FOLLOWED);
      const longer = this.#longerStems(stems, slots.shown[stemLength - 1], slots.untried);
      if (longer.length === 0) return;
      fitting = { stems: longer, standsFor };
      if (stemLength < SHORTEST_STEM || length - stemLength > LONGEST_ENDING) continue;
      const swaps = this.#swaps[length - stemLength];
      swaps.reset(slots);
      const used = thin(fitting, MOST_USED);
      for (const stem of used.stems) this.#drawFromStem(draw, stem, used.standsFor, swaps);
    }
  }

  #longerStems(stems: readonly number[], shown: number, untried: Uint8Array): number[] {
    const { firstChild, symbol } = this.#stems;
    const longer: number[] = [];
    for (const stem of stems) {
      for (let child = firstChild[stem], end = firstChild[stem + 1]; child < end; child++) {
        if (shown === BLANK ? untried[symbol[child]] : shown === symbol[child]) longer.push(child);
      }
    }
    return longer;
  }

  #drawFromStem(draw: Draw, stem: number, standsFor: number, fitting: FittingSwaps): void {
    const { broader, weight } = this.#backoffs;
    const firstCut = this.#firstCut[stem];
    const endCut = this.#firstCut[stem + 1];
    // The words of one stem mostly suggest the same relatives, so each counts for a little less.
    const share = standsFor / Math.sqrt(Math.sqrt(endCut - firstCut));
    for (let cut = firstCut; cut < endCut; cut++) {
      let scale = share;
      for (let kind = this.#kindOfCut[cut]; kind !== NONE; kind = broader[kind]) {
        const total = scale * fitting.find(kind);
        if (total < draw.gap) {
          draw.gap -= total;
          break;
        }
        this.#drawFromKind(draw, stem, kind, scale, fitting);
        scale *= weight[kind];
      }
    }
  }

  #drawFromKind(
    draw: Draw,
    stem: number,
    kind: number,
    scale: number,
    fitting: FittingSwaps,
  ): void {
    const { swaps, found, end } = fitting;
    for (let at = swaps.first[kind]; at < end[kind]; at++) {
      const weight = scale * swaps.rate[found[at]];
      if (weight < draw.unit) {
        draw.gap -= weight;
        if (draw.gap > 0) continue;
        draw.gap += draw.unit;
      }
      this.#spell(draw.word, stem, swaps, found[at]);
      draw.add(draw.word, Math.max(weight, draw.unit));
    }
  }

  #spell(word: Int32Array, stem: number, swaps: Swaps, swap: number): void {
    const { text, start } = this.#spellings;
    const stemStart = start[this.#stems.firstWord[stem]];
    const stemLength = word.length - swaps.length;
    const endingStart = swaps.ending[swap] * swaps.length;
    for (let at = 0; at < stemLength; at++) word[at] = text[stemStart + at];
    for (let at = 0; at < swaps.length; at++) word[stemLength + at] = swaps.text[endingStart + at];
  }
}
