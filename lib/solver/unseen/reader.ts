import type { Alphabet } from "./alphabet.ts";
import { Lattice } from "./letters/lattice.ts";
import { LetterModel } from "./letters/letter_model.ts";
import { Relatives } from "./relatives/relatives.ts";
import type { AddWord, Slots } from "./slots.ts";
import { Spellings } from "./spellings.ts";

/** About how many words each source gives for a board. */
const LATTICE_DRAWS = 60;
const RELATIVE_DRAWS = 80;
/** How much the relatives count beside the letter model. */
const RELATIVES_WEIGHT = 0.6;
/** The relatives' total weight is guessed from the letter model's, but is at least this. */
const LEAST_RELATIVES = 0.02;
/** With more blanks than this, or more new words expected to fit, relatives add little. */
const MOST_BLANKS = 7;
const MOST_EXPECTED = 40;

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
    const chance = this.#lattice.draw(slots, LATTICE_DRAWS, add);
    if (slots.blanks > MOST_BLANKS || chance * this.spellings.count > MOST_EXPECTED) return;
    const scale = RELATIVES_WEIGHT / this.spellings.count;
    const unit = Math.max(chance / scale, LEAST_RELATIVES) / RELATIVE_DRAWS;
    this.#relatives.draw(slots, unit, (symbols, weight) => add(symbols, scale * weight));
  }
}
