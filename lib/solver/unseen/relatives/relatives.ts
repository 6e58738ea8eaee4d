import { type AddWord, BLANK, type Slots } from "../slots.ts";
import type { Spellings } from "../spellings.ts";
import { T } from "../tune.ts";
import { findCuts } from "./cuts.ts";
import { Endings } from "./endings.ts";
import { type Backoffs, type Fitting, FittingSwaps } from "./fitting_swaps.ts";
import { findStems, type Stems } from "./stems.ts";
import { backoffOf, learnSwaps, type Swaps } from "./swaps.ts";

/** A draw in progress. */
interface Draw {
  readonly word: Int32Array;
  readonly add: AddWord;
  /** A lighter word than this stands for this much, and one is drawn each time that they reach it. */
  readonly unit: number;
  /** The weight of light words to pass over before the next one is drawn. */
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
  readonly #swaps: readonly Swaps[];

  constructor(spellings: Spellings) {
    this.#spellings = spellings;
    this.#stems = findStems(spellings);
    const endings = new Endings(spellings, T.M + T.C);
    const { kinds, first, kind } = findCuts(spellings, this.#stems, endings);
    this.#firstCut = first;
    this.#kindOfCut = kind;
    this.#backoffs = {
      broader: Int32Array.from(kinds, ({ broader }) => broader),
      weight: Float32Array.from(kinds, backoffOf),
    };
    this.#swaps = learnSwaps(spellings, this.#stems, endings, kinds);
  }

  /**
   * Adds the relatives that fit a board: all that weigh `unit` or more, and a sample of the rest.
   * A weight is about the chance that a list like this one has the word. A word can come twice.
   */
  draw(slots: Slots, unit: number, add: AddWord): void {
    const { length } = slots.shown;
    const draw = { word: new Int32Array(length), add, unit, gap: unit / 2 };
    let stems = [0];
    for (let stemLength = 1; stemLength <= length; stemLength++) {
      stems = this.#longerStems(stems, slots.shown[stemLength - 1], slots.untried);
      if (stems.length === 0) return;
      if (stemLength < T.minStem || length - stemLength > T.M) continue;
      const fitting = new FittingSwaps(this.#swaps[length - stemLength], this.#backoffs, slots);
      const step = Math.ceil(stems.length / T.cap);
      for (let at = step >> 1; at < stems.length; at += step) {
        this.#drawFromStem(draw, stems[at], step, fitting);
      }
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
    const firstCut = this.#firstCut[stem];
    const endCut = this.#firstCut[stem + 1];
    // The words of one stem mostly suggest the same relatives, so together they count for less.
    const share = standsFor /
      (T.alpha === 0
        ? 1
        : T.alpha === 0.5
        ? Math.sqrt(endCut - firstCut)
        : Math.sqrt(Math.sqrt(endCut - firstCut)));
    for (let cut = firstCut; cut < endCut; cut++) {
      let scale = share;
      let kind: Fitting | undefined = fitting.of(this.#kindOfCut[cut]);
      for (; kind && scale * kind.total >= draw.gap; scale *= kind.backoff, kind = kind.broader) {
        for (const swap of kind.swaps) {
          const rate = scale * fitting.swaps.rate[swap];
          if (rate < draw.unit) {
            draw.gap -= rate;
            if (draw.gap > 0) continue;
            draw.gap += draw.unit;
          }
          this.#spell(draw.word, stem, fitting.swaps, swap);
          draw.add(draw.word, Math.max(rate, draw.unit));
        }
      }
      draw.gap -= scale * (kind?.total ?? 0);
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
