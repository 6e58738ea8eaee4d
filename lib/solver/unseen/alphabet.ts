/** The symbol before and after every word. */
export const BOUNDARY = 0;
/** The symbol for every letter that the list does not have. */
export const UNKNOWN = 1;
/** The lowest symbol that stands for a letter of the list. */
export const FIRST_LETTER = 2;

/** Numbers the letters of a list, so that models can count them in arrays. */
export class Alphabet {
  /** By symbol. The two symbols that are not letters have an empty string. */
  readonly letters: readonly string[];
  readonly #symbols: Map<string, number>;

  constructor(words: readonly string[]) {
    const used = new Set<string>();
    for (const word of words) for (const letter of word) used.add(letter);
    this.letters = ["", "", ...[...used].sort()];
    this.#symbols = new Map(this.letters.map((letter, symbol) => [letter, symbol]));
    this.#symbols.delete("");
  }

  /** How many symbols there are. */
  get size(): number {
    return this.letters.length;
  }

  /** A character's symbol. Spaces and punctuation that the list lacks separate words. */
  symbolOf(character: string): number {
    return this.#symbols.get(character) ?? (/[\p{Z}\p{P}]/u.test(character) ? BOUNDARY : UNKNOWN);
  }
}
