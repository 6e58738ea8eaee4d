import { isLetter } from "../../text/text.ts";
import type { Board } from "../strategies/strategy.ts";
import { Alphabet } from "./alphabet.ts";
import { Lattice } from "./lattice.ts";
import { LetterModel } from "./letter_model.ts";
import { ListedWords } from "./listed_words.ts";
import { BLANK, type Slots, slotsOf } from "./slots.ts";
import { T } from "./tune.ts";

/** The share of secrets taken to be listed words, until games show otherwise. */
export const FEW_LISTED = 0.01;
/** With more listed words than this on a board, evenly spaced ones stand for the rest. */
const MOST_LISTED = 1000;

/** An untried letter, and its chance of being in the word. */
export interface LetterOdds {
  readonly letter: string;
  readonly chance: number;
}

/** A word that may be behind a board. */
export interface Candidate {
  readonly symbols: ArrayLike<number>;
  /** Its chance, with that of the unlikely words that it stands for. A board's add up to 1. */
  weight: number;
}

function hashOf(symbols: ArrayLike<number>, start: number, length: number): number {
  let hash = 0;
  for (let at = start; at < start + length; at++) {
    hash = Math.imul(hash ^ symbols[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >> 1;
}

/** What the words of a list look like, learnt so as to guess words that the list lacks. */
export class WordModel {
  readonly alphabet: Alphabet;
  readonly #words: ReadonlySet<string>;
  readonly #text: Int32Array;
  readonly #listed: ListedWords;
  readonly #forward: LetterModel;
  readonly #backward: LetterModel;
  readonly #lattices: readonly Lattice[];

  /** Learns from normalised words. Their order and any duplicates make no difference. */
  constructor(words: readonly string[]) {
    const sorted = [...new Set(words)].filter((word) => word !== "").sort();
    this.#words = new Set(sorted);
    this.alphabet = new Alphabet(sorted);
    this.#text = this.alphabet.encode(sorted);
    this.#listed = new ListedWords(this.#text);
    this.#forward = new LetterModel(this.#text, this.alphabet.size);
    this.#backward = new LetterModel(this.#text.slice().reverse(), this.alphabet.size);
    this.#lattices = [new Lattice(this.#forward), new Lattice(this.#backward)];
  }

  /** Whether the list has this word. */
  has(word: string): boolean {
    return this.#words.has(word);
  }

  /** Every untried letter of the list's alphabet, likeliest first. */
  letterOdds(board: Pick<Board, "pattern" | "guesses">, listedShare = FEW_LISTED): LetterOdds[] {
    const slots = slotsOf(board, this.alphabet);
    const chances = new Float64Array(this.alphabet.size);
    const counted = new Int32Array(this.alphabet.size).fill(-1);
    this.candidates(board, listedShare).forEach(({ symbols, weight }, index) => {
      for (let at = 0; at < symbols.length; at++) {
        if (counted[symbols[at]] !== index) chances[symbols[at]] += weight;
        counted[symbols[at]] = index;
      }
    });
    return this.alphabet.letters
      .map((letter, symbol) => ({ letter, chance: Math.min(1, chances[symbol]) }))
      .filter((_, symbol) => slots.untried[symbol])
      .sort((a, b) => b.chance - a.chance);
  }

  /** The likeliest words behind a board and a sample of the others, likeliest first. */
  candidates(board: Pick<Board, "pattern" | "guesses">, listedShare = FEW_LISTED): Candidate[] {
    const slots = slotsOf(board, this.alphabet);
    if (!slots.shown.includes(BLANK) || !slots.untried.includes(1)) return [];
    const { length } = slots.shown;
    const starts = this.#listed.fitting(slots);
    const known = new Set(starts.map((start) => hashOf(this.#text, start, length)));
    const all = this.#unlisted(slots, known);
    for (const candidate of all) candidate.weight += Math.log(1 - listedShare);
    const step = Math.ceil(starts.length / MOST_LISTED);
    for (let at = 0; at < starts.length; at += step) {
      const symbols = Array.from(this.#text.subarray(starts[at], starts[at] + length));
      all.push({ symbols, weight: Math.log(step * listedShare / this.#words.size) });
    }
    const wrong = new Set(board.guesses.filter((guess) => !isLetter(guess)));
    const left = wrong.size === 0 ? all : all.filter((word) => !wrong.has(this.spell(word)));
    left.sort((a, b) => b.weight - a.weight);
    const top = left[0]?.weight;
    let total = 0;
    for (const candidate of left) total += candidate.weight = Math.exp(candidate.weight - top);
    for (const candidate of left) candidate.weight /= total;
    return left;
  }

  /** A candidate as text. */
  spell({ symbols }: Candidate): string {
    return Array.from(symbols, (symbol) => this.alphabet.letters[symbol]).join("");
  }

  #unlisted(slots: Slots, known: Set<number>): Candidate[] {
    const forward = this.#lattices[0].draw(slots, T.draws);
    const backward = this.#lattices[1].draw(
      { ...slots, shown: [...slots.shown].reverse() },
      T.draws,
    );
    const candidates: Candidate[] = [];
    for (const draw of [forward, backward]) {
      for (const { symbols, logChance } of draw.words) {
        if (draw === backward) symbols.reverse();
        if (known.size === known.add(hashOf(symbols, 0, symbols.length)).size) continue;
        const f = draw === forward ? logChance : this.#forward.logChance(symbols, false);
        const b = draw === backward ? logChance : this.#backward.logChance(symbols, true);
        const pf = Math.min(1, Math.exp(f - forward.logSure));
        const pb = Math.min(1, Math.exp(b - backward.logSure));
        candidates.push({ symbols, weight: (f + b) / 2 - Math.log(pf + pb - pf * pb) });
      }
    }
    return candidates;
  }
}
