import { type Rules } from "../../rules/rules.ts";
import { opening, spellMove, unlessStopped } from "./best_guess.ts";
import { costsOf } from "./costs.ts";
import { groupByLength, Lexicon } from "./lexicon.ts";
import type { LengthPar } from "./par_result.ts";
import { Search } from "./search.ts";

/**
 * Narrow searches find good totals quickly, which are then the bar that an exact one must beat. A
 * brief exact round settles the easy lengths before the hard ones take all the time.
 */
const ROUNDS = [
  { width: 3, maxWork: Infinity },
  { width: Infinity, maxWork: 1_000_000 },
  { width: 4, maxWork: Infinity },
  { width: 5, maxWork: Infinity },
  { width: Infinity, maxWork: Infinity },
];

/** The work between two yields. It must dwarf that of finding the way back. */
const LEAST_SLICE = 3_000_000;
const SLICE_PER_WORD = 1000;

interface Group {
  lexicon: Lexicon;
  /** The points if every word were won with no guess at all. */
  ceiling: number;
  /** The work of the last search that finished, which foretells the next. */
  work: number;
  par: LengthPar;
}

/** Looks for a better total than the group has. */
function improve(group: Group, search: Search, rules: Rules): void {
  const { lexicon, ceiling, par } = group;
  const start = opening(lexicon, rules.maxMisses);
  const bar = Number.isFinite(par.points) ? ceiling - par.points : undefined;
  const points = ceiling - search.cost(start, bar);
  if (points > par.points) Object.assign(par, { points, firstGuess: spellMove(search, start, []) });
  group.work = search.work;
}

/**
 * Works toward the most points that a solver can earn on each word of a list once, if it knows the
 * list, remembers nothing between games and repeats no guess. It yields the figures so far many
 * times a second, starting with a rough estimate, and ends when they are all proven.
 */
export function* approachPar(words: readonly string[], rules: Rules): Generator<LengthPar[]> {
  const groups = [...groupByLength(words)].map(([length, group]): Group => {
    const lexicon = new Lexicon(group);
    const ceiling = lexicon.distinct.reduce((sum, count) => sum + costsOf(rules).ceiling(count), 0);
    const par = {
      length,
      words: lexicon.words.length,
      points: -Infinity,
      firstGuess: "",
      proven: false,
    };
    return { lexicon, ceiling, work: 0, par };
  });
  const soFar = (): LengthPar[] => groups.map(({ par }) => ({ ...par }));
  for (const group of groups) improve(group, new Search(group.lexicon, 1, rules), rules);
  yield soFar();

  for (const { width, maxWork } of ROUNDS) {
    for (const group of groups.filter(({ par }) => !par.proven).sort((a, b) => a.work - b.work)) {
      const search = new Search(group.lexicon, width, rules);
      // A search that is stopped and started again finds its way back through its memo.
      const slice = Math.max(LEAST_SLICE, SLICE_PER_WORD * group.par.words);
      for (let done = false; !done && search.work < maxWork;) {
        const end = Math.min(maxWork, search.work + slice);
        unlessStopped(search, () => search.work >= end, () => {
          improve(group, search, rules);
          group.par.proven = width === Infinity;
          done = true;
        });
        yield soFar();
      }
    }
  }
}
