import type { Costs } from "../costs.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Tally } from "../internal/tally.ts";
import { fillReach, type Floors } from "./floors.ts";

/**
 * Floors for the rules under which a hit is free. They follow the candidates that miss every time,
 * as if no two letters ever hit the same candidate.
 */
export class MissFloors implements Floors {
  readonly ofLetter: Int32Array;
  readonly #costs: Costs;
  readonly #reach: Int32Array;

  constructor(lexicon: Lexicon, costs: Costs) {
    this.ofLetter = new Int32Array(lexicon.letters.length);
    this.#costs = costs;
    this.#reach = new Int32Array(lexicon.words.length);
  }

  estimate(tally: Tally, lives: number, found: number): void {
    const { miss, loss, hiddenLetter } = this.#costs;
    const reach = this.#reach;
    fillReach(reach, tally, lives);
    for (let i = 0; i < tally.letterCount; i++) {
      const letter = tally.letters[i];
      const lacking = tally.size - tally.having[letter];
      let misses = 0;
      for (let later = 0; later < lives && lacking > reach[later]; later++) {
        misses += lacking - reach[later];
      }
      const lost = Math.max(0, lacking - reach[lives - 1]);
      const hidden = tally.fewestLetters(lost) - lost * found;
      this.ofLetter[letter] = misses * miss + lost * loss + hidden * hiddenLetter;
    }
  }
}
