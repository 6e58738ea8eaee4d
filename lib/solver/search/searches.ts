import type { Rules } from "../../core/rules.ts";
import { opening, unlessStopped } from "./best_guess.ts";
import { groupByLength, lengthOf, Lexicon } from "./lexicon.ts";
import { Search } from "./search.ts";

/** Wider searches gain at most a few points of score. */
const MAX_WIDTH = 5;
/** The most work for one length at one width: a second or two. */
const WORK_LIMIT = 24_000_000;
/** About how many times the work grows with each step in width. */
const GROWTH = 4;
/**
 * Each step's growth factor is taken to be at most the previous factor to this power. On real lists
 * the exponent is about 0.8.
 */
const GROWTH_EXPONENT = 0.9;

/** Whether the next width is worth trying, when the current width took this much work. */
function mayWiden(work: number): boolean {
  return GROWTH * work < WORK_LIMIT;
}

/**
 * Whether the widest search will fit the limit, given that the last step grew the work `growth`
 * times.
 */
function widestWouldFit(width: number, work: number, growth: number): boolean {
  for (; width < MAX_WIDTH; width++) {
    if (!mayWiden(work)) return false;
    growth **= GROWTH_EXPONENT;
    work *= growth;
  }
  return work <= WORK_LIMIT;
}

/**
 * The widest search within the work limit. The width decides how the built-in solvers play, which
 * must not change between releases. So it is always chosen by measuring searches with the loose
 * bounds, even though tighter bounds exist.
 */
function widestSearch(lexicon: Lexicon, rules: Rules): Search {
  const start = opening(lexicon, rules.maxMisses);
  let widest = new Search(lexicon, 1, rules);
  for (let width = 2; width <= MAX_WIDTH && mayWiden(widest.work); width++) {
    const search = new Search(lexicon, width, rules, { looseBounds: true });
    const isTooHard = (): boolean => search.work > WORK_LIMIT;
    const cost = unlessStopped(search, isTooHard, () => search.cost(start));
    if (cost === undefined) break;
    // For most lengths, extrapolation shows that the remaining widths need not be measured.
    const canTell = width > 2 && width < MAX_WIDTH;
    if (canTell && widestWouldFit(width, search.work, search.work / widest.work || 1)) {
      widest = new Search(lexicon, MAX_WIDTH, rules);
      widest.cost(start, cost + 1); // A wider search does no worse.
      break;
    }
    widest = search;
  }
  return widest;
}

/**
 * For each word length of a list, the widest search that the work limit allows, made when first
 * needed. A search's answers do not depend on what it was asked before, so it can be shared.
 */
export class Searches {
  readonly rules: Rules;
  readonly #groups: Map<number, string[]>;
  readonly #searches = new Map<number, Search>();

  constructor(words: readonly string[], rules: Rules) {
    this.rules = rules;
    this.#groups = groupByLength(words);
  }

  /** The search for words as long as `text`, a word or a pattern, if the list has any. */
  for(text: string): Search | undefined {
    const length = lengthOf(text);
    const group = this.#groups.get(length);
    if (group && !this.#searches.has(length)) {
      this.#searches.set(length, widestSearch(new Lexicon(group), this.rules));
    }
    return this.#searches.get(length);
  }
}
