import type { LengthPar } from "../game/analysis.ts";
import { pointsForWin, type Rules } from "../game/rules.ts";
import { opening, spellMove, unlessStopped } from "./best_guess.ts";
import { groupByLength, Lexicon } from "./lexicon.ts";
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
 * The most points that a solver can earn on each word of a list once, if it knows the list,
 * remembers nothing between games and repeats no guess. A first estimate is always finished; after
 * that `shouldStop` is asked many times a second.
 */
export function findPar(
  words: readonly string[],
  rules: Rules,
  shouldStop: (soFar: readonly LengthPar[]) => boolean,
): LengthPar[] {
  const groups = [...groupByLength(words)].map(([length, group]): Group => {
    const lexicon = new Lexicon(group);
    const ceiling = lexicon.distinct.reduce((sum, count) => sum + pointsForWin(count, 0, rules), 0);
    const words = lexicon.words.length;
    return {
      lexicon,
      ceiling,
      work: 0,
      par: { length, words, points: -Infinity, firstGuess: "", proven: false },
    };
  });
  const pars = groups.map(({ par }) => par);
  for (const group of groups) improve(group, new Search(group.lexicon, 1), rules);

  for (const { width, maxWork } of ROUNDS) {
    for (const group of groups.filter(({ par }) => !par.proven).sort((a, b) => a.work - b.work)) {
      if (shouldStop(pars)) return pars;
      const search = new Search(group.lexicon, width);
      unlessStopped(search, () => search.work > maxWork || shouldStop(pars), () => {
        improve(group, search, rules);
        group.par.proven = width === Infinity;
      });
    }
  }
  return pars;
}
