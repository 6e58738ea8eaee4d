import { pointsForWin, type Rules } from "../../rules/rules.ts";
import type { Lexicon } from "../search/lexicon.ts";
import { Search } from "../search/search.ts";
import type { Valuer } from "./outcomes.ts";

export function makeValuer(lexicon: Lexicon, rules: Rules): Valuer {
  let narrow: Search, wide: Search;
  return (members, game) => {
    const search = members.length <= 100
      ? wide ??= new Search(lexicon, 3)
      : narrow ??= new Search(lexicon, 1);
    const cost = search.cost({
      members,
      lives: rules.maxMisses - game.misses,
      found: game.hits - game.repeats,
    });
    let sum = 0;
    for (const w of members) sum += pointsForWin(lexicon.distinct[w], game.guesses.length, rules);
    return (sum - cost) / members.length;
  };
}
