import { parTotals } from "../../lib/features/review/report/par.ts";
import { groupByLength } from "../../lib/solver/search/lexicon.ts";
import { ParSearch } from "../../lib/solver/search/par.ts";

/** A list's par, searched on this thread until it is proven. */
export function parOf(words, rules) {
  return parTotals([...groupByLength(words).values()].map((group) => {
    const search = new ParSearch(group, rules);
    let progress = { rounds: 0, work: 0 };
    while (!progress.par?.proven) progress = search.advance(progress, Infinity);
    return progress.par;
  }));
}
