// Finds the guesses that cost least, by branch and bound. A position's cost is the sum, over its
// candidates, of the costs still to come (costs.ts). Only these moves need to be searched.
//
// Where every guess costs a point:
// - A letter that splits the candidates.
// - Whole words from here on. A word and then a splitting letter never beats the reverse order.
// - On the last life, a letter that all candidates share: it earns a point in each game then lost.
//
// Where hits are free, only a letter that splits the candidates. Shared letters count as found, and
// spelling a word out is never worse than guessing it whole.
import type { Rules } from "../../core/rules.ts";
import { GuessBounds, leastGuesses, type LowerBounds, MissBounds } from "./bounds.ts";
import { costOfWords, type Costs, costsOf } from "./costs.ts";
import { LetterCounts } from "./letter_counts.ts";
import { LetterPicker } from "./letter_picker.ts";
import { ABSENT, type Lexicon } from "./lexicon.ts";
import { Memo } from "./memo.ts";
import { Partition } from "./partition.ts";
import { TightGuessBounds } from "./tight_guess_bounds.ts";

/** All that matters about a game in progress. */
export interface Position {
  /** The candidates, at least one. */
  members: Int32Array;
  lives: number;
  /** How many distinct letters are showing. */
  found: number;
}

/** The two special moves. Any other move is the number of a splitting letter. */
export const WORDS = -1;
export const SHARED_LETTER = -2;

/** Thrown when a search's `shouldStop` returns true. The search's memo stays valid. */
export class SearchStopped extends Error {}

const NO_LIMIT = 0x3fffffff;
const WORK_BETWEEN_CHECKS = 100_000;
/** In smaller positions, the free-letter bound takes longer to compute than it saves. */
const LEAST_FOR_FREE_LETTER = 8;

/** Searches one lexicon, trying the `width` most promising letters in each position. */
export class Search {
  readonly lexicon: Lexicon;
  readonly rules: Rules;
  readonly costs: Costs;
  /** Candidates looked at so far: a measure of time that is the same on every machine. */
  work = 0;
  /** Polled during the search. Returning true stops it with {@link SearchStopped}. */
  shouldStop: (() => boolean) | undefined;
  /** The best move in the position last solved below its limit. */
  move = WORDS;
  readonly #width: number;
  readonly #isExact: boolean;
  readonly #memo: Memo;
  readonly #parts: Partition;
  /** These three describe only the position last counted: a deeper position overwrites them. */
  readonly #tally: LetterCounts;
  readonly #bounds: LowerBounds;
  readonly #picker: LetterPicker;
  /** Stacks of the letters picked in the positions being searched, and of their lower bounds. */
  readonly #pickedLetters: number[] = [];
  readonly #pickedBounds: number[] = [];
  #pickedCount = 0;
  #nextCheck = 0;

  /** A `width` of Infinity is exact. Loose bounds give the same answers, with more work. */
  constructor(lexicon: Lexicon, width: number, rules: Rules, { looseBounds = false } = {}) {
    this.lexicon = lexicon;
    this.rules = rules;
    this.costs = costsOf(rules);
    this.#width = Math.min(width, lexicon.letters.length);
    this.#isExact = width === Infinity;
    this.#memo = new Memo(this.#isExact ? 2 ** 23 : 2 ** 20);
    this.#parts = new Partition(lexicon);
    this.#tally = new LetterCounts(lexicon);
    this.#picker = new LetterPicker(lexicon, this.costs);
    if (this.costs.hit === 0) this.#bounds = new MissBounds(lexicon, this.costs);
    else if (looseBounds) this.#bounds = new GuessBounds(lexicon);
    else this.#bounds = new TightGuessBounds(lexicon, this.costs);
  }

  /** An independent copy, which behaves exactly as this search would from here on. */
  copy(): Search {
    const width = this.#isExact ? Infinity : this.#width;
    const looseBounds = this.#bounds instanceof GuessBounds;
    const copy = new Search(this.lexicon, width, this.rules, { looseBounds });
    copy.#memo.copyFrom(this.#memo);
    copy.work = this.work;
    copy.#nextCheck = this.#nextCheck;
    return copy;
  }

  /** The position's least cost if that is below `limit`, or else a lower bound ≥ `limit`. */
  cost({ members, lives, found }: Position, limit = NO_LIMIT): number {
    this.#pickedCount = 0;
    return this.#solve(this.#parts.reset(members), lives, found, limit);
  }

  /** The position's least cost after guessing a letter that is not showing, that guess included. */
  costOfLetter({ members, lives, found }: Position, letter: number): number {
    this.#pickedCount = 0;
    return this.#tryLetter(this.#parts.reset(members), letter, lives, found, NO_LIMIT);
  }

  /** Like {@link cost}, for a part. A limit of 0 gives a quick lower bound. */
  #solve(part: number, lives: number, found: number, limit: number): number {
    const parts = this.#parts, memo = this.#memo;
    const { hit } = this.costs;
    const size = parts.size[part];
    if (lives === 0) return this.#costOfLosing(part, found);
    this.move = WORDS;
    if (size === 1) return this.#hiddenLetters(part, found) === 0 ? 0 : hit;
    // Naming one of two words, and then the other, takes three guesses in all.
    if (size === 2 && lives > 1 && hit > 0) return 3;
    // Each miss rules out a candidate, so further lives make no difference.
    if (lives > size) lives = size;

    const state = hit > 0 ? lives + 32 * found : lives;
    const keyA = (parts.hashA[part] + Math.imul(state, 0x9e3779b1)) | 0;
    const keyB = (parts.hashB[part] + Math.imul(state, 0x7feb352d)) | 0;
    if (memo.find(keyA, keyB) && (memo.exact || memo.cost >= limit)) {
      this.move = memo.move;
      return memo.cost;
    }

    this.#spend(size);
    const tally = this.#tally;
    tally.count(parts, part);
    if (hit === 0) found = tally.shared;
    const mayShare = lives === 1 && tally.shared > found;
    let bound = this.#boundOfLetters(lives, found);
    if (mayShare) bound = Math.min(bound, size + leastGuesses(size, true));
    const byWords = hit > 0
      ? costOfWords(tally, this.costs, lives, found, Math.max(bound, limit))
      : NO_LIMIT;
    if (byWords <= bound || bound >= limit) {
      memo.store(keyA, keyB, Math.min(byWords, bound), byWords <= bound, WORDS);
      return Math.min(byWords, bound);
    }

    let best = this.#tryLetters(part, lives, found, limit, byWords);
    if (mayShare) {
      const { move } = this;
      const cost = size + this.#solve(part, lives, found + 1, Math.min(best, limit) - size);
      this.move = cost < best ? SHARED_LETTER : move;
      best = Math.min(best, cost);
    }
    memo.store(keyA, keyB, best, best < limit, this.move);
    return best;
  }

  /** Computes a lower bound for each letter of the tally, and returns the lowest. */
  #boundOfLetters(lives: number, found: number): number {
    const { letters, letterCount } = this.#tally;
    const { ofLetter } = this.#bounds;
    this.#bounds.estimate(this.#tally, lives, found);
    let lowest = NO_LIMIT;
    for (let i = 0; i < letterCount; i++) lowest = Math.min(lowest, ofLetter[letters[i]]);
    return lowest;
  }

  /** Tries the most promising letters in the part just counted, to see if one beats `byWords`. */
  #tryLetters(part: number, lives: number, found: number, limit: number, byWords: number): number {
    const letters = this.#pickedLetters, bounds = this.#pickedBounds, picker = this.#picker;
    const first = this.#pickedCount;
    const end = first + picker.pick(this.#tally, this.#parts, part, lives, this.#width);
    for (let at = first; at < end; at++) {
      letters[at] = picker.letters[at - first];
      bounds[at] = this.#bounds.ofLetter[letters[at]];
    }
    this.#pickedCount = end;

    const boundOfAll = this.#boundByFreeLetter(part, letters[first], lives, found, limit);
    let best = byWords;
    let move = WORDS;
    for (let at = first; at < end; at++) {
      const bar = Math.min(best, limit);
      let cost = Math.max(bounds[at], boundOfAll);
      if (cost < bar) cost = this.#tryLetter(part, letters[at], lives, found, bar);
      if (cost >= best) continue;
      best = cost;
      move = letters[at];
    }
    this.#pickedCount = first;
    this.move = move;
    return best;
  }

  /** Like `#solve`, for one letter. */
  #tryLetter(part: number, letter: number, lives: number, found: number, limit: number): number {
    const parts = this.#parts;
    const size = parts.size[part];
    const first = parts.count;
    this.#spend(size);
    const missed = parts.split(part, letter);
    const cost = (size - missed) * this.costs.hit + missed * this.costs.miss;
    return cost + this.#solveParts(first, lives, lives - 1, found, limit - cost);
  }

  /**
   * A lower bound by relaxation: revealing a letter for free can only lower the cost. Where hits
   * are free, this lets an exact search prune most of the alphabet. Elsewhere it prunes too little.
   */
  #boundByFreeLetter(
    part: number,
    letter: number,
    lives: number,
    found: number,
    limit: number,
  ): number {
    const parts = this.#parts;
    const first = parts.count;
    if (!this.#isExact || this.costs.hit > 0 || limit === NO_LIMIT) return 0;
    if (parts.size[part] < LEAST_FOR_FREE_LETTER) return 0;
    this.#spend(parts.size[part]);
    parts.split(part, letter);
    return this.#solveParts(first, lives, lives, found, limit);
  }

  /** Like `#solve`, for the sum of the parts from `first` on. Pops those parts afterwards. */
  #solveParts(
    first: number,
    lives: number,
    livesAfterMiss: number,
    found: number,
    limit: number,
  ): number {
    const parts = this.#parts;
    const { size, placing, bound } = parts;
    const end = parts.count;
    let total = 0;
    let largest = first;
    for (let part = first; part < end; part++) {
      parts.lives[part] = placing[part] === ABSENT ? livesAfterMiss : lives;
      parts.found[part] = placing[part] === ABSENT ? found : found + 1;
      total += bound[part] = size[part] === 1 ? 0 : this.costs.hit * leastGuesses(size[part], true);
      if (size[part] > size[largest]) largest = part;
    }
    // Every part gets a quick lower bound before any is searched.
    for (let part = first; part < end && total < limit; part++) total += this.#raiseBound(part, 0);
    // The largest part is searched last, when its limit is tightest.
    for (let part = first; part < end && total < limit; part++) {
      if (part !== largest) total += this.#raiseBound(part, limit - total);
    }
    if (total < limit) total += this.#raiseBound(largest, limit - total);
    parts.count = first;
    return total;
  }

  /** Raises a part's lower bound to its exact cost, or by at least `room`. Returns the rise. */
  #raiseBound(part: number, room: number): number {
    const { size, lives, found, bound } = this.#parts;
    // If only losing costs, a part that cannot use up its lives needs no search.
    if (this.costs.miss === 0 && size[part] <= lives[part]) return 0;
    const cost = this.#solve(part, lives[part], found[part], bound[part] + room);
    const rise = Math.max(0, cost - bound[part]);
    bound[part] += rise;
    return rise;
  }

  #costOfLosing(part: number, found: number): number {
    const { loss, hiddenLetter } = this.costs;
    return this.#parts.size[part] * loss + this.#hiddenLetters(part, found) * hiddenLetter;
  }

  /** The total number of distinct letters still hidden in a part's words. */
  #hiddenLetters(part: number, found: number): number {
    const { members, start, size } = this.#parts;
    const { distinct } = this.lexicon;
    let hidden = 0;
    for (let i = start[part], end = i + size[part]; i < end; i++) {
      hidden += distinct[members[i]] - found;
    }
    return hidden;
  }

  #spend(work: number): void {
    this.work += work;
    if (this.work < this.#nextCheck) return;
    this.#nextCheck = this.work + WORK_BETWEEN_CHECKS;
    if (this.shouldStop?.()) throw new SearchStopped();
  }
}
