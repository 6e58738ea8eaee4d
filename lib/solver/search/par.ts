// Par is the most points that a solver can earn by playing each word of a list once, if it knows
// the list, remembers nothing between games and repeats no guess. It is found by running searches
// of increasing width, one in each round.
import type { Rules } from "../../core/rules.ts";
import { opening, spellMove, unlessStopped } from "./best_guess.ts";
import { costsOf } from "./costs.ts";
import { Lexicon } from "./lexicon.ts";
import { Search } from "./search.ts";

interface SearchPass {
  width: number;
  maxWork: number;
}

const narrow = (width: number): SearchPass => ({ width, maxWork: Infinity });
const exact = (maxWork: number): SearchPass => ({ width: Infinity, maxWork });

/**
 * Narrow searches find good totals quickly, which then bound the exact search. A brief exact round
 * proves the easy lengths before the hard ones take all the time.
 */
const FIRST_ROUNDS = [narrow(1), narrow(3), exact(1_000_000), narrow(4), narrow(5)];
/** Where hits are free, proofs come slowly, and wider searches still find better totals. */
const WIDER_ROUNDS = [exact(30_000_000), narrow(7), narrow(10)];

/** How far the search of one length has got. It is plain data, so any thread can carry on. */
export interface ParProgress {
  /** Undefined until the first round has ended. */
  par?: LengthPar;
  /** How many rounds have ended. */
  rounds: number;
  /** The work of the last finished search, used to predict the work of the next. */
  work: number;
}

/** Works toward par for the words of one length. */
export class ParSearch {
  readonly #lexicon: Lexicon;
  readonly #rules: Rules;
  readonly #rounds: readonly SearchPass[];
  /** The points if no word were charged anything. */
  readonly #ceiling: number;
  /** The search of a round that is under way. */
  #search: Search | undefined;

  constructor(words: readonly string[], rules: Rules) {
    const { ceiling, hit } = costsOf(rules);
    this.#lexicon = new Lexicon(words);
    this.#rules = rules;
    this.#rounds = [...FIRST_ROUNDS, ...hit === 0 ? WIDER_ROUNDS : [], exact(Infinity)];
    this.#ceiling = this.#lexicon.distinct.reduce((sum, letters) => sum + ceiling(letters), 0);
  }

  /**
   * Searches until the round ends, or for about `slice` units of work. The next call resumes an
   * unfinished round by searching again from the root with the same memo, so a slice must be much
   * longer than it takes to get back to where the search stopped.
   */
  advance(progress: ParProgress, slice: number): ParProgress {
    const { width, maxWork } = this.#rounds[progress.rounds];
    const search = this.#search ??= new Search(this.#lexicon, width, this.#rules);
    const end = Math.min(maxWork, search.work + slice);
    const par = unlessStopped(search, () => search.work >= end, () => this.#improve(progress.par));
    if (!par && search.work < maxWork) return progress;
    this.#search = undefined;
    const rounds = progress.rounds + 1;
    if (!par) return { ...progress, rounds };
    // Nothing beats the ceiling, however narrow the search that reached it.
    const proven = width === Infinity || par.points === this.#ceiling;
    return { par: { ...par, proven }, rounds, work: search.work };
  }

  #improve(known: LengthPar | undefined): LengthPar {
    const search = this.#search!;
    const { length, words } = this.#lexicon;
    const start = opening(this.#lexicon, this.#rules.maxMisses);
    const points = this.#ceiling - search.cost(start, known && this.#ceiling - known.points);
    if (known && points <= known.points) return known;
    const firstGuess = spellMove(search, start, []);
    return { length, words: words.length, points, firstGuess, proven: false };
  }
}

/** The best total found for the words of one length. */
export interface LengthPar {
  length: number;
  words: number;
  points: number;
  /** Empty if there was no time to search. `points` is then the least that any play earns. */
  firstGuess: string;
  /** Whether no play can earn more. If not, `points` is only the best found. */
  proven: boolean;
}
