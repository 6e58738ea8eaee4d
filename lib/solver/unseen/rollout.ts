import { pointsOf, type Rules } from "../../core/rules.ts";
import { addChances, type Candidate, totalWeight } from "./word_weights.ts";

/** The group of the candidates that lack a letter. */
const MISS = 0;
/** The last candidate left may still be wrong. Each spare life halves the risk of losing by it. */
const RISK_PER_LIFE = 0.5;

/** How far a game has come. */
export interface GameSoFar {
  /** The distinct letters showing. */
  readonly found: number;
  readonly guesses: number;
  readonly misses: number;
}

/** Groups candidates by the places where a symbol would show. */
function split(candidates: readonly Candidate[], symbol: number): Map<number, Candidate[]> {
  const groups = new Map<number, Candidate[]>();
  for (const candidate of candidates) {
    const { hidden } = candidate;
    let places = MISS;
    // Blanks 30 apart share a bit, which only makes a guess seem less informative than it is.
    for (let at = 0; at < hidden.length; at++) if (hidden[at] === symbol) places |= 1 << at % 30;
    const group = groups.get(places);
    if (group) group.push(candidate);
    else groups.set(places, [candidate]);
  }
  return groups;
}

/**
 * Values a guess by rollout: it plays the game to its end against every candidate, guessing the
 * likeliest letter at each later turn. The value is the weighted sum of the candidates' points.
 */
export class Rollout {
  readonly #rules: Rules;
  /** By symbol: 1 if the current rollout has guessed it. */
  readonly #guessed: Uint8Array;
  /** By symbol. All 0 between uses. */
  readonly #chances: Float64Array;

  constructor(rules: Rules, symbols: number) {
    this.#rules = rules;
    this.#guessed = new Uint8Array(symbols);
    this.#chances = new Float64Array(symbols);
  }

  /** The value of guessing a letter. */
  ofLetter(candidates: readonly Candidate[], symbol: number, progress: GameSoFar): number {
    const { found, guesses, misses } = progress;
    const afterHit = { found: found + 1, guesses: guesses + 1, misses };
    const afterMiss = { found, guesses: guesses + 1, misses: misses + 1 };
    let value = 0;
    this.#guessed[symbol] = 1;
    for (const [places, group] of split(candidates, symbol)) {
      value += this.#playOut(group, places === MISS ? afterMiss : afterHit);
    }
    this.#guessed[symbol] = 0;
    return value;
  }

  /** The value of guessing that `word`, one of the candidates, is the secret. */
  ofWord(candidates: readonly Candidate[], word: Candidate, progress: GameSoFar): number {
    const { found, guesses, misses } = progress;
    const { wrongWord, maxMisses } = this.#rules;
    const others = candidates.filter((other) => other !== word);
    const afterMiss = {
      found,
      guesses: guesses + 1,
      misses: wrongWord === "lose" ? maxMisses : misses + 1,
    };
    return word.weight * this.#pointsOnceKnown(word, progress) +
      (others.length > 0 ? this.#playOut(others, afterMiss) : 0);
  }

  #playOut(candidates: readonly Candidate[], progress: GameSoFar): number {
    if (progress.misses >= this.#rules.maxMisses) {
      return totalWeight(candidates) * this.#pointsForLoss(progress);
    }
    const symbol = candidates.length > 1 ? this.#likeliest(candidates) : undefined;
    if (symbol !== undefined) return this.ofLetter(candidates, symbol, progress);
    return totalWeight(candidates) * this.#pointsOnceKnown(candidates[0], progress);
  }

  #likeliest(candidates: readonly Candidate[]): number | undefined {
    const chances = this.#chances;
    addChances(chances, candidates);
    let best: number | undefined;
    let bestChance = 0;
    for (const { hidden } of candidates) {
      for (const symbol of hidden) {
        if (chances[symbol] > bestChance && !this.#guessed[symbol]) {
          best = symbol;
          bestChance = chances[symbol];
        }
        chances[symbol] = 0;
      }
    }
    return best;
  }

  #pointsForLoss({ found, guesses, misses }: GameSoFar): number {
    return pointsOf({ won: false, found, guesses, misses }, this.#rules);
  }

  #pointsOnceKnown({ hidden }: Candidate, progress: GameSoFar): number {
    const { found, guesses, misses } = progress;
    let left = 0;
    for (let at = 0; at < hidden.length; at++) {
      if (!this.#guessed[hidden[at]] && hidden.indexOf(hidden[at]) === at) left++;
    }
    const more = this.#rules.lettersOnly ? left : Math.min(left, 1);
    const win = { won: true, found: found + left, guesses: guesses + more, misses };
    const risk = RISK_PER_LIFE ** (this.#rules.maxMisses - misses);
    return (1 - risk) * pointsOf(win, this.#rules) + risk * this.#pointsForLoss(progress);
  }
}
