import type { Rules } from "../../rules/rules.ts";
import { opening, unlessStopped } from "./best_guess.ts";
import { groupByLength, Lexicon } from "./lexicon.ts";
import { Search } from "./search.ts";

/** Wider searches gain less than a point of score. */
const MAX_WIDTH = 5;
/** The most work for one length at one width: a second or two. */
const WORK_LIMIT = 24_000_000;
/** About how many times the work grows with each step in width. */
const GROWTH = 4;

function widestSearch(lexicon: Lexicon, rules: Rules): Search {
  const start = opening(lexicon, rules.maxMisses);
  let widest = new Search(lexicon, 1, rules);
  for (let width = 2; width <= MAX_WIDTH && GROWTH * widest.work < WORK_LIMIT; width++) {
    const search = new Search(lexicon, width, rules);
    if (!unlessStopped(search, () => search.work > WORK_LIMIT, () => search.cost(start))) break;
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
    const { length } = [...text];
    const group = this.#groups.get(length);
    if (group && !this.#searches.has(length)) {
      this.#searches.set(length, widestSearch(new Lexicon(group), this.rules));
    }
    return this.#searches.get(length);
  }
}
