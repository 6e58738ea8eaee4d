import { HIDDEN } from "../../core/game.ts";
import { isLetter } from "../../text/text.ts";
import { Lattice } from "./letters/lattice.ts";
import { LetterModel, ORDER } from "./letters/letter_model.ts";
import { countNgrams, type NgramTree, reverseNgrams } from "./letters/ngram_tree.ts";
import { ListedWords } from "./listed_words.ts";
import { Relatives } from "./relatives/relatives.ts";
import {
  type AddWord,
  Alphabet,
  type Clues,
  type Slots,
  slotsOf,
  type Spellings,
  spellWords,
} from "./spellings.ts";
import { addChances, type Candidate, scaleTo, WordWeights } from "./word_weights.ts";

/** The share of secrets taken to be listed words, until games show otherwise. */
export const FEW_LISTED = 0.01;
/** If more listed words than this fit a board, an evenly spaced sample represents them. */
const MOST_LISTED = 300;
/**
 * The size of the cache of boards: enough for one game, whose boards a review asks for repeatedly.
 */
const RECENT_BOARDS = 24;
/** How much of a letter's chance comes from its frequency alone, so that none is ruled out. */
const FREQUENCY_WEIGHT = 0.002;

/** An untried letter, and its chance of being in the word. */
export interface LetterOdds {
  readonly letter: string;
  readonly chance: number;
}

function frequenciesOf({ text, symbols }: Spellings): Float64Array {
  const frequencies = new Float64Array(symbols);
  for (let at = 0; at < text.length; at++) frequencies[text[at]] += 1 / text.length;
  return frequencies;
}

/** A model of what a list's words look like, for guessing words that are not in the list. */
export class WordModel {
  readonly alphabet: Alphabet;
  /** Sorted, and each once. */
  readonly #words: readonly string[];
  readonly #forward: Reader;
  readonly #backward: Reader;
  readonly #listed: ListedWords;
  /** By symbol: its share of the list's text. */
  readonly #frequencies: Float64Array;
  /** The candidates of the latest boards, oldest first. */
  readonly #recent = new Map<string, readonly Candidate[]>();

  /** Learns from normalised words. Their order and any duplicates make no difference. */
  constructor(list: readonly string[]) {
    this.#words = [...list].sort().filter((word, at, all) => word !== "" && word !== all[at - 1]);
    this.alphabet = new Alphabet(this.#words);
    const spellings = spellWords(this.#words, this.alphabet);
    const ngrams = countNgrams(spellings, ORDER);
    this.#forward = new Reader(spellings, ngrams);
    this.#backward = new Reader(spellings.reversed(), reverseNgrams(ngrams));
    this.#listed = new ListedWords(spellings);
    this.#frequencies = frequenciesOf(spellings);
  }

  /** Whether the list has this word. */
  has(word: string): boolean {
    let [low, high] = [0, this.#words.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#words[middle] < word) low = middle + 1;
      else high = middle;
    }
    return this.#words[low] === word;
  }

  /**
   * Every untried letter of the list's alphabet, likeliest first. `listedShare` is the share of
   * secrets that are in the list, above 0 and below 1.
   */
  letterOdds(board: Clues, listedShare = FEW_LISTED): LetterOdds[] {
    const { untried } = slotsOf(board, this.alphabet);
    const chances = new Float64Array(this.alphabet.size);
    addChances(chances, this.candidates(board, listedShare));
    return this.alphabet.letters
      .map((letter, symbol) => ({
        letter,
        chance: (1 - FREQUENCY_WEIGHT) * chances[symbol] +
          FREQUENCY_WEIGHT * this.#frequencies[symbol],
      }))
      .filter((_, symbol) => untried[symbol])
      .sort((a, b) => b.chance - a.chance);
  }

  /** The likeliest words behind a board, and a sample of the others. Their weights add up to 1. */
  candidates(board: Clues, listedShare = FEW_LISTED): readonly Candidate[] {
    const key = JSON.stringify([board.pattern, board.guesses, listedShare]);
    const known = this.#recent.get(key);
    if (known) return known;
    const wrongWords = board.guesses.filter((guess) => !isLetter(guess));
    const candidates = this.#weigh(slotsOf(board, this.alphabet), listedShare).filter((word) =>
      wrongWords.length === 0 || !wrongWords.includes(this.spell(board.pattern, word))
    );
    scaleTo(1, candidates);
    if (this.#recent.size === RECENT_BOARDS) this.#recent.delete(this.#recent.keys().next().value!);
    this.#recent.set(key, candidates);
    return candidates;
  }

  /** Fills a pattern's blanks with a candidate's letters. */
  spell(pattern: string, { hidden }: Candidate): string {
    let blank = 0;
    return pattern.replaceAll(HIDDEN, () => this.alphabet.letters[hidden[blank++]]);
  }

  #weigh(slots: Slots, listedShare: number): Candidate[] {
    if (slots.blanks === 0 || !slots.untried.includes(1)) return [];
    const tally = new WordWeights(slots);
    const { text, start, count } = this.#forward.spellings;
    const listed = this.#listed.fitting(slots);
    const step = Math.ceil(listed.length / MOST_LISTED);
    for (let at = 0; at < listed.length; at += step) {
      tally.addListed(text, start[listed[at]], step * listedShare / count);
    }
    const half = (1 - listedShare) / 2;
    this.#forward.suggest(slots, (word, weight) => tally.addUnlisted(word, false, half * weight));
    const reversed = { ...slots, shown: [...slots.shown].reverse() };
    this.#backward.suggest(
      reversed,
      (word, weight) => tally.addUnlisted(word, true, half * weight),
    );
    return tally.finish();
  }
}

/** About how many words each source gives for a board. */
const LATTICE_DRAWS = 60;
const RELATIVE_DRAWS = 80;
/** How much the relatives count beside the letter model. */
const RELATIVES_WEIGHT = 0.6;
/** The relatives' total weight is estimated from the letter model's, but is at least this. */
const LEAST_RELATIVES = 0.02;
/** With more blanks than this, or more new words expected to fit, relatives add little. */
const MOST_BLANKS = 7;
const MOST_EXPECTED = 40;

/** Suggests words for a board by reading a list in one direction. */
class Reader {
  readonly spellings: Spellings;
  readonly #lattice: Lattice;
  readonly #relatives: Relatives;

  /** To read from right to left, reverse the words, their n-grams and the boards. */
  constructor(spellings: Spellings, ngrams: NgramTree) {
    this.spellings = spellings;
    this.#lattice = new Lattice(new LetterModel(ngrams));
    this.#relatives = new Relatives(spellings);
  }

  /** Adds words that fit, each weighted by its chance of being the unlisted secret. */
  suggest(slots: Slots, add: AddWord): void {
    const chance = this.#lattice.draw(slots, LATTICE_DRAWS, add);
    if (slots.blanks > MOST_BLANKS || chance * this.spellings.count > MOST_EXPECTED) return;
    const scale = RELATIVES_WEIGHT / this.spellings.count;
    const unit = Math.max(chance / scale, LEAST_RELATIVES) / RELATIVE_DRAWS;
    this.#relatives.draw(slots, unit, (symbols, weight) => add(symbols, scale * weight));
  }
}
