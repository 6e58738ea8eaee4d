import type { Rules } from "../../rules/rules.ts";
import { expectedPoints } from "../search/expected_points.ts";
import type { Lexicon } from "../search/lexicon.ts";
import { Search } from "../search/search.ts";
import type { Valuer } from "./outcomes.ts";

/**
 * Only positions with at most this many candidates get the wider search. Searching the larger ones
 * as `builtin:optimal` does takes many times as long, and narrows an interval by under a tenth.
 */
const FEW_CANDIDATES = 100;
const WIDER = 3;

/** Values positions by a search that is quick, and the same whatever it was asked before. */
export function makeValuer(lexicon: Lexicon, rules: Rules): Valuer {
  const searches = new Map<number, Search>();
  return (members, { guesses, hits, misses, repeats }) => {
    const width = members.length <= FEW_CANDIDATES ? WIDER : 1;
    if (!searches.has(width)) searches.set(width, new Search(lexicon, width, rules));
    const position = { members, lives: rules.maxMisses - misses, found: hits - repeats };
    return expectedPoints(searches.get(width)!, position, guesses);
  };
}
