// Finds the guesses that lose the fewest points, by branch and bound.
//
// A word's cost is what it earns less than 2 × its distinct letters + the lives. A win costs its
// guesses. A loss costs its guesses, and 2 for each distinct letter not found. A position's cost is
// the sum, over its candidates, of what is still to come. These moves are enough to find the least:
//
// - A letter that splits the candidates.
// - Whole words from here on. A word and then a splitting letter never beats the reverse order.
// - On the last life, a letter that all candidates share: it earns a point in each game then lost.
import { HIRSIPUUTIN_RULES, type Rules } from "../../rules/rules.ts";
import { type Costs, costsOf } from "./costs.ts";
import { ABSENT, type Lexicon } from "./lexicon.ts";
import { Memo } from "./memo.ts";
import { LetterTally } from "./letter_tally.ts";

/** All that matters about a game in progress. */
export interface Position {
  /** The candidates, at least one. */
  members: Int32Array;
  lives: number;
  /** How many distinct letters are showing. */
  found: number;
}

/** The moves other than a splitting letter, which is its own number. */
export const WORDS = -1;
export const SHARED_LETTER = -2;

/** Thrown out of a search whose `shouldStop` said so. What it has learnt stays valid. */
export class SearchStopped extends Error {}

const NO_LIMIT = 0x3fffffff;
const WORK_BETWEEN_CHECKS = 100_000;
/** A part on the stack is its start, size, two hashes, placing and floor. */
const PART = 6;

/** Searches one lexicon, trying the `width` most promising letters in each position. */
export class Search {
  readonly lexicon: Lexicon;
  readonly rules: Rules;
  readonly costs: Costs;
  /** Candidates looked at so far: a measure of time that is the same on every machine. */
  work = 0;
  /** Asked now and then. */
  shouldStop: (() => boolean) | undefined;
  /** The best move in the position last solved below its limit. */
  move = WORDS;
  readonly #width: number;
  readonly #memo: Memo;
  readonly #tally: LetterTally;
  /** Each position's candidates are a stretch of this, which its moves reorder into parts. */
  readonly #members: Int32Array;
  readonly #spare: Int32Array;
  readonly #partOf: Int32Array;
  /** The moves and the parts of the positions being searched. */
  readonly #stack: number[] = [];
  #top = 0;
  #nextCheck = 0;

  constructor(lexicon: Lexicon, width: number, rules = HIRSIPUUTIN_RULES) {
    this.lexicon = lexicon;
    this.rules = rules;
    this.costs = costsOf(rules);
    this.#width = width;
    this.#memo = new Memo(width === Infinity ? 2 ** 23 : 2 ** 20);
    this.#tally = new LetterTally(lexicon);
    this.#members = new Int32Array(lexicon.words.length);
    this.#spare = new Int32Array(lexicon.words.length);
    this.#partOf = new Int32Array(lexicon.letterOf.length);
  }

  /** The position's least cost if that is below `limit`, and otherwise at least `limit`. */
  cost({ members, lives, found }: Position, limit = NO_LIMIT): number {
    const { hashA, hashB } = this.lexicon;
    let [a, b] = [0, 0];
    for (const word of members) [a, b] = [(a + hashA[word]) | 0, (b + hashB[word]) | 0];
    this.#members.set(members);
    this.#top = 0;
    return this.#solve(0, members.length, a, b, lives, found, limit);
  }

  /** The position's least cost after guessing a letter that is not showing, that guess included. */
  costOfLetter({ members, lives, found }: Position, letter: number): number {
    this.#members.set(members);
    this.#top = 0;
    return this.#tryLetter(0, members.length, letter, lives, found, NO_LIMIT);
  }

  /** With a limit of 0 this gives a quick floor. */
  #solve(
    from: number,
    size: number,
    hashA: number,
    hashB: number,
    lives: number,
    found: number,
    limit: number,
  ): number {
    const { hit, loss, hiddenLetter } = this.costs;
    if (lives === 0) return size * loss + hiddenLetter * this.#unfound(from, size, found, 0);
    this.move = WORDS;
    if (hit === 0) return this.#solveByLetters(from, size, hashA, hashB, lives, limit);
    if (size === 1) return this.lexicon.distinct[this.#members[from]] === found ? 0 : 1;
    if (size === 2 && lives > 1) return 3;
    if (lives > size) lives = size;

    const memo = this.#memo;
    const keyA = (hashA + Math.imul(lives + 32 * found, 0x9e3779b1)) | 0;
    const keyB = (hashB + Math.imul(lives + 32 * found, 0x7feb352d)) | 0;
    if (memo.find(keyA, keyB) && (memo.exact || memo.cost >= limit)) {
      this.move = memo.move;
      return memo.cost;
    }
    this.#spend(size);

    const tally = this.#tally;
    let floor = tally.take(this.#members, from, from + size, found, lives);
    const free = tally.shared - found;
    const mayShare = lives === 1 && free > 0;
    if (mayShare && floor > 3 * size - 1) floor = 3 * size - 1;
    let best = this.#costOfWords(from, size, lives, found, free, Math.max(floor, limit));
    let move = WORDS;
    if (best <= floor || floor >= limit) {
      memo.store(keyA, keyB, Math.min(best, floor), best <= floor, move);
      return Math.min(best, floor);
    }

    // The tally's arrays are about to be used again by deeper positions.
    const stack = this.#stack;
    const base = this.#top;
    for (let rank = 0; rank < tally.count && rank < this.#width; rank++) {
      const letter = tally.pick(rank);
      stack[this.#top++] = letter;
      stack[this.#top++] = tally.floor[letter];
    }
    for (let at = base, end = this.#top; at < end; at += 2) {
      const bar = best < limit ? best : limit;
      let cost = stack[at + 1];
      if (cost < bar) cost = this.#tryLetter(from, size, stack[at], lives, found, bar);
      if (cost >= best) continue;
      best = cost;
      move = stack[at];
    }
    this.#top = base;
    if (mayShare) {
      const rest = Math.min(best, limit) - size;
      const cost = size + this.#solve(from, size, hashA, hashB, 1, found + 1, rest);
      if (cost < best) [best, move] = [cost, SHARED_LETTER];
    }
    memo.store(keyA, keyB, best, best < limit, move);
    this.move = move;
    return best;
  }

  #solveByLetters(
    from: number,
    size: number,
    hashA: number,
    hashB: number,
    lives: number,
    limit: number,
  ): number {
    if (size === 1) return 0;
    if (lives > size) lives = size;
    if (this.#top > 0 && lives === size && this.costs.miss === 0) return 0;
    const memo = this.#memo;
    const keyA = (hashA + Math.imul(lives, 0x9e3779b1)) | 0;
    const keyB = (hashB + Math.imul(lives, 0x7feb352d)) | 0;
    if (memo.find(keyA, keyB) && (memo.exact || memo.cost >= limit)) {
      this.move = memo.move;
      return memo.cost;
    }
    this.#spend(size);
    const tally = this.#tally;
    tally.take(this.#members, from, from + size, 0, lives);
    const found = tally.shared;
    const stack = this.#stack;
    const base = this.#top;
    for (let rank = 0; rank < tally.count && rank < this.#width; rank++) {
      const letter = tally.pick(rank);
      stack[this.#top++] = letter;
      stack[this.#top++] = this.costs.miss * (size - tally.having[letter]);
    }
    let best = NO_LIMIT;
    let move = WORDS;
    for (let at = base, end = this.#top; at < end; at += 2) {
      const bar = best < limit ? best : limit;
      let cost = stack[at + 1];
      if (cost < bar) cost = this.#tryLetter(from, size, stack[at], lives, found, bar);
      if (cost >= best) continue;
      best = cost;
      move = stack[at];
    }
    this.#top = base;
    memo.store(keyA, keyB, best, best < limit, move);
    this.move = move;
    return best;
  }

  /** Like `#solve`, for one move. Every part gets a floor before any is searched. */
  #tryLetter(
    from: number,
    size: number,
    letter: number,
    lives: number,
    found: number,
    limit: number,
  ): number {
    const stack = this.#stack;
    const base = this.#top;
    const end = this.#split(from, size, letter);
    const { hit, miss } = this.costs;
    let total = 0;
    let largest = base;
    for (let part = base; part < end; part += PART) {
      total += stack[part + 1] * (stack[part + 4] === ABSENT ? miss : hit);
      total += stack[part + 5] = stack[part + 1] === 1 ? 0 : hit * (2 * stack[part + 1] - 1);
      if (stack[part + 1] > stack[largest + 1]) largest = part;
    }
    for (let part = base; part < end && total < limit; part += PART) {
      total += this.#tighten(part, lives, found, 0);
    }
    // The largest part comes last, when the least room is left for it.
    for (let part = base; part < end && total < limit; part += PART) {
      if (part !== largest) total += this.#tighten(part, lives, found, limit - total);
    }
    if (total < limit) total += this.#tighten(largest, lives, found, limit - total);
    this.#top = base;
    return total;
  }

  /** Raises a part's floor to its cost, or by at least `room`. Returns by how much. */
  #tighten(part: number, lives: number, found: number, room: number): number {
    const stack = this.#stack;
    const missed = stack[part + 4] === ABSENT;
    const floor = stack[part + 5];
    const cost = this.#solve(
      stack[part],
      stack[part + 1],
      stack[part + 2],
      stack[part + 3],
      missed ? lives - 1 : lives,
      missed ? found : found + 1,
      floor + room,
    );
    if (cost <= floor) return 0;
    stack[part + 5] = cost;
    return cost - floor;
  }

  /** Reorders a stretch by what `letter` would show, pushes the parts, and returns the new top. */
  #split(from: number, size: number, letter: number): number {
    const { hashA, hashB } = this.lexicon;
    const members = this.#members, spare = this.#spare, partOf = this.#partOf, stack = this.#stack;
    const column = this.lexicon.column(letter, members, from, from + size);
    const base = this.#top;
    let top = base;
    this.#spend(size);
    for (let i = from; i < from + size; i++) {
      const word = spare[i] = members[i];
      const placing = column[word];
      let part = partOf[placing] - 1;
      if (part < 0) {
        part = top;
        partOf[placing] = part + 1;
        for (let field = 0; field < PART; field++) stack[top++] = 0;
        stack[part + 4] = placing;
      }
      stack[part + 1]++;
      stack[part + 2] = (stack[part + 2] + hashA[word]) | 0;
      stack[part + 3] = (stack[part + 3] + hashB[word]) | 0;
    }
    // Each part is filled from its end, which leaves its start behind.
    for (let part = base, end = from; part < top; part += PART) {
      stack[part] = end += stack[part + 1];
    }
    for (let i = from; i < from + size; i++) {
      members[--stack[partOf[column[spare[i]]] - 1]] = spare[i];
    }
    for (let part = base; part < top; part += PART) partOf[stack[part + 4]] = 0;
    return this.#top = top;
  }

  /** The cost of guessing only whole words, or a floor under it that is at least `enough`. */
  #costOfWords(
    from: number,
    size: number,
    lives: number,
    found: number,
    free: number,
    enough: number,
  ): number {
    const lost = size - lives;
    // Before the last life, each shared letter costs the one win a point, and earns each loss one.
    const earned = lives > 1 && lost > 1 ? free * (lost - 1) : 0;
    const guesses = lives * (lives + 1) / 2 + lost * lives - earned;
    const least = guesses + 2 * lost * Math.max(1, free);
    if (lost === 0 || least > enough) return least;
    return guesses + 2 * this.#unfound(from, size, found, lives);
  }

  /** The letters still to find in a stretch's words, but for the `saved` words that have most. */
  #unfound(from: number, size: number, found: number, saved: number): number {
    const counts = this.#spare.subarray(from, from + size);
    for (let i = 0; i < size; i++) {
      counts[i] = this.lexicon.distinct[this.#members[from + i]] - found;
    }
    if (saved > 0) counts.sort();
    let sum = 0;
    for (let i = 0; i < size - saved; i++) sum += counts[i];
    return sum;
  }

  #spend(work: number): void {
    this.work += work;
    if (this.work < this.#nextCheck) return;
    this.#nextCheck = this.work + WORK_BETWEEN_CHECKS;
    if (this.shouldStop?.()) throw new SearchStopped();
  }
}
