import type { Alphabet } from "./alphabet.ts";
import { Lattice } from "./letters/lattice.ts";
import { LetterModel } from "./letters/letter_model.ts";
import { Relatives } from "./relatives/relatives.ts";
import type { AddWord, Slots } from "./slots.ts";
import { Spellings } from "./spellings.ts";
import { T } from "./tune.ts";

/** Suggests words for a board by reading a list in one direction. */
export class Reader {
  readonly spellings: Spellings;
  readonly #lattice: Lattice;
  readonly #relatives: Relatives;

  /** Learns from distinct words. To read from right to left, reverse them and the boards. */
  constructor(words: readonly string[], alphabet: Alphabet) {
    this.spellings = new Spellings(words, alphabet);
    this.#lattice = new Lattice(new LetterModel(this.spellings));
    this.#relatives = new Relatives(this.spellings);
  }

  /** Adds words that fit, each weighed by the chance that a new word is that one. */
  suggest(slots: Slots, add: AddWord): void {
    const chance = this.#lattice.draw(slots, T.draws, add);
    const expectedWords = chance * this.spellings.count;
    if (expectedWords > T.wide) return;
    const scale = 2 * T.rel / this.spellings.count;
    const unit = Math.max(chance / scale, T.floor ?? 1e-3) / T.rdraws;
    this.#relatives.draw(slots, unit, (symbols, weight) => add(symbols, scale * weight));
  }
}
